#include "analysis/report/grid.h"

#include "analysis/report/widths.h"
#include "base/text.h"

#define GAP "  "

static bool is_constant(const struct hist *hist, struct field field)
{
	return !field.measure && filter_only_value(&hist->filter, hist->plan.keys[field.key].name);
}

/* A filter has made the column say the same in every row, and it is not the last key left. */
static bool is_left_out(const struct hist *hist, struct field field)
{
	vector_each(other, &hist->plan.columns)
		if (!other->measure && !is_constant(hist, *other))
			return is_constant(hist, field);
	return false;
}

/* Makes the end of the texts safe for a terminal. A separator in it would make a column. */
static void escape_from(struct grid *grid, size_t start)
{
	const char *separator = grid->hist->settings->separator;
	u8 odd = 0;

	for (size_t i = start; i < grid->texts.count; i++)
		odd |= (u8)(grid->texts.items[i] - ' ') > '~' - ' ';
	if (odd) {
		AUTO_FREE char *raw = memory_copy_text(buffer_text(&grid->texts) + start);

		grid->texts.count = start;
		text_append_printable(&grid->texts, raw);
	}
	if (separator && *separator)
		for (char *text = buffer_text(&grid->texts) + start;
		     (text = strstr(text, separator));)
			*text++ = '.';
}

static struct grid_cell format_cell(struct grid *grid, struct widths *widths,
				    const struct entry *entry, struct identity identity,
				    struct grid_column *column)
{
	struct hist *hist = grid->hist;
	struct subject subject = entry_subject(hist, entry);
	struct key_input input = hist_key_input(hist, &subject, column->field.key);
	const struct key *key = input.key;
	size_t start = grid->texts.count;

	if (key->style == STYLE_SYMBOL)
		buffer_append(&grid->texts,
			      (char[]){ '[', cpu_mode_letter(input.place.mode), ']', ' ' }, 4);
	else if (key->style == STYLE_THREAD)
		buffer_format(&grid->texts, "%7" PRId64 ":", key_signed_number(identity));
	entry_append_key(&grid->texts, &input, identity);
	size_t plain = grid->texts.count - start;
	if (identity.name || !key->named || hist->settings->separator)
		escape_from(grid, start);

	size_t length = grid->texts.count - start;
	size_t wanted = widths_measure(widths, &subject, &input, identity, length);
	/* An escaped name is never cut. */
	column->width = MAX(column->width, length > plain ? length + 2 : wanted);
	return (struct grid_cell){ start, MIN(length, BIT(24) - 1) };
}

static inline struct grid_cell find_cell(struct grid *grid, struct widths *widths,
					 const struct entry *entry, struct grid_column *column)
{
	const struct hist *hist = grid->hist;
	struct identity identity = entry_identity(hist, entry, column->field.key);

	if (hist->plan.keys[column->field.key].scales)
		identity.number *= row_sum(
			hist, entry_row(hist, entry, grid->section->members.items[0]), SUM_SAMPLES);
	if (!column->remembers)
		return format_cell(grid, widths, entry, identity, column);

	struct remembered_cell *known =
		&column->memory[(hash_word(identity.number + identity.name) >> 32) % GRID_MEMORY];
	if (unlikely(!known->cell.length || known->identity.name != identity.name ||
		     known->identity.number != identity.number))
		*known = (struct remembered_cell){ identity, format_cell(grid, widths, entry,
									 identity, column) };
	return known->cell;
}

/* Whether the key's text, and the width that it asks for, are the same for any first sample. */
static bool follows_from_identity(const struct hist *hist, const struct key *key)
{
	if (key->facet == FACET_COMM)
		return !hist->tally.word_of[FACET_THREAD];
	if (key->facet == FACET_OBJECT)
		return hist->plan.mode != REPORT_BRANCH;
	return !key->place && !key->style;
}

static struct grid_column column_for(const struct grid *grid, struct field field)
{
	const struct hist *hist = grid->hist;
	const struct measure *measure = field.measure;

	if (!measure) {
		const struct key *key = &hist->plan.keys[field.key];

		return (struct grid_column){ field, key->title, .right_aligned = key->right_aligned,
					     .remembers = follows_from_identity(hist, key) };
	}
	bool self = measure == &report_measures[MEASURE_OVERHEAD] && hist->plan.children &&
		    !hist->settings->fields;
	size_t repeats = measure_is_of_branches(measure) ? 1 : grid->section->members.count;
	return (struct grid_column){ field, self ? "Self" : measure->title,
				     measure->width * repeats };
}

static void settle_widths(struct grid *grid, const struct widths *widths)
{
	const struct plan *plan = &grid->hist->plan;

	vector_each(column, &grid->columns) {
		size_t index = column - grid->columns.items;
		const struct key *key = &plan->keys[column->field.key];

		if (column->field.measure)
			continue;
		column->width = MAX(column->width, widths_least(widths, key));
		if (index < plan->widths.count && plan->widths.items[index])
			column->width = plan->widths.items[index];
		column->most = widths_most(key, column->width);
	}
}

