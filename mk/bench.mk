# make bench: makes the inputs, times them, and prints each ratio against its target.
# make bench BENCH='cics gzip' runs some of the parts; tests/bench/bench.sh lists the settings.

.PHONY: bench

$(BUILD)/inflate: $(call objects,tests/bench/inflate.c)
	$(LINK)

bench: $(BUILD)/mqcap $(BUILD)/mqcap-site $(BUILD)/inflate
	@sh tests/bench/bench.sh $(abspath $(BUILD)) $(BENCH)
