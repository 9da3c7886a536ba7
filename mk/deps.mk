# make deps: on Debian or Ubuntu, installs what make, make demo and make test need.
# make deps-all: also what the other targets need, and the programs without which some tests skip.

PACKAGES := gcc libc6-dev zlib1g-dev libsqlite3-dev libcsv-dev libxlsxwriter-dev \
	libjs-dygraphs libcriterion-dev sqlite3
MORE_PACKAGES := clang clang-format clang-tidy libclang-rt-dev shellcheck mandoc hyperfine time \
	gnucobol chromium poppler-utils pngquant postgresql prometheus git dpkg-dev \
	gcc-s390x-linux-gnu libc6-dev-s390x-cross qemu-user libreoffice-calc unzip \
	fonts-crosextra-carlito nodejs node-typescript eslint \
	gcc-mingw-w64-x86-64-posix libz-mingw-w64-dev wine wine64 tcl zip strace

# Elsewhere iconv is part of the C library.
ifeq ($(shell uname -s),Darwin)
LIBRARIES += -liconv
endif

.PHONY: deps deps-all optional-packages

deps:
	@sh tools/install-packages.sh $(PACKAGES)

deps-all: deps
	@sh tools/install-packages.sh $(MORE_PACKAGES)

optional-packages:
	@echo $(MORE_PACKAGES)

# Named with other goals, as in make deps demo, it comes before anything is compiled.
EVERY_SOURCE := $(call files,cli common reports smfread testdata tests tools,*.c)
$(call objects,$(EVERY_SOURCE) embedded_files.c) $(BUILD)/chart-library.js \
$(patsubst %.c,$(BUILD)/lint/%.checked,$(EVERY_SOURCE)): | $(filter deps deps-all,$(MAKECMDGOALS))
