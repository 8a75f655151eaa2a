#include "analysis/report/grid.h"

#include "base/text.h"

#define GAP "  "

/* perf leaves room for an address where an object or a symbol is unknown. */
#define UNKNOWN_OBJECT_WIDTH 16
#define UNKNOWN_SYMBOL_WIDTH 22

/* How far ahead of the entry being formatted its rows are fetched. */
#define LOOKAHEAD 8

static bool is_constant(const struct hist *hist, struct field field)
{
	return !field.measure && filter_only_value(&hist->filter, hist->plan.keys[field.key].name);
}

bool grid_leaves_out(const struct hist *hist, struct field field)
{
	vector_each(other, &hist->plan.columns)
		if (!other->measure && !is_constant(hist, *other))
			return is_constant(hist, field);
	return false;
}

/* A separator inside a name would make a column of its own. */
static void hide_separators(char *text, const char *separator)
{
	while (*separator && (text = strstr(text, separator)))
		*text++ = '.';
}

static void append_key(struct grid *grid, const struct entry *entry, const struct subject *subject,
		       struct grid_column *column)
{
	struct hist *hist = grid->hist;
	struct key_input input = hist_key_input(hist, subject, column->field.key);
	struct identity identity = entry_identity(hist, entry, column->field.key);
	const struct key *key = input.key;
	size_t start = grid->cells.count;

	if (key->scales) {
		u64 sums[SUM_COUNT];

		entry_sums(hist, entry, grid->section->members.items[0], sums);
		identity.number *= sums[SUM_SAMPLES];
	}
	if (key->style == STYLE_SYMBOL)
		buffer_append(&grid->cells,
			      (char[]){ '[', cpu_mode_letter(input.place.mode), ']', ' ' }, 4);
	else if (key->style == STYLE_THREAD)
		buffer_format(&grid->cells, "%7" PRId64 ":", key_signed_number(identity));
	grid->scratch.count = 0;
	entry_append_key(&grid->scratch, &input, identity);
	text_append_printable(&grid->cells, buffer_text(&grid->scratch));
	if (hist->settings->separator)
		hide_separators(buffer_text(&grid->cells) + start, hist->settings->separator);

	if (key->named || key->style)
		column->width = MAX(column->width, grid->cells.count - start);
	if (key->named && !identity.name)
		column->width = MAX(column->width, (size_t)(key->style ? UNKNOWN_SYMBOL_WIDTH
								       : UNKNOWN_OBJECT_WIDTH));
	buffer_repeat(&grid->cells, 0, 1);
}

static struct grid_column column_for(const struct grid *grid, struct field field)
{
	const struct hist *hist = grid->hist;
	const struct measure *measure = field.measure;

	if (!measure) {
		const struct key *key = &hist->plan.keys[field.key];

		return (struct grid_column){ field, key->title,
					     MAX(key->width, strlen(key->title)) };
	}
	bool self = measure == &report_measures[MEASURE_OVERHEAD] && hist->plan.children &&
		    !hist->settings->fields;
	size_t repeats = measure_is_of_branches(measure) ? 1 : grid->section->members.count;
	return (struct grid_column){ field, self ? "Self" : measure->title,
				     measure->width * repeats };
}

void grid_create(struct grid *grid, struct hist *hist, const struct section *section)
{
	*grid = (struct grid){ hist, section };
	vector_each(field, &hist->plan.columns)
		if (!grid_leaves_out(hist, *field))
			vector_push(&grid->columns, column_for(grid, *field));
	for (size_t i = 0; i < section->entry_count; i++) {
		const struct entry *entry = &hist->entries.items[section->first_entry + i];

		if (i + 2 * LOOKAHEAD < section->entry_count) {
			__builtin_prefetch(
				rows_at(&hist->rollup.rows, entry[2 * LOOKAHEAD].first_row));
			__builtin_prefetch(entry_tally_row(hist, &entry[LOOKAHEAD]));
		}
		if (!entry_is_shown(hist, section, entry))
			continue;
		struct subject subject = entry_subject(hist, entry);
		vector_each(column, &grid->columns)
			if (!column->field.measure)
				append_key(grid, entry, &subject, column);
	}
}

void grid_destroy(struct grid *grid)
{
	vector_destroy(&grid->columns);
	buffer_destroy(&grid->cells);
	buffer_destroy(&grid->scratch);
}

static void pad(struct buffer *out, size_t used, size_t width)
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
		buffer_format(out, measure && !measure_is_of_branches(measure) ? "%*s" : "%-*s",
			      (int)column->width, column->title);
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

/* Leaves the measure's text in the scratch buffer. */
static void format_measure(struct grid *grid, struct grid_column *column, const struct entry *entry,
			   u32 event)
{
	const struct measure *measure = column->field.measure;
	struct column typed = measure_column(measure);
	u64 sums[SUM_COUNT];

	entry_sums(grid->hist, entry, event, sums);
	struct cell cell = measure_value(measure, sums, grid->hist->event_sums[event]);
	grid->scratch.count = 0;
	if (typed.type != COLUMN_REAL) {
		buffer_append_decimal(&grid->scratch, cell.number);
		return;
	}
	if (!*column->last_text || column->last_real != cell.real)
		snprintf(column->last_text, sizeof(column->last_text), "%.*f%s", typed.decimals,
			 cell.real, measure->form == MEASURE_MEAN ? "" : "%");
	column->last_real = cell.real;
	buffer_append_text(&grid->scratch, column->last_text);
}

static void append_measure(struct grid *grid, struct grid_column *column, const struct entry *entry,
			   struct buffer *out)
{
	const struct measure *measure = column->field.measure;

	vector_each(member, &grid->section->members) {
		format_measure(grid, column, entry, *member);
		if (!measure_is_of_branches(measure)) {
			buffer_append_text(out, " ");
			pad(out, grid->scratch.count + 1,
			    grid->hist->settings->separator ? 0 : measure->width);
		}
		buffer_append(out, grid->scratch.items, grid->scratch.count);
		if (measure_is_of_branches(measure))
			break;
	}
}

void grid_append_row(struct grid *grid, const struct entry *entry, struct buffer *out)
{
	const char *separator = grid->hist->settings->separator;

	vector_each(column, &grid->columns) {
		if (!separator || column > grid->columns.items)
			buffer_append_text(out, separator ?: GAP);
		size_t start = out->count;
		if (column->field.measure) {
			append_measure(grid, column, entry, out);
		} else {
			const char *text = (const char *)grid->cells.items + grid->next_cell;
			size_t length = strlen(text);

			if (grid->hist->plan.keys[column->field.key].right_aligned)
				pad(out, length, column->width);
			buffer_append(out, text, length);
			grid->next_cell += length + 1;
		}
		/* perf pads the last column too, which can make its output many times larger. */
		if (column < vector_last(&grid->columns))
			pad(out, out->count - start, column->width);
	}
	buffer_append_text(out, "\n");
}
