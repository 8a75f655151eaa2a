/*
 * Rows are wide, and most bits of their keys are the same in all. So what is sorted is an entry of
 * one word: a digest above the row's handle. The digest is the leading bits in which the keys
 * differ, packed together. Rows with equal digests form a group, which is sorted in the same way by
 * the bits that differ within it, and is written out while its rows are still in the cache.
 */
#include "radix.h"

#include <string.h>

#include "output_buffer.h"

enum {
	HANDLE_BITS = 32,
	MOST_DIGIT_BITS = 11, /* so that the counters stay in the first-level cache */
	MOST_FIELDS = 6,
	SPARE_BITS = 4, /* in a digest, beyond those that would tell uniform keys apart */
	FEW_ROWS = 16,	/* are sorted by insertion */
	PREFETCH_DISTANCE = 48,
};

struct sorter {
	struct pool rows;
	struct engine_layout layout;
	struct output_buffer output;
};

/* Which bits of a key make its digest. */
struct recipe {
	struct field {
		uint32_t word, rotation; /* to the left, which brings the bits to their place */
		uint64_t mask;		 /* of that place in an entry; 0 in an unused field */
	} fields[MOST_FIELDS];
	uint32_t field_count, bits;
	bool whole; /* it has all the bits that differ, so equal digests mean equal keys */
};

ALWAYS_INLINE const uint64_t *entry_row(const struct sorter *sorter, uint64_t entry)
{
	return pool_item(&sorter->rows, (uint32_t)entry);
}

static uint32_t bit_length(uint64_t word)
{
	return word ? 64 - __builtin_clzll(word) : 0;
}

/* Takes runs of differing bits from the top, until there are enough. */
static void choose_recipe(struct recipe *recipe, const uint64_t *differing, uint32_t keys,
			  size_t count)
{
	uint32_t length = bit_length(count);
	uint32_t digit = length < MOST_DIGIT_BITS ? length : MOST_DIGIT_BITS;
	uint32_t wanted = length + SPARE_BITS <= 2 * digit ? 2 * digit : 64 - HANDLE_BITS;

	*recipe = (struct recipe){ 0 };
	for (uint32_t word = 0; word < keys; word++) {
		for (uint64_t left = differing[word]; left;) {
			uint32_t top = bit_length(left);
			uint32_t bits = 64 - bit_length(~(left << (64 - top)));

			if (recipe->bits == wanted || recipe->field_count == MOST_FIELDS)
				return;
			if (bits > wanted - recipe->bits)
				bits = wanted - recipe->bits;

			uint64_t run = rotate_left(~(UINT64_MAX >> bits % 64), top % 64);
			uint32_t rotation = (128 - recipe->bits - top) % 64;

			recipe->fields[recipe->field_count++] =
				(struct field){ word, rotation, rotate_left(run, rotation) };
			recipe->bits += bits;
			left &= ~run;
		}
	}
	recipe->whole = true;
}

ALWAYS_INLINE void find_differing_bits(const struct sorter *sorter, const uint64_t *entries,
				       size_t count, uint64_t *restrict differing,
				       struct engine_layout layout)
{
	const uint64_t *first = entry_row(sorter, entries[0]);

	for (size_t i = 1; i < count; i++) {
		const uint64_t *row = entry_row(sorter, entries[i]);

		for (uint32_t word = 0; word < layout.keys; word++)
			differing[word] |= row[word] ^ first[word];
	}
}

ALWAYS_INLINE void apply_recipe(const struct sorter *sorter, const struct recipe *recipe,
				uint64_t *restrict entries, size_t count, uint32_t field_count)
{
	for (size_t i = 0; i < count; i++) {
		const uint64_t *row = entry_row(sorter, entries[i]);
		uint64_t entry = (uint32_t)entries[i];

#pragma GCC unroll 6
		for (uint32_t f = 0; f < field_count; f++)
			entry |= rotate_left(row[recipe->fields[f].word],
					     recipe->fields[f].rotation) &
				 recipe->fields[f].mask;
		entries[i] = entry;
	}
}

/* Gives the number of bits in the digests, which are the top bits of the entries. */
NEVER_INLINE uint32_t write_digests(const struct sorter *sorter, uint64_t *restrict entries,
				    size_t count, bool *whole)
{
	uint64_t differing[ENGINE_MAX_WORDS] = { 0 };
	const struct engine_layout layout = sorter->layout;
	struct recipe recipe;

	SPECIALISED(layout, find_differing_bits, sorter, entries, count, differing);
	choose_recipe(&recipe, differing, layout.keys, count);
	if (recipe.field_count <= MOST_FIELDS / 2)
		apply_recipe(sorter, &recipe, entries, count, MOST_FIELDS / 2);
	else
		apply_recipe(sorter, &recipe, entries, count, MOST_FIELDS);
	*whole = recipe.whole;
	return recipe.bits;
}

/* One stable counting sort, by `bits` bits of the entries from `shift` up. */
NEVER_INLINE void sort_by_digit(const uint64_t *restrict from, uint64_t *restrict to, size_t count,
				uint32_t shift, uint32_t bits)
{
	uint32_t places[1 << MOST_DIGIT_BITS], mask = (1u << bits) - 1, total = 0;

	memset(places, 0, sizeof(*places) << bits);
#pragma GCC unroll 4
	for (size_t i = 0; i < count; i++)
		places[from[i] >> shift & mask]++;
	for (uint32_t digit = 0; digit <= mask; digit++) {
		total += places[digit];
		places[digit] = total - places[digit];
	}
#pragma GCC unroll 4
	for (size_t i = 0; i < count; i++)
		to[places[from[i] >> shift & mask]++] = from[i];
}

