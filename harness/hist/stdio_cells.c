#include "hist/stdio_cells.h"

#include "base/colour.h"
#include "base/text.h"
#include "hist/place_keys.h"

/* Makes the end of a text safe for a terminal. A separator in it would make a column. */
static void escape_from(struct buffer *text, size_t start, const char *separator)
{
	if (text->count > start && !text_is_plain(text->items + start, text->count - start)) {
		AUTO_FREE char *raw = memory_copy_text(buffer_text(text) + start);

		text->count = start;
		text_append_printable(text, raw);
	}
	if (separator)
		for (char *found = buffer_text(text) + start; (found = strstr(found, separator));)
			*found++ = '.';
}

bool stdio_cell_append_key(struct buffer *out, const struct key_input *input,
			   struct identity identity)
{
	const char *separator = input->hist->settings->separator;
	const struct key *key = input->key;
	size_t start = out->count;

	if (key->style == STYLE_SYMBOL) {
		buffer_append_text(out, "[.] ");
		out->items[start + 1] = key_letter(input);
	} else if (key->style == STYLE_THREAD) {
		buffer_format(out, "%7" PRId64 ":", key_signed_number(identity));
	}
	entry_append_key(out, input, identity);
	size_t plain = out->count;
	if (identity.name || !key->named || separator)
		escape_from(out, start, separator);
	return out->count > plain;
}

static inline void pad(struct buffer *out, size_t used, size_t width)
{
	if (used < width)
		buffer_repeat(out, ' ', width - used);
}

static void format_measure(const struct stdio_columns *layout, struct stdio_column *column,
			   struct cell cell)
{
	const struct measure *measure = column->field.measure;
	struct column typed = measure_column(measure);
	bool percent = typed.type == COLUMN_REAL && measure->form != MEASURE_MEAN;
	bool bare = measure_is_of_branches(measure);
	bool separated = layout->hist->settings->separator && measure->form != MEASURE_PART;
	int width = bare || separated ? 0 : measure->width - 1 - percent;
	bool coloured = layout->colour && !layout->hist->settings->separator &&
			measure_is_of_event(measure);

	column->last_text.count = 0;
	if (!cell.present) {
		buffer_format(&column->last_text, "%*s", (int)measure->width, "N/A");
		return;
	}
	if (coloured)
		colour_begin(&column->last_text, cell.real);
	buffer_append_text(&column->last_text, bare ? "" : " ");
	if (typed.type == COLUMN_REAL)
		buffer_format(&column->last_text, "%*.*f%s", width, typed.decimals, cell.real,
			      percent ? "%" : "");
	else
		buffer_format(&column->last_text, "%*" PRIu64, width, cell.number);
	if (coloured)
		colour_end(&column->last_text, cell.real);
}

static void append_measure(const struct stdio_columns *layout, struct stdio_column *column,
			   const struct entry *entry, struct buffer *out)
{
	const struct hist *hist = layout->hist;
	const struct measure *measure = column->field.measure;

	vector_each(member, &layout->section->members) {
		const u64 *row = entry_row(hist, entry, *member);
		u64 sum = row_sum(hist, row, measure->sum);
		u64 over = measure_is_of_event(measure) ? 0 : row_sum(hist, row, measure->over);

		if (!column->last_text.count || sum != column->last_sum ||
		    over != column->last_over || *member != column->last_event)
			format_measure(layout, column, row_measure(hist, row, *member, measure));
		column->last_sum = sum;
		column->last_over = over;
		column->last_event = *member;
		buffer_append(out, column->last_text.items, column->last_text.count);
		if (is_leaders_alone(measure) || !plan_knows_measure(&hist->plan, measure))
			break;
	}
}

