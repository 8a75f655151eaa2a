#include "hist/stdio_columns.h"

#include "base/parallel.h"
#include "hist/breakdowns.h"
#include "hist/place_keys.h"
#include "hist/stdio_cells.h"
#include "hist/trace_keys.h"
#include "hist/widths.h"

/* Fewer entries than this are not worth a thread. */
#define LEAST_WORKER_ENTRIES 4096

static const struct event *event_of(const struct stdio_columns *layout)
{
	return layout->hist->replay->capture->events.items[layout->section->first_event];
}

static bool is_constant(const struct hist *hist, struct field field)
{
	return !field.measure && filter_only_value(&hist->filter, hist->plan.keys[field.key].name);
}

/* A filter has made the column say the same in every row, and another key than a field
 * of tracepoints is left. */
static bool is_left_out(const struct hist *hist, struct field field)
{
	if (hist->plan.hierarchy)
		return false;
	vector_each(other, &hist->plan.columns)
		if (!other->measure && !hist->plan.keys[other->key].trace &&
		    !is_constant(hist, *other))
			return is_constant(hist, field);
	return false;
}

/* NULL unless the column is a part of one. */
static const struct breakdown *breakdown_of(struct field field)
{
	return field.measure && field.measure->form == MEASURE_PART
		       ? breakdown_of_sum(field.measure->sum)
		       : NULL;
}

static bool is_empty_part(const struct stdio_columns *layout, struct field field)
{
	return breakdown_of(field) &&
	       !layout->hist->event_sums[layout->section->members.items[0]][field.measure->sum];
}

/* A breakdown's parts stand side by side, as one column. */
static bool continues_breakdown(const struct stdio_columns *layout,
				const struct stdio_column *column)
{
	return column > layout->columns.items && column <= vector_last(&layout->columns) &&
	       breakdown_of(column->field) &&
	       breakdown_of(column->field) == breakdown_of(column[-1].field);
}

static void measure_cell(struct stdio_columns *layout, struct widths *widths,
			 const struct entry *entry, struct stdio_column *column)
{
	struct hist *hist = layout->hist;
	struct identity identity = shown_identity(layout, entry, column->field.key);

	if (column->caches && find_cell(column, identity))
		return;
	if (!identity.name &&
	    symbol_needs_no_place(&hist->plan.keys[column->field.key], identity)) {
		column->width = MAX(column->width, WIDTHS_UNKNOWN_SYMBOL);
		return;
	}

	/* The place of a first sample is slow to fetch. */
	struct origin origin = { 0 };
	struct key_input input = { hist, &hist->plan.keys[column->field.key] };

	if (!symbol_needs_no_place(input.key, identity)) {
		origin = entry_origin(hist, entry);
		hist_key_input(hist, origin, column->field.key, &input);
	}
	column->last_text.count = 0;
	bool escaped = stdio_cell_append_key(&column->last_text, &input, identity);
	size_t length = column->last_text.count;
	size_t wanted = widths_measure(widths, &origin, &input, identity,
				       length - strlen(symbol_mark(input.key, identity)));
	/* An escaped name is never cut. */
	column->width = MAX(column->width, escaped ? length + 2 : wanted);
}

/* Any order will do, and that of the rollup's rows is the quickest. */
static void measure_rows(struct stdio_columns *layout, struct widths *widths, size_t row,
			 size_t count)
{
	const struct hist *hist = layout->hist;
	CLEANUP(vector_destroy) struct VECTOR(struct stdio_column *) measured = { 0 };

	vector_each(column, &layout->columns)
		if (!column->field.measure && widths_vary(&hist->plan.keys[column->field.key]))
			vector_push(&measured, column);
	for (const u64 *last = NULL; count--;) {
		struct entry entry = entry_from_row(hist, row);

		row += entry.row_count;
		if (!entry_is_shown(hist, layout->section, &entry))
			continue;

		const u64 *words = entry_first_row(hist, &entry);
		const size_t level = entry_level(hist, &entry);

		vector_each(column, &measured)
			if (cell_may_differ(*column, words, last) &&
			    hist->plan.level_of[(*column)->field.key] == level)
				measure_cell(layout, widths, &entry, *column);
		last = hist->plan.hierarchy ? NULL : words;
	}
}

struct measuring {
	size_t share_count;
	struct measured_share {
		struct stdio_columns layout;
		struct widths widths; /* a copy, which borrows the original's map */
	} shares[REPLAY_WORKER_LIMIT];
};

