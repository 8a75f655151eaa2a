/* The text of the cells in perf's columns, and the cache of it. Private to hist/. */
#pragma once

#include "hist/stdio_columns.h"

/* The others have a number for each member of a group. */
static inline bool is_leaders_alone(const struct measure *measure)
{
	return measure_is_of_branches(measure) || measure->form == MEASURE_PART;
}

static inline struct identity shown_identity(const struct stdio_columns *layout,
					     const struct entry *entry, size_t key)
{
	const struct hist *hist = layout->hist;
	struct identity identity = entry_identity(hist, entry, key);

	if (hist->plan.keys[key].scales)
		identity.number *=
			row_sum(hist, entry_row(hist, entry, layout->section->members.items[0]),
				SUM_SAMPLES);
	return identity;
}

static inline bool is_cached(const struct cached_cell *cell, struct identity identity)
{
	return cell->known && cell->identity.name == identity.name &&
	       cell->identity.number == identity.number;
}

/* Makes `last_cell` the identity's place in the cache. False if it was not there yet. */
static inline bool find_cell(struct stdio_column *column, struct identity identity)
{
	if (likely(is_cached(column->last_cell, identity)))
		return true;

	struct cached_cell *cell =
		&column->cells[(hash_word(identity.number + identity.name) >> 32) % CACHED_CELLS];
	bool known = is_cached(cell, identity);

	column->last_cell = cell;
	cell->identity = identity;
	cell->known = true;
	return known;
}

/* False only if the column's cell is the same for both rows. The second may be NULL. */
static inline bool cell_may_differ(const struct stdio_column *column, const u64 *row,
				   const u64 *other)
{
	u64 differs = 0;

	if (column->has_other_sources || !other)
		return true;
#pragma GCC unroll 3
	for (size_t i = 0; i < ARRAY_SIZE(column->sources); i++)
		differs |= (row[column->sources[i].word] ^ other[column->sources[i].word]) &
			   column->sources[i].mask;
	return differs;
}

/* Appends the text of a key. Gives whether escapes made it longer. */
bool stdio_cell_append_key(struct buffer *out, const struct key_input *input,
			   struct identity identity);

/* Appends a cell after its gap. */
void stdio_cell_append(struct stdio_columns *layout, struct stdio_column *column,
		       const struct entry *entry, struct buffer *out);
