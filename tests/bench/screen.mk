$(BUILD)/tests/bench/bench_screen: $(BUILD)/tests/support/pty.o
