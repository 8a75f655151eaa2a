# Benchmarks and the gate (docs/benchmarks.md). C++ is needed only for `bench-tools`.

# The C++ gets no sanitizers: it shares the layout of types with libraries that have none.
CXXFLAGS ?= -O2
ALL_CXXFLAGS = -std=c++17 -DNDEBUG -Wall -Wextra $(if $(WERROR),-Werror) $(CXXFLAGS)
BENCH_HELPER := $(BUILD)/perfreplay-bench
ABSEIL_YARDSTICKS := $(BUILD)/abseil-hash.so $(BUILD)/abseil-btree.so
YARDSTICKS := $(ABSEIL_YARDSTICKS) $(BUILD)/boost-hash.so
ABSEIL := absl_flat_hash_map absl_btree
BENCH_FLAGS ?= $(if $(shell perf --version >/dev/null 2>&1 && echo works),--perf perf)

# Results say which commit and flags made them. The header changes only when these do.
BUILD_STAMP := $(BUILD)/stamp.h
$(BUILD_STAMP): always
	@mkdir -p $(@D)
	@printf '#define BUILD_%s "%s"\n' \
		COMMIT "$$(test -e .git && git describe --always --dirty 2>/dev/null || echo unknown)" \
		COMMIT_DATE "$$(test -e .git && \
			TZ=UTC git log -1 --format=%cd --date=format-local:%FT%TZ 2>/dev/null)" \
		FLAGS '$(subst ',,$(subst ",,$(subst \,,$(strip $(CFLAGS) $(CPPFLAGS) $(SANITIZERS)))))' \
		>$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
$(BUILD)/harness/cli/commands/bench.o: $(BUILD_STAMP)
$(BUILD)/harness/cli/commands/bench.o: ALL_CPPFLAGS += -include $(BUILD_STAMP)

$(BUILD)/harness/bench/google.o: harness/bench/google.cc | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(call say,CXX,$<)$(CXX) -Iharness $(ALL_CXXFLAGS) -MMD -MP -c -o $@ $< \
		$$($(PKG_CONFIG) --exists 'benchmark < 1.8' && echo -DBENCHMARK_BEFORE_1_8)

$(BENCH_HELPER): $(BUILD)/harness/bench/google.o $(call objects,$(PROGRAM_SOURCES)) $(LIBRARY)
	$(call say,LINK,$@)$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ -lbenchmark -lstdc++ -pthread \
		$(ALL_LDLIBS)

$(BUILD)/abseil-hash.so: MAP := ABSEIL_HASH
$(BUILD)/abseil-btree.so: MAP := ABSEIL_BTREE
$(BUILD)/boost-hash.so: MAP := BOOST_HASH
$(ABSEIL_YARDSTICKS): MAP_LIBRARIES = $$($(PKG_CONFIG) --cflags --libs $(ABSEIL))
$(YARDSTICKS): harness/bench/yardstick.cc $(wildcard engines/*.h) | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(call say,CXX,$@)$(CXX) -Iengines $(ALL_CXXFLAGS) -D$(MAP) \
		-DYARDSTICK_NAME='"$(basename $(@F))"' -fPIC -fvisibility=hidden $(LDFLAGS) -shared -o $@ $< \
		-Wl,--as-needed $(MAP_LIBRARIES)

# Those of the above whose packages are installed. It is asked late, after `setup` has run.
installed = $(shell command -v $(CXX) >/dev/null && $(PKG_CONFIG) --exists $(1) && echo yes)
has_header = $(shell $(CXX) -M -include $(1) -x c++ /dev/null >/dev/null 2>&1 && echo yes)
BENCH_TOOLS = $(if $(call installed,benchmark),$(BENCH_HELPER) \
	$(if $(call installed,$(ABSEIL)),$(ABSEIL_YARDSTICKS)) \
	$(if $(call has_header,boost/unordered/unordered_flat_map_fwd.hpp),$(BUILD)/boost-hash.so))

.PHONY: always bench-tools replay bench counts gate baseline
bench-tools: $(PROGRAM) ## build Google Benchmark's shim and the yardsticks, if their packages are there
	@$(MAKE) -s $(PROGRAM) $(BENCH_TOOLS)

ifneq ($(filter %/bench.t,$(TEST_FILES)),)
test-needs: bench-tools
endif

replay: $(PROGRAM) ## check the corpus, then time each engine on a generated capture
	@echo "Replaying the corpus through hash, rbtree and sorted:"
	@$(PROGRAM) check --quiet
	@echo
	@$(PROGRAM) bench replay --rounds 5 --quiet -o results/replay

bench: bench-tools ## measure engines and commands, and draw charts (BENCH_FLAGS='--long --perf PATH')
	@$(PROGRAM) bench $(BENCH_FLAGS)

counts: $(PROGRAM)
	$(call say,COUNT,results/counts)$(PROGRAM) bench counts --quiet -o results/counts >/dev/null

gate: counts ## fail if instructions, bytes or allocations have grown past the baseline
	@$(PROGRAM) compare baselines results/counts

baseline: counts ## accept the present figures as this compiler's baseline
	@$(PROGRAM) compare --update baselines results/counts
