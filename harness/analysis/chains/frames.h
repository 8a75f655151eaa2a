/*
 * Gives each distinct frame a number. A frame holds only what the report can tell apart: in a
 * report by function, all the addresses of one function are one frame.
 */
#pragma once

#include "analysis/chains/options.h"
#include "replay/replay.h"

struct frame {
	u64 address; /* in the object */
	u64 runtime; /* virtual; 0 if the symbol says all that matters */
	u32 object : OBJECT_BITS;
	u32 mode : 32 - OBJECT_BITS;
	u32 symbol;
};

/* An address of a chain, placed in its object. */
struct frame_key {
	u64 address, bias;
	u32 place; /* the object, and the mode above it */
	u32 frame; /* in the table; 0 in a free slot */
};

struct frames {
	struct replay *replay;
	bool by_address, exact;
	struct VECTOR(struct frame) list; /* numbered from 1 */
	struct frame_key *slots;
	size_t used;
	unsigned bits;
	struct wordmap by_symbol;
};

void frames_create(struct frames *frames, struct replay *replay,
		   const struct chain_options *options);
void frames_destroy(struct frames *frames);

static inline struct frame_key *frames_home(const struct frames *frames, struct frame_key key)
{
	return &frames->slots[hash_word(key.address + ((u64)key.place << 32)) >>
			      (64 - frames->bits)];
}

/* Starts to fetch what frames_find() will need, so that many lookups wait for memory together. */
static inline struct frame_key frames_prepare(struct frames *frames,
					      const struct replay_sample *sample,
					      enum cpu_mode mode, u64 runtime)
{
	const struct space_hit *hit = replay_find(frames->replay, sample, mode, runtime);
	struct frame_key key = { runtime - hit->bias, hit->bias,
				 hit->object | (u32)mode << OBJECT_BITS };

	__builtin_prefetch(frames_home(frames, key));
	return key;
}

u32 frames_find(struct frames *frames, struct frame_key key);

static inline const struct frame *frames_get(const struct frames *frames, u32 frame)
{
	return &frames->list.items[frame];
}

/* Two frames are one node of a tree if they have the same object, and this is equal. */
u64 frames_node_address(const struct frames *frames, const struct frame *frame);

/* Without escaping. */
void frames_append_label(struct buffer *out, const struct frames *frames, u32 frame);
