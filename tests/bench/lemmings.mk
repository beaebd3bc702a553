$(BUILD)/tests/bench/bench_lemmings_puzzles: $(BUILD)/tests/bench/lemmings_puzzles.o
$(BUILD)/tests/bench/bench_lemmings: $(BUILD)/tests/bench/lemmings_levels.o
