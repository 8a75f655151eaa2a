/*
 * A batch of samples in decoded columns: all that an analysis receives of a capture's samples.
 * It is borrowed for one call, with everything that it points to.
 */
#pragma once

#include "machine/resolver.h"

#define BATCH_SAMPLES 128

/* Loops with `bit` as the number of each bit that is set in a mask. */
#define for_each_bit(bit, mask) \
	for (u64 rest_ = (mask), bit; rest_ && (bit = __builtin_ctzll(rest_), true); \
	     rest_ &= rest_ - 1)

#define REGISTER_FIELDS (BIT(SAMPLE_REGS_USER) | BIT(SAMPLE_REGS_INTR))

/* The fields whose column holds spans. The others have one word for each sample. */
#define SPAN_FIELDS \
	(BIT(SAMPLE_CALLCHAIN) | BIT(SAMPLE_BRANCH_STACK) | BIT(SAMPLE_RAW) | BIT(SAMPLE_READ) | \
	 BIT(SAMPLE_STACK_USER) | REGISTER_FIELDS)

/* What neighbouring samples mostly share: the event, and the thread as it was at their time. */
struct sample_context {
	const struct event *event;
	s32 pid, tid;	  /* as the sample gives them */
	u32 thread, comm; /* numbers in the machine's threads */
	u32 user_space, kernel_space;
	u32 parallelism;      /* threads running, at least 1 */
	s32 thread_pid;	      /* that of the thread's earliest record, which is what perf goes by */
	u32 cgroup_namespace; /* its number in the machine's cgroups */
};

/* All zeros is empty, and has no fields. */
struct sample_batch {
	size_t count;		   /* an analysis gets no empty batch */
	unsigned worker;	   /* calls that have the same one never overlap */
	struct resolver *resolver; /* that worker's */

	const struct sample_context *context[BATCH_SAMPLES];
	size_t like_count; /* at least this many at the start have one context. It may be 0 */
	/* Lower for a sample that perf processes earlier. Never 0; equal only within one record. */
	u64 order[BATCH_SAMPLES];
	u64 ip[BATCH_SAMPLES], period[BATCH_SAMPLES];
	u8 mode[BATCH_SAMPLES]; /* an enum cpu_mode */
	u8 simd[BATCH_SAMPLES]; /* see spe_record_simd(); 0 in a sample of any other source */
	u8 jump[BATCH_SAMPLES]; /* likewise: see spe_record_jump() */

	/*
	 * The rest is there only if the request's `fields` has its bit. A word is the field's first
	 * u64, and 0 in a sample that lacks the field. There are two exceptions. SAMPLE_CPU gives
	 * an s32, which is -1 if absent. SAMPLE_WEIGHT gives the weight from either of its two
	 * forms.
	 */
	u64 *field[SAMPLE_BIT_COUNT];

	/* These are empty in a sample that lacks the field. */
	struct word_array chain[BATCH_SAMPLES];	     /* SAMPLE_CALLCHAIN, with its deferred part */
	struct branch_stack branches[BATCH_SAMPLES]; /* SAMPLE_BRANCH_STACK */
	struct span raw[BATCH_SAMPLES];		     /* SAMPLE_RAW */
	struct span counters[BATCH_SAMPLES];	     /* SAMPLE_READ */
	struct span user_registers[BATCH_SAMPLES];   /* SAMPLE_REGS_USER */
	struct span interrupt_registers[BATCH_SAMPLES]; /* SAMPLE_REGS_INTR */
	struct user_stack
		user_stack[BATCH_SAMPLES]; /* SAMPLE_STACK_USER; a saved sample loses it */

	/* How many of a chain's last words come from unwinding: CONTEXT_USER, then the frames. */
	u16 unwound[BATCH_SAMPLES];

	u64 fields; /* a bit for each field that is there */
};

/* The mode picks the address space. Other modes than these two have nothing mapped. */
static inline u32 sample_space(const struct sample_context *context, enum cpu_mode mode)
{
	/* Modes alternate unpredictably, so this does not branch. */
	return (context->user_space & -(u32)(mode == MODE_USER)) |
	       (context->kernel_space & -(u32)(mode == MODE_KERNEL));
}

/* Where a column of addresses lies. In a gap, map and object are 0 and the address is unchanged. */
struct location_columns {
	u32 map[BATCH_SAMPLES], object[BATCH_SAMPLES];
	u64 address[BATCH_SAMPLES]; /* in the object */
};

/* Looks each of a column's addresses up in the space of its sample's mode. False if any is in a
 * gap. */
bool sample_batch_locate(const struct sample_batch *batch, const u64 *addresses,
			 struct location_columns *restrict locations);

/* The rest is for those that make batches: sources and transforms. */

void sample_batch_add_fields(struct sample_batch *batch, u64 fields);
void sample_batch_destroy(struct sample_batch *batch);

/* Empties a batch, and gives it the fields and the worker of another. */
void sample_batch_begin_like(struct sample_batch *batch, const struct sample_batch *model);

/* Copies a sample to the end of a like batch that has room, and gives its index there. */
size_t sample_batch_append(struct sample_batch *batch, const struct sample_batch *from,
			   size_t index);

/* The same in two steps, for a sample that must outlive its batch. The caller frees the copy. */
struct saved_sample *sample_batch_save(const struct sample_batch *batch, size_t index);
size_t sample_batch_restore(struct sample_batch *batch, const struct saved_sample *saved);

/* The next step on a batch's way. It may change the batch. */
struct batch_sink {
	void (*take)(void *context, struct sample_batch *batch);
	void *context;
};

/* Passes a batch on if it has samples, and empties it. */
static inline void batch_sink_flush(struct batch_sink sink, struct sample_batch *batch)
{
	if (batch->count)
		sink.take(sink.context, batch);
	batch->count = batch->like_count = 0;
}
