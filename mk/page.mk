# The page's scripts. The chart library is built in, after its licence notice, where both files are
# present. Without it the page's charts are only pictures.

DYGRAPHS ?= /usr/share/javascript/dygraphs/dygraph.min.js
DYGRAPHS_NOTICE ?= /usr/share/doc/libjs-dygraphs/copyright
PAGE_SCRIPTS := $(call files,reports tests,*.js)

.PHONY: lint-scripts

# Rewritten only when it changes.
$(BUILD)/chart-library.js: always
	@mkdir -p $(@D)
	@if [ -f '$(DYGRAPHS)' ] && [ -f '$(DYGRAPHS_NOTICE)' ]; then \
		sed 's|^|// |' '$(DYGRAPHS_NOTICE)' && sed '/^..# sourceMappingURL/d' '$(DYGRAPHS)'; \
	fi >$@.new
	@cmp -s $@.new $@ || cp $@.new $@

lint: lint-scripts

# Only Debian's own node looks for Debian's modules by itself.
lint-scripts: export NODE_PATH := /usr/share/nodejs
lint-scripts:
	eslint --format unix --no-eslintrc --config tools/eslint.json $(PAGE_SCRIPTS)
	tsc --project tools/tsconfig.json
