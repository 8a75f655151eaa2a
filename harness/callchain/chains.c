#include "callchain/chains.h"

#include "callchain/branches.h"

/* What follows a marker that is not understood. */
#define MODE_BROKEN (MISC_MODE + 1)

/* A return address lies at most this far past its call. */
#define LONGEST_CALL 8

void chains_create(struct chains *chains, struct replay *replay,
		   const struct chain_options *options, struct notes *notes)
{
	*chains = (struct chains){ *options, .notes = notes };
	chains->stride = options->annotate ? ANNOTATED_STRIDE : 1;
	frames_create(&chains->frames, replay, options);
}

void chains_close(struct chains *chains)
{
	frames_close(&chains->frames);
	chain_store_close(&chains->store);
}

void chains_destroy(struct chains *chains)
{
	frames_destroy(&chains->frames);
	chain_store_destroy(&chains->store);
	vector_destroy(&chains->queue);
	vector_destroy(&chains->words);
	marks_destroy(&chains->marks);
}

/* The frame's number, or a stand-in for it. */
static inline u32 frame_at(struct chains *chains, const struct replay_sample *sample,
			   enum cpu_mode mode, u64 address)
{
	return frames_recall(chains->frames.recent, sample->spaces[mode], address)
		       ?: frames_queue(&chains->frames, sample, mode, address);
}

/* Room for more steps, and for the note that put_step() writes whether or not chains have any. */
static inline u32 *reserve_steps(struct chains *chains, size_t count)
{
	vector_reserve(&chains->words, count * chains->stride + STEP_NOTE);
	return chains->words.items + chains->words.count;
}

static inline void put_step(u32 *step, u32 frame, u32 note)
{
	step[STEP_FRAME] = frame;
	step[STEP_NOTE] = note;
}

static void add_step(struct chains *chains, const struct replay_sample *sample, enum cpu_mode mode,
		     u64 address)
{
	put_step(reserve_steps(chains, 1), frame_at(chains, sample, mode, address), 0);
	chains->words.count += chains->stride;
}

static u8 mode_after(u64 marker)
{
	switch (marker) {
	case CONTEXT_KERNEL:
		return MODE_KERNEL;
	case CONTEXT_USER:
	case CONTEXT_USER_DEFERRED:
		return MODE_USER;
	case CONTEXT_HYPERVISOR:
		return MODE_HYPERVISOR;
	default:
		return MODE_BROKEN;
	}
}

/* The steps have no notes. */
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

/*
 * Adds the frames among the stored words `first` to just before `end`: the first `most` in the
 * report's order. False if a marker that is not understood comes before those have all been found.
 */
static bool add_stored(struct chains *chains, const struct replay_sample *sample, size_t first,
		       size_t end, u64 most)
{
	const struct word_array words = { sample->chain.bytes, .swapped = sample->chain.swapped };
	bool callee = chains->options.order == ORDER_CALLEE, broken = false;
	size_t count = 0, stride = chains->stride;
	u32 *steps = reserve_steps(chains, end);
	u8 mode = MODE_USER;

	if (unlikely(!callee && end > most && end > first))
		first = start_of_last(&words, first, end, most);
	/* Leaf first, perf sees no marker that was skipped. Root first, it looks back for one. */
	for (size_t i = callee ? first : 0; i < end && !(callee && count == most); i++) {
		u64 word = word_array_at(&words, i);

		if (word >= CONTEXT_FIRST)
			mode = mode_after(word);
		if (unlikely(mode == MODE_BROKEN) && i >= first) {
			if (callee)
				return false;
			broken = true;
			count = 0;
		} else if (word < CONTEXT_FIRST && i >= first) {
			put_step(steps + count++ * stride, frame_at(chains, sample, mode, word), 0);
		}
	}
	if (!callee)
		reverse(steps, count, stride);
	chains->words.count += count * stride;
	return !broken || count >= most;
}

