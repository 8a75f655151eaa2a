/* The symbols and source lines that a capture's samples touch, and freezing just those. */
#pragma once

#include "anonymize/redactor.h"
#include "corpus/unwound.h"
#include "replay/replay.h"

/* All zeros is ready to be filled. */
struct hits {
	struct replay *replay;
	struct wordmap seen;
	struct words symbols;	/* each is an object's number, then a symbol's, in one word */
	struct interner places; /* the addresses that lie in symbols of files: struct place_hit */
	struct unwound_chains unwound;
	u64 samples;
};

/*
 * Replays the capture, and unwinds its stack dumps, and notes every address of every sample: its
 * own, its data's, its call chain's and its branches'. So the result serves any query, not only
 * today's.
 */
struct error *hits_gather(struct hits *hits, const char *capture,
			  const struct replay_options *options);

/* With `redactor`, paths and symbols are cleaned to suit an anonymized capture. It may be NULL. */
struct error *hits_freeze(struct hits *hits, const char *folder, struct redactor *redactor);

void hits_destroy(struct hits *hits);
