# make demo: runs the main job on the made-up site, and says where the reports are.

DEMO := $(BUILD)/demo

.PHONY: demo

demo: $(BUILD)/mqcap $(BUILD)/mqcap-site
	@rm -rf $(DEMO)
	$(BUILD)/mqcap-site demo --out $(DEMO)/site
	$(BUILD)/mqcap load --db $(DEMO)/mq.db $(DEMO)/site/history.smf
	$(BUILD)/mqcap run --db $(DEMO)/mq.db --out $(DEMO)/reports --history 90d \
		--queues $(DEMO)/site/queues.csv --apps $(DEMO)/site/apps.csv \
		--structures $(DEMO)/site/structures.csv $(DEMO)/site/recent.smf
	@echo "The reports are in $(DEMO)/reports. Open $(DEMO)/reports/index.html first."
