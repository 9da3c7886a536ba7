# make trials: holds mqcap's answers against seeded, simulated sites; see docs/made-up-site.md.
# make trials TRIALS=advice SEEDS=1-20 runs one of them, on other seeds.

TRIALS ?= advice
TRIAL_SOURCES := $(filter-out %_test.c,$(call files,tests/trials,*.c))

.PHONY: trials

$(BUILD)/mqcap-trial: $(call objects,$(TRIAL_SOURCES)) $(GENERATOR_OBJECTS) $(LIBRARY)
	$(LINK)

test: $(BUILD)/mqcap-trial

trials: $(BUILD)/mqcap $(BUILD)/mqcap-trial
	@code=0; for trial in $(TRIALS); do \
		echo "== $$trial"; \
		$(BUILD)/mqcap-trial $$trial --mqcap $(BUILD)/mqcap $(if $(SEEDS),--seeds $(SEEDS)) || code=1; \
	done; exit $$code
