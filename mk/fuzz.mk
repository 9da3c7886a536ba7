# make fuzz: each tests/fuzz/NAME_fuzz.c under libFuzzer, ASan and UBSan, one after another.
# make fuzz FUZZ_TARGETS='dump record' FUZZ_SECONDS=60 runs some of them, for less long.
# An input that finds a fault is left in $(BUILD)/fuzz/, as NAME-crash-...

FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_CC ?= clang
FUZZ_BUILD := $(BUILD)/fuzz
LINK_WITH_LIBRARY_LAST = $(call say,LINK,$@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) \
	$(LIBRARY) $(LDLIBS) $(LIBRARIES)

.PHONY: fuzz

$(BUILD)/%-fuzzer: LDFLAGS += -fsanitize=fuzzer
$(BUILD)/%-fuzzer: $(BUILD)/obj/tests/fuzz/%_fuzz.o $(LIBRARY)
	$(LINK_WITH_LIBRARY_LAST)

$(BUILD)/text-fuzzer: $(call objects,cli/quantity.c)

.PRECIOUS: $(BUILD)/obj/tests/fuzz/%_fuzz.o

$(BUILD)/make-seeds: $(call objects,tests/fuzz/make_seeds.c tests/support/transfer.c)
$(BUILD)/make-seeds: $(call objects,$(wildcard testdata/builder*.c)) $(LIBRARY)
	$(LINK_WITH_LIBRARY_LAST)

fuzz: $(BUILD)/make-seeds
	$(MAKE) BUILD=$(FUZZ_BUILD) CC=$(FUZZ_CC) $(FUZZ_TARGETS:%=$(FUZZ_BUILD)/%-fuzzer) \
		CFLAGS='$(SANITIZE) -fsanitize=address,undefined,fuzzer-no-link'
	sh tests/fuzz/seeds.sh $(BUILD)/make-seeds $(FUZZ_BUILD)/corpus
	for target in $(FUZZ_TARGETS); do \
		mkdir -p $(FUZZ_BUILD)/corpus/$$target && \
		$(FUZZ_BUILD)/$$target-fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=60 -rss_limit_mb=1024 \
			-print_final_stats=1 -artifact_prefix=$(FUZZ_BUILD)/$$target- \
			$(FUZZ_BUILD)/corpus/$$target || exit 1; \
	done
