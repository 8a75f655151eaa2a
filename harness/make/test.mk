# Tests are programs that print TAP: one per C file in these folders, and the scripts in tests/cli.

TEST_SOURCES := $(call sources,$(addprefix harness/tests/,unit contract property))
TEST_SUPPORT := $(BUILD)/libtestsupport.a
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%.t,$(TEST_SOURCES))
# TESTS=word keeps the tests whose path holds that word.
TEST_FILES := $(foreach test,$(TEST_PROGRAMS) $(wildcard harness/tests/cli/*.t),\
	$(if $(TESTS),$(if $(findstring $(TESTS),$(test)),$(test)),$(test)))

$(TEST_SUPPORT): $(call objects,$(call sources,harness/tests/support))
	$(call say,AR,$@)rm -f $@ && $(AR) qcs $@ $^

$(TEST_PROGRAMS): %.t: %.o $(TEST_SUPPORT) $(LIBRARY)
	$(call say,LINK,$@)$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(ALL_LDLIBS)

# Another makefile adds what its tests need to `test-needs`.
.PHONY: test test-needs
test-needs: $(PROGRAM) $(filter $(TEST_PROGRAMS),$(TEST_FILES))

# prove's --timer is left out: with it, a test that dies unheard breaks the JUnit formatter.
test: test-needs ## run the tests (TESTS=word, JUNIT=file, CAPTURES=folder, SANITIZE=1)
	@CMOCKA_MESSAGE_OUTPUT=TAP BUILD=$(abspath $(BUILD)) CC='$(CC)' SANITIZE=$(SANITIZE) \
		CAPTURES=$(abspath $(CAPTURES)) \
		prove --exec harness/tests/support/run-test --jobs $(shell nproc) \
		--failures --comments --directives \
		$(if $(JUNIT),--formatter TAP::Formatter::JUnit) $(TEST_FILES) \
		$(if $(JUNIT),>'$(JUNIT)')
