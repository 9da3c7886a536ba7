# make trials: holds mqcap's answers against seeded, simulated sites.
# See docs/maintainers/made-up-site.md.
# make trial-advice SEEDS=1-20 runs one of them, on other seeds.

TRIALS := $(addprefix trial-,advice causes healthy habits plan)
TRIAL_SOURCES := $(filter-out %_test.c,$(call files,tests/trials,*.c))

.PHONY: trials $(TRIALS)

$(BUILD)/mqcap-trial: $(call objects,$(TRIAL_SOURCES)) $(GENERATOR_OBJECTS) $(LIBRARY)
	$(LINK)

test: $(BUILD)/mqcap-trial

trials: $(TRIALS)

$(TRIALS): trial-%: $(BUILD)/mqcap $(BUILD)/mqcap-trial
	$(BUILD)/mqcap-trial $* --mqcap $(BUILD)/mqcap $(if $(SEEDS),--seeds $(SEEDS))
