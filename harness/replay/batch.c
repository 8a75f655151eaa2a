#include "replay/batch.h"

/* A saved sample is this, then its words, then the bytes of its spans. */
struct saved_sample {
	struct sample_context context;
	u64 order, ip, period;
	u8 mode, simd, jump;
	u16 unwound;
	struct word_array chain;
	struct branch_stack branches;
	struct span raw, counters;
	u64 fields;
	struct span user_registers, interrupt_registers;
	u64 words[];
};

void sample_batch_add_fields(struct sample_batch *batch, u64 fields)
{
	batch->fields |= fields;
	for_each_bit(bit, batch->fields & ~SPAN_FIELDS)
		if (!batch->field[bit])
			batch->field[bit] = memory_allocate(BATCH_SAMPLES, sizeof(u64));
}

void sample_batch_destroy(struct sample_batch *batch)
{
	for (size_t bit = 0; bit < SAMPLE_BIT_COUNT; bit++)
		free(batch->field[bit]);
}

void sample_batch_begin_like(struct sample_batch *batch, const struct sample_batch *model)
{
	if (batch->fields != model->fields)
		sample_batch_add_fields(batch, model->fields);
	batch->count = batch->like_count = 0;
	batch->worker = model->worker;
	batch->resolver = model->resolver;
}

size_t sample_batch_append(struct sample_batch *batch, const struct sample_batch *from,
			   size_t index)
{
	size_t to = batch->count++;

	batch->context[to] = from->context[index];
	batch->order[to] = from->order[index];
	batch->ip[to] = from->ip[index];
	batch->period[to] = from->period[index];
	batch->mode[to] = from->mode[index];
	batch->simd[to] = from->simd[index];
	batch->jump[to] = from->jump[index];
	for_each_bit(bit, from->fields & ~SPAN_FIELDS)
		batch->field[bit][to] = from->field[bit][index];
	batch->chain[to] = from->chain[index];
	batch->unwound[to] = from->unwound[index];
	if (from->fields & BIT(SAMPLE_STACK_USER))
		batch->user_stack[to] = from->user_stack[index];
	batch->branches[to] = from->branches[index];
	batch->raw[to] = from->raw[index];
	batch->counters[to] = from->counters[index];
	if (from->fields & REGISTER_FIELDS) {
		batch->user_registers[to] = from->user_registers[index];
		batch->interrupt_registers[to] = from->interrupt_registers[index];
	}
	return to;
}

static const u8 *save_bytes(u8 **room, const u8 *bytes, size_t size)
{
	u8 *copy = *room;

	*room = size ? mempcpy(copy, bytes, size) : copy;
	return copy;
}

struct saved_sample *sample_batch_save(const struct sample_batch *batch, size_t index)
{
	struct saved_sample head = { *batch->context[index],
				     batch->order[index],
				     batch->ip[index],
				     batch->period[index],
				     batch->mode[index],
				     batch->simd[index],
				     batch->jump[index],
				     batch->unwound[index],
				     batch->chain[index],
				     batch->branches[index],
				     batch->raw[index],
				     batch->counters[index],
				     batch->fields & ~SPAN_FIELDS,
				     batch->user_registers[index],
				     batch->interrupt_registers[index] };
	size_t chain_size = head.chain.count * sizeof(u64);
	size_t branches_size = branch_stack_size(head.branches);
	struct saved_sample *saved = memory_resize(
		NULL, 1,
		sizeof(head) + __builtin_popcountll(head.fields) * sizeof(u64) + chain_size +
			branches_size + head.raw.size + head.counters.size +
			head.user_registers.size + head.interrupt_registers.size);
	u64 *word = saved->words;

	*saved = head;
	for_each_bit(bit, head.fields)
		*word++ = batch->field[bit][index];
	u8 *room = (u8 *)word;
	saved->chain.bytes = save_bytes(&room, head.chain.bytes, chain_size);
	saved->branches.bytes = save_bytes(&room, head.branches.bytes, branches_size);
	saved->raw.bytes = save_bytes(&room, head.raw.bytes, head.raw.size);
	saved->counters.bytes = save_bytes(&room, head.counters.bytes, head.counters.size);
	saved->user_registers.bytes =
		save_bytes(&room, head.user_registers.bytes, head.user_registers.size);
	saved->interrupt_registers.bytes =
		save_bytes(&room, head.interrupt_registers.bytes, head.interrupt_registers.size);
	return saved;
}

size_t sample_batch_restore(struct sample_batch *batch, const struct saved_sample *saved)
{
	size_t to = batch->count++;
	const u64 *word = saved->words;

	batch->context[to] = &saved->context;
	batch->order[to] = saved->order;
	batch->ip[to] = saved->ip;
	batch->period[to] = saved->period;
	batch->mode[to] = saved->mode;
	batch->simd[to] = saved->simd;
	batch->jump[to] = saved->jump;
	for_each_bit(bit, saved->fields)
		batch->field[bit][to] = *word++;
	batch->chain[to] = saved->chain;
	batch->unwound[to] = saved->unwound;
	batch->user_stack[to] = (struct user_stack){ 0 };
	batch->branches[to] = saved->branches;
	batch->raw[to] = saved->raw;
	batch->counters[to] = saved->counters;
	batch->user_registers[to] = saved->user_registers;
	batch->interrupt_registers[to] = saved->interrupt_registers;
	return to;
}

static inline void put_location(struct location_columns *locations, size_t index,
				const struct space_hit *hit, u64 address)
{
	locations->map[index] = hit->map;
	locations->object[index] = hit->object;
	locations->address[index] = address - hit->bias;
}

_Static_assert(BATCH_SAMPLES <= UINT8_MAX, "an index is a byte");

bool sample_batch_locate(const struct sample_batch *batch, const u64 *addresses,
			 struct location_columns *restrict locations)
{
	const size_t count = batch->count;
	const struct sample_context *context = batch->context[0];
	const u8 mode = batch->mode[0];
	struct resolver *resolver = batch->resolver;
	const struct space_hit first =
		*resolver_find(resolver, sample_space(context, mode), addresses[0]);
	bool mapped = first.map;
	const u64 span = first.last - first.first;
	u8 unlike[BATCH_SAMPLES], others[BATCH_SAMPLES];
	size_t i, other_count = 0;

	/*
	 * Most of a thread's samples lie in one map, so all are put there first. A loop of a fixed
	 * length is vectorised, and what lies past the batch's count is not used.
	 */
	for (i = 0; i < BATCH_SAMPLES; i++) {
		put_location(locations, i, &first, addresses[i]);
		unlike[i] = batch->mode[i] != mode;
	}
	for (i = batch->like_count; i < count; i++)
		unlike[i] |= batch->context[i] != context;
#pragma GCC unroll 4
	for (i = 0; i < count; i++) {
		others[other_count] = i;
		other_count += (addresses[i] - first.first > span) | unlike[i];
	}
	while (other_count) {
		i = others[--other_count];

		const struct space_hit *hit = resolver_find(
			resolver, sample_space(batch->context[i], batch->mode[i]), addresses[i]);

		put_location(locations, i, hit, addresses[i]);
		mapped &= hit->map != 0;
	}
	return mapped;
}
