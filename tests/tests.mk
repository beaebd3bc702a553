# Each tests/**/test_*.c is a cmocka program, and each tests/bench/bench_*.c a benchmark.
# ONLY=word runs just the tests or fuzzers whose path contains the word.

containing = $(foreach path,$(2),$(if $(findstring $(1),$(path)),$(path)))

TEST_SOURCES := $(wildcard tests/*/test_*.c tests/games/*/test_*.c)
TESTS := $(patsubst %.c,$(BUILD)/%,$(call containing,$(or $(ONLY),test),$(TEST_SOURCES)))
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
BENCHES := $(patsubst tests/bench/bench_%.c,bench-%,$(wildcard tests/bench/bench_*.c))
SANITIZERS := -fsanitize=address,undefined,bounds-strict -fno-sanitize-recover=all

IN_PARALLEL := --no-print-directory -j$(CORES) $(if $(filter output-sync,$(.FEATURES)),-Otarget)

.PHONY: test test-sanitized run-tests bench fuzz run-fuzzers

test:
	@sh scripts/need.sh gcc libc6-dev libncurses-dev libcmocka-dev tmux
	@$(MAKE) $(IN_PARALLEL) run-tests

test-sanitized:
	@$(MAKE) $(IN_PARALLEL) run-tests CC=gcc BUILD=build/sanitized \
	    PROGRAM=build/sanitized/gridwit CFLAGS='-O1 -g $(SANITIZERS)'

run-tests: $(TESTS:%=%.run)
	$(if $^,,$(error no test matches '$(ONLY)'))

%.run: % $(PROGRAM)
	@PATH="$(abspath $(dir $(PROGRAM))):$$PATH" $<

$(TESTS): %: %.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ -lcmocka $(LIBRARIES)

bench:
	@for bench in $(BENCHES); do $(MAKE) --no-print-directory $$bench || exit; done

bench-%: $(BUILD)/tests/bench/bench_% $(PROGRAM)
	@PATH="$(abspath $(dir $(PROGRAM))):$$PATH" $< $(BENCH_ARGUMENTS)

$(BENCHES:bench-%=$(BUILD)/tests/bench/bench_%): %: %.o $(LIBRARY)
	@$(LINK) -o $@ $(filter %.o,$^) $(LIBRARY) $(BENCH_LIBRARIES) $(LIBRARIES)

FUZZ_SECONDS ?= 60
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(call containing,$(or $(ONLY),fuzz),$(wildcard tests/fuzz/fuzz_*.c)))

fuzz:
	@sh scripts/need.sh clang libclang-rt-dev libncurses-dev
	@$(MAKE) $(IN_PARALLEL) run-fuzzers CC=clang BUILD=build/fuzz \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

run-fuzzers: $(FUZZERS:%=%.fuzz)
	$(if $^,,$(error no fuzzer matches '$(ONLY)'))

# Each starts from its samples; what it learns stays in the build folder for the next run.
samples_of = $(or $(SAMPLES_$(1)),tests/fuzz/samples/$(1))
SAMPLES_lesson := lessons
SAMPLES_level := tests/fuzz/samples/level maps
SAMPLES_game := $(GAMES:%=tests/recorded/%)

%.fuzz: %
	@mkdir -p $<.corpus
	@$< -max_total_time=$(FUZZ_SECONDS) -max_len=$(if $(findstring game,$(<F)),16384,2048) \
	    -timeout=30 -artifact_prefix=$<- $<.corpus $(call samples_of,$(patsubst fuzz_%,%,$(<F))) \
	    2> $<.log || { tail -n 60 $<.log; exit 1; }
	@echo "$(<F): $$(tail -n 1 $<.log)"

$(FUZZERS): %: %.o $(BUILD)/tests/fuzz/fuzzer.o $(BUILD)/tests/support/monkey.o $(LIBRARY)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)

# A benchmark with needs of its own states them beside its source.
include $(wildcard tests/bench/*.mk)