ALWAYS_INLINE void write_few(struct sorter *sorter, const uint64_t *entries, size_t count,
			     struct engine_layout layout)
{
	const uint64_t *rows[FEW_ROWS];
	uint64_t *last = NULL;

	for (size_t i = 0; i < count; i++) {
		const uint64_t *row = entry_row(sorter, entries[i]);
		size_t place = i;

		for (; place && key_below(row, rows[place - 1], layout.keys); place--)
			rows[place] = rows[place - 1];
		rows[place] = row;
	}
	for (size_t i = 0; i < count; i++) {
		if (last && key_equal(last, rows[i], layout.keys))
			engine_fold(&layout, last, rows[i]);
		else
			last = output_buffer_put(&sorter->output, rows[i]);
	}
}

ALWAYS_INLINE void prefetch_ahead(const struct sorter *sorter, const uint64_t *entries, size_t left,
				  uint32_t width)
{
	if (left > PREFETCH_DISTANCE)
		row_prefetch(entry_row(sorter, entries[PREFETCH_DISTANCE]), width);
}

ALWAYS_INLINE bool same_digest(uint64_t a, uint64_t b)
{
	return !((a ^ b) >> HANDLE_BITS);
}

/* For entries that are sorted by digest, where equal digests mean equal keys. */
ALWAYS_INLINE void write_folded(struct sorter *sorter, const uint64_t *entries, size_t count,
				struct engine_layout layout)
{
	uint64_t *last = output_buffer_put(&sorter->output, entry_row(sorter, entries[0]));

	for (size_t i = 1; i < count; i++) {
		const uint64_t *row = entry_row(sorter, entries[i]);

		prefetch_ahead(sorter, entries + i, count - i, engine_row_words(&layout));
		if (same_digest(entries[i - 1], entries[i]))
			engine_fold(&layout, last, row);
		else
			last = output_buffer_put(&sorter->output, row);
	}
}

static void write_sorted(struct sorter *sorter, uint64_t *entries, uint64_t *spare, size_t count);

/*
 * Folds and writes a group whose rows all have one key, which is usual when keys repeat. Otherwise
 * gives false and writes nothing.
 */
ALWAYS_INLINE bool write_if_one_key(struct sorter *sorter, const uint64_t *entries, size_t count,
				    struct engine_layout layout)
{
	const uint64_t *first = entry_row(sorter, entries[0]);
	uint64_t folded[ENGINE_MAX_WORDS];

	row_copy(folded, first, engine_row_words(&layout));
	for (size_t i = 1; i < count; i++) {
		const uint64_t *row = entry_row(sorter, entries[i]);

		if (!key_equal(first, row, layout.keys))
			return false;
		engine_fold(&layout, folded, row);
	}
	output_buffer_put(&sorter->output, folded);
	return true;
}

NEVER_INLINE bool write_one_key(struct sorter *sorter, const uint64_t *entries, size_t count)
{
	return SPECIALISED(sorter->layout, write_if_one_key, sorter, entries, count);
}

/* The entries are in the order of their digests. */
static void write_groups(struct sorter *sorter, uint64_t *entries, uint64_t *spare, size_t count)
{
	for (size_t start = 0, end = 0; end < count && sorter->output.status == ENGINE_OK;
	     start = end) {
		do {
			prefetch_ahead(sorter, entries + end, count - end, sorter->rows.width);
			end++;
		} while (end < count && same_digest(entries[start], entries[end]));
		if (end - start == 1)
			output_buffer_put(&sorter->output, entry_row(sorter, entries[start]));
		else if (!write_one_key(sorter, entries + start, end - start))
			write_sorted(sorter, entries + start, spare + start, end - start);
	}
}

/* Each level uses up at least one bit of the key, which bounds the depth. */
static void write_sorted(struct sorter *sorter, uint64_t *entries, uint64_t *spare, size_t count)
{
	if (count <= FEW_ROWS) {
		SPECIALISED(sorter->layout, write_few, sorter, entries, count);
		return;
	}

	bool whole;
	uint32_t bits = write_digests(sorter, entries, count, &whole);
	uint32_t most = bit_length(count) < MOST_DIGIT_BITS ? bit_length(count) : MOST_DIGIT_BITS;
	uint32_t passes = (bits + most - 1) / most, digit = bits ? (bits + passes - 1) / passes : 0;

	for (uint32_t shift = 0; shift < bits; shift += digit) {
		uint64_t *sorted = spare;

		sort_by_digit(entries, sorted, count, 64 - bits + shift, digit);
		spare = entries;
		entries = sorted;
	}
	if (whole)
		SPECIALISED(sorter->layout, write_folded, sorter, entries, count);
	else
		write_groups(sorter, entries, spare, count);
}

enum engine_status radix_drain(const struct pool *rows, const struct engine_layout *layout,
			       engine_sink *sink, void *context)
{
	if (!rows->count)
		return ENGINE_OK;

	size_t size = 2 * rows->count * sizeof(uint64_t), count = 0;
	uint64_t *entries = engine_allocate(rows->allocator, size);
	struct sorter sorter;

	if (!entries)
		return ENGINE_NO_MEMORY;
	for (uint32_t chunk = 0; chunk < rows->used_chunks; chunk++) {
		struct pool_run run = pool_run(rows, chunk);

		for (uint32_t i = 0; i < run.count; i++)
			entries[count++] = run.first + i * rows->width;
	}
	sorter.rows = *rows;
	sorter.layout = *layout;
	output_buffer_open(&sorter.output, rows->width, sink, context);
	write_sorted(&sorter, entries, entries + count, count);
	engine_release(rows->allocator, entries, size);
	return output_buffer_flush(&sorter.output);
}
