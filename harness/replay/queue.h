/*
 * Holds records from when they are read until their time is due. Private to replay/.
 *
 * Records are kept in blocks, a piece of the input at a time. A large piece stays in the buffer
 * that it was read into, and a small one is copied. Once the blocks pass a limit, as in a file
 * without rounds, a piece is only noted as an extent: where it lies, and its earliest time. It is
 * read again when that time is due. So memory holds just the pieces that overlap in time. A piece
 * that cannot be read again, from a pipe or from zstd, goes to a temporary file.
 */
#pragma once

#include <stdio.h>

#include "format/bulk.h"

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
	struct window_buffer *buffer;
	size_t used;  /* all of it, if the capture has filled it */
	size_t users; /* items, and the queue while it may add more */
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
	u64 offset;		      /* in the file being read */
	struct window_buffer *buffer; /* that holds them */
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
	struct queue_block *filling,
		*shared;	      /* the latest that the queue fills; that the capture has */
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

/* Takes a piece that the capture has just given, with the items in it. It empties `items`. */
struct error *queue_add(struct queue *queue, struct queue_piece piece, struct queued_items *items);

/* Orders the extents for the next two calls. */
void queue_sort_extents(struct queue *queue);

/* The earliest key that is not in memory, or QUEUE_END. */
static inline struct queue_key queue_first_missing(const struct queue *queue)
{
	return queue->extents.count ? vector_last(&queue->extents)->earliest : QUEUE_END;
}

/* Reads the earliest extent. The caller finds its items again, and holds them. */
struct error *queue_reread(struct queue *queue, struct queue_piece *piece);
void queue_hold(struct queue *queue, struct queue_piece piece, struct queued_items *items);

/* Sorts the held changes by key. */
void queue_sort_changes(struct queue *queue);

/* Removes the held items whose count is 0. */
void queue_remove_used(struct queue *queue);

void queue_destroy(struct queue *queue);
void queued_items_destroy(struct queued_items *items);

/* Frees the blocks, and leaves the list empty. */
void queue_blocks_free(struct queue_blocks *blocks);
