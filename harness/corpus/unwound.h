/*
 * Replaces the stack dumps of a capture with the frames that were unwound from them, so that it
 * needs no binaries and holds nothing of a program's memory.
 */
#pragma once

#include "replay/batch.h"

/* All zeros is empty. */
struct unwound_chains {
	struct wordmap
		by_dump;    /* from a hash of thread, registers and stack to an index in `words` */
	struct words words; /* each chain after its length */
};

/* Keeps the frames of the batch's samples that were unwound. */
void unwound_chains_add(struct unwound_chains *chains, const struct sample_batch *batch);

/* To a path in one of the program's own folders. A damaged capture gives its intact part. */
struct error *unwound_chains_store(const struct unwound_chains *chains, const char *from,
				   const struct schema *schema, const char *to);
void unwound_chains_destroy(struct unwound_chains *chains);
