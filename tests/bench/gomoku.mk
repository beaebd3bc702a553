# make bench-gomoku ENGINE=PATH plays a Gomocup engine; make fit-weights learns from self-play.
bench-gomoku: export GOMOCUP_ENGINE := $(ENGINE)

FITTER := $(BUILD)/tests/bench/fitting/fit_weights

.PHONY: fit-weights
fit-weights: $(FITTER)
	$< $(BENCH_ARGUMENTS) > $(BUILD)/weights.c
	mv $(BUILD)/weights.c games/tictactoe/brains/patterns/weights.c

$(FITTER): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/fitting/*.c)) $(LIBRARY)
	@$(LINK) -o $@ $^ $(LIBRARIES)
