# Checks that each need a build of their own. make checks runs them all.
# Each runs the main job with its program, and must get the usual program's reports byte for byte.

CHECKS := check-threads check-no-threads check-s390x check-windows check-static check-deb \
	check-clone
CHECKED := $(abspath $(BUILD))/checks
SAME_REPORTS := sh tests/checks/same-reports.sh $(CHECKED)
SYSROOT := $(abspath $(BUILD))/s390x/sysroot
SYSROOT_LIB := $(SYSROOT)/usr/lib/s390x-linux-gnu

.PHONY: checks $(CHECKS)

checks: $(CHECKS)
$(CHECKS): $(CHECKED)/expected

$(CHECKED)/expected: $(BUILD)/mqcap $(BUILD)/mqcap-site tests/checks/main-job.sh
	rm -rf $(CHECKED)
	$(BUILD)/mqcap-site demo --weeks 1 --out $(CHECKED)/site
	gzip -1 $(CHECKED)/site/history.smf
	if [ -d ../shared ]; then mkdir $(CHECKED)/site/real && \
		cp ../shared/smf/dumps/*.dat ../shared/monitoring/amqsevt/*.json $(CHECKED)/site/real; fi
	sh tests/checks/main-job.sh $(CHECKED)/site $@.part $(abspath $(BUILD))/mqcap
	mv $@.part $@

check-threads:
	$(MAKE) all BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread'
	TSAN_OPTIONS=halt_on_error=1 $(SAME_REPORTS) $(abspath $(BUILD))/threads/mqcap

check-no-threads:
	$(MAKE) all BUILD=$(BUILD)/no-threads THREADS=0 XLSX=0
	$(BUILD)/no-threads/mqcap --version | grep 'one thread'
	$(BUILD)/no-threads/mqcap report --format xlsx 2>&1 | grep 'needs libxlsxwriter'
	LACKS=capacity.xlsx $(SAME_REPORTS) $(abspath $(BUILD))/no-threads/mqcap

# Big-endian, and its char is unsigned, as on z/OS.
check-s390x: $(SYSROOT)
	$(MAKE) all BUILD=$(BUILD)/s390x CC=s390x-linux-gnu-gcc AR=s390x-linux-gnu-ar \
		CPPFLAGS='-isystem $(SYSROOT)/usr/include' XLSX=1 \
		LDFLAGS='-L$(SYSROOT_LIB) -Wl,-rpath-link,$(SYSROOT_LIB):$(SYSROOT)/lib/s390x-linux-gnu'
	$(SAME_REPORTS) qemu-s390x -L $(SYSROOT) $(abspath $(BUILD))/s390x/mqcap

$(SYSROOT): tests/checks/sysroot.sh
	sh tests/checks/sysroot.sh s390x $@

check-windows: windows $(BUILD)/mqcap
	sh tests/checks/windows.sh $(CHECKED) \
		$(abspath $(BUILD))/windows/mqcap-$(VERSION)-windows.zip $(abspath $(BUILD))/mqcap

check-static: static
	sh tests/checks/static.sh $(CHECKED) $(BUILD)/static/mqcap-$(VERSION)-linux.tar.gz

check-deb: deb
	sh tests/checks/from-deb.sh $(CHECKED) $(BUILD)/mqcap_$(VERSION)_*.deb

check-clone:
	sh tests/checks/from-clone.sh $(CHECKED)
