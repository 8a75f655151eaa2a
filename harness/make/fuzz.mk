# libFuzzer targets, one for each C file in harness/tests/fuzz, under ASan and UBSan. They need
# clang, so they have a build folder of their own.

FUZZ_SECONDS ?= 60
FUZZ_CC ?= clang
FUZZERS ?= $(basename $(notdir $(wildcard harness/tests/fuzz/*.c)))
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_RUNS := $(addprefix fuzz/,$(FUZZERS))

$(BUILD)/fuzz-%: $(BUILD)/harness/tests/fuzz/%.o $(BUILD)/harness/tests/support/exercise.o \
		$(LIBRARY)
	$(call say,LINK,$@)$(CC) $(ALL_CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(ALL_LDLIBS)

# The tests compile the targets, so that they keep up with the headers.
test-needs: $(call objects,$(wildcard harness/tests/fuzz/*.c))

.PHONY: fuzz fuzzers $(FUZZ_RUNS)
fuzz: $(FUZZ_RUNS) ## fuzz every parser (FUZZ_SECONDS=60 each; FUZZERS='capture case')

# Nothing is forced inline: clang takes many minutes to instrument the engines' specialised loops.
fuzzers: | $(AFTER_SETUP)
	@$(MAKE) BUILD=$(FUZZ_BUILD) CC=$(FUZZ_CC) SANITIZE=1 \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link -Dalways_inline=' \
		$(FUZZERS:%=$(FUZZ_BUILD)/fuzz-%)

$(FUZZ_RUNS): fuzz/%: fuzzers $(PROGRAM)
	$(call say,FUZZ,$*)harness/tests/fuzz/run $* $(FUZZ_SECONDS) $(FUZZ_BUILD) $(PROGRAM)
