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

/* In a slot's place. */
#define ANY_BIAS (1U << 31)   /* the frame serves every load address */
#define OTHER_BIAS (1U << 30) /* the slot is keyed by its bias too */

/* An address of a chain, placed in its object. */
struct frame_key {
	u64 address, bias;
	u32 place; /* the object, and the mode above it */
	u32 frame; /* in the table, with 0 in a free slot. Outside it, the key's hash */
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

static inline u32 frame_hash(u64 address, u32 place)
{
	return hash_word(address + ((u64)place << 32)) >> 32;
}

static inline struct frame_key *frames_home(const struct frames *frames, u32 hash)
{
	return &frames->slots[hash & (BIT(frames->bits) - 1)];
}

/* Starts to fetch what frames_find() will need, so that many lookups wait for memory together. */
static inline struct frame_key frames_prepare(struct frames *frames,
					      const struct replay_sample *sample,
					      enum cpu_mode mode, u64 runtime)
{
	const struct space_hit *hit = replay_find(frames->replay, sample, mode, runtime);
	struct frame_key key = { runtime - hit->bias, hit->bias,
				 hit->object | (u32)mode << OBJECT_BITS };

	key.frame = frame_hash(key.address, key.place);
	__builtin_prefetch(frames_home(frames, key.frame));
	return key;
}

/* The general case of frames_find(). */
u32 frames_search(struct frames *frames, struct frame_key key);

static inline u32 frames_find(struct frames *frames, struct frame_key key)
{
	const struct frame_key *slot = frames_home(frames, key.frame);

	if (likely(slot->address == key.address && slot->frame &&
		   slot->place == (key.place |
				   (slot->bias == key.bias ? slot->place & ANY_BIAS : ANY_BIAS))))
		return slot->frame;
	return frames_search(frames, key);
}

static inline const struct frame *frames_get(const struct frames *frames, u32 frame)
{
	return &frames->list.items[frame];
}

/* Two frames are one node of a tree if they have the same object, and this is equal. */
u64 frames_node_address(const struct frames *frames, const struct frame *frame);

/* Without escaping. */
void frames_append_label(struct buffer *out, const struct frames *frames, u32 frame);
