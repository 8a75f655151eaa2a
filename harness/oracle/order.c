#include "oracle/order.h"

#include "base/wordmap.h"

void order_rank_by_keys(struct parsed_report *report)
{
	vector_each(row, &report->rows) {
		if (row->part != PART_ROW || !row->rank)
			continue;
		parsed_each_field(field, report, row)
			if (field->key && strcmp(field->name, "event") != 0)
				row->rank = arena_format(&report->arena, "%s/%s", row->rank,
							 field->value);
	}
}

void order_unrank_frames(struct parsed_report *report)
{
	vector_each(row, &report->rows)
		if (row->part == PART_FRAME)
			row->rank = NULL;
}

/* Identifies the list that a row is in. */
static u64 list_of(const struct parsed_row *row)
{
	return row->parent * PART_COUNT + row->part;
}

static const struct parsed_row *partner_of(const struct parsed_row *row,
					   const struct parsed_report *other)
{
	const struct parsed_row *partner =
		row->partner ? &other->rows.items[row->partner - 1] : NULL;

	/* A divergence may have erased the column that orders one of them. */
	return partner && row->rank && partner->rank && !strcmp(row->rank, partner->rank) ? partner
											  : NULL;
}

void order_list_inversions(const struct parsed_report *reference,
			   const struct parsed_report *tested, struct arena *arena,
			   struct strings *lines)
{
	CLEANUP(wordmap_destroy) struct wordmap latest = { 0 }; /* partners, by list */

	vector_each(row, &tested->rows) {
		const struct parsed_row *partner = partner_of(row, reference);
		size_t number = wordmap_get(&latest, list_of(row));

		if (!partner)
			continue;
		wordmap_set(&latest, list_of(row), row->partner);
		if (number <= row->partner)
			continue;
		const struct parsed_row *before = &reference->rows.items[number - 1];
		if (list_of(before) == list_of(partner) && strcmp(before->rank, row->rank) != 0)
			vector_push(lines,
				    arena_format(arena, "out of order: %s at %s before one at %s",
						 part_names[row->part], before->rank, row->rank));
	}
}

struct ranks {
	struct buffer text;
	const char *first;
	bool varies, has_unmatched;
};

void order_list_ranks(const struct parsed_report *report, bool unmatched, struct arena *arena,
		      struct strings *lines)
{
	CLEANUP(vector_destroy) struct VECTOR(struct ranks) lists = { 0 };
	CLEANUP(wordmap_destroy) struct wordmap numbers = { 0 };

	vector_each(row, &report->rows) {
		if (!row->rank || !*row->rank)
			continue;
		if (!wordmap_get(&numbers, list_of(row))) {
			buffer_format(&vector_push(&lists, { .first = row->rank })->text,
				      "order of %s:", part_names[row->part]);
			wordmap_set(&numbers, list_of(row), lists.count);
		}
		struct ranks *list = &lists.items[wordmap_get(&numbers, list_of(row)) - 1];

		buffer_format(&list->text, " %s", row->rank);
		list->varies |= strcmp(list->first, row->rank) != 0;
		list->has_unmatched |= !row->matched;
	}
	vector_each(list, &lists) {
		if (list->varies && (list->has_unmatched || !unmatched))
			vector_push(lines, arena_copy_text(arena, buffer_text(&list->text)));
		buffer_destroy(&list->text);
	}
}
