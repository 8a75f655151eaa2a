# Debian's builds of perf, for `check --perf` and `diff`. They are unpacked into the user's cache,
# and linked as $(BUILD)/perf-old (5.10), perf-lts (6.12) and perf-new (7.x).

PERF_BUILDS := old lts new
PERF_LINKS := $(PERF_BUILDS:%=$(BUILD)/perf-%)

.PHONY: perfs compare-random
perfs: $(PERF_LINKS) ## fetch Debian's perf 5.10, 6.12 and 7.x as build/perf-old, -lts and -new

$(PERF_LINKS): $(BUILD)/perf-%:
	@mkdir -p $(@D)
	$(call say,FETCH,$@)launcher=$$(harness/scripts/get-perf $*) && ln -sf "$$launcher" $@

compare-random: $(BUILD)/harness/tests/property/beside_perf.t ## random captures beside a perf (PERF=path, SCENARIOS=200, SEED=1)
	@SCENARIOS=$(or $(SCENARIOS),200) $<
