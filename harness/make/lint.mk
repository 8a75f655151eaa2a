# Static checks. FILES='a.c b.h' limits `format` and `tidy` to those files.

FILES ?= $(shell find engines harness -name '*.[ch]' -o -name '*.cc')
SCRIPTS = $(shell grep -rlE '^.!/(usr/bin/env bash|bin/sh)|^. shellcheck shell=' .ci harness corpus)
TIDY_TARGETS := $(addprefix tidy/,$(filter %.c %.cc,$(FILES)))
# The analyser gives up on a function after this many steps. Its default, 225000, is too slow for CI.
ANALYSER_STEPS ?= 30000

.PHONY: lint format tidy lint-format lint-scripts lint-layers $(TIDY_TARGETS)
lint: lint-format lint-scripts lint-layers tidy ## check layout, scripts, includes and clang-tidy

format: | $(AFTER_SETUP) ## lay the code out with clang-format
	@clang-format -i $(FILES)

lint-format: | $(AFTER_SETUP)
	$(call say,FORMAT,'all code')clang-format --dry-run --Werror $(FILES)

lint-scripts: | $(AFTER_SETUP)
	$(call say,SHELL,'all scripts')shellcheck --external-sources --source-path=SCRIPTDIR $(SCRIPTS)

lint-layers:
	$(call say,LAYERS,'all includes')harness/scripts/check-layers $(LAYERS)

tidy: $(TIDY_TARGETS)
tidy/harness/bench/yardstick.cc: CPPFLAGS += -DABSEIL_HASH -DYARDSTICK_NAME='"abseil-hash"'
$(TIDY_TARGETS): tidy/%: | $(AFTER_SETUP)
	$(call say,TIDY,$*)log=$$(clang-tidy --quiet $* -- $(ALL_CPPFLAGS) \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_STEPS) \
		$(if $(filter %.cc,$*),-std=c++17,-std=gnu11 $(WARNINGS)) 2>&1) || \
		{ echo "$$log"; exit 1; }
