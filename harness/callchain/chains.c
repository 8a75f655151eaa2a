#include "callchain/chains.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "callchain/steps.h"
#include "replay/replay.h"

#define FIRST_LOG_LIMIT (16 * MIB / sizeof(u32))

/* The log may grow to this many times what the rows and their chains take. */
#define LOG_GROWTH 4

_Static_assert(REPLAY_WORKER_LIMIT <= 1 << CHAIN_LOG_BITS, "every worker has a log");
_Static_assert(SHORT_CHAIN_STEPS * sizeof(u32) == CHAIN_KEY_WORDS * sizeof(u64),
	       "a short chain fills the key");

void chains_create(struct chains *chains, struct objects *objects,
		   const struct chain_options *options)
{
	*chains = (struct chains){ *options, .cycle_table.lock = PTHREAD_MUTEX_INITIALIZER };
	chains->stride = options->annotate ? ANNOTATED_STRIDE : 1;
	frames_create(&chains->frames, objects, &chains->options);
}

void chains_destroy(struct chains *chains)
{
	frames_destroy(&chains->frames);
	cycle_table_destroy(&chains->cycle_table);
	for (size_t i = 0; i < ARRAY_SIZE(chains->logs); i++)
		vector_destroy(&chains->logs[i]);
}

u64 chains_fields(const struct chains *chains, const struct capture *capture)
{
	bool branches = chains->options.splice;

	vector_each(event, &capture->events)
		branches |= (*event)->layout.attr.branch_sample_type & BRANCH_CALL_STACK;
	return BIT(SAMPLE_CALLCHAIN) | (branches ? BIT(SAMPLE_BRANCH_STACK) : 0);
}

void chains_cut(struct chains *chains, u64 *row, size_t first, size_t count)
{
	struct chain_log *log = &chains->logs[0];
	const size_t size = count * chains->stride;

	vector_push(log, size);
	vector_reserve(log, size);
	memcpy(log->items + log->count, chains_get(chains, row).steps + first * chains->stride,
	       size * sizeof(u32));
	row[chains->words.position] = log->count << CHAIN_LOG_BITS;
	log->count += size;
}

void chain_builder_create(struct chain_builder *builder, struct chains *chains, unsigned worker,
			  bool tiny_log)
{
	*builder = (struct chain_builder){ chains, worker,
					   .log_limit = tiny_log ? 0 : FIRST_LOG_LIMIT };
	frame_cache_create(&builder->cache, &chains->frames);
}

void chain_builder_destroy(struct chain_builder *builder)
{
	frame_cache_destroy(&builder->cache);
	vector_destroy(&builder->steps);
	vector_destroy(&builder->grouped);
	vector_destroy(&builder->log);
}

void chain_builder_finish(struct chain_builder *builder)
{
	struct chains *chains = builder->chains;

	chains->logs[builder->worker] = builder->log;
	builder->log = (struct chain_log){ 0 };
	chains->longest = MAX(chains->longest, builder->longest);
	chains->has_left_out |= builder->has_left_out;
	chain_builder_destroy(builder);
}

/* Puts frames in the place of stand-ins, without a branch that would be mispredicted. */
static void replace_stand_ins(struct chain_builder *builder)
{
	const struct frame_key *keys = builder->cache.waiting.items;
	const size_t stride = builder->chains->stride, count = builder->steps.count;
	u32 *steps = builder->steps.items;

	frame_cache_find_waiting(&builder->cache);
	for (size_t at = 0; at < count; at += stride) {
		u32 waits = -!!(steps[at] & FRAME_WAITING);

		steps[at] = (keys[steps[at] & ~FRAME_WAITING & waits].frame & waits) |
			    (steps[at] & ~waits);
	}
}

/* As in perf, what is known of the branch goes with the first frame in the report's order. */
static void append_group(struct chain_builder *builder, const u32 *step)
{
	const u32 *group = builder->cache.groups.items + (step[STEP_FRAME] & ~FRAME_GROUP);
	const bool callee = builder->chains->options.order == ORDER_CALLEE;
	const size_t count = group[0];

	for (size_t i = 1; i <= count; i++) {
		size_t at = callee ? i : count + 1 - i;

		vector_push(&builder->steps, group[at]);
		if (builder->chains->options.annotate)
			vector_push(&builder->steps, i == 1 ? step[STEP_INFO] : 0);
	}
}

