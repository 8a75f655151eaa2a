#include "callchain/addresses.h"

/* False if a marker is not understood. */
static bool add_words(struct chain_addresses *list, const struct word_array *words, size_t first,
		      size_t end, u64 most)
{
	u8 mode = MODE_USER;

	vector_reserve(list, end - first);
	for (size_t i = first; i < end && most && mode != MODE_BROKEN; i++) {
		u64 word = word_array_at(words, i);

		if (word >= CONTEXT_FIRST) {
			mode = chain_mode_after(word);
		} else {
			list->items[list->count++] = (struct chain_address){ word, mode };
			most--;
		}
	}
	return mode != MODE_BROKEN;
}

/* A kernel sample's own address is no user frame: its user leaf follows the marker. */
static void add_call_stack(struct chain_addresses *list, const struct sample_batch *batch,
			   size_t index, size_t marker)
{
	const struct word_array *chain = &batch->chain[index];
	const struct branch_stack stack = batch->branches[index];
	u64 leaf = batch->ip[index];

	if (batch->mode[index] == MODE_KERNEL)
		leaf = marker + 1 < chain->count ? word_array_at(chain, marker + 1) : 0;
	if (!leaf && stack.count)
		leaf = branch_stack_at(stack, 0).to;
	vector_push(list, { leaf, MODE_USER });
	for (size_t i = 0; i < stack.count; i++)
		vector_push(list, { branch_stack_at(stack, i).from, MODE_USER });
}

void chain_addresses_list(struct chain_addresses *list, const struct sample_batch *batch,
			  size_t index, u64 most)
{
	const struct word_array *chain = &batch->chain[index];
	const size_t stored = chain->count - batch->unwound[index];
	const bool lbr =
		batch->context[index]->event->layout.attr.branch_sample_type & BRANCH_CALL_STACK;
	size_t marker = lbr ? 0 : stored;

	while (marker < stored && word_array_at(chain, marker) != CONTEXT_USER)
		marker++;
	if (marker >= most)
		marker = stored;
	list->count = 0;
	if (!add_words(list, chain, 0, marker, most)) {
		list->count = 0;
		return;
	}
	if (marker < stored)
		add_call_stack(list, batch, index, marker);
	add_words(list, chain, stored, chain->count, most);
}
