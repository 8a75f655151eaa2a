#include "callchain/steps.h"

#include "callchain/addresses.h"
#include "callchain/branches.h"

/* A return address lies at most this far past its call. */
#define LONGEST_CALL 8

/* One sample of a batch. */
struct chain_sample {
	const struct sample_context *context;
	enum cpu_mode mode;
	u64 ip;
	struct word_array chain;
	const struct branch_stack *branches;
};

/* The frame's number, or a stand-in for it. */
static inline u32 frame_in(struct frame_cache *cache, u32 space, enum cpu_mode mode, u64 address)
{
	return recent_frame_find(cache->recent, space, address)
		       ?: frame_cache_queue(cache, space, mode, address);
}

static inline u32 frame_at(struct chain_builder *builder, const struct chain_sample *sample,
			   enum cpu_mode mode, u64 address)
{
	return frame_in(&builder->cache, sample_space(sample->context, mode), mode, address);
}

/* Room for more steps, and for the info that put_step() writes whether or not chains have any. */
static inline u32 *reserve_steps(struct chain_builder *builder, size_t count)
{
	vector_reserve(&builder->steps, count * builder->chains->stride + STEP_INFO);
	return builder->steps.items + builder->steps.count;
}

static inline void put_step(u32 *step, u32 frame, u32 info)
{
	step[STEP_FRAME] = frame;
	step[STEP_INFO] = info;
}

static void add_step(struct chain_builder *builder, const struct chain_sample *sample,
		     enum cpu_mode mode, u64 address)
{
	put_step(reserve_steps(builder, 1), frame_at(builder, sample, mode, address), 0);
	builder->steps.count += builder->chains->stride;
}

/* The steps have no branch info. */
static void reverse(u32 *steps, size_t count, size_t stride)
{
	for (size_t i = 0; i < count / 2; i++) {
		u32 frame = steps[i * stride];

		steps[i * stride] = steps[(count - 1 - i) * stride];
		steps[(count - 1 - i) * stride] = frame;
	}
}

/* Where the last `most` frames start, so that no symbols are loaded for those that are cut off. */
static size_t start_of_last(const struct word_array *words, size_t first, size_t end, u64 most)
{
	for (; end > first && most; end--)
		most -= word_array_at(words, end - 1) < CONTEXT_FIRST;
	return end;
}

/* Root first, perf reads the words before the first marker in that marker's mode. */
NEVER_INLINE u8 mode_of_first_marker(const struct word_array *words, size_t end)
{
	for (size_t i = 0; i < end; i++)
		if (word_array_at(words, i) >= CONTEXT_FIRST)
			return chain_mode_after(word_array_at(words, i)) == MODE_BROKEN
				       ? MODE_USER
				       : chain_mode_after(word_array_at(words, i));
	return MODE_USER;
}

/*
 * Adds the frames among the stored words `first` to just before `end`: the first `most` in the
 * report's order. False if a marker that is not understood comes before those have all been found.
 */
static bool add_stored(struct chain_builder *builder, const struct chain_sample *sample,
		       size_t first, size_t end, u64 most)
{
	const struct word_array words = { sample->chain.bytes, .swapped = sample->chain.swapped };
	bool callee = builder->chains->options.order == ORDER_CALLEE, broken = false;
	size_t count = 0, stride = builder->chains->stride;
	u32 *steps = reserve_steps(builder, end);
	u32 space = sample->context->user_space;
	u8 mode = MODE_USER;

	if (unlikely(!callee && end > most && end > first))
		first = start_of_last(&words, first, end, most);
	if (!callee && end && unlikely(word_array_at(&words, 0) < CONTEXT_FIRST)) {
		mode = mode_of_first_marker(&words, end);
		space = sample_space(sample->context, mode);
	}
	/* Leaf first, perf sees no marker that was skipped. Root first, it looks back for one. */
	for (size_t i = callee ? first : 0; i < end && !(callee && count == most); i++) {
		u64 word = word_array_at(&words, i);

		if (word >= CONTEXT_FIRST) {
			mode = chain_mode_after(word);
			space = sample_space(sample->context, mode);
		}
		if (unlikely(mode == MODE_BROKEN) && i >= first) {
			if (callee)
				return false;
			broken = true;
			count = 0;
		} else if (word < CONTEXT_FIRST && i >= first) {
			put_step(steps + count++ * stride,
				 frame_in(&builder->cache, space, mode, word), 0);
		}
	}
	if (!callee)
		reverse(steps, count, stride);
	builder->steps.count += count * stride;
	return !broken || count >= most;
}

/* The position of the user marker if the branch stack stands for the user frames, or else -1. */
static s64 call_stack_start(const struct chain_builder *builder, const struct chain_sample *sample)
{
	if (!(sample->context->event->layout.attr.branch_sample_type & BRANCH_CALL_STACK))
		return -1;
	for (size_t i = 0; i < MIN(sample->chain.count, builder->chains->options.max_stack); i++)
		if (word_array_at(&sample->chain, i) == CONTEXT_USER)
			return (s64)i;
	return -1;
}

/* perf counts the leaf, frame 0, as a branch's target. Leaf first, it counts each caller so too. */
static u32 info_of_call(struct chain_builder *builder, const struct chain_sample *sample,
			size_t frame)
{
	struct cycle_table *cycles = &builder->chains->cycle_table;
	const struct history_entry call = { branch_stack_at(*sample->branches, frame - !!frame) };

	return frame && builder->chains->options.order != ORDER_CALLEE
		       ? branch_info_of_source(cycles, &call)
		       : branch_info_of_target(cycles, &call.branch);
}

