# Builds build/mqcap. Everything that is built goes under $(BUILD).
# The other targets are in mk/, one file for each job.

VERSION := 1.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
# THREADS=0 builds a program that runs on one thread.
THREADS ?= 1
# XLSX=0 builds one that writes no workbook. That is the default where libxlsxwriter is missing,
# unless this call is about to install it.
ifndef XLSX
XLSX := $(if $(filter deps deps-all,$(MAKECMDGOALS)),1,$(shell \
	$(CC) $(CPPFLAGS) -E -include xlsxwriter.h -x c /dev/null >/dev/null 2>&1 && echo 1 || echo 0))
endif
# Of the files in common/platform/, those named NAME_$(PLATFORM).c are built.
PLATFORM ?= posix

# V=1 prints each command in full, in place of one short line for each file.
ifeq ($(V),1)
say :=
else
say = @printf '%-5s %s\n' '$(1)' '$(2)';
endif

# Use every core, unless -j says otherwise. A clean must not run beside a build.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif

THREAD_FLAGS := $(if $(filter 0,$(THREADS)),,-pthread)
PROJECT_FLAGS := -std=c11 -I. -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64 \
	-DMQCAP_VERSION='"$(VERSION)"' -ffp-contract=off $(THREAD_FLAGS)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wcast-qual -Wvla -Wundef -Wwrite-strings
LIBRARIES := $(if $(filter 0,$(XLSX)),,-lxlsxwriter) -lsqlite3 -lcsv -lz -lm $(THREAD_FLAGS)

COMPILE = $(call say,CC,$<) $(CC) $(PROJECT_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP \
	-c -o $@ $<
LINK = $(call say,LINK,$@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) $(LIBRARIES)
files = $(sort $(shell find $(wildcard $(1)) /dev/null -type f -name '$(2)'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

PLATFORM_SOURCES := $(call files,common/platform,*_$(PLATFORM).c) common/platform/data_sets.c
ifeq ($(THREADS),0)
PLATFORM_SOURCES := $(PLATFORM_SOURCES:%/threads_$(PLATFORM).c=%/threads_none.c)
endif
ifeq ($(STANDALONE),1) # see mk/standalone.mk
PLATFORM_SOURCES := $(filter-out %/code_pages_posix.c,$(PLATFORM_SOURCES)) \
	common/platform/code_pages_built_in.c
endif
XLSX_SOURCES := $(call files,reports/render/xlsx,*.c)
XLSX_SOURCES := $(if $(filter 0,$(XLSX)),$(filter %_none.c,$(XLSX_SOURCES)), \
	$(filter-out %_none.c,$(XLSX_SOURCES)))
LIBRARY_SOURCES := $(filter-out common/platform/% reports/render/xlsx/%, \
	$(call files,common smfread reports,*.c)) $(PLATFORM_SOURCES) $(XLSX_SOURCES)
CLI_SOURCES := $(call files,cli,*.c)
EMBEDDED_FILES := $(call files,copybooks,*.cpy) $(call files,smfread reports,*.sql) \
	$(call files,reports,*.css) $(call files,reports,*.csv) $(call files,reports,*.js)
LIBRARY := $(BUILD)/libmqcap.a
PROGRAM := $(BUILD)/mqcap$(if $(filter windows,$(PLATFORM)),.exe)

.PHONY: all clean always
.DELETE_ON_ERROR:

all: $(PROGRAM)

$(PROGRAM): $(call objects,$(CLI_SOURCES)) $(LIBRARY)
	$(LINK)

$(LIBRARY): $(call objects,$(LIBRARY_SOURCES)) $(BUILD)/obj/embedded_files.o
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE)

# These hold VERSION.
$(call objects,cli/help.c reports/render/html/heading.c tests/cli/help_test.c): Makefile

# Rewritten only when the list or XLSX changes, so that a deleted file leaves the program too.
$(BUILD)/embedded_files.list: always
	@mkdir -p $(@D)
	@echo $(XLSX) $(EMBEDDED_FILES) | cmp -s - $@ || echo $(XLSX) $(EMBEDDED_FILES) >$@

$(BUILD)/embedded_files.c: tools/embed.sh $(BUILD)/embedded_files.list $(EMBEDDED_FILES) \
		$(BUILD)/chart-library.js
	@sh tools/embed.sh $(EMBEDDED_FILES) chart-library.js=$(BUILD)/chart-library.js >$@

$(BUILD)/obj/embedded_files.o: WARNINGS += -Wno-overlength-strings
$(BUILD)/obj/embedded_files.o: $(BUILD)/embedded_files.c
	@mkdir -p $(@D)
	$(COMPILE)

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(call files,$(BUILD)/obj,*.d)
