# Installing and packaging (docs/install.md). The program finds its corpus and helpers relative to
# itself, so PREFIX is the only folder to choose.

PREFIX ?= /usr/local
MANUAL := $(BUILD)/man
DIST := $(BUILD)/perfreplay-$(VERSION).tar.gz
INSTALL_SCRIPT = BUILD='$(BUILD)' VERSION=$(VERSION) harness/install/install

.PHONY: manual install-needs install uninstall deb dist
manual: $(MANUAL)/perfreplay.1 ## write the man pages to build/man

$(MANUAL)/perfreplay.1: $(PROGRAM) harness/install/write-manual $(wildcard docs/man/*.scd)
	$(call say,MAN,$(@D))harness/install/write-manual $(PROGRAM) docs/man $(@D)

# The man pages are optional, like the benchmark tools. It is asked late, after `setup` has run.
install-needs: bench-tools
	@if command -v scdoc >/dev/null; then $(MAKE) -s manual; fi

install: install-needs ## install under PREFIX (default /usr/local), staged in DESTDIR
	$(call say,INSTALL,'$(DESTDIR)$(PREFIX)')$(INSTALL_SCRIPT) '$(DESTDIR)$(PREFIX)'

uninstall: ## remove what `install` put under PREFIX
	$(call say,REMOVE,'$(DESTDIR)$(PREFIX)')$(INSTALL_SCRIPT) --remove '$(DESTDIR)$(PREFIX)'

deb: install-needs ## write build/perfreplay_VERSION_ARCH.deb
	@BUILD='$(BUILD)' VERSION=$(VERSION) harness/install/write-deb

dist: | $(AFTER_SETUP) ## write the last commit as build/perfreplay-VERSION.tar.gz
	@test -e .git || { echo 'make dist needs a git checkout' >&2; exit 2; }
	@git diff --quiet HEAD || echo 'note: uncommitted changes are left out' >&2
	@mkdir -p $(BUILD)
	$(call say,DIST,$(DIST))git archive --prefix=perfreplay-$(VERSION)/ -o $(DIST) HEAD

ifneq ($(filter %/install.t %/manual.t,$(TEST_FILES)),)
test-needs: install-needs
endif
