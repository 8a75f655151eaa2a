#include "hist/stdio_hierarchy.h"

#include "base/text.h"
#include "hist/hierarchy.h"
#include "hist/stdio_cells.h"

#define INDENT 3

static size_t level_of(const struct stdio_columns *layout, const struct stdio_column *column)
{
	return layout->hist->plan.level_of[column->field.key];
}

/* A bit for each level that has a column. An event may lack a tracepoint's field. */
static u64 shown_levels(const struct stdio_columns *layout)
{
	u64 levels = 0;

	vector_each(column, &layout->columns)
		if (!column->field.measure)
			levels |= BIT(level_of(layout, column));
	return levels;
}

static size_t depth_of(const struct stdio_columns *layout, size_t level)
{
	return __builtin_popcountll(shown_levels(layout) & (BIT(level) - 1));
}

/* The room between the numbers and the keys, so that the numbers can step right. */
static size_t margin_of(const struct stdio_columns *layout)
{
	size_t levels = __builtin_popcountll(shown_levels(layout));

	return layout->hist->settings->separator || !levels ? 0 : INDENT * (levels - 1);
}

static const char *gap_of(const struct stdio_columns *layout)
{
	return layout->hist->settings->separator ?: STDIO_GAP;
}

/* Of the widest level, with its indent. */
static size_t keys_width(const struct stdio_columns *layout)
{
	size_t widest = 0, width = 0, level = SIZE_MAX;

	vector_each(column, &layout->columns) {
		if (column->field.measure)
			continue;
		width = column->width +
			(level_of(layout, column) == level
				 ? width + strlen("+")
				 : INDENT * depth_of(layout, level_of(layout, column)));
		level = level_of(layout, column);
		widest = MAX(widest, width);
	}
	return widest;
}

void stdio_hierarchy_append_titles(const struct stdio_columns *layout, struct buffer *out)
{
	CLEANUP(buffer_destroy) struct buffer numbers = { 0 }, keys = { 0 };

	buffer_repeat(&numbers, ' ', margin_of(layout));
	vector_each(column, &layout->columns) {
		if (column->field.measure) {
			buffer_format(&numbers, "%s%*s",
				      column > layout->columns.items ? column->gap : "",
				      (int)column->width, column->title);
			continue;
		}
		if (keys.count)
			buffer_append_text(&keys,
					   level_of(layout, column) == level_of(layout, column - 1)
						   ? "+"
						   : " / ");
		text_append_printable(&keys, column->title + strspn(column->title, " "));
		while (keys.count && *vector_last(&keys) == ' ')
			keys.count--;
	}
	const char *gap = numbers.count && keys.count ? gap_of(layout) : "";

	stdio_columns_append_spans(layout, margin_of(layout), out);
	buffer_format(out, "# %s%s%s\n# ", buffer_text(&numbers), gap, buffer_text(&keys));
	buffer_repeat(out, '.', numbers.count);
	buffer_append_text(out, gap);
	buffer_repeat(out, '.', MAX(keys.count, keys_width(layout)));
	buffer_append_text(out, "\n#\n");
}

/* Keys start at the left of their columns here, whatever they do in a flat report. */
static void append_key(struct stdio_columns *layout, struct stdio_column *column,
		       const struct entry *entry, struct buffer *out)
{
	const size_t start = out->count + strlen(column->gap);

	stdio_cell_append(layout, column, entry, out);
	size_t blanks = strspn(buffer_text(out) + start, " ");
	out->count -= blanks;
	memmove(out->items + start, out->items + start + blanks, out->count - start);
}

static void append_no_entry(const struct stdio_columns *layout, size_t level, struct buffer *out)
{
	size_t width = INDENT * depth_of(layout, level) + margin_of(layout);

	vector_each(column, &layout->columns)
		if (column->field.measure)
			width += strlen(column->gap) + column->width;
	buffer_repeat(out, ' ', width + strlen(gap_of(layout)));
	buffer_format(out, "no entry >= %.2f%%\n", layout->hist->plan.percent_limit);
}

void stdio_hierarchy_append_row(struct stdio_columns *layout, size_t index, struct buffer *out)
{
	const struct hist *hist = layout->hist;
	const struct entry *entry = &hist->entries.items[layout->section->first_entry + index];
	const size_t level = entry_level(hist, entry);
	const u64 levels = shown_levels(layout);

	if (!(levels & BIT(level)) && (levels || level))
		return;
	buffer_repeat(out, ' ', INDENT * depth_of(layout, level));
	vector_each(column, &layout->columns)
		if (column->field.measure)
			stdio_cell_append(layout, column, entry, out);
	buffer_repeat(out, ' ', margin_of(layout));
	vector_each(column, &layout->columns)
		if (!column->field.measure && level_of(layout, column) == level)
			append_key(layout, column, entry, out);
	while (out->count && *vector_last(out) == ' ')
		out->count--;
	buffer_append_text(out, "\n");
	if (hierarchy_hides_children(hist, layout->section, index))
		append_no_entry(layout, level + 1, out);
}
