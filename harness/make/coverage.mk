# Line coverage of the tests, in a build folder of its own.

COVERAGE_BUILD := $(BUILD)/coverage
COVERAGE_LEAST := 90
COVERAGE_EXIT := $(COVERAGE_BUILD)/exit.o

$(COVERAGE_EXIT): harness/tests/coverage/exit.c | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(call say,CC,$<)gcc -c -o $@ $<

.PHONY: coverage
coverage: $(COVERAGE_EXIT) ## run the tests, and fail if they cover under 90% of the lines
	@find $(COVERAGE_BUILD) -name '*.gcda' -delete
	@$(MAKE) test BUILD=$(COVERAGE_BUILD) CC=gcc CFLAGS='-O0 --coverage' \
		LDLIBS='$(abspath $(COVERAGE_EXIT)) -Wl,--wrap=_exit'
	@mkdir -p results/coverage
	@gcovr -j $(shell nproc) --filter engines/ --filter harness/ --exclude harness/tests/ \
		--html-details results/coverage/index.html --txt - --print-summary \
		--fail-under-line $(COVERAGE_LEAST) $(COVERAGE_BUILD)
