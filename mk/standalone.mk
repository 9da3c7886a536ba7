# make windows and make static: programs that are one file, with their libraries and code pages
# inside. The libraries are built from Debian's source packages. Each also gets an archive with the
# manual and the licences.

SOURCES ?= $(abspath $(BUILD))/sources
CODE_PAGES ?= $(BUILD)/code_pages.c
MINGW := x86_64-w64-mingw32
STANDALONE_MAKE = $(MAKE) all STANDALONE=1 XLSX=1 SOURCES=$(SOURCES) CODE_PAGES=$(CODE_PAGES) \
	BUILD=$(BUILD)/$@

.PHONY: windows static

windows: $(SOURCES) $(CODE_PAGES)
	+$(STANDALONE_MAKE) PLATFORM=windows CC=$(MINGW)-gcc AR=$(MINGW)-ar
	sh packaging/archive.sh $(VERSION) $(SOURCES) $(BUILD)/windows/mqcap.exe

static: $(SOURCES) $(CODE_PAGES)
	+$(STANDALONE_MAKE)
	sh packaging/archive.sh $(VERSION) $(SOURCES) $(BUILD)/static/mqcap

ifneq ($(STANDALONE),1)
$(SOURCES): | $(filter deps-all,$(MAKECMDGOALS))
	sh tools/debian-sources.sh $@

$(BUILD)/code-page-tables: $(call objects,tools/code_page_tables.c common/platform/code_pages_posix.c)
	$(LINK)

$(CODE_PAGES): $(BUILD)/code-page-tables
	$< >$@
else
XLSXWRITER := $(SOURCES)/libxlsxwriter
FOREIGN_SOURCES := $(SOURCES)/sqlite3/sqlite3.c $(SOURCES)/libcsv/libcsv.c \
	$(wildcard $(XLSXWRITER)/src/*.c) $(addprefix $(XLSXWRITER)/third_party/, \
	tmpfileplus/tmpfileplus.c minizip/zip.c minizip/ioapi.c \
	$(if $(filter windows,$(PLATFORM)),minizip/iowin32.c))
FOREIGN_INCLUDES := $(addprefix -isystem $(SOURCES)/,sqlite3 libcsv libxlsxwriter/include)
# Those of Debian's own settings that change what SQL gives, and no code that is loaded later.
FOREIGN_FLAGS := -O2 -w -fno-strict-aliasing -D_FILE_OFFSET_BITS=64 $(FOREIGN_INCLUDES) \
	-DSQLITE_ENABLE_MATH_FUNCTIONS -DSQLITE_ALLOW_ROWID_IN_VIEW -DSQLITE_LIKE_DOESNT_MATCH_BLOBS \
	-DSQLITE_MAX_VARIABLE_NUMBER=250000 -DSQLITE_ENABLE_DBSTAT_VTAB -DHAVE_USLEEP \
	-DSQLITE_OMIT_LOAD_EXTENSION -DUSE_NO_MD5 -DNOCRYPT -D__USE_MINGW_ANSI_STDIO=1

PROJECT_FLAGS += $(FOREIGN_INCLUDES)
LIBRARIES := -static -s -lz -lm $(THREAD_FLAGS)

$(LIBRARY): $(BUILD)/obj/code_pages.o
$(BUILD)/obj/code_pages.o: $(CODE_PAGES)
	@mkdir -p $(@D)
	$(COMPILE)

ifeq ($(PLATFORM),windows)
# MinGW's isnan sets this one off.
WARNINGS += -Wno-float-conversion
# The stack is what Linux gives: a deep query needs it.
LIBRARIES += -Wl,--stack,8388608
$(PROGRAM): $(BUILD)/manifest.o
$(BUILD)/manifest.o: packaging/windows.manifest
	@mkdir -p $(@D)
	echo '1 24 "$<"' | $(MINGW)-windres -o $@
endif

$(PROGRAM): $(FOREIGN_SOURCES:$(SOURCES)/%.c=$(BUILD)/foreign/%.o)

$(BUILD)/foreign/%.o: $(SOURCES)/%.c
	@mkdir -p $(@D)
	$(call say,CC,$*.c) $(CC) $(FOREIGN_FLAGS) -c -o $@ $<
endif
