#include "analysis/report/grid.h"

#include "analysis/report/place_keys.h"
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

/* Makes the end of a text safe for a terminal. A separator in it would make a column. */
static void escape_from(struct buffer *text, size_t start, const char *separator)
{
	if (!text_is_plain(text->items + start, text->count - start)) {
		AUTO_FREE char *raw = memory_copy_text(buffer_text(text) + start);

		text->count = start;
		text_append_printable(text, raw);
	}
	if (separator && *separator)
		for (char *found = buffer_text(text) + start; (found = strstr(found, separator));)
			*found++ = '.';
}

/* Appends the text of a key. Gives whether escapes made it longer. */
static bool append_key(struct buffer *out, const struct key_input *input, struct identity identity)
{
	const char *separator = input->hist->settings->separator;
	const struct key *key = input->key;
	size_t start = out->count;

	if (key->style == STYLE_SYMBOL) {
		buffer_append_text(out, "[.] ");
		out->items[start + 1] = cpu_mode_letter(input->place.mode);
	} else if (key->style == STYLE_THREAD) {
		buffer_format(out, "%7" PRId64 ":", key_signed_number(identity));
	}
	entry_append_key(out, input, identity);
	size_t plain = out->count;
	if (identity.name || !key->named || separator)
		escape_from(out, start, separator);
	return out->count > plain;
}

static inline struct identity shown_identity(const struct grid *grid, const struct entry *entry,
					     size_t key)
{
	const struct hist *hist = grid->hist;
	struct identity identity = entry_identity(hist, entry, key);

	if (hist->plan.keys[key].scales)
		identity.number *= row_sum(
			hist, entry_row(hist, entry, grid->section->members.items[0]), SUM_SAMPLES);
	return identity;
}

static inline bool is_remembered(const struct remembered_cell *cell, struct identity identity)
{
	return cell->known && cell->identity.name == identity.name &&
	       cell->identity.number == identity.number;
}

/* Makes `last_cell` the identity's place in the memory. False if it was not there yet. */
static inline bool recall(struct grid_column *column, struct identity identity)
{
	if (likely(is_remembered(column->last_cell, identity)))
		return true;

	struct remembered_cell *cell =
		&column->memory[(hash_word(identity.number + identity.name) >> 32) % GRID_MEMORY];
	bool known = is_remembered(cell, identity);

	column->last_cell = cell;
	cell->identity = identity;
	cell->known = true;
	return known;
}

static void forget(struct grid_column *column)
{
	column->last_cell = column->memory;
	for (size_t i = 0; i < GRID_MEMORY; i++)
		column->memory[i].known = false;
}

static void measure_cell(struct grid *grid, struct widths *widths, const struct entry *entry,
			 struct grid_column *column)
{
	struct hist *hist = grid->hist;
	struct identity identity = shown_identity(grid, entry, column->field.key);
	struct key_input input;

	if (column->remembers && recall(column, identity))
		return;
	if (!identity.name &&
	    symbol_needs_no_place(&hist->plan.keys[column->field.key], identity)) {
		column->width = MAX(column->width, WIDTHS_UNKNOWN_SYMBOL);
		return;
	}

	struct subject subject = entry_subject(hist, entry);
	hist_key_input(hist, subject, column->field.key, &input);
	column->last_text.count = 0;
	bool escaped = append_key(&column->last_text, &input, identity);
	size_t length = column->last_text.count;
	size_t wanted = widths_measure(widths, &subject, &input, identity, length);
	/* An escaped name is never cut. */
	column->width = MAX(column->width, escaped ? length + 2 : wanted);
}

