/*
 * Turns a sample's stored chain and branch stack into a list of frames, in the report's order, and
 * gives each distinct list a number. The engine counts samples by that number, so only distinct
 * chains are ever expanded.
 */
#pragma once

#include "analysis/chains/annotation.h"
#include "analysis/chains/frames.h"

/*
 * A chain is a list of steps, each `stride` u32s long: a frame and, with annotations, the note of
 * the branch that led to it.
 */
struct chain {
	const u32 *steps;
	size_t length;
};

struct chains {
	struct chain_options options;
	struct frames frames;
	struct interner list;
	size_t stride;
	struct notes *notes;
	struct VECTOR(u32) building;
	struct VECTOR(u8) modes;
};

void chains_create(struct chains *chains, struct replay *replay,
		   const struct chain_options *options, struct notes *notes);

/* All zeros is allowed. */
void chains_destroy(struct chains *chains);

u32 chains_add(struct chains *chains, const struct replay_sample *sample);

static inline struct chain chains_get(const struct chains *chains, u32 chain)
{
	struct span span = interner_span(&chains->list, chain);

	return (struct chain){ (const u32 *)span.bytes, span.size / sizeof(u32) / chains->stride };
}

/* For a step with annotations. */
static inline struct branch_note chain_step_note(const u32 *step)
{
	struct branch_note note;

	memcpy(&note, step + 1, sizeof(note));
	return note;
}