/* The position of the user marker if the branch stack stands for the user frames, or else -1. */
static s64 call_stack_start(const struct chains *chains, const struct replay_sample *sample)
{
	if (!(sample->event->layout.attr.branch_sample_type & BRANCH_CALL_STACK))
		return -1;
	for (size_t i = 0; i < MIN(sample->chain.count, chains->options.max_stack); i++)
		if (word_array_at(&sample->chain, i) == CONTEXT_USER)
			return (s64)i;
	return -1;
}

/* An LBR call stack: the kernel's frames, the user leaf, then the source of each call. */
static bool add_call_stack(struct chains *chains, const struct replay_sample *sample, size_t marker)
{
	const struct sample *fields = &sample->fields;
	bool callee = chains->options.order == ORDER_CALLEE;
	size_t count = sample_branch_count(fields);
	u64 leaf = sample->ip;

	/* A kernel sample's own address is no user frame: its user leaf follows the marker. */
	if (sample->mode == MODE_KERNEL)
		leaf = marker + 1 < sample->chain.count ? word_array_at(&sample->chain, marker + 1)
							: 0;
	if (!leaf && count)
		leaf = sample_branch(fields, 0).to;
	if (callee && !add_stored(chains, sample, 0, marker, UINT64_MAX))
		return false;
	for (size_t n = 0; n <= count && (callee || count); n++) {
		size_t i = callee ? n : count - n;

		add_step(chains, sample, MODE_USER, i ? sample_branch(fields, i - 1).from : leaf);
	}
	return callee || add_stored(chains, sample, 0, marker, UINT64_MAX);
}

NEVER_INLINE u32 search_end(struct chains *chains, const struct replay_sample *sample, u64 address)
{
	return frame_at(chains, sample, branch_end_mode(chains->frames.replay, sample, address),
			address);
}

NEVER_INLINE void add_branches(struct chains *chains, const struct replay_sample *sample,
			       const struct marked_branch *entries, size_t count)
{
	const size_t stride = chains->stride;
	const struct recent_frame *recent = chains->frames.recent;
	const u32 user = sample->spaces[MODE_USER];
	u32 *step = reserve_steps(chains, 2 * count);

	/* Only mapped addresses are recalled, so one that is recalled as the user's is the user's.
	 */
	for (const struct marked_branch *entry = entries; entry < entries + count; entry++) {
		const u64 to = entry->branch.to, from = entry->branch.from;

		put_step(step, frames_recall(recent, user, to) ?: search_end(chains, sample, to),
			 note_of_target(&chains->marks, &entry->branch));
		put_step(step + stride,
			 frames_recall(recent, user, from) ?: search_end(chains, sample, from),
			 note_of_source(&chains->marks, entry));
		step += 2 * stride;
	}
	chains->words.count += 2 * count * stride;
}

/* Puts the branches in front, and trims the stored chain at both ends as perf does. */
static bool add_spliced(struct chains *chains, const struct replay_sample *sample)
{
	struct marked_branch entries[BRANCH_HISTORY_LIMIT];
	const struct branch_stack stack = sample_branches(&sample->fields);
	const struct word_array *words = &sample->chain;
	bool callee = chains->options.order == ORDER_CALLEE;
	size_t total = sample_branch_count(&sample->fields), skipped = 0;
	size_t count = MIN(total, chains->options.max_stack);

	if (total > BRANCH_HISTORY_LIMIT) {
		notes_add(chains->notes,
			  "branch stacks of more than %d entries are left out, as by perf",
			  BRANCH_HISTORY_LIMIT);
		count = 0;
	}
	for (size_t i = 0, at = callee ? 0 : total - 1; i < count; i++, at += callee ? 1 : -1)
		entries[i] = (struct marked_branch){ branch_stack_at(stack, at) };
	for (size_t i = 0; callee && i < count && skipped < words->count; i++) {
		u64 word = word_array_at(words, skipped);

		skipped +=
			word >= CONTEXT_FIRST || word - entries[i].branch.from - 1 < LONGEST_CALL;
	}
	count = branches_remove_loops(entries, count);
	add_branches(chains, sample, entries, count);
	size_t lost = MIN(count, words->count); /* at the far end, whichever that is */
	return add_stored(chains, sample, callee ? skipped : lost,
			  words->count - (callee ? lost : 0), chains->options.max_stack);
}

