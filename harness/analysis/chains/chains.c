#include "analysis/chains/chains.h"

#include "analysis/chains/branches.h"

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

void chains_destroy(struct chains *chains)
{
	frames_destroy(&chains->frames);
	chain_store_destroy(&chains->store);
	vector_destroy(&chains->queue);
	vector_destroy(&chains->steps);
	vector_destroy(&chains->words);
	vector_destroy(&chains->branch_notes);
}

static void add_step(struct chains *chains, const struct replay_sample *sample, enum cpu_mode mode,
		     u64 address)
{
	vector_push(&chains->steps, frames_prepare(&chains->frames, sample, mode, address));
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

static void reverse(struct frame_key *keys, size_t count)
{
	for (size_t i = 0; i < count / 2; i++) {
		struct frame_key key = keys[i];

		keys[i] = keys[count - 1 - i];
		keys[count - 1 - i] = key;
	}
}

/*
 * Adds the frames among the stored words `first` to just before `end`: the first `most` in the
 * report's order. False if a marker that is not understood comes before those have all been found.
 */
static bool add_stored(struct chains *chains, const struct replay_sample *sample, size_t first,
		       size_t end, u64 most)
{
	const struct word_array words = sample->chain;
	bool callee = chains->options.order == ORDER_CALLEE, broken = false;
	size_t count = 0;
	u8 mode = MODE_USER;

	vector_reserve(&chains->steps, end + 1);
	struct frame_key *keys = chains->steps.items + chains->steps.count;
	/* Leaf first, perf does not see a marker that was skipped. Root first, it looks back for
	 * one. */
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
			keys[count++] = frames_prepare(&chains->frames, sample, mode, word);
		}
	}
	if (!callee)
		reverse(keys, count);
	chains->steps.count += MIN(count, most);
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

/* The steps since the last branch are ordinary frames. */
static void pad_notes(struct chains *chains)
{
	while (chains->branch_notes.count < chains->steps.count)
		vector_push(&chains->branch_notes, { 0 });
}

static void add_branch(struct chains *chains, const struct replay_sample *sample,
		       const struct marked_branch *entry)
{
	struct replay *replay = chains->frames.replay;
	u64 from = entry->branch.from, to = entry->branch.to;

	pad_notes(chains);
	vector_push(&chains->branch_notes, branch_note_target(entry));
	vector_push(&chains->branch_notes, branch_note_source(entry));
	add_step(chains, sample, branch_end_mode(replay, sample, to), to);
	add_step(chains, sample, branch_end_mode(replay, sample, from), from);
}

/* Puts the branches in front, and trims the stored chain at both ends as perf does. */
static bool add_spliced(struct chains *chains, const struct replay_sample *sample)
{
	struct marked_branch entries[BRANCH_HISTORY_LIMIT];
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
	for (size_t i = 0; i < count; i++) {
		entries[i] = (struct marked_branch){ sample_branch(&sample->fields,
								   callee ? i : total - 1 - i) };
		if (callee && skipped < words->count) {
			u64 word = word_array_at(words, skipped);

			skipped += word >= CONTEXT_FIRST ||
				   word - entries[i].branch.from - 1 < LONGEST_CALL;
		}
	}
	count = branches_remove_loops(entries, count);
	for (size_t i = 0; i < count; i++)
		add_branch(chains, sample, &entries[i]);
	size_t lost = MIN(count, words->count); /* at the far end, whichever that is */
	return add_stored(chains, sample, callee ? skipped : lost,
			  words->count - (callee ? lost : 0), chains->options.max_stack);
}

void chains_queue(struct chains *chains, const struct replay_sample *sample, u64 *number)
{
	s64 marker = call_stack_start(chains, sample);
	size_t start = chains->steps.count;
	bool whole;

	if (marker >= 0)
		whole = add_call_stack(chains, sample, marker);
	else if (chains->options.splice)
		whole = add_spliced(chains, sample);
	else
		whole = add_stored(chains, sample, 0, sample->chain.count,
				   chains->options.max_stack);
	if (!whole) {
		chains->steps.count = start;
		chains->branch_notes.count = MIN(chains->branch_notes.count, start);
	}
	if (chains->steps.count == start && chains->options.never_empty)
		add_step(chains, sample, sample->mode, sample->ip);
	vector_push(&chains->queue, { chains->steps.count, 0, number });
}

/* Turns the queued steps into words. */
static void find_frames(struct chains *chains)
{
	size_t step = 0;

	if (chains->options.annotate)
		pad_notes(chains);

	vector_reserve(&chains->words, chains->steps.count * chains->stride + 1);
	u32 *word = chains->words.items;
	vector_each(queued, &chains->queue) {
		const u32 *start = word;

		for (; step < queued->end; step++) {
			*word = frames_find(&chains->frames, chains->steps.items[step]);
			if (chains->options.annotate)
				memcpy(word + 1, &chains->branch_notes.items[step],
				       sizeof(struct branch_note));
			if (!chains->options.hide_unresolved ||
			    frames_get(&chains->frames, *word)->symbol)
				word += chains->stride;
		}
		queued->end = word - chains->words.items;
		queued->hash = chain_store_hash(&chains->store, start, word - start);
	}
}

void chains_settle(struct chains *chains)
{
	size_t start = 0;

	find_frames(chains);
	vector_each(queued, &chains->queue)
		chain_store_fetch(&chains->store, queued->hash);
	vector_each(queued, &chains->queue) {
		*queued->number = chain_store_add(&chains->store, queued->hash,
						  chains->words.items + start, queued->end - start);
		start = queued->end;
	}
	chains->queue.count = chains->steps.count = chains->branch_notes.count = 0;
}
