#include "analysis/c2c/shard.h"

/* Enough work that starting a thread for it costs little. */
#define THREADED_CAPACITY 8192

#define WORDS_BEFORE(member) (offsetof(struct group_key, member) / sizeof(u64))

_Static_assert(HISTORY_BATCH <= FOLD_BATCH_ROWS, "fold_rows() gives room for a whole batch");

static u32 count_key_words(const struct c2c_plan *plan)
{
	if (plan->settings->stats)
		return WORDS_BEFORE(code);
	if (plan->grouped_by[GROUP_OBJECT])
		return WORDS_BEFORE(object_name) + 1;
	if (plan->grouped_by[GROUP_PID] || plan->grouped_by[GROUP_TID])
		return WORDS_BEFORE(object_name);
	return WORDS_BEFORE(pid);
}

void shard_create(struct shard *shard, const struct c2c_plan *plan, struct aggregator *aggregator,
		  bool threaded)
{
	*shard = (struct shard){ plan, count_key_words(plan), .threaded = threaded,
				 .capacity = threaded ? THREADED_CAPACITY : HISTORY_BATCH };
	shard->filling.items = memory_resize(NULL, shard->capacity, sizeof(struct access));
	shard->folding.items = memory_resize(NULL, shard->capacity, sizeof(struct access));
	fold_create(&shard->accesses, aggregator, "c2c accesses",
		    (struct engine_layout){ .keys = shard->key_words + 1, .sums = 2 });
	fold_create(&shard->physical, aggregator, "c2c memory",
		    (struct engine_layout){ .keys = shard->key_words + 1 });
	c2c_history_create(&shard->history, plan);
}

void shard_destroy(struct shard *shard)
{
	shard_wait(shard);
	free(shard->filling.items);
	free(shard->folding.items);
	fold_destroy(&shard->accesses);
	fold_destroy(&shard->physical);
	c2c_history_destroy(&shard->history);
}

/* Gives the words after the key. */
static inline u64 *put_key(u64 *row, const struct group_key *key, u32 words)
{
	for (u32 i = 0; i < words; i++)
		row[i] = load_u64((const u8 *)key + i * sizeof(u64), false);
	return row + words;
}

static void fold_batch(struct shard *shard, const struct access *accesses, size_t count)
{
	const u32 key_words = shard->key_words, width = shard->accesses.width;
	u64 *row = fold_rows(&shard->accesses, count), metric = 0;

	for (const struct access *access = accesses; count--; access++, row += width) {
		u64 *rest = put_key(row, &access->key, key_words);

		rest[ACCESS_ROW_KIND_AND_CPU] = (u64)access->kind << 32 | (u32)access->cpu;
		rest[ACCESS_ROW_SAMPLES] = 1;
		rest[ACCESS_ROW_PERIOD] = access->period;
		metric += access->metric;
	}
	shard->metric += metric;
}

static void follow_batch(struct shard *shard, const struct access *accesses, size_t count)
{
	bool moved[HISTORY_BATCH];

	c2c_history_add(&shard->history, accesses, count, moved);
	for (size_t i = 0; i < count; i++) {
		if (!moved[i])
			continue;

		u64 *rest = put_key(fold_row(&shard->physical), &accesses[i].key, shard->key_words);

		rest[PHYSICAL_ROW_ADDRESS] = accesses[i].physical;
	}
}

static void fold_buffer(void *context)
{
	struct shard *shard = context;

	for (size_t done = 0; done < shard->folding.count; done += HISTORY_BATCH) {
		size_t count = MIN(shard->folding.count - done, HISTORY_BATCH);

		fold_batch(shard, shard->folding.items + done, count);
		if (!shard->plan->settings->stats)
			follow_batch(shard, shard->folding.items + done, count);
	}
}

void shard_wait(struct shard *shard)
{
	task_wait(&shard->task);
}

void shard_run(struct shard *shard, void (*function)(void *context), void *context)
{
	shard_wait(shard);
	if (shard->threaded)
		task_start(&shard->task, function, context);
	else
		function(context);
}

void shard_flush(struct shard *shard)
{
	struct access_buffer full = shard->filling;

	shard_wait(shard);
	shard->filling = (struct access_buffer){ shard->folding.items };
	shard->folding = full;
	shard_run(shard, fold_buffer, shard);
}
