/*
 * Turns a sample's stored chain and branch stack into a list of frames, in the report's order, and
 * that into words of a row, by which the engine groups equal chains.
 *
 * A short chain is its own key. A longer one has a 96-bit hash for a key, and is appended to the
 * worker's log without a lookup; the row's minimum keeps the position of one copy. When the log has
 * grown, the copies that no folded row points to are dropped.
 */
#pragma once

#include "aggregate/fold.h"
#include "callchain/annotation.h"
#include "callchain/frames.h"
#include "replay/batch.h"

/*
 * A chain is a list of steps, each `stride` u32s long: a frame and, with annotations, the info of
 * the branch that led to it.
 */
enum {
	STEP_FRAME,
	STEP_INFO,
	ANNOTATED_STRIDE,
};

struct chain {
	const u32 *steps;
	size_t length;
};

#define CHAIN_KEY_WORDS 2
#define SHORT_CHAIN_STEPS 4

/* A position is 0 for a short chain. Else it is an index in a log, above the number of that log. */
#define CHAIN_LOG_BITS 8

/* Chains end to end, each after its size in u32s. */
struct chain_log VECTOR(u32);

/* Which words of a row stand for its chain. */
struct chain_words {
	u8 key, position;
};

/* All zeros may be destroyed. */
struct chains {
	struct chain_options options;
	struct chain_words words;
	struct frames frames;
	struct cycle_table cycle_table;
	size_t stride;
	size_t longest;				    /* in u32s */
	bool has_left_out;			    /* a branch stack that is too long */
	struct chain_log logs[1 << CHAIN_LOG_BITS]; /* by worker */
};

void chains_create(struct chains *chains, struct objects *objects,
		   const struct chain_options *options);
void chains_destroy(struct chains *chains);

/* The chain may point into the row. */
static inline struct chain chains_get(const struct chains *chains, const u64 *row)
{
	const u64 position = row[chains->words.position];
	const u32 *steps = (const u32 *)&row[chains->words.key];

	/* No frame's number is 0. */
	if (!position)
		return (struct chain){ steps, !!steps[0] + !!steps[1] + !!steps[2] + !!steps[3] };
	steps = chains->logs[bits_get(position, 0, CHAIN_LOG_BITS)].items +
		(position >> CHAIN_LOG_BITS);
	return (struct chain){ steps, chains->options.annotate ? steps[-1] / ANNOTATED_STRIDE
							       : steps[-1] };
}

/* Once the builders have finished: leaves a row only `count` steps of its chain, from `first`. */
void chains_cut(struct chains *chains, u64 *row, size_t first, size_t count);

/* Starts to bring a row's chain into the cache. Those with annotations are long. */
static inline void chains_prefetch(const struct chains *chains, const u64 *row)
{
	const u64 position = row[chains->words.position];
	const struct chain_log *log = &chains->logs[bits_get(position, 0, CHAIN_LOG_BITS)];
	const size_t line = CACHE_LINE_BYTES / sizeof(u32),
		     first = (position >> CHAIN_LOG_BITS) - 1;

	for (size_t i = 0; position && i <= (chains->options.annotate ? 3 : 1); i++)
		prefetch(log->items + MIN(first + i * line, log->count - 1));
}

struct step_list VECTOR(u32);

/* One worker's state. All zeros may be destroyed. */
struct chain_builder {
	struct chains *chains;
	unsigned worker;
	struct frame_cache cache;
	struct step_list steps;	  /* of the batch in hand */
	struct step_list grouped; /* the same, before their groups were expanded */
	struct chain_log log;
	size_t log_limit; /* in u32s */
	size_t longest;
	bool has_left_out;
};

void chain_builder_create(struct chain_builder *builder, struct chains *chains, unsigned worker,
			  bool tiny_log);
void chain_builder_destroy(struct chain_builder *builder);

/* The sample fields that chain_builder_fill() reads. */
u64 chains_fields(const struct chains *chains, const struct capture *capture);

/* Sets the chain's words in a row for each sample. Where `skip` is not 0, the chain is empty. */
void chain_builder_fill(struct chain_builder *builder, const struct sample_batch *batch,
			const u8 *skip, u64 *rows, size_t width);

static inline bool chain_builder_log_is_full(const struct chain_builder *builder)
{
	return builder->log.count > builder->log_limit;
}

/* Keeps only the chains of these rows, which must be all of the worker's, and updates the rows. */
void chain_builder_compact(struct chain_builder *builder, struct rows *rows);

/* After the last batch: hands the log over to the chains, and frees the rest. */
void chain_builder_finish(struct chain_builder *builder);
