.PHONY: mutants
mutants: export COMPILE = $(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) $(LDFLAGS)
mutants: export LINK = $(call objects,$(PROGRAM_SOURCES)) $(LIBRARY) $(ALL_LDLIBS)
mutants: $(PROGRAM) $(FAULTY_PLUGINS) ## show that the corpus catches planted faults
	@BUILD=$(abspath $(BUILD)) harness/tests/mutants/run