/* Cuts and pads the text from `start` on to fit its column. The mark that ends it is never cut. */
static void fit(const struct stdio_column *column, struct buffer *out, size_t start,
		const char *mark)
{
	size_t length = out->count - start - strlen(mark), shown = MIN(length, column->most);

	/* A cut must not fall inside a character. */
	while (shown < length && shown && (out->items[start + shown] & 0xc0) == 0x80)
		shown--;
	out->count = start + shown;
	buffer_append_text(out, mark);
	shown = out->count - start;
	pad(out, shown, column->padded ? column->width : 0);
	if (column->right_aligned && shown < column->width) {
		memmove(out->items + out->count - shown, out->items + start, shown);
		memset(out->items + start, ' ', column->width - shown);
	}
}

static void format_cell(struct stdio_columns *layout, const struct stdio_column *column,
			const struct entry *entry, struct identity identity, struct buffer *out)
{
	struct hist *hist = layout->hist;
	struct key_input input = { hist, &hist->plan.keys[column->field.key] };

	if (symbol_needs_no_place(input.key, identity))
		input.place.mode = entry_origin_part(hist, entry, &hist->rollup.mode);
	else
		hist_key_input(hist, entry_origin(hist, entry), column->field.key, &input);
	buffer_append_text(out, column->gap);
	size_t start = out->count;
	stdio_cell_append_key(out, &input, identity);
	/* As in perf, a bare address is never cut. */
	if (input.key->show == show_symbol && !identity.name)
		pad(out, out->count - start, column->padded ? column->width : 0);
	else
		fit(column, out, start, symbol_mark(input.key, identity));
}

static inline void append_cell(struct stdio_columns *layout, struct stdio_column *column,
			       const struct entry *entry, struct buffer *out)
{
	struct identity identity = shown_identity(layout, entry, column->field.key);

	if (!column->caches) {
		format_cell(layout, column, entry, identity, out);
		return;
	}
	if (unlikely(!find_cell(column, identity))) {
		column->last_cell->text.count = 0;
		format_cell(layout, column, entry, identity, &column->last_cell->text);
	}
	buffer_append(out, column->last_cell->text.items, column->last_cell->text.count);
}

static void append_measure_cell(struct stdio_columns *layout, struct stdio_column *column,
				const struct entry *entry, struct buffer *out)
{
	buffer_append_text(out, column->gap);
	size_t start = out->count;
	append_measure(layout, column, entry, out);
	pad(out, out->count - start, column->padded ? column->width : 0);
}

void stdio_cell_append(struct stdio_columns *layout, struct stdio_column *column,
		       const struct entry *entry, struct buffer *out)
{
	if (column->field.measure)
		append_measure_cell(layout, column, entry, out);
	else
		append_cell(layout, column, entry, out);
}

/* False, with nothing done, if the new cell has another length than the last line's. */
static bool replace_cell(struct stdio_columns *layout, struct stdio_column *column,
			 const struct entry *entry, size_t start)
{
	layout->cell.count = 0;
	stdio_cell_append(layout, column, entry, &layout->cell);
	if (layout->cell.count != column->end - start || !layout->cell.count)
		return false;
	memcpy(layout->last_line.items + start, layout->cell.items, layout->cell.count);
	return true;
}

/* Neighbouring rows share most cells, so each line is made by changing the last. */
void stdio_columns_append_row(struct stdio_columns *layout, const struct entry *entry,
			      struct buffer *out)
{
	const u64 *row = entry_first_row(layout->hist, entry);
	struct buffer *line = &layout->last_line;
	size_t at = 0, start = 0;

	for (; layout->last_row && at < layout->columns.count; at++) {
		struct stdio_column *column = &layout->columns.items[at];

		if (cell_may_differ(column, row, layout->last_row) &&
		    !(column->padded && replace_cell(layout, column, entry, start)))
			break;
		start = column->end;
	}
	for (line->count = start; at < layout->columns.count; at++) {
		stdio_cell_append(layout, &layout->columns.items[at], entry, line);
		layout->columns.items[at].end = line->count;
	}
	layout->last_row = row;
	buffer_append(out, line->items, line->count);
	buffer_append_text(out, "\n");
}
