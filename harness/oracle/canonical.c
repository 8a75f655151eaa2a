#include "oracle/canonical.h"

#include "oracle/order.h"

struct listing {
	struct strings lines;
	struct arena arena;
};

static void listing_destroy(struct listing *listing)
{
	vector_destroy(&listing->lines);
	arena_destroy(&listing->arena);
}

static void append_callers(const struct parsed_report *report, const struct parsed_row *row,
			   struct buffer *out)
{
	CLEANUP(vector_destroy) struct strings callers = { 0 };

	while ((row = parsed_caller(report, row)))
		vector_push(&callers, parsed_value(report, row, "frame") ?: "");
	for (size_t i = callers.count; i--;)
		buffer_format(out, "%s%s", i + 1 == callers.count ? " under=" : ";",
			      callers.items[i]);
}

static void list_rows(const struct parsed_report *report, bool unmatched, struct listing *listing)
{
	CLEANUP(buffer_destroy) struct buffer line = { 0 };

	vector_each(row, &report->rows) {
		if (unmatched && row->matched)
			continue;
		line.count = 0;
		buffer_append_text(&line, part_names[row->part]);
		parsed_each_field(field, report, row)
			if (field->value && *field->value)
				buffer_format(&line, " %s=%s", field->name, field->value);
		append_callers(report, row, &line);
		vector_push(&listing->lines, arena_copy_text(&listing->arena, buffer_text(&line)));
	}
}

static int compare_lines(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void flush_sorted(struct listing *listing, const char *prefix, struct buffer *out)
{
	vector_sort(&listing->lines, compare_lines);
	vector_each(line, &listing->lines)
		buffer_format(out, "%s%s\n", prefix, *line);
	listing->lines.count = 0;
}

void canonical_append_answer(const struct parsed_report *report, struct buffer *out)
{
	CLEANUP(listing_destroy) struct listing listing = { 0 };

	list_rows(report, false, &listing);
	order_list_ranks(report, false, &listing.arena, &listing.lines);
	flush_sorted(&listing, "", out);
}

void canonical_append_difference(const struct parsed_report *reference,
				 const struct parsed_report *tested, struct buffer *out)
{
	CLEANUP(listing_destroy) struct listing listing = { 0 };

	list_rows(reference, true, &listing);
	flush_sorted(&listing, "- ", out);
	list_rows(tested, true, &listing);
	order_list_ranks(tested, true, &listing.arena, &listing.lines);
	order_list_inversions(reference, tested, &listing.arena, &listing.lines);
	flush_sorted(&listing, "+ ", out);
}
