/*
 * Gives each distinct frame a number. A frame holds only what the report can tell apart: in a
 * report by function, all the addresses of one function are one frame. Two workers may give one
 * address two numbers, so frames are compared by what they hold.
 */
#pragma once

#include <pthread.h>

#include "callchain/options.h"
#include "machine/resolver.h"

struct frame {
	u64 address; /* in the object */
	u64 runtime; /* virtual; 0 if the symbol says all that matters */
	u32 object : OBJECT_BITS;
	u32 mode : 32 - OBJECT_BITS;
	u32 symbol;
};

/* If frames without a symbol are hidden, they all have this number. */
#define FRAME_HIDDEN 1

/* The frames of all workers. */
struct frames {
	struct objects *objects;
	bool by_address, exact, hide_unresolved;
	pthread_mutex_t lock;		  /* over the rest, while workers add frames */
	struct VECTOR(struct frame) list; /* numbered from 1 */
	struct wordmap by_function;
};

void frames_create(struct frames *frames, struct objects *objects,
		   const struct chain_options *options);
void frames_destroy(struct frames *frames);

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
	return objects_symbol_extent(frames->objects, frame->object, frame->symbol).start;
}

/* Without escaping. */
void frames_append_label(struct buffer *out, const struct frames *frames, u32 frame);

/* An address of a chain that waits to be looked up. */
struct frame_key {
	u64 runtime;
	u32 place; /* its placement, and the mode below that */
	u32 hash;
	u32 space; /* EMPTY_SPACE if nothing is mapped at the address */
	u32 frame; /* once it is found */
};

/* A mapped address that was met lately. It holds until the spaces are compacted. */
struct recent_frame {
	u64 runtime;
	u32 space, frame;
};

#define RECENT_FRAME_BITS 12

/* In place of a frame's number: this bit, and the index of a key that waits. */
#define FRAME_WAITING (1U << 31)

/* One worker's way from addresses to frames. All zeros may be destroyed. */
struct frame_cache {
	struct frames *frames;
	struct resolver *resolver;
	struct frame_slot *slots;
	size_t used;
	unsigned bits;
	struct wordmap by_function;
	struct interner placements;
	struct VECTOR(u32) placement_by_map; /* 0 until it is asked for */
	struct wordmap first_placements;     /* by object */
	struct recent_frame *recent;
	u64 compactions; /* of the spaces, when `recent` was last cleared */
	struct VECTOR(struct frame_key) waiting;
};

void frame_cache_create(struct frame_cache *cache, struct frames *frames);
void frame_cache_destroy(struct frame_cache *cache);

/* Must be called before the lookups of each batch. It ends the stand-ins of the last. */
void frame_cache_begin(struct frame_cache *cache, struct resolver *resolver);

static inline size_t recent_frame_index(u32 space, u64 runtime)
{
	return ((u32)runtime + space) * 0x9e3779b1U >> (32 - RECENT_FRAME_BITS);
}

/* From a cache's `recent`: the frame at an address that was met lately, or 0. */
static inline u32 recent_frame_find(const struct recent_frame *recent, u32 space, u64 runtime)
{
	recent += recent_frame_index(space, runtime);
	return recent->runtime == runtime && recent->space == space ? recent->frame : 0;
}

/*
 * Any other address waits, so that the cache misses of many lookups overlap. This gives a stand-in
 * with FRAME_WAITING, and the second call fills in the frames of the keys.
 */
u32 frame_cache_queue(struct frame_cache *cache, u32 space, enum cpu_mode mode, u64 runtime);
void frame_cache_find_waiting(struct frame_cache *cache);
