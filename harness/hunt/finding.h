/* A failure, written as a folder: a case that `check` takes, and a text for perf's developers. */
#pragma once

#include "hunt/examine.h"

#define FINDING_REPORT "report.txt"

struct finding {
	const char *folder; /* where it is kept */
	const char *origin; /* what generated it */
	struct trial trial;
	const char *symptom;
	struct traits traits;
	u64 times; /* that it was met */
};

/* The folder appears whole, in place of any earlier one. `scratch` is where it was examined. */
struct error *finding_write(const struct finding *finding, const struct readers *readers,
			    struct examination *examination, const char *scratch);
