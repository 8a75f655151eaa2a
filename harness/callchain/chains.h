/*
 * Turns a sample's stored chain and branch stack into a list of frames, in the report's order, and
 * gives each distinct list a handle of one word. The engine counts samples by that word, so only
 * distinct chains are ever expanded.
 */
#pragma once

#include "callchain/annotation.h"
#include "callchain/frames.h"
#include "callchain/store.h"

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

/*
 * Code without frame pointers mostly has chains of one or two frames. Without annotations those
 * are their own handle, which spares a search of the store. No frame's number is 0.
 */
#define SHORT_CHAIN_STEPS 2

union chain_handle {
	u64 word; /* 0 for an empty chain */
	u32 steps[SHORT_CHAIN_STEPS];
	struct {
		u32 is_short, number; /* in the store */
	};
};

struct queued_chain {
	size_t start, end; /* of its words */
	u32 hash;
	u64 *handle;
};

struct chains {
	struct chain_options options;
	struct frames frames;
	struct chain_store store;
	size_t stride;
	size_t longest; /* in words */
	struct notes *notes;
	struct VECTOR(struct queued_chain) queue;
	struct VECTOR(u32) words; /* of those chains */
	struct marks marks;
};

void chains_create(struct chains *chains, struct replay *replay,
		   const struct chain_options *options, struct notes *notes);

/* All zeros may be destroyed, settled and closed. */
void chains_destroy(struct chains *chains);

/* Chains get their handles in batches: chains_settle() stores this one's in `handle`. */
void chains_queue(struct chains *chains, const struct replay_sample *sample, u64 *handle);
void chains_settle(struct chains *chains);

/* After the last batch: frees what only the making of handles needs. */
void chains_close(struct chains *chains);

/* The chain may point into its handle. */
static inline struct chain chains_get(const struct chains *chains, const u64 *word)
{
	const union chain_handle *handle = (const union chain_handle *)word;

	if (handle->is_short || !handle->word)
		return (struct chain){ handle->steps, !!handle->steps[0] + !!handle->steps[1] };

	const u32 *steps = chains->store.words.items + handle->number;
	return (struct chain){ steps, chains->options.annotate ? steps[-1] / ANNOTATED_STRIDE
							       : steps[-1] };
}

/* Starts to bring a chain into the cache. Those with annotations are long. */
static inline void chains_fetch(const struct chains *chains, u64 word)
{
	const size_t line = CACHE_LINE_BYTES / sizeof(u32), last = chains->store.words.count - 1;
	const union chain_handle handle = { word };

	for (size_t i = 0; word && !handle.is_short && i <= (chains->options.annotate ? 3 : 1); i++)
		fetch(chains->store.words.items + MIN(handle.number - 1 + i * line, last));
}
