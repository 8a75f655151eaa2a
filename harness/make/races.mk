# ThreadSanitizer cannot be combined with the other sanitizers, so it has a build of its own.
.PHONY: races
races: | $(AFTER_SETUP) ## run every corpus query on four workers under ThreadSanitizer
	@TSAN_OPTIONS=halt_on_error=1 $(MAKE) test TESTS=property/workers BUILD=$(BUILD)/races \
		SANITIZE= CFLAGS='-O1 -g -fsanitize=thread'