static void measure_share(void *context, size_t index)
{
	struct measuring *measuring = context;
	struct measured_share *share = &measuring->shares[index];
	const struct hist_section *section = share->layout.section;
	size_t first = parallel_part_start(section->entry_count, measuring->share_count, index);
	size_t end = parallel_part_start(section->entry_count, measuring->share_count, index + 1);

	measure_rows(&share->layout, &share->widths, section->first_row + first, end - first);
}

/*
 * One worker measures a group, whose entries have several rows each, and branches, whose widths may
 * load symbols and so add notes.
 */
static void measure_columns(struct stdio_columns *layout, struct widths *widths)
{
	const struct hist *hist = layout->hist;
	const bool alone = hist->grouped || hist->plan.mode == REPORT_BRANCH;
	struct measuring measuring = { alone ? 1 : layout->workers };

	for (size_t i = 0; i < measuring.share_count; i++) {
		stdio_columns_copy(&measuring.shares[i].layout, layout);
		measuring.shares[i].widths = *widths;
	}
	parallel_run(measuring.share_count, measure_share, &measuring);
	for (size_t i = 0; i < measuring.share_count; i++) {
		struct measured_share *share = &measuring.shares[i];

		for (size_t at = 0; at < layout->columns.count; at++)
			layout->columns.items[at].width =
				MAX(layout->columns.items[at].width,
				    share->layout.columns.items[at].width);
		widths->command = MAX(widths->command, share->widths.command);
		stdio_columns_destroy(&share->layout);
	}
}

/* The keys of tracepoints are printed through one shared printer. */
static unsigned choose_workers(const struct hist *hist, const struct hist_section *section)
{
	const size_t least = hist->replay->options.tiny_buffers ? 1 : LEAST_WORKER_ENTRIES;

	if (plan_uses_dimension(&hist->plan, DIMENSION_PAYLOAD))
		return 1;
	return MAX(MIN(hist->replay->workers, section->entry_count / least), 1);
}

/* Whether the key's text, and the width that it asks for, are the same for any first sample. */
static bool follows_from_identity(const struct hist *hist, const struct key *key)
{
	if (key_is_comm(key))
		return !hist->raw.word_of[DIMENSION_THREAD];
	if (key->dimension == DIMENSION_OBJECT)
		return hist->plan.mode != REPORT_BRANCH;
	return !key->place && !key->style && key->dimension != DIMENSION_COMM;
}

static struct stdio_column column_for(const struct stdio_columns *layout, struct field field)
{
	const struct hist *hist = layout->hist;
	const struct measure *measure = field.measure;

	if (!measure) {
		const struct key *key = &hist->plan.keys[field.key];

		return (struct stdio_column){ field, key_title(key, event_of(layout)),
					      .right_aligned = key->right_aligned,
					      .caches = follows_from_identity(hist, key) };
	}
	bool self = measure == &report_measures[MEASURE_OVERHEAD] && hist->plan.shows_children &&
		    !hist->settings->fields && !hist->settings->hierarchy;
	size_t repeats = is_leaders_alone(measure) ? 1 : layout->section->members.count;
	return (struct stdio_column){ field, self ? "Self" : measure->title,
				      measure->width * repeats };
}

static struct cell_source source_of_sum(const struct hist *hist, enum sum sum, bool used)
{
	return (struct cell_source){ hist->rollup.rows.layout.keys + hist->sum_at[sum],
				     used ? UINT64_MAX : 0 };
}

static struct cell_source source_of_part(struct packed part)
{
	return (struct cell_source){ part.word, part.mask << part.shift };
}

static void find_sources(const struct hist *hist, struct stdio_column *column)
{
	const struct measure *measure = column->field.measure;
	const size_t key = column->field.key;

	column->has_other_sources = hist->grouped || !(measure || column->caches);
	if (measure) {
		column->sources[0] = source_of_sum(hist, measure->sum, true);
		column->sources[1] =
			source_of_sum(hist, measure->over, !measure_is_of_event(measure));
	} else {
		column->sources[0] = source_of_part(hist->rollup.names[key]);
		column->sources[1] = source_of_part(hist->rollup.numbers[key]);
		column->sources[2] = source_of_sum(hist, SUM_SAMPLES, hist->plan.keys[key].scales);
	}
}

