/*
 * Defects of perf that show in a text, as a crash or as a broken law, and so are beyond the rules
 * of oracle/divergences.c. A case of the corpus has each of them, under the same name.
 */
#pragma once

#include "hunt/examine.h"

/* In place of a defect's name: two builds crash or hang alike, which is no difference. */
#define KNOWN_IN_BOTH "both builds crash"

struct known_defect {
	const char *name;
	unsigned from, until; /* the first version that has it, and the first known not to; or 0 */
	const char *symptom;  /* or NULL for any */
	struct traits traits; /* all must be among the trial's */
	const char *words;    /* in the reason or the detail; or NULL */
};

/* Then a row of zeros. Several rows may share a name. */
extern const struct known_defect known_defects[];

/* Fails unless a row here, or a rule, has that name. */
struct error *known_check_name(const char *name);

/* The name of the defect that a failure shows, or NULL. */
const char *known_find(const struct perf *perf, const struct trial *trial,
		       struct examination *examination);
