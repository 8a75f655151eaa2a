/* `perfreplay futex`: who waited on which lock, how often and how long. */
#include "analysis/futex/waits.h"
#include "base/text.h"

struct settings {
	bool all_waits;
	const char *sort;
};

static const struct option_spec options[] = {
	{ "all-waits", 0, OPTION_FLAG, offsetof(struct settings, all_waits), NULL,
	  "also count FUTEX_WAIT_BITSET and the priority-inheritance calls" },
	{ "sort", 's', OPTION_TEXT, offsetof(struct settings, sort), "total|max|count",
	  "put the greatest first (default: as their first waits ended)" },
	{ 0 },
};

/* The numbers of a row, each a u64. */
static const struct figure {
	struct column column;
	size_t offset;
	bool sorts;
} figures[] = {
	{ { "lock", COLUMN_ADDRESS, COLUMN_KEY }, offsetof(struct contention, lock) },
	{ { "count", COLUMN_UNSIGNED, COLUMN_FOLDED }, offsetof(struct contention, count), true },
	{ { "avg", COLUMN_UNSIGNED, COLUMN_DERIVED }, offsetof(struct contention, average) },
	{ { "max", COLUMN_UNSIGNED, COLUMN_FOLDED }, offsetof(struct contention, max), true },
	{ { "min", COLUMN_UNSIGNED, COLUMN_FOLDED }, offsetof(struct contention, min) },
	{ { "total", COLUMN_UNSIGNED, COLUMN_FOLDED }, offsetof(struct contention, total), true },
};

static u64 figure_of(const struct figure *figure, const struct contention *row)
{
	return load_u64((const u8 *)row + figure->offset, false);
}

static struct error *find_sort(const char *name, const struct figure **sort)
{
	struct nearest nearest = { .typed = name };

	for (*sort = figures; *sort < figures + ARRAY_SIZE(figures); ++*sort) {
		if (!(*sort)->sorts)
			continue;
		if (!strcasecmp(name, (*sort)->column.name))
			return NULL;
		nearest_offer(&nearest, (*sort)->column.name);
	}
	return nearest_error(&nearest, "--sort order");
}

static int compare_rows(const void *left, const void *right, void *sort)
{
	const struct contention *a = left, *b = right;

	return (sort ? COMPARE(figure_of(sort, b), figure_of(sort, a)) : 0)
		       ?: COMPARE(a->order, b->order);
}

static void write_text(const struct waits *waits, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer comm = { 0 };

	vector_each(row, &waits->rows) {
		comm.count = 0;
		text_append_printable(&comm, row->comm);
		fprintf(out,
			"%s[%d] lock %" PRIx64 " contended %" PRIu64 " times, %" PRIu64
			" avg ns [max: %" PRIu64 " ns, min %" PRIu64 " ns]\n",
			buffer_text(&comm), row->tid, row->lock, row->count, row->average, row->max,
			row->min);
	}
}

static void add_total(struct table *table, const char *name, u64 number)
{
	table_add_property(table, (struct column){ name, COLUMN_UNSIGNED, COLUMN_DERIVED },
			   cell_number(number));
}

static void fill_table(const struct waits *waits, const struct control_totals *totals,
		       struct table *table)
{
	table_add_column(table, (struct column){ "comm", COLUMN_TEXT, COLUMN_DERIVED });
	table_add_column(table, (struct column){ "tid", COLUMN_SIGNED, COLUMN_KEY });
	for (size_t i = 0; i < ARRAY_SIZE(figures); i++)
		table_add_column(table, figures[i].column);
	table_add_column(table, (struct column){ "mean", COLUMN_REAL, COLUMN_DERIVED, 2 });
	vector_each(row, &waits->rows) {
		struct cell *cell = table_add_row(table);

		*cell++ = cell_text(table, row->comm);
		*cell++ = cell_integer(row->tid);
		for (size_t i = 0; i < ARRAY_SIZE(figures); i++)
			*cell++ = cell_number(figure_of(&figures[i], row));
		*cell = cell_real((double)row->total / (double)(row->count ?: 1));
	}
	add_total(table, "waits", totals->rows.samples);
	add_total(table, "total_wait", totals->rows.period);
	add_total(table, "other_calls", waits->other_calls);
	add_total(table, "unpaired_entries", waits->unpaired_entries);
	add_total(table, "unpaired_exits", waits->unpaired_exits);
}

static struct error *run(struct job *job)
{
	const struct settings *settings = job->settings;
	CLEANUP(waits_destroy) struct waits waits = { 0 };
	const struct figure *sort = NULL;

	if (settings->sort)
		TRY(find_sort(settings->sort, &sort));
	TRY(waits_collect(job, settings->all_waits, &waits));
	if (waits.rows.count)
		qsort_r(waits.rows.items, waits.rows.count, sizeof(*waits.rows.items), compare_rows,
			(void *)sort);
	if (job->table)
		fill_table(&waits, &job->totals, job->table);
	else
		write_text(&waits, job->text);
	return NULL;
}

const struct analysis analysis_futex = {
	.name = "futex",
	.summary = "Show how long each thread waited on each futex",
	.example = "perfreplay futex -i perf.data --all-waits --sort total",
	.options = options,
	.settings_size = sizeof(struct settings),
	.comparison = COMPARE_FUTEX,
	.run = run,
};
