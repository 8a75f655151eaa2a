/*
 * Gives each distinct frame a number. A frame holds only what the report can tell apart: in a
 * report by function, all the addresses of one function are one frame.
 */
#pragma once

#include "callchain/options.h"
#include "replay/replay.h"

struct frame {
	u64 address; /* in the object */
	u64 runtime; /* virtual; 0 if the symbol says all that matters */
	u32 object : OBJECT_BITS;
	u32 mode : 32 - OBJECT_BITS;
	u32 symbol;
};

/* An address of a chain that waits to be looked up. */
struct frame_key {
	u64 runtime;
	u32 place; /* its placement, and the mode below that */
	u32 hash;
	u32 space; /* EMPTY_SPACE if nothing is mapped at the address */
	u32 frame; /* once it is found */
};

struct frame_slot {
	u64 runtime;
	u32 place;
	u32 frame; /* 0 in a free slot */
};

/* An object at one load address. Many maps may share it. */
struct placement {
	u64 bias, object;
};

/* A mapped address that was met lately. A space never changes, so this never goes stale. */
struct recent_frame {
	u64 runtime;
	u32 space, frame;
};

#define RECENT_FRAME_BITS 12

/* In place of a frame's number: this bit, and the index of a key that waits. */
#define FRAME_WAITING (1U << 31)

struct frames {
	struct replay *replay;
	bool by_address, exact;
	struct VECTOR(struct frame) list; /* numbered from 1 */
	struct frame_slot *slots;
	size_t used;
	unsigned bits;
	struct wordmap by_symbol;
	struct interner placements;
	struct VECTOR(u32) placement_by_map; /* 0 until it is asked for */
	struct wordmap first_placements;     /* by object */
	struct recent_frame *recent;
	struct VECTOR(struct frame_key) waiting;
};

void frames_create(struct frames *frames, struct replay *replay,
		   const struct chain_options *options);
void frames_destroy(struct frames *frames);

/* Frees what only the finding of frames needs. */
void frames_close(struct frames *frames);

static inline size_t frames_recent_place(u32 space, u64 runtime)
{
	return ((u32)runtime + space) * 0x9e3779b1U >> (32 - RECENT_FRAME_BITS);
}

/* From the frames' `recent`: the frame at an address that was met lately, or 0. */
static inline u32 frames_recall(const struct recent_frame *recent, u32 space, u64 runtime)
{
	recent += frames_recent_place(space, runtime);
	return recent->runtime == runtime && recent->space == space ? recent->frame : 0;
}

/*
 * Any other address waits, so that many lookups wait for memory together. This gives a stand-in
 * with FRAME_WAITING. Stand-ins last until `waiting` is emptied.
 */
u32 frames_queue(struct frames *frames, const struct replay_sample *sample, enum cpu_mode mode,
		 u64 runtime);
void frames_find_waiting(struct frames *frames);

static inline const struct frame *frames_get(const struct frames *frames, u32 frame)
{
	return &frames->list.items[frame];
}

/* Two frames are one node of a tree if they have the same object, and this is equal. */
static inline u64 frames_node_address(const struct frames *frames, const struct frame *frame)
{
	if (!frame->symbol || frames->by_address)
		return frame->runtime;
	if (!frames->exact)
		return frame->address;
	return objects_symbol_extent(&frames->replay->objects, frame->object, frame->symbol).start;
}

/* Without escaping. */
void frames_append_label(struct buffer *out, const struct frames *frames, u32 frame);
