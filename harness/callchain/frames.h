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
	u64 address;  /* in the object */
	u64 runtime;  /* virtual; 0 if the symbol says all that matters */
	u64 map_size; /* 0 without the option `mapped_frames` */
	u32 object : OBJECT_BITS;
	u32 mode : 31 - OBJECT_BITS;
	u32 in_data : 1; /* its symbol is no function, so a row shows its offset in that */
	u32 symbol;	 /* of the real function */

	/* Inlining makes several frames of one address. */
	const struct inlined_call *inlined; /* that the frame is, or NULL for the real function */
	const struct inlined_call *callee;  /* that it makes, or NULL for the innermost */
};

/* If frames without a symbol are hidden, they all have this number. */
#define FRAME_HIDDEN 1

/* A worker takes the numbers of its frames a block at a time. A frame that it leaves is zeros. */
#define BLOCK_FRAMES 256

/* The frames of all workers. */
struct frames {
	struct objects *objects;
	const struct chain_options *options;
	bool exact;	      /* the addresses of one function are frames of their own */
	u64 *line_hashes;     /* by frame, if that is the key */
	pthread_mutex_t lock; /* over the rest, while workers add frames */
	struct VECTOR(struct frame *) blocks; /* the first has no frames but FRAME_HIDDEN */
	struct wordmap by_function;
};

/* Borrows the options. */
void frames_create(struct frames *frames, struct objects *objects,
		   const struct chain_options *options);
void frames_destroy(struct frames *frames);

/* Must be called between the last frame and the first walk of a tree. */
void frames_finish(struct frames *frames);

static inline const struct frame *frames_get(const struct frames *frames, u32 frame)
{
	return &frames->blocks.items[frame / BLOCK_FRAMES][frame % BLOCK_FRAMES];
}

/* Every frame has a lower number. */
static inline size_t frames_end(const struct frames *frames)
{
	return frames->blocks.count * BLOCK_FRAMES;
}

/* Frames with equal keys are one node of a tree. Those that go by a text have its hash. */
struct node_key {
	u64 object, address;
};

#define NODE_OF_TEXT UINT64_MAX

static inline struct node_key frames_node_key(const struct frames *frames, u32 number)
{
	const struct frame *frame = frames_get(frames, number);

	if (frames->line_hashes && frame->object)
		return (struct node_key){ NODE_OF_TEXT, frames->line_hashes[number] };
	if (!frame->symbol || frames->options->key == CHAIN_BY_ADDRESS)
		return (struct node_key){ frame->object, frame->runtime };
	if (frame->inlined)
		return (struct node_key){ NODE_OF_TEXT, frame->inlined->name_hash };
	if (!frames->exact && !frame->in_data)
		return (struct node_key){ frame->object, frame->address };
	return (struct node_key){
		frame->object,
		objects_symbol_extent(frames->objects, frame->object, frame->symbol).start
	};
}

/* NULL for a real function, and if the file has turned out not to be the one that was mapped. */
static inline const struct inlined_call *frames_inlined(const struct frames *frames,
							const struct frame *frame)
{
	return frame->inlined && !objects_get(frames->objects, frame->object)->withdrawn
		       ? frame->inlined
		       : NULL;
}

/* For an exact frame: its address's line, or that of the inlined call that it makes. */
struct source_line frames_line(const struct frames *frames, const struct frame *frame);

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

/* Likewise, for an address with several frames: this bit, and an index in the cache's `groups`. */
#define FRAME_GROUP (1U << 30)

/* One worker's way from addresses to frames. All zeros may be destroyed. */
struct frame_cache {
	struct frames *frames;
	struct resolver *resolver;
	struct frame *block;
	u32 next_number; /* in that block, unless it is full */
	struct frame_slot *slots;
	size_t used;
	unsigned bits;
	struct wordmap by_function;
	struct VECTOR(u32) groups; /* end to end: a count, then the frames from the innermost */
	struct wordmap groups_by_call;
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