/* Puts frames in the place of groups, and moves the ends of the chains to match. */
static void expand_groups(struct chain_builder *builder, size_t *ends, size_t count)
{
	const struct step_list grouped = builder->steps;
	const size_t stride = builder->chains->stride;

	builder->steps = builder->grouped;
	builder->grouped = grouped;
	builder->steps.count = 0;
	for (size_t i = 0, at = 0; i < count; ends[i++] = builder->steps.count) {
		for (; at < ends[i]; at += stride) {
			if (grouped.items[at] & FRAME_GROUP)
				append_group(builder, grouped.items + at);
			else
				for (size_t word = 0; word < stride; word++)
					vector_push(&builder->steps, grouped.items[at + word]);
		}
	}
}

/* Gives how many u32s are left. */
static size_t remove_hidden(u32 *steps, size_t count, size_t stride)
{
	size_t kept = 0;

	for (size_t at = 0; at < count; at += stride) {
		if (steps[at] != FRAME_HIDDEN) {
			memmove(steps + kept, steps + at, stride * sizeof(*steps));
			kept += stride;
		}
	}
	return kept;
}

static u64 append_to_log(struct chain_log *log, unsigned worker, const u32 *steps, size_t count)
{
	vector_reserve(log, count + 1);
	/* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): `count + 1` does not wrap */
	log->items[log->count++] = count;
	memcpy(log->items + log->count, steps, count * sizeof(*steps));
	log->count += count;
	return (u64)(log->count - count) << CHAIN_LOG_BITS | worker;
}

/* Gives the position. It reads SHORT_CHAIN_STEPS steps even if the chain has fewer. */
static inline u64 put_chain(struct chain_builder *builder, const u32 *steps, size_t count, u64 *key)
{
	u32 parts[SHORT_CHAIN_STEPS];

	if (count <= (builder->chains->options.annotate ? 0 : SHORT_CHAIN_STEPS)) {
		for (size_t i = 0; i < SHORT_CHAIN_STEPS; i++)
			parts[i] = steps[i] & -(u32)(i < count);
		memcpy(key, parts, sizeof(parts));
		return 0;
	}
	const XXH128_hash_t hash = XXH3_128bits(steps, count * sizeof(*steps));

	/* No short chain has a frame after a 0. */
	parts[0] = 0;
	parts[1] = (u32)hash.high64 | 1;
	memcpy(&parts[2], &hash.low64, sizeof(hash.low64));
	memcpy(key, parts, sizeof(parts));
	return append_to_log(&builder->log, builder->worker, steps, count);
}

void chain_builder_fill(struct chain_builder *builder, const struct sample_batch *batch,
			const u8 *skip, u64 *rows, size_t width)
{
	const struct chains *chains = builder->chains;
	size_t ends[BATCH_SAMPLES];

	builder->steps.count = 0;
	frame_cache_begin(&builder->cache, batch->resolver);
	for (size_t i = 0; i < batch->count; i++) {
		if (!skip[i])
			steps_append(builder, batch, i);
		ends[i] = builder->steps.count;
	}
	if (builder->cache.waiting.count)
		replace_stand_ins(builder);
	if (builder->cache.groups.count)
		expand_groups(builder, ends, batch->count);
	vector_reserve(&builder->steps, SHORT_CHAIN_STEPS);
	memset(builder->steps.items + builder->steps.count, 0, SHORT_CHAIN_STEPS * sizeof(u32));

	for (size_t i = 0, start = 0; i < batch->count; start = ends[i++], rows += width) {
		u32 *steps = builder->steps.items + start;
		size_t count = ends[i] - start;

		if (chains->options.hide_unresolved)
			count = remove_hidden(steps, count, chains->stride);
		builder->longest = MAX(builder->longest, count);
		rows[chains->words.position] =
			put_chain(builder, steps, count, &rows[chains->words.key]);
	}
}

void chain_builder_compact(struct chain_builder *builder, struct rows *rows)
{
	const size_t word = builder->chains->words.position;
	struct chain_log old = builder->log;
	size_t live = 0;

	for (size_t i = 0; i < rows->count; i++)
		if (rows_at(rows, i)[word])
			live += old.items[(rows_at(rows, i)[word] >> CHAIN_LOG_BITS) - 1] + 1;
	size_t row_size = engine_row_words(&rows->layout) * sizeof(u64) / sizeof(u32);
	builder->log_limit = MAX(builder->log_limit, LOG_GROWTH * (live + rows->count * row_size));
	if (live > old.count / 2)
		return;

	builder->log = (struct chain_log){ 0 };
	vector_reserve(&builder->log, live);
	for (size_t i = 0; i < rows->count; i++) {
		u64 *position = &rows_at(rows, i)[word];
		const u32 *steps = old.items + (*position >> CHAIN_LOG_BITS);

		if (*position)
			*position = append_to_log(&builder->log, builder->worker, steps, steps[-1]);
	}
	vector_destroy(&old);
}
