# Debian's builds of perf, for `check --perf` and `diff`. They are unpacked into the user's cache,
# and linked as $(BUILD)/perf-old (5.10), perf-lts (6.12) and perf-new (7.x).

PERF_BUILDS := old lts new
PERF_LINKS := $(PERF_BUILDS:%=$(BUILD)/perf-%)

.PHONY: perfs perf-answers perf-defects compare-random
perfs: $(PERF_LINKS) ## fetch Debian's perf 5.10, 6.12 and 7.x as build/perf-old, -lts and -new

$(PERF_LINKS): $(BUILD)/perf-%:
	@mkdir -p $(@D)
	$(call say,FETCH,$@)launcher=$$(harness/scripts/get-perf $*) && ln -sf "$$launcher" $@

# perf 5.10 is run apart: it has the bugs that cases exist to catch, and those are not stored.
perf-answers: $(PROGRAM) perfs ## store each series' answers in the corpus (CASES=folders)
	-$(PROGRAM) check -q --engine hash --store-answers --perf $(BUILD)/perf-old $(or $(CASES),corpus)
	$(PROGRAM) check -q --engine hash --store-answers --perf perf --perf $(BUILD)/perf-lts \
		--perf $(BUILD)/perf-new $(or $(CASES),corpus)
	@$(MAKE) perf-defects

perf-defects: $(BUILD)/harness/tests/property/perf_defects.t ## rewrite the table in docs/perf-defects.md
	@UPDATE=1 $< >/dev/null

compare-random: $(BUILD)/harness/tests/property/beside_perf.t ## random captures beside a perf (PERF=path, SCENARIOS=200, SEED=1)
	@SCENARIOS=$(or $(SCENARIOS),200) $<
