/*
 * Defects of perf that only a hunt counts: they excuse nothing in `check` or `diff`, as the rules
 * of oracle/divergences.c do. A case of the corpus has each of them, under the same name.
 */
#pragma once

#include "hunt/examine.h"
#include "oracle/conditions.h"

/* In place of a defect's name: two builds crash or hang alike, which is no difference. */
#define KNOWN_IN_BOTH "both builds crash"

/*
 * A change that takes a defect's cause out of a trial, which must then pass. So the defect hides no
 * fault that shows without it. All zeros is none.
 */
struct control {
	struct storage storage;
	const char *options; /* added to the query */
	const char *key;     /* added to its --sort */
	struct {
		const char *key, *value; /* NULL for any value */
	} without;			 /* left out of the scenario and its files */
};

struct known_defect {
	const char *name;
	unsigned from, until; /* the first version that has it, and the first known not to; or 0 */
	const char *symptom;  /* or NULL for any */
	struct traits
		traits;	   /* all must be among the trial's, where A|B is either and !A its lack */
	const char *words; /* phrases between bars, of which the difference or refusal has one */
	enum condition needs[CONDITION_LIST_SIZE];
	bool has_no_case; /* no stored answer can hold a hang, or what chance decides */
	struct control control;
};

/* Then a row of zeros. Several rows may share a name. */
extern const struct known_defect known_defects[];

/* Fails unless a row here, or a rule, has that name. */
struct error *known_check_name(const char *name);

/* Gives the name of the defect that a failure of one perf shows, or NULL. */
struct error *known_find(const struct readers *readers, const struct trial *trial,
			 const struct question *question, struct examination *examination,
			 const char **name);
