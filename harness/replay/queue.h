/*
 * Holds records from when they are read until their time is due. Private to replay/.
 *
 * Records are copied into blocks, a piece of the input at a time. Once the blocks pass a limit, as
 * in a file without rounds, a piece is only noted as an extent: where it lies, and its earliest
 * time. It is read again when that time is due. So memory holds just the pieces that overlap in
 * time. A piece that cannot be read again, from a pipe or from zstd, goes to a temporary file.
 */
#pragma once

#include <stdio.h>

#include "base/buffer.h"
#include "format/capture.h"

#define QUEUE_BLOCK_SIZE (96 * KIB)

_Static_assert(QUEUE_BLOCK_SIZE >= RECORD_SIZE_LIMIT, "any record fits a block");

/* Records are released in this order. The position counts the bytes of the records before. */
struct queue_key {
	u64 time, position;
};

#define QUEUE_END ((struct queue_key){ UINT64_MAX, 0 })

static inline bool queue_key_before(struct queue_key a, struct queue_key b)
{
	return a.time < b.time || (a.time == b.time && a.position < b.position);
}

struct queue_block {
	size_t used, users;
	u8 bytes[QUEUE_BLOCK_SIZE];
};

struct queue_blocks VECTOR(struct queue_block *);

enum queued_kind {
	QUEUED_CHANGE,	     /* a record that changes the machine */
	QUEUED_NEW_THREAD,   /* the earliest sample so far of a pid and tid. It has no bytes */
	QUEUED_LIKE_SAMPLES, /* of one event and thread; and of one size, if the event's is fixed */
	QUEUED_MIXED_SAMPLES, /* of any */
	QUEUED_RECORD,	      /* one that goes to the workers in its place among the samples */
};

/* A record, or a run of samples that lie end to end and whose times never fall. */
struct queued {
	struct queue_key key; /* of the first. No other record's position lies within a run */
	u64 last_time;
	u64 thread; /* of the first: see decoder_thread() */
	const struct sample_decoder *decoder;
	const u8 *bytes;
	struct queue_block *block;
	u32 size;
	u16 count;
	u8 kind;
	bool has_ties; /* two of its times are equal, and not 0 */
};

struct queued_list VECTOR(struct queued);

/* The first two kinds are changes. */
struct queued_items {
	struct queued_list changes, samples;
};

/* Whole records that lie end to end in the input. */
struct queue_piece {
	struct span bytes;
	u64 position;
	u64 offset; /* in the file being read */
};

struct queue_extent {
	struct queue_key earliest;
	u64 position, offset;
	u32 size;
	s32 part; /* of the capture, or -1 for the temporary file */
};

/* All zeros, with the first two set, is empty. */
struct queue {
	struct capture *capture;
	size_t byte_limit;
	size_t held_bytes;
	struct queued_items held;
	struct queue_block *filling;
	struct queue_blocks finished; /* no item is in them, but workers may still read them */
	struct VECTOR(struct queue_extent) extents;
	FILE *spill;
	u64 spill_size;
	struct queued_list scratch;
};

/* The bytes that the held records and their items take. */
static inline size_t queue_memory(const struct queue *queue)
{
	return queue->held_bytes +
	       (queue->held.changes.count + queue->held.samples.count) * sizeof(struct queued);
}

/* The largest piece that may be added next, if it starts with a record of this size. */
size_t queue_room(const struct queue *queue, size_t record_size);

/* Takes a piece that the capture has just given, with the items in it. It empties `items`. */
struct error *queue_add(struct queue *queue, struct queue_piece piece, struct queued_items *items);

/* Orders the extents for the next two calls. */
void queue_sort_extents(struct queue *queue);

/* The earliest key that is not in memory, or QUEUE_END. */
static inline struct queue_key queue_first_missing(const struct queue *queue)
{
	return queue->extents.count ? vector_last(&queue->extents)->earliest : QUEUE_END;
}

/* Reads the earliest extent into `buffer`. The caller finds its items again, and holds them. */
struct error *queue_reread(struct queue *queue, struct buffer *buffer, struct queue_piece *piece);
void queue_hold(struct queue *queue, struct queue_piece piece, struct queued_items *items);

/* Sorts the held changes by key. */
void queue_sort_changes(struct queue *queue);

/* Removes the held items whose count is 0. */
void queue_remove_used(struct queue *queue);

void queue_destroy(struct queue *queue);
void queued_items_destroy(struct queued_items *items);

/* Frees the blocks, and leaves the list empty. */
void queue_blocks_free(struct queue_blocks *blocks);
