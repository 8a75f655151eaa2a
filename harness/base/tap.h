/* Writes the Test Anything Protocol. Any text may be given: it stays text. */
#pragma once

#include <stdio.h>

#include "base/common.h"

enum tap_directive {
	TAP_PLAIN,
	TAP_SKIP,
	TAP_TODO,
};

struct tap {
	FILE *out;
	bool colour;
	size_t tests; /* so far. A caller that leaves a test out counts it here */
};

/* `reason` goes with the directive, and may be NULL. */
void tap_test(struct tap *tap, bool ok, const char *description, enum tap_directive directive,
	      const char *reason);

/* Each line that is not empty, indented below a test. */
void tap_diagnose(struct tap *tap, const char *lines);

/* `why_empty` is given if there was no test. */
void tap_plan(struct tap *tap, const char *why_empty);