void grid_create(struct grid *grid, struct hist *hist, const struct section *section)
{
	CLEANUP(widths_destroy) struct widths widths;

	widths_create(&widths, hist);
	*grid = (struct grid){ hist, section };
	vector_each(field, &hist->plan.columns)
		if (!is_left_out(hist, *field))
			vector_push(&grid->columns, column_for(grid, *field));
	for (size_t i = 0; i < section->entry_count; i++) {
		const struct entry *entry = &hist->entries.items[section->first_entry + i];

		entry_fetch_ahead(hist, section, i);
		if (!entry_is_shown(hist, section, entry))
			continue;
		vector_each(column, &grid->columns)
			if (!column->field.measure)
				vector_push(&grid->cells, find_cell(grid, &widths, entry, column));
	}
	settle_widths(grid, &widths);
}

void grid_destroy(struct grid *grid)
{
	vector_each(column, &grid->columns)
		buffer_destroy(&column->last_text);
	vector_destroy(&grid->columns);
	buffer_destroy(&grid->texts);
	vector_destroy(&grid->cells);
}

static inline void pad(struct buffer *out, size_t used, size_t width)
{
	if (used < width)
		buffer_repeat(out, ' ', width - used);
}

void grid_append_titles(const struct grid *grid, struct buffer *out)
{
	const char *separator = grid->hist->settings->separator;

	buffer_append_text(out, "# ");
	vector_each(column, &grid->columns) {
		const struct measure *measure = column->field.measure;

		if (column > grid->columns.items)
			buffer_append_text(out, separator ?: GAP);
		buffer_format(out, measure && !measure_is_of_branches(measure) ? "%*.*s" : "%-*.*s",
			      (int)column->width, (int)column->width, column->title);
	}
	buffer_append_text(out, "\n");
	if (separator)
		return;
	vector_each(column, &grid->columns) {
		buffer_append_text(out, column > grid->columns.items ? GAP : "# ");
		buffer_repeat(out, '.', column->width);
	}
	buffer_append_text(out, "\n#\n");
}

static void format_measure(const struct grid *grid, struct grid_column *column, struct cell cell)
{
	const struct measure *measure = column->field.measure;
	struct column typed = measure_column(measure);
	bool percent = typed.type == COLUMN_REAL && measure->form != MEASURE_MEAN;
	bool bare = measure_is_of_branches(measure);
	int width = bare || grid->hist->settings->separator ? 0 : measure->width - 1 - percent;

	column->last_text.count = 0;
	buffer_append_text(&column->last_text, bare ? "" : " ");
	if (typed.type == COLUMN_REAL)
		buffer_format(&column->last_text, "%*.*f%s", width, typed.decimals, cell.real,
			      percent ? "%" : "");
	else
		buffer_format(&column->last_text, "%*" PRIu64, width, cell.number);
}

static void append_measure(const struct grid *grid, struct grid_column *column,
			   const struct entry *entry, struct buffer *out)
{
	const struct hist *hist = grid->hist;
	const struct measure *measure = column->field.measure;

	vector_each(member, &grid->section->members) {
		const u64 *row = entry_row(hist, entry, *member);
		u64 sum = row_sum(hist, row, measure->sum);
		u64 over = measure->form == MEASURE_SHARE ? 0 : row_sum(hist, row, measure->over);

		if (!column->last_text.count || sum != column->last_sum ||
		    over != column->last_over || *member != column->last_event)
			format_measure(grid, column, row_measure(hist, row, *member, measure));
		column->last_sum = sum;
		column->last_over = over;
		column->last_event = *member;
		buffer_append(out, column->last_text.items, column->last_text.count);
		if (measure_is_of_branches(measure))
			break;
	}
}

/* Writes a key's text over the blanks of its column. Gives its end. */
static inline u8 *put_cell(struct grid *grid, const struct grid_column *column, u8 *at)
{
	struct grid_cell cell = grid->cells.items[grid->next_cell++];
	const u8 *text = grid->texts.items + cell.start;
	size_t length = cell.length, shown = MIN(length, column->most);

	/* A cut must not fall inside a character. */
	while (shown < length && shown && (text[shown] & 0xc0) == 0x80)
		shown--;
	if (unlikely(column->right_aligned) && shown < column->width)
		at += column->width - shown;
	return mempcpy(at, text, shown);
}

void grid_append_row(struct grid *grid, const struct entry *entry, struct buffer *out)
{
	const char *separator = grid->hist->settings->separator;
	const struct grid_column *last = vector_last(&grid->columns);

	for (struct grid_column *column = grid->columns.items; column <= last; column++) {
		if (!separator)
			buffer_append_text(out, GAP);
		else if (column > grid->columns.items)
			buffer_append_text(out, separator);
		size_t start = out->count;
		if (column->field.measure) {
			append_measure(grid, column, entry, out);
			pad(out, out->count - start, column < last ? column->width : 0);
			continue;
		}
		/* perf pads the last column too, which can make its output many times larger. */
		size_t width = column < last || column->right_aligned ? column->width : 0;
		u8 *at = buffer_extend(out, width + grid->cells.items[grid->next_cell].length);
		u8 *end = put_cell(grid, column, memset(at, ' ', width));
		out->count = start + MAX((size_t)(end - at), width);
	}
	buffer_append_text(out, "\n");
}
