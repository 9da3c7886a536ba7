# make docs: rewrites the manual's pages that come from the source. A test keeps them current.

.PHONY: docs

docs: $(BUILD)/reports-manual $(BUILD)/findings-manual
	$(BUILD)/reports-manual >$(BUILD)/reports.md
	cp $(BUILD)/reports.md docs/reports.md
	sed '/^<!-- Made from here on/q' docs/findings.md >$(BUILD)/findings.md
	$(BUILD)/findings-manual >>$(BUILD)/findings.md
	cp $(BUILD)/findings.md docs/findings.md

$(BUILD)/reports-manual: $(call objects,tools/reports_manual.c) $(LIBRARY)
	$(LINK)

$(BUILD)/findings-manual: $(call objects,tools/findings_manual.c) $(LIBRARY)
	$(LINK)

test: $(BUILD)/reports-manual $(BUILD)/findings-manual
