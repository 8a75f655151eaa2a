#include "replay/stitching.h"

/* The outermost calls beyond this are left out, so that memory does not follow the samples. */
#define STITCHED_LIMIT 4096

#define ENTRY sizeof(struct branch)

/* The entries of the last stack that are older than all of this one. None if they do not meet. */
static struct span find_older(const struct stitching *stitching, const struct last_call_stack *last,
			      struct branch_stack stack, u64 top)
{
	const u64 size = stitching->ring_size;
	/* As in perf, this goes round the ring once at most, and a whole turn finds nothing. */
	const u64 bottom = top + size + 1 - stack.count;
	const u64 place = last->top - bottom + (last->top > bottom ? 0 : size);

	if (!stack.count || place >= last->recorded ||
	    memcmp(last->entries.items + place * ENTRY, stack.bytes + (stack.count - 1) * ENTRY,
		   ENTRY) != 0)
		return (struct span){ 0 };

	const size_t start = (place + 1) * ENTRY;
	return (struct span){ last->entries.items + start,
			      MIN(last->entries.count - start, STITCHED_LIMIT * ENTRY) };
}

static void extend(struct stitching *stitching, struct sample_batch *batch, size_t index)
{
	const u32 thread = batch->context[index]->thread;
	struct branch_stack *stack = &batch->branches[index];
	struct buffer *whole = &stitching->stacks[index];

	while (stitching->threads.count <= thread)
		vector_push(&stitching->threads, { 0 });

	struct last_call_stack *last = &stitching->threads.items[thread];
	/* In a record, the index comes just before the entries. */
	const u64 top = load_u64(stack->bytes - sizeof(u64), stack->swapped);
	const struct span older = find_older(stitching, last, *stack, top);

	whole->count = 0;
	buffer_append(whole, stack->bytes, stack->count * ENTRY);
	buffer_append(whole, older.bytes, older.size);
	last->entries.count = 0;
	buffer_append(&last->entries, whole->items, whole->count);
	last->recorded = stack->count;
	last->top = top;
	if (!older.size)
		return;
	stack->bytes = whole->items;
	stack->stitched = older.size / ENTRY;
	stack->count += stack->stitched;
	stack->counted = false;
}

void stitching_extend_stacks(void *context, struct sample_batch *batch)
{
	const u64 needed = BRANCH_CALL_STACK | BRANCH_HW_INDEX;
	struct stitching *stitching = context;

	for (size_t i = 0; i < batch->count; i++)
		if (batch->branches[i].bytes &&
		    (batch->context[i]->event->layout.attr.branch_sample_type & needed) == needed)
			extend(stitching, batch, i);
	batch_sink_flush(stitching->next, batch);
}

void stitching_destroy(struct stitching *stitching)
{
	vector_each(last, &stitching->threads)
		buffer_destroy(&last->entries);
	vector_destroy(&stitching->threads);
	for (size_t i = 0; i < BATCH_SAMPLES; i++)
		buffer_destroy(&stitching->stacks[i]);
}
