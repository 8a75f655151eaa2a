#include "bench/history.h"

#include "base/interner.h"
#include "bench/compare.h"

static const struct column step_columns[] = {
	{ "commit" },
	{ "workload" },
	{ "subject" },
	{ "figure" },
	{ "since", COLUMN_TEXT, COLUMN_DERIVED },
	{ "old", COLUMN_UNSIGNED, COLUMN_FOLDED },
	{ "new", COLUMN_UNSIGNED, COLUMN_FOLDED },
	{ "change_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ "verdict", COLUMN_TEXT, COLUMN_DERIVED },
};

struct error *history_add(struct history *history, const char *path, const char *file)
{
	if (history->revisions.count == HISTORY_RESULT_LIMIT)
		return error_create(ERROR_LIMIT, "a history takes at most %d results",
				    HISTORY_RESULT_LIMIT);

	struct revision *revision =
		vector_push(&history->revisions, { .given = history->revisions.count });

	TRY(result_load(&revision->result, file));
	revision->path = result_keep(&revision->result, path);
	return NULL;
}

static const char *commit_date(const struct revision *revision)
{
	const char *const *settings = revision->result.settings;

	return settings[*settings[SETTING_COMMIT_DATE] ? SETTING_COMMIT_DATE : SETTING_DATE];
}

static int compare_revisions(const void *first, const void *second)
{
	const struct revision *a = first, *b = second;

	return strcmp(commit_date(a), commit_date(b)) ?:
	       strcmp(a->result.settings[SETTING_DATE], b->result.settings[SETTING_DATE]) ?:
	       COMPARE(a->given, b->given);
}

void history_sort(struct history *history)
{
	vector_sort(&history->revisions, compare_revisions);
}

static void name_revisions(struct history *history)
{
	vector_each(revision, &history->revisions) {
		const char *commit = revision->result.settings[SETTING_COMMIT];
		bool tells = *commit && strcmp(commit, "unknown") != 0;

		vector_each(other, &history->revisions)
			tells &= other == revision ||
				 strcmp(commit, other->result.settings[SETTING_COMMIT]) != 0;
		revision->name = tells ? commit : revision->path;
	}
}

/* `keys` numbers the series. Labels and settings are printable, so they hold no newline. */
static struct series *series_of(struct history *history, struct interner *keys,
				const struct result *result, const struct measurement *measurement,
				enum figure figure)
{
	const char *const *labels = measurement->labels, *const *settings = result->settings;
	AUTO_FREE char *key =
		memory_format("%d\n%s\n%s\n%s\n%s\n%s\n%s\n%s", figure, labels[LABEL_PART],
			      labels[LABEL_WORKLOAD], labels[LABEL_SUBJECT], labels[LABEL_LAYOUT],
			      settings[SETTING_COMPILER], settings[SETTING_FLAGS],
			      settings[SETTING_ARCHITECTURE]);
	u32 number = interner_add_text(keys, key);

	if (number > history->series.count)
		vector_push(&history->series, { measurement, figure });
	return &history->series.items[number - 1];
}

static void add_step(struct history *history, struct series *series,
		     const struct history_point *old, struct history_point *new)
{
	static const char *const verdicts[2][2] = { { "crept down", "crept up" },
						    { "shrank", "grew" } };
	struct table *table = &history->steps;
	struct cell *cell = table_add_row(table);

	series->stepped = new->stepped = true;
	*cell++ = cell_text(table, history->revisions.items[new->revision].name);
	*cell++ = cell_text(table, series->first->labels[LABEL_WORKLOAD]);
	*cell++ = cell_text(table, series->first->labels[LABEL_SUBJECT]);
	*cell++ = cell_text(table, result_figure_names[series->figure]);
	*cell++ = cell_text(table, history->revisions.items[old->revision].name);
	*cell++ = cell_number(old->value);
	*cell++ = cell_number(new->value);
	*cell++ = cell_real(change_percent((double)new->value / (double)old->value));
	*cell = cell_text(table, verdicts[old + 1 == new][new->value > old->value]);
}

/* Small changes add up, so the newest point is also held against that of the last step. */
static void judge_newest(struct history *history, struct series *series, double percent)
{
	struct history_point *newest = vector_last(&series->points), *level = newest - 1;

	if (!figure_changed(level->value, newest->value, percent))
		while (level > series->points.items && !level->stepped)
			level--;
	if (figure_changed(level->value, newest->value, percent))
		add_step(history, series, level, newest);
}

static void note_breaks(const struct revision *before, const struct revision *revision,
			struct notes *notes)
{
	if (!result_built_alike(&before->result, &revision->result))
		notes_add(notes,
			  "%s is not held against %s: the compilers, flags or architectures differ",
			  revision->name, before->name);
	vector_each(each, &revision->result.measurements) {
		const struct measurement *old =
			result_find(&before->result, *each, (*each)->labels[LABEL_SUBJECT]);

		if (old && !measurement_shares(old, *each, LABEL_LAYOUT))
			notes_add(notes, "the shape '%s' starts anew at %s: its layout changed",
				  (*each)->labels[LABEL_SHAPE], revision->name);
	}
}

struct error *history_find_steps(struct history *history, double percent, struct notes *notes)
{
	CLEANUP(interner_destroy) struct interner keys = { 0 };
	bool compared = false;

	name_revisions(history);
	for (size_t i = 0; i < ARRAY_SIZE(step_columns); i++)
		table_add_column(&history->steps, step_columns[i]);
	vector_each(revision, &history->revisions) {
		size_t index = revision - history->revisions.items;

		if (index)
			note_breaks(revision - 1, revision, notes);
		vector_each(each, &revision->result.measurements) {
			for (enum figure i = FIGURE_PEAK_BYTES; i < FIGURE_COUNT; i++) {
				if (!(*each)->figures[i])
					continue;

				struct series *series =
					series_of(history, &keys, &revision->result, *each, i);

				vector_push(&series->points, { index, (*each)->figures[i] });
				if (series->points.count < 2)
					continue;
				judge_newest(history, series, percent);
				compared = true;
			}
		}
	}
	if (!compared)
		return error_create(ERROR_USAGE,
				    "nothing was compared: no two results have a figure in common");
	return NULL;
}

void history_destroy(struct history *history)
{
	vector_each(revision, &history->revisions)
		result_destroy(&revision->result);
	vector_each(series, &history->series)
		vector_destroy(&series->points);
	vector_destroy(&history->revisions);
	vector_destroy(&history->series);
	table_destroy(&history->steps);
}
