# On z/OS, plain make builds with the flags and libraries that zopen's own ports use.
# None of this has run there. The three _HOME folders are those of zopen's packages.

SYSTEM ?= $(shell uname)

ifeq ($(SYSTEM),OS/390)
ZOPEN_PACKAGES ?= $(ZOPEN_ROOTFS)/usr/local/zopen
ZOSLIB_HOME ?= $(ZOPEN_PACKAGES)/zoslib/zoslib
SQLITE_HOME ?= $(ZOPEN_PACKAGES)/sqlite/sqlite
ZLIB_HOME ?= $(ZOPEN_PACKAGES)/zlib/zlib
# zopen has no libcsv, so its one source file is compiled from where it was unpacked.
LIBCSV_SOURCE ?= ../libcsv

ifeq ($(origin CC),default)
CC := ibm-clang64
endif

# getopt_long is the system's from z/OS 2.5, and is declared only with _XPLATFORM_SOURCE.
PROJECT_FLAGS := -std=gnu11 -I. -DMQCAP_VERSION='"$(VERSION)"' -ffp-contract=off \
	-m64 -mzos-target=zosv2r5 -mnocsect -fzos-le-char-mode=ascii -fno-short-enums \
	-D_XOPEN_SOURCE=600 -D_XPLATFORM_SOURCE -D_ALL_SOURCE -D_OPEN_SYS_FILE_EXT=1 \
	-D_AE_BIMODAL=1 -D_ENHANCED_ASCII_EXT=0xFFFFFFFF -DNSIG=42 \
	-DZOSLIB_OVERRIDE_CLIB=1 -DZOSLIB_OVERRIDE_CLIB_GETENV=1 -isystem $(ZOSLIB_HOME)/include \
	-I$(SQLITE_HOME)/include -I$(ZLIB_HOME)/include -I$(LIBCSV_SOURCE)
LIBRARIES := -m64 -L$(SQLITE_HOME)/lib -L$(ZLIB_HOME)/lib -L$(ZOSLIB_HOME)/lib -lsqlite3 -lz \
	-lzoslib $(ZOSLIB_HOME)/lib/celquopt.s.o -lzoslib-supp

$(BUILD)/mqcap: $(BUILD)/obj/libcsv.o
$(BUILD)/obj/libcsv.o: WARNINGS :=
$(BUILD)/obj/libcsv.o: $(LIBCSV_SOURCE)/libcsv.c
	@mkdir -p $(@D)
	$(COMPILE)
endif
