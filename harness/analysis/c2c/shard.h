/*
 * The accesses to some of the cache lines, folded. No line is in two shards, and each shard gets
 * its accesses in time order, so shards can work side by side without changing any figure.
 */
#pragma once

#include "aggregate/fold.h"
#include "analysis/c2c/history.h"
#include "base/task.h"

/* A row starts with the `key_words` of its group's key. These words follow. */
enum {
	ACCESS_ROW_KIND_AND_CPU, /* the last key word; the kind is the upper half */
	ACCESS_ROW_SAMPLES,
	ACCESS_ROW_PERIOD,
};

enum {
	PHYSICAL_ROW_ADDRESS, /* the last key word */
};

struct access_buffer {
	struct access *items;
	size_t count;
};

struct shard {
	const struct c2c_plan *plan;
	u32 key_words; /* those of a group's key that can differ */
	struct fold accesses, physical;
	struct c2c_history history;
	u64 metric; /* of all its accesses */

	bool threaded;
	size_t capacity; /* of each buffer */
	struct access_buffer filling, folding;
	struct task task;
};

void shard_create(struct shard *shard, const struct c2c_plan *plan, struct aggregator *aggregator,
		  bool threaded);
void shard_destroy(struct shard *shard);

/* Waits for the work before, then calls the function: on a thread, if the shard is threaded. */
void shard_run(struct shard *shard, void (*function)(void *context), void *context);
void shard_wait(struct shard *shard);

/* Starts to fold the accesses that have been filled in. */
void shard_flush(struct shard *shard);

/* Gives the next access, for the caller to fill in. */
static inline struct access *shard_next(struct shard *shard)
{
	if (unlikely(shard->filling.count == shard->capacity))
		shard_flush(shard);
	return &shard->filling.items[shard->filling.count++];
}

static inline struct group_key shard_row_key(const struct shard *shard, const u64 *row)
{
	struct group_key key = { 0 };

	memcpy(&key, row, shard->key_words * sizeof(u64));
	return key;
}
