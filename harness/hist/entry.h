/* Reading a finished report's entries. */
#pragma once

#include "hist/hist.h"

/* The entry that starts with a rollup row. Its rows lie side by side. */
static inline struct entry entry_from_row(const struct hist *hist, size_t first)
{
	const struct rows *rows = &hist->rollup.rows;
	size_t end = first + 1;

	while (hist->grouped && end < rows->count &&
	       !engine_compare(rows_at(rows, first), rows_at(rows, end), hist->rollup.entry_words))
		end++;
	return (struct entry){ first, end - first };
}

static inline const u64 *entry_first_row(const struct hist *hist, const struct entry *entry)
{
	return rows_at(&hist->rollup.rows, entry->first_row);
}

/* How many levels of a hierarchy lie below it. 0 in a flat report. */
static inline size_t entry_height(const struct hist *hist, const struct entry *entry)
{
	return packed_get(&hist->rollup.height, entry_first_row(hist, entry));
}

/* The keys of deeper levels than this have no identity in it. */
static inline size_t entry_level(const struct hist *hist, const struct entry *entry)
{
	return hist->plan.level_count - 1 -
	       MIN(entry_height(hist, entry), hist->plan.level_count - 1);
}

/* A part of the word that names the entry's earliest sample. */
static inline u64 entry_origin_part(const struct hist *hist, const struct entry *entry,
				    const struct packed *part)
{
	return packed_get(part, entry_first_row(hist, entry) + hist->rollup.rows.layout.keys +
					hist->sum_count);
}

static inline size_t entry_raw_row(const struct hist *hist, const struct entry *entry)
{
	return entry_origin_part(hist, entry, &hist->rollup.raw_row);
}

static inline size_t entry_position(const struct hist *hist, const struct entry *entry)
{
	return entry_origin_part(hist, entry, &hist->rollup.position);
}

static inline struct origin entry_origin(const struct hist *hist, const struct entry *entry)
{
	return hist_origin(hist, entry_raw_row(hist, entry), entry_position(hist, entry));
}

static inline struct identity entry_identity(const struct hist *hist, const struct entry *entry,
					     size_t key)
{
	const struct rollup *rollup = &hist->rollup;
	const u64 *row = entry_first_row(hist, entry);

	return (struct identity){ packed_get(&rollup->names[key], row),
				  packed_get(&rollup->numbers[key], row) };
}

/* The event's rollup row, or NULL. */
static inline const u64 *entry_row(const struct hist *hist, const struct entry *entry, u32 event)
{
	for (u32 i = 0; i < entry->row_count; i++) {
		const u64 *row = rows_at(&hist->rollup.rows, entry->first_row + i);

		if (!hist->grouped || row[hist->rollup.entry_words] == event)
			return row;
	}
	return NULL;
}

/* A sum that is in use, from a rollup row or from NULL. */
static inline u64 row_sum(const struct hist *hist, const u64 *row, enum sum sum)
{
	return row ? row[hist->rollup.rows.layout.keys + hist->sum_at[sum]] : 0;
}

/* What a row's call tree and --percent-limit go by. */
static inline u64 row_period(const struct hist *hist, const u64 *row)
{
	return row_sum(hist, row, hist->plan.children ? SUM_CHILDREN : SUM_PERIOD);
}

static inline struct cell row_measure(const struct hist *hist, const u64 *row, u32 event,
				      const struct measure *measure)
{
	if (!plan_knows_measure(&hist->plan, measure))
		return (struct cell){ 0 };
	return measure_value(measure, row_sum(hist, row, measure->sum),
			     measure_is_of_event(measure) ? hist->event_sums[event][measure->over]
							  : row_sum(hist, row, measure->over));
}

/* Whether it reaches --percent-limit. */
static inline bool entry_is_shown(const struct hist *hist, const struct hist_section *section,
				  const struct entry *entry)
{
	u32 event = section->members.items[0];

	/* perf compares them as floats, so a share a hair below the limit may show. */
	return hist->plan.percent_limit == 0 ||
	       (float)percent_of(row_period(hist, entry_row(hist, entry, event)),
				 hist->event_sums[event][SUM_PERIOD]) >=
		       (float)hist->plan.percent_limit;
}

/*
 * For a loop over a section's entries: starts to fetch the row of a later one and, if the loop asks
 * for origins, the raw row of a nearer one.
 */
void entry_prefetch_ahead(const struct hist *hist, const struct hist_section *section, size_t index,
			  bool origins);

/* What a key shows for an entry, without its style's prefix, and not escaped. */
void entry_append_key(struct buffer *out, const struct key_input *input, struct identity identity);