static void choose_widths(struct stdio_columns *layout, const struct widths *widths)
{
	const struct hist_plan *plan = &layout->hist->plan;

	vector_each(column, &layout->columns) {
		const struct key *key = &plan->keys[column->field.key];

		if (column->field.measure)
			continue;
		column->width = MAX(column->width,
				    key->trace ? trace_field_least_width(key, event_of(layout))
					       : widths_least(widths, key));
		column->width = plan_given_width(plan, column->field) ?: column->width;
		column->most = widths_most(key, column->width);
	}
}

static void prepare_rows(struct stdio_columns *layout, struct stdio_column *column)
{
	const char *separator = layout->hist->settings->separator;

	column->gap = !separator ? STDIO_GAP : column > layout->columns.items ? separator : "";
	if (continues_breakdown(layout, column))
		column->gap = "";
	/* perf pads the last column too, which can make its output many times larger. */
	column->padded = column < vector_last(&layout->columns) || column->right_aligned;
	layout->needs_origins |= !column->field.measure && !column->caches &&
				 !symbol_needs_no_place(&layout->hist->plan.keys[column->field.key],
							(struct identity){ 0 });
}

void stdio_columns_create(struct stdio_columns *layout, struct hist *hist,
			  const struct hist_section *section)
{
	CLEANUP(widths_destroy) struct widths widths;

	widths_create(&widths, hist);
	*layout = (struct stdio_columns){ hist, section, choose_workers(hist, section) };
	vector_each(field, &hist->plan.columns)
		if (!is_left_out(hist, *field) && !is_empty_part(layout, *field) &&
		    (field->measure || key_title(&hist->plan.keys[field->key], event_of(layout))))
			vector_push(&layout->columns, column_for(layout, *field));
	vector_each(column, &layout->columns)
		find_sources(hist, column);
	measure_columns(layout, &widths);
	choose_widths(layout, &widths);
	vector_each(column, &layout->columns)
		prepare_rows(layout, column);
}

void stdio_columns_copy(struct stdio_columns *copy, const struct stdio_columns *layout)
{
	*copy = *layout;
	memset(&copy->columns, 0, sizeof(copy->columns));
	vector_each(column, &layout->columns)
		vector_push(&copy->columns, *column);
	vector_each(column, &copy->columns)
		column->last_cell = column->cells;
}

void stdio_columns_destroy(struct stdio_columns *layout)
{
	vector_each(column, &layout->columns) {
		buffer_destroy(&column->last_text);
		for (size_t i = 0; i < CACHED_CELLS; i++)
			buffer_destroy(&column->cells[i].text);
	}
	vector_destroy(&layout->columns);
	buffer_destroy(&layout->last_line);
	buffer_destroy(&layout->cell);
}

void stdio_columns_append_spans(const struct stdio_columns *layout, size_t margin,
				struct buffer *out)
{
	CLEANUP(buffer_destroy) struct buffer line = { 0 };
	bool any = false;

	vector_each(column, &layout->columns) {
		const struct breakdown *breakdown = breakdown_of(column->field);
		size_t width = column->width;

		buffer_append_text(&line, column > layout->columns.items ? column->gap : "");
		if (!breakdown) {
			buffer_repeat(&line, ' ', width);
			continue;
		}
		for (any = true; continues_breakdown(layout, column + 1); column++)
			width += column[1].width;
		size_t dashes = width - MIN(width, strlen(breakdown->title) + strlen("  "));
		buffer_repeat(&line, '-', dashes / 2);
		buffer_format(&line, " %s ", breakdown->title);
		buffer_repeat(&line, '-', dashes - dashes / 2);
	}
	if (any)
		buffer_format(out, "# %*s%s\n", (int)margin, "", buffer_text(&line));
}

void stdio_columns_append_titles(const struct stdio_columns *layout, struct buffer *out)
{
	const char *separator = layout->hist->settings->separator;

	stdio_columns_append_spans(layout, 0, out);
	buffer_append_text(out, "# ");
	vector_each(column, &layout->columns) {
		const struct measure *measure = column->field.measure;

		if (column > layout->columns.items)
			buffer_append_text(out, column->gap);
		bool right = measure ? !measure_is_of_branches(measure)
				     : layout->hist->plan.keys[column->field.key].trace != NULL;
		buffer_format(out, right ? "%*.*s" : "%-*.*s", (int)column->width,
			      (int)column->width, column->title);
	}
	buffer_append_text(out, "\n");
	if (separator)
		return;
	vector_each(column, &layout->columns) {
		buffer_append_text(out, column > layout->columns.items ? column->gap : "# ");
		buffer_repeat(out, '.', column->width);
	}
	buffer_append_text(out, "\n#\n");
}