/* Any order will do, and that of the rollup's rows is the quickest. */
static void measure_columns(struct grid *grid, struct widths *widths)
{
	const struct hist *hist = grid->hist;
	CLEANUP(vector_destroy) struct VECTOR(struct grid_column *) measured = { 0 };
	size_t row = grid->section->first_row;

	vector_each(column, &grid->columns)
		if (!column->field.measure && widths_vary(&hist->plan.keys[column->field.key]))
			forget(*vector_push(&measured, column));
	for (size_t i = 0; i < grid->section->entry_count; i++) {
		struct entry entry = entry_from_row(hist, row);

		row += entry.row_count;
		if (entry_is_shown(hist, grid->section, &entry))
			vector_each(column, &measured)
				measure_cell(grid, widths, &entry, *column);
	}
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

static void prepare_rows(struct grid *grid, struct grid_column *column)
{
	const char *separator = grid->hist->settings->separator;

	forget(column);
	column->gap = !separator ? GAP : column > grid->columns.items ? separator : "";
	/* perf pads the last column too, which can make its output many times larger. */
	column->padded = column < vector_last(&grid->columns) || column->right_aligned;
	grid->needs_subjects |= !column->field.measure && !column->remembers &&
				!symbol_needs_no_place(&grid->hist->plan.keys[column->field.key],
						       (struct identity){ 0 });
}

void grid_create(struct grid *grid, struct hist *hist, const struct section *section)
{
	CLEANUP(widths_destroy) struct widths widths;

	widths_create(&widths, hist);
	*grid = (struct grid){ hist, section };
	vector_each(field, &hist->plan.columns)
		if (!is_left_out(hist, *field))
			vector_push(&grid->columns, column_for(grid, *field));
	measure_columns(grid, &widths);
	settle_widths(grid, &widths);
	vector_each(column, &grid->columns)
		prepare_rows(grid, column);
}

void grid_destroy(struct grid *grid)
{
	vector_each(column, &grid->columns) {
		buffer_destroy(&column->last_text);
		for (size_t i = 0; i < GRID_MEMORY; i++)
			buffer_destroy(&column->memory[i].text);
	}
	vector_destroy(&grid->columns);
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

NEVER_INLINE void append_measure(const struct grid *grid, struct grid_column *column,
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

/* Cuts and pads the text from `start` on to fit its column. */
static void fit(const struct grid_column *column, struct buffer *out, size_t start)
{
	size_t length = out->count - start, shown = MIN(length, column->most);

	/* A cut must not fall inside a character. */
	while (shown < length && shown && (out->items[start + shown] & 0xc0) == 0x80)
		shown--;
	out->count = start + shown;
	pad(out, shown, column->padded ? column->width : 0);
	if (column->right_aligned && shown < column->width) {
		memmove(out->items + out->count - shown, out->items + start, shown);
		memset(out->items + start, ' ', column->width - shown);
	}
}

static void format_cell(struct grid *grid, const struct grid_column *column,
			const struct entry *entry, struct identity identity, struct buffer *out)
{
	struct hist *hist = grid->hist;
	struct key_input input = { hist, &hist->plan.keys[column->field.key] };

	if (symbol_needs_no_place(input.key, identity))
		input.place.mode = entry_origin(hist, entry, &hist->rollup.mode);
	else
		hist_key_input(hist, entry_subject(hist, entry), column->field.key, &input);
	buffer_append_text(out, column->gap);
	size_t start = out->count;
	append_key(out, &input, identity);
	fit(column, out, start);
}

static inline void append_cell(struct grid *grid, struct grid_column *column,
			       const struct entry *entry, struct buffer *out)
{
	struct identity identity = shown_identity(grid, entry, column->field.key);

	if (!column->remembers) {
		format_cell(grid, column, entry, identity, out);
		return;
	}
	if (unlikely(!recall(column, identity))) {
		column->last_cell->text.count = 0;
		format_cell(grid, column, entry, identity, &column->last_cell->text);
	}
	buffer_append(out, column->last_cell->text.items, column->last_cell->text.count);
}

/* Whether a measure's whole cell reads as the one above. */
static inline bool repeats(const struct grid *grid, struct grid_column *column,
			   const struct entry *entry)
{
	const struct hist *hist = grid->hist;
	const struct measure *measure = column->field.measure;

	if (hist->grouped || !column->last_cell->known)
		return false;

	const u64 *row = entry_first_row(hist, entry);
	return row_sum(hist, row, measure->sum) == column->last_sum &&
	       (measure->form == MEASURE_SHARE ||
		row_sum(hist, row, measure->over) == column->last_over);
}

static inline void append_measure_cell(struct grid *grid, struct grid_column *column,
				       const struct entry *entry, struct buffer *out)
{
	struct buffer *text = &column->last_cell->text;

	if (!repeats(grid, column, entry)) {
		text->count = 0;
		buffer_append_text(text, column->gap);
		size_t start = text->count;
		append_measure(grid, column, entry, text);
		pad(text, text->count - start, column->padded ? column->width : 0);
		column->last_cell->known = true;
	}
	buffer_append(out, text->items, text->count);
}

void grid_append_row(struct grid *grid, const struct entry *entry, struct buffer *out)
{
	vector_each(column, &grid->columns)
		if (column->field.measure)
			append_measure_cell(grid, column, entry, out);
		else
			append_cell(grid, column, entry, out);
	buffer_append_text(out, "\n");
}
