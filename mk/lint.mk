# make lint: format, static analysis, strict warnings as errors, includes, and shell scripts.
# make lint C_FILES='cli/main.c cli/main.h' checks the C files named; make format mends their layout.

C_DIRECTORIES := cli common reports smfread testdata tests tools
C_FILES ?= $(call files,$(C_DIRECTORIES),*.c) $(call files,$(C_DIRECTORIES),*.h)
SCRIPTS := .ci/run $(call files,jcl tests tools,*.sh)

.PHONY: lint lint-includes format

lint: lint-includes $(patsubst %.c,$(BUILD)/lint/%.checked,$(filter %.c,$(C_FILES)))
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck --shell=sh $(SCRIPTS)
	@if grep -rn cr_skip_test tests --exclude=scratch.c; then \
		echo "Skip a test with shared() or need_program(), so that CI cannot miss it."; exit 1; fi

lint-includes:
	@awk -f tools/check-includes.awk tools/allowed-includes.txt $(filter-out tests/%,$(C_FILES))

$(BUILD)/lint/%_windows.checked: CC = $(MINGW)-gcc
$(BUILD)/lint/%_windows.checked: TIDY_FLAGS = --target=$(MINGW) -isystem /usr/$(MINGW)/include
$(BUILD)/lint/tests/%.checked: WARNINGS := -Wall -Wextra -Wshadow
$(BUILD)/lint/%.checked: %.c .clang-tidy
	@mkdir -p $(@D)
	@echo "lint $<"
	@$(CC) $(PROJECT_FLAGS) $(WARNINGS) -O2 -Werror -MMD -MP -MT $@ -c -o $(@:.checked=.o) $<
	@clang-tidy --quiet $< -- $(PROJECT_FLAGS) $(TIDY_FLAGS) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

format:
	@clang-format -i $(C_FILES)

-include $(call files,$(BUILD)/lint,*.d)
