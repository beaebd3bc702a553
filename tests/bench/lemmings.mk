$(BUILD)/tests/bench/bench_lemmings_puzzles: $(BUILD)/tests/bench/lemmings_puzzles.o
