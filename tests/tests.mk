# Each tests/**/test_*.c is a cmocka program, and each tests/bench/bench_*.c a benchmark.
# ONLY=word runs just the tests whose path contains the word.

containing = $(foreach path,$(2),$(if $(findstring $(1),$(path)),$(path)))

TEST_SOURCES := $(wildcard tests/*/test_*.c tests/games/*/test_*.c)
TESTS := $(patsubst %.c,$(BUILD)/%,$(call containing,$(or $(ONLY),test),$(TEST_SOURCES)))
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
BENCHES := $(patsubst tests/bench/bench_%.c,bench-%,$(wildcard tests/bench/bench_*.c))
SANITIZERS := -fsanitize=address,undefined,bounds-strict -fno-sanitize-recover=all

.PHONY: test test-sanitized run-tests bench

test:
	@$(MAKE) --no-print-directory run-tests

test-sanitized:
	@$(MAKE) --no-print-directory run-tests CC=gcc BUILD=build/sanitized \
	    PROGRAM=build/sanitized/gridwit CFLAGS='-O1 -g $(SANITIZERS)'

run-tests: $(TESTS:%=%.run)

%.run: % $(PROGRAM)
	@PATH="$(abspath $(dir $(PROGRAM))):$$PATH" $<

$(TESTS): %: %.o $(SUPPORT) $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(CURSES) -lm

bench:
	@for bench in $(BENCHES); do $(MAKE) --no-print-directory $$bench || exit; done

bench-%: $(BUILD)/tests/bench/bench_% $(PROGRAM)
	@PATH="$(abspath $(dir $(PROGRAM))):$$PATH" $< $(BENCH_ARGUMENTS)

$(BENCHES:bench-%=$(BUILD)/tests/bench/bench_%): %: %.o $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(BENCH_LIBRARIES) $(CURSES) -lm

# A benchmark with needs of its own states them beside its source.
include $(wildcard tests/bench/*.mk)
