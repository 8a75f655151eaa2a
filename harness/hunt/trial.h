/* One thing to try: a capture, as the text that it is made from, and what is asked of it. */
#pragma once

#include "hunt/outline.h"
#include "oracle/question.h"

#define TRIAL_SCENARIO "scenario.yaml"
#define TRIAL_OTHER_CAPTURE "other.data"

/* Top-level keys of a trial's outline that are no part of a scenario. */
#define TRIAL_FILES "files" /* ELF and text files for `symbols`: see hunt/files.h */
#define TRIAL_OTHER "other" /* the records of TRIAL_OTHER_CAPTURE, which `diff` reads */

struct law;

struct trial {
	struct outline *outline;
	const char *query;
	const char *then;      /* asked of the capture that the query writes; or NULL */
	const struct law *law; /* what the answer is held to; NULL for another reader */
};

/* Another way to store the same records: a key of the scenario's `file`, and its value. */
struct storage {
	const char *key, *value;
};

/*
 * Writes the scenario, the captures and the symbols into a folder as a case has them, in place of
 * what was there. `storage` may be NULL.
 */
struct error *trial_write(const struct outline *outline, const struct storage *storage,
			  const char *folder);

/* The question for a folder that was written so. It lives in the arena. */
struct error *trial_question(const struct trial *trial, const char *folder, struct arena *arena,
			     struct question *question);

u64 trial_count_samples(const struct trial *trial);

/*
 * What a trial is made of, as words between blanks: its command, options and keys; and the keys
 * that its scenario uses. The texts live in the arena.
 */
struct traits {
	const char *query, *capture;
};

struct traits trial_traits(const struct trial *trial, struct arena *arena);

/* Whether each word of `part` is in `whole`. */
bool traits_within(const char *part, const char *whole);