/* An LBR call stack: the kernel's frames, the user leaf, then the source of each call. */
static bool add_call_stack(struct chain_builder *builder, const struct chain_sample *sample,
			   size_t marker)
{
	bool callee = builder->chains->options.order == ORDER_CALLEE;
	size_t count = sample->branches->count;
	u64 leaf = sample->ip;

	/* A kernel sample's own address is no user frame: its user leaf follows the marker. */
	if (sample->mode == MODE_KERNEL)
		leaf = marker + 1 < sample->chain.count ? word_array_at(&sample->chain, marker + 1)
							: 0;
	if (!leaf && count)
		leaf = branch_stack_at(*sample->branches, 0).to;
	if (callee && !add_stored(builder, sample, 0, marker, UINT64_MAX))
		return false;
	for (size_t n = 0; n <= count && (callee || count); n++) {
		size_t i = callee ? n : count - n;

		add_step(builder, sample, MODE_USER,
			 i ? branch_stack_at(*sample->branches, i - 1).from : leaf);
		if (builder->chains->options.annotate && count)
			builder->steps.items[builder->steps.count - ANNOTATED_STRIDE + STEP_INFO] =
				info_of_call(builder, sample, i);
	}
	return callee || add_stored(builder, sample, 0, marker, UINT64_MAX);
}

NEVER_INLINE u32 search_end(struct chain_builder *builder, const struct chain_sample *sample,
			    u64 address)
{
	return frame_at(builder, sample,
			branch_end_locate(builder->cache.resolver, sample->context, address).mode,
			address);
}

NEVER_INLINE void add_branches(struct chain_builder *builder, const struct chain_sample *sample,
			       const struct history_entry *entries, size_t count)
{
	const size_t stride = builder->chains->stride;
	const struct recent_frame *recent = builder->cache.recent;
	const u32 user = sample->context->user_space;
	u32 *step = reserve_steps(builder, 2 * count);

	/* `recent` holds only mapped addresses, so a hit in the user's space settles the mode. */
	for (const struct history_entry *entry = entries; entry < entries + count; entry++) {
		const u64 to = entry->branch.to, from = entry->branch.from;

		put_step(step,
			 recent_frame_find(recent, user, to) ?: search_end(builder, sample, to),
			 branch_info_of_target(&builder->chains->cycle_table, &entry->branch));
		put_step(step + stride,
			 recent_frame_find(recent, user, from) ?: search_end(builder, sample, from),
			 branch_info_of_source(&builder->chains->cycle_table, entry));
		step += 2 * stride;
	}
	builder->steps.count += 2 * count * stride;
}

/* Puts the branches in front, and trims the stored chain at both ends as perf does. */
static bool add_spliced(struct chain_builder *builder, const struct chain_sample *sample)
{
	struct history_entry entries[BRANCH_HISTORY_LIMIT];
	const struct branch_stack stack = *sample->branches;
	const struct word_array *words = &sample->chain;
	bool callee = builder->chains->options.order == ORDER_CALLEE;
	size_t total = stack.count, skipped = 0;
	size_t count = MIN(total, builder->chains->options.max_stack);

	if (total > BRANCH_HISTORY_LIMIT) {
		builder->has_left_out = true;
		count = 0;
	}
	for (size_t i = 0, at = callee ? 0 : total - 1; i < count; i++, at += callee ? 1 : -1)
		entries[i] = (struct history_entry){ branch_stack_at(stack, at) };
	for (size_t i = 0; callee && i < count && skipped < words->count; i++) {
		u64 word = word_array_at(words, skipped);

		skipped +=
			word >= CONTEXT_FIRST || word - entries[i].branch.from - 1 < LONGEST_CALL;
	}
	count = branches_remove_loops(entries, count);
	add_branches(builder, sample, entries, count);
	size_t lost = MIN(count, words->count); /* at the far end, whichever that is */
	return add_stored(builder, sample, callee ? skipped : lost,
			  words->count - (callee ? lost : 0), builder->chains->options.max_stack);
}

/* They follow the stored words, and were limited apart from those. */
NEVER_INLINE void add_unwound(struct chain_builder *builder, struct chain_sample sample,
			      size_t words)
{
	sample.chain.bytes += sample.chain.count * sizeof(u64);
	sample.chain.count = words;
	add_stored(builder, &sample, 0, words, UINT64_MAX);
}

void steps_append(struct chain_builder *builder, const struct sample_batch *batch, size_t index)
{
	const struct chain_options *options = &builder->chains->options;
	const struct word_array *chain = &batch->chain[index];
	const size_t unwound = batch->unwound[index];
	const struct chain_sample sample = { batch->context[index],
					     batch->mode[index],
					     batch->ip[index],
					     { chain->bytes, chain->count - unwound,
					       chain->swapped },
					     &batch->branches[index] };
	s64 marker = call_stack_start(builder, &sample);
	size_t start = builder->steps.count, waiting = builder->cache.waiting.count;
	bool whole;

	if (unwound && options->order != ORDER_CALLEE)
		add_unwound(builder, sample, unwound);
	if (marker >= 0)
		whole = add_call_stack(builder, &sample, marker);
	else if (options->splice)
		whole = add_spliced(builder, &sample);
	else
		whole = add_stored(builder, &sample, 0, sample.chain.count, options->max_stack);
	if (unwound && options->order == ORDER_CALLEE)
		add_unwound(builder, sample, unwound);
	if (!whole) {
		builder->steps.count = start;
		builder->cache.waiting.count = waiting;
	}
	if (builder->steps.count == start && options->never_empty)
		add_step(builder, &sample, sample.mode, sample.ip);
}
