# make bench-core MAPS=folder also times the Moving AI maps in that folder.

.PHONY: core-peers
core-peers:
	@sh scripts/need.sh libtcod-dev python3-scipy

$(BUILD)/tests/bench/bench_core.o: | core-peers
$(BUILD)/tests/bench/bench_core: BENCH_LIBRARIES := -ltcod
bench-core: BENCH_ARGUMENTS := $(if $(MAPS),"$(MAPS)")
