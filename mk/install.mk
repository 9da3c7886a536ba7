# make install and make uninstall honour PREFIX and DESTDIR. make dist and make deb build packages.
# make manual-page writes packaging/mqcap.1 again from what --help says.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/mqcap
COMPLETIONDIR ?= $(DATADIR)/bash-completion/completions

DATA_FILES = $(call files,copybooks jcl,*)
DOC_FILES = README.md $(call files,docs,*)

# One list serves both ways, so that uninstall removes what install made and nothing else.
define place_files
	@sh tools/place.sh $(1) $(BUILD)/mqcap '$(DESTDIR)$(BINDIR)/mqcap'
	@sh tools/place.sh $(1) packaging/mqcap.1 '$(DESTDIR)$(MANDIR)/man1/mqcap.1'
	@sh tools/place.sh $(1) packaging/mqcap.bash '$(DESTDIR)$(COMPLETIONDIR)/mqcap'
	@sh tools/place.sh $(1)-below '$(DESTDIR)$(DATADIR)/mqcap' $(DATA_FILES)
	@sh tools/place.sh $(1)-below '$(DESTDIR)$(DOCDIR)' $(DOC_FILES)
endef

.PHONY: install uninstall dist deb manual-page lint-packaging

install: $(BUILD)/mqcap
	$(call place_files,install)
	@echo 'Installed $(DESTDIR)$(BINDIR)/mqcap; the jobs and copybooks are in $(DESTDIR)$(DATADIR)/mqcap'

uninstall:
	$(call place_files,remove)

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=mqcap-$(VERSION)/ --output=$(BUILD)/mqcap-$(VERSION).tar.gz HEAD

deb: $(BUILD)/mqcap
	rm -rf $(BUILD)/deb
	$(MAKE) install PREFIX=/usr DESTDIR=$(BUILD)/deb/root
	sh packaging/deb.sh $(VERSION) $(BUILD)/deb $(BUILD)

manual-page: $(BUILD)/mqcap
	sh packaging/manual-page.sh $(BUILD)/mqcap >$(BUILD)/mqcap.1
	cp $(BUILD)/mqcap.1 packaging/mqcap.1

lint: lint-packaging
lint-packaging: | $(filter deps-all,$(MAKECMDGOALS))
	shellcheck packaging/*.sh packaging/mqcap.bash
	mandoc -T lint -W warning packaging/mqcap.1
