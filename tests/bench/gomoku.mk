# make bench-gomoku ENGINE=PATH plays a Gomocup engine; make fit-weights learns from self-play.
bench-gomoku: export GOMOCUP_ENGINE := $(ENGINE)

.PHONY: fit-weights
fit-weights: $(BUILD)/tests/bench/fit_weights
	$< $(BENCH_ARGUMENTS) > $(BUILD)/weights.c
	mv $(BUILD)/weights.c games/tictactoe/brains/patterns/weights.c

$(BUILD)/tests/bench/fit_weights: %: %.o $(LIBRARY)
	@$(LINK) -o $@ $^ $(LIBRARIES)