void chains_queue(struct chains *chains, const struct replay_sample *sample, u64 *handle)
{
	s64 marker = call_stack_start(chains, sample);
	size_t start = chains->words.count, waiting = chains->frames.waiting.count;
	bool whole;

	if (marker >= 0)
		whole = add_call_stack(chains, sample, marker);
	else if (chains->options.splice)
		whole = add_spliced(chains, sample);
	else
		whole = add_stored(chains, sample, 0, sample->chain.count,
				   chains->options.max_stack);
	if (!whole) {
		chains->words.count = start;
		chains->frames.waiting.count = waiting;
	}
	if (chains->words.count == start && chains->options.never_empty)
		add_step(chains, sample, sample->mode, sample->ip);

	vector_reserve(&chains->queue, 1);
	struct queued_chain *queued = &chains->queue.items[chains->queue.count++];
	queued->start = start;
	queued->end = chains->words.count;
	queued->handle = handle;
}

/* Puts frames in the place of stand-ins, without a branch that would be mispredicted. */
static void find_frames(struct chains *chains)
{
	const struct frame_key *keys = chains->frames.waiting.items;
	const size_t stride = chains->stride, count = chains->words.count;
	u32 *words = chains->words.items;

	frames_find_waiting(&chains->frames);
	for (size_t at = 0; at < count; at += stride) {
		u32 waits = -!!(words[at] & FRAME_WAITING);

		words[at] = (keys[words[at] & ~FRAME_WAITING & waits].frame & waits) |
			    (words[at] & ~waits);
	}
}

static void drop_unresolved(struct chains *chains, struct queued_chain *queued)
{
	u32 *words = chains->words.items;
	size_t kept = queued->start;

	for (size_t at = queued->start; at < queued->end; at += chains->stride) {
		if (frames_get(&chains->frames, words[at])->symbol) {
			memmove(words + kept, words + at, chains->stride * sizeof(*words));
			kept += chains->stride;
		}
	}
	queued->end = kept;
}

/* Gives short chains their handles, and leaves only the others in the queue. */
static void settle_short(struct chains *chains)
{
	const size_t most = chains->options.annotate ? 0 : SHORT_CHAIN_STEPS;
	struct queued_chain *kept = chains->queue.items;

	/* A handle is read from more words than its chain may have. */
	vector_reserve(&chains->words, SHORT_CHAIN_STEPS);
	memset(chains->words.items + chains->words.count, 0, SHORT_CHAIN_STEPS * sizeof(u32));
	vector_each(queued, &chains->queue) {
		size_t count = queued->end - queued->start;
		union chain_handle handle;

		for (size_t i = 0; i < SHORT_CHAIN_STEPS; i++)
			handle.steps[i] =
				chains->words.items[queued->start + i] & -(u32)(i < count);
		*queued->handle = handle.word;
		chains->longest = MAX(chains->longest, count);
		*kept = *queued;
		kept += count > most;
	}
	chains->queue.count = kept - chains->queue.items;
}

void chains_settle(struct chains *chains)
{
	if (!chains->queue.count)
		return;
	if (chains->frames.waiting.count)
		find_frames(chains);
	if (chains->options.hide_unresolved)
		vector_each(queued, &chains->queue)
			drop_unresolved(chains, queued);
	settle_short(chains);

	const u32 *words = chains->words.items;
	vector_each(queued, &chains->queue)
		queued->hash = chain_store_hash(&chains->store, words + queued->start,
						queued->end - queued->start);
	vector_each(queued, &chains->queue)
		chain_store_fetch(&chains->store, queued->hash);
	vector_each(queued, &chains->queue) {
		u32 number = chain_store_add(&chains->store, queued->hash, words + queued->start,
					     queued->end - queued->start);

		*queued->handle = (union chain_handle){ .number = number }.word;
	}
	chains->queue.count = chains->words.count = chains->frames.waiting.count = 0;
}
