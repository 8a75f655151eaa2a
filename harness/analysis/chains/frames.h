/*
 * Gives each distinct frame a number. A frame holds only what the report can tell apart: in a
 * report by function, all the addresses of one function are one frame.
 */
#pragma once

#include "analysis/chains/options.h"
#include "replay/replay.h"

#define FRAME_CACHE_BITS 15

struct frame {
	u64 address; /* in the object */
	u64 runtime; /* virtual; 0 if the symbol says all that matters */
	u32 object, symbol;
	u64 mode; /* as wide as this, to leave no padding */
};

struct frames {
	struct replay *replay;
	bool by_address, exact;
	struct interner list;
	struct cached_frame {
		u64 address, runtime;
		u32 place, frame;
	} * cache;
};

void frames_create(struct frames *frames, struct replay *replay,
		   const struct chain_options *options);
void frames_destroy(struct frames *frames);

/* Frames are numbered from 1. */
u32 frames_find(struct frames *frames, const struct replay_sample *sample, enum cpu_mode mode,
		u64 runtime);

static inline size_t frames_count(const struct frames *frames)
{
	return frames->list.entries.count;
}

static inline const struct frame *frames_get(const struct frames *frames, u32 frame)
{
	return (const struct frame *)interner_span(&frames->list, frame).bytes;
}

/* Two frames are one node of a tree if they have the same object, and this is equal. */
u64 frames_node_address(const struct frames *frames, const struct frame *frame);

/* Without escaping. */
void frames_append_label(struct buffer *out, const struct frames *frames, u32 frame);
