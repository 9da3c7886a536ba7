# make docs: rewrites the manual's pages that come from the source. A test keeps them current.

.PHONY: docs

docs: $(BUILD)/reports-manual
	$(BUILD)/reports-manual >$(BUILD)/reports.md
	cp $(BUILD)/reports.md docs/reports.md

$(BUILD)/reports-manual: $(call objects,tools/reports_manual.c) $(LIBRARY)
	$(LINK)

test: $(BUILD)/reports-manual
