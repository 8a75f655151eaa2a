/*
 * Turns a sample's stored chain and branch stack into a list of frames, in the report's order, and
 * gives each distinct list a number. The engine counts samples by that number, so only distinct
 * chains are ever expanded.
 */
#pragma once

#include "analysis/chains/annotation.h"
#include "analysis/chains/frames.h"
#include "analysis/chains/store.h"

/*
 * A chain is a list of steps, each `stride` u32s long: a frame and, with annotations, the note of
 * the branch that led to it.
 */
enum {
	STEP_FRAME,
	STEP_NOTE,
	ANNOTATED_STRIDE,
};

struct chain {
	const u32 *steps;
	size_t length;
};

struct queued_chain {
	size_t start, end; /* of its words */
	bool waits;	   /* it has frames that are yet to be found */
	u32 hash;
	u64 *number;
};

struct chains {
	struct chain_options options;
	struct frames frames;
	struct chain_store store;
	size_t stride;
	struct notes *notes;
	struct VECTOR(struct queued_chain) queue;
	struct VECTOR(u32) words; /* of those chains */
	struct marks marks;
};

void chains_create(struct chains *chains, struct replay *replay,
		   const struct chain_options *options, struct notes *notes);

/* All zeros may be destroyed, settled and closed. */
void chains_destroy(struct chains *chains);

/* Chains are numbered in batches: chains_settle() stores this one's number in `number`. */
void chains_queue(struct chains *chains, const struct replay_sample *sample, u64 *number);
void chains_settle(struct chains *chains);

/* After the last batch: frees what only the numbering needs. */
void chains_close(struct chains *chains);

static inline struct chain chains_get(const struct chains *chains, u32 chain)
{
	const u32 *steps = chains->store.words.items + chain;

	return (struct chain){ steps, chains->options.annotate ? steps[-1] / ANNOTATED_STRIDE
							       : steps[-1] };
}

/* Starts to bring a chain into the cache. Those with annotations are long. */
static inline void chains_fetch(const struct chains *chains, u32 chain)
{
	const size_t line = CACHE_LINE_BYTES / sizeof(u32), last = chains->store.words.count - 1;

	for (size_t i = 0; chain && i <= (chains->options.annotate ? 3 : 1); i++)
		fetch(chains->store.words.items + MIN(chain - 1 + i * line, last));
}
