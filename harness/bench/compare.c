#include "bench/compare.h"

#include <math.h>

#include "base/interner.h"

static const struct column figure_columns[] = {
	{ "workload" },
	{ "subject" },
	{ "figure" },
	{ "old", COLUMN_UNSIGNED, COLUMN_FOLDED },
	{ "new", COLUMN_UNSIGNED, COLUMN_FOLDED },
	{ "change_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ "verdict", COLUMN_TEXT, COLUMN_DERIVED },
	{ 0 },
};

static const struct column time_columns[] = {
	{ "workload" },
	{ "old_ms", COLUMN_REAL, COLUMN_FOLDED, 3 },
	{ "new_ms", COLUMN_REAL, COLUMN_FOLDED, 3 },
	{ "change_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ "low_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ "high_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ "p", COLUMN_REAL, COLUMN_DERIVED, 5 },
	{ "verdict", COLUMN_TEXT, COLUMN_DERIVED },
	{ 0 },
};

static const struct column name_columns[] = { { "old_subject" }, { "new_subject" }, { 0 } };

static const struct column mean_columns[] = {
	{ "old" },
	{ "new" },
	{ "figure" },
	{ "workloads", COLUMN_UNSIGNED, COLUMN_FOLDED },
	{ "geometric_mean_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ "low_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ "high_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ 0 },
};

/* Either measurement may be NULL. */
struct pair {
	const struct measurement *old, *new;
};

struct pairs VECTOR(struct pair);

/* The sums of the logarithms of some contrasts. */
struct mean {
	double ratio, low, high;
	size_t count, bounded;
};

static void mean_add(struct mean *mean, const struct contrast *contrast)
{
	mean->count++;
	mean->ratio += log(contrast->ratio);
	if (!contrast->bounded)
		return;
	mean->bounded++;
	mean->low += log(contrast->low);
	mean->high += log(contrast->high);
}

/* The workloads share alpha, so their intervals hold all at once, and then so does their mean. */
static struct contrast mean_contrast(const struct mean *mean)
{
	double count = (double)mean->count;

	return (struct contrast){ .ratio = exp(mean->ratio / count),
				  .bounded = mean->bounded == mean->count,
				  .low = exp(mean->low / count),
				  .high = exp(mean->high / count) };
}

static void add_columns(struct table *table, const struct column *columns)
{
	for (; columns->name; columns++)
		table_add_column(table, *columns);
}

/* Fills in the change and its interval, and gives the cell after them. */
static struct cell *put_contrast(struct cell *cell, const struct contrast *contrast)
{
	*cell++ = cell_real(change_percent(contrast->ratio));
	*cell++ = (struct cell){ contrast->bounded, .real = change_percent(contrast->low) };
	*cell++ = (struct cell){ contrast->bounded, .real = change_percent(contrast->high) };
	return cell;
}

/* `subject` is NULL if two subjects are compared, and not two results. */
static void add_mean(struct bench_comparison *comparison, const char *subject, const char *figure,
		     const struct mean *mean)
{
	struct table *means = &comparison->means;
	struct arena *arena = &comparison->table.arena;
	struct contrast contrast = mean_contrast(mean);
	const char *name = subject ? arena_format(arena, "%s/%s", subject, figure) : figure;
	struct cell *cell = table_add_row(means);

	*cell++ = cell_text(means, comparison->old_name);
	*cell++ = cell_text(means, comparison->new_name);
	*cell++ = cell_text(means, name);
	*cell++ = cell_number(mean->count);
	put_contrast(cell, &contrast);
	table_add_property(&comparison->table,
			   (struct column){ arena_format(arena, "%s/geometric_mean_percent", name),
					    COLUMN_REAL, COLUMN_DERIVED, 1 },
			   *cell);
	vector_push(&comparison->changes,
		    { arena_format(arena, "geometric mean: %s", name), contrast, CHANGE_MEAN });
}

static void begin(struct bench_comparison *comparison, const struct column *columns)
{
	struct table *table = &comparison->table;

	add_columns(table, columns);
	add_columns(&comparison->means, mean_columns);
	table_add_property(table, (struct column){ "old" }, cell_text(table, comparison->old_name));
	table_add_property(table, (struct column){ "new" }, cell_text(table, comparison->new_name));
}

bool figure_changed(u64 old, u64 new, double percent)
{
	return fabs((double)new - (double)old) > (double)old * percent / 100;
}

static const char *figure_verdict(struct bench_comparison *comparison, const char *label, u64 old,
				  u64 new)
{
	if (!figure_changed(old, new, comparison->percent))
		return "same";
	comparison->worse += new > old;
	vector_push(&comparison->changes, { label,
					    { .ratio = (double)new / (double)old },
					    new > old ? CHANGE_WORSE : CHANGE_BETTER });
	return new > old ? "grew" : "shrank";
}

static void judge_figure(struct bench_comparison *comparison, const struct pair *pair,
			 enum figure figure, struct mean *mean)
{
	struct table *table = &comparison->table;
	const char *const *labels = (pair->new ?: pair->old)->labels;
	u64 old = pair->old ? pair->old->figures[figure] : 0;
	u64 new = pair->new ? pair->new->figures[figure] : 0;
	const char *verdict;

	if (!old && !new)
		return;

	struct cell *cell = table_add_row(table);

	*cell++ = cell_text(table, labels[LABEL_WORKLOAD]);
	*cell++ = cell_text(table, labels[LABEL_SUBJECT]);
	*cell++ = cell_text(table, result_figure_names[figure]);
	*cell++ = (struct cell){ old, .number = old };
	*cell++ = (struct cell){ new, .number = new };
	if (!old) {
		verdict = "new";
	} else if (!new) {
		verdict = "missing";
		comparison->missing++;
	} else if (!measurement_shares(pair->old, pair->new, LABEL_LAYOUT)) {
		verdict = "incomparable";
		comparison->incomparable++;
		notes_add(comparison->notes,
			  "the shape '%s' is not judged: its layout was %s, and is %s",
			  labels[LABEL_SHAPE], pair->old->labels[LABEL_LAYOUT],
			  labels[LABEL_LAYOUT]);
	} else {
		struct contrast contrast = { .ratio = (double)new / (double)old };
		const char *label =
			arena_format(&table->arena, "%s: %s/%s", labels[LABEL_WORKLOAD],
				     labels[LABEL_SUBJECT], result_figure_names[figure]);

		*cell = cell_real(change_percent(contrast.ratio));
		mean_add(mean, &contrast);
		verdict = figure_verdict(comparison, label, old, new);
	}
	cell[1] = cell_text(table, verdict);
}

static struct error *judge_figures(struct bench_comparison *comparison, const struct pairs *pairs,
				   bool two_results)
{
	CLEANUP(interner_destroy) struct interner subjects = { 0 };
	AUTO_FREE struct mean(*means)[FIGURE_COUNT] =
		memory_allocate(pairs->count + 1, sizeof(*means));

	begin(comparison, figure_columns);
	vector_each(pair, pairs) {
		u32 subject = interner_add_text(&subjects,
						(pair->new ?: pair->old)->labels[LABEL_SUBJECT]);

		for (enum figure i = FIGURE_PEAK_BYTES; i < FIGURE_COUNT; i++)
			judge_figure(comparison, pair, i, &means[subject][i]);
	}
	for (u32 subject = 1; subject <= subjects.entries.count; subject++)
		for (enum figure i = FIGURE_PEAK_BYTES; i < FIGURE_COUNT; i++)
			if (means[subject][i].count)
				add_mean(comparison,
					 two_results ? interner_text(&subjects, subject) : NULL,
					 result_figure_names[i], &means[subject][i]);
	if (!comparison->means.row_count && !comparison->incomparable)
		return error_create(ERROR_USAGE, "%s and %s have no figure in common",
				    comparison->old_name, comparison->new_name);
	return NULL;
}

struct error *compare_results(const struct result *old, const struct result *new,
			      struct bench_comparison *comparison)
{
	CLEANUP(vector_destroy) struct pairs pairs = { 0 };

	vector_each(each, &old->measurements)
		vector_push(&pairs,
			    { *each, result_find(new, *each, (*each)->labels[LABEL_SUBJECT]) });
	vector_each(each, &new->measurements)
		if (!result_find(old, *each, (*each)->labels[LABEL_SUBJECT]))
			vector_push(&pairs, { NULL, *each });
	return judge_figures(comparison, &pairs, true);
}

static const char *time_verdict(struct bench_comparison *comparison, struct change *change)
{
	const struct contrast *contrast = &change->contrast;
	double least = 1 + comparison->percent / 100;

	if (!contrast->bounded) {
		comparison->unjudged++;
		return "inconclusive";
	}
	if (contrast->low > 1 && contrast->ratio >= least) {
		comparison->worse++;
		change->kind = CHANGE_WORSE;
		return "slower";
	}
	if (contrast->high < 1 && contrast->ratio <= 1 / least) {
		change->kind = CHANGE_BETTER;
		return "faster";
	}
	return contrast->low > 1 / least && contrast->high < least ? "same" : "inconclusive";
}

static void judge_time(struct bench_comparison *comparison, const struct pair *pair,
		       enum timing timing, double alpha)
{
	const struct seconds *old = &pair->old->timings[timing], *new = &pair->new->timings[timing];
	struct table *table = &comparison->table;
	struct cell *cell = table_add_row(table);
	struct cell workload = cell_text(table, pair->old->labels[LABEL_WORKLOAD]);
	struct change *change =
		vector_push(&comparison->changes,
			    { workload.text, statistics_contrast(old->items, old->count, new->items,
								 new->count, alpha) });

	*cell++ = workload;
	*cell++ = cell_real(1e3 * measurement_seconds(pair->old, timing));
	*cell++ = cell_real(1e3 * measurement_seconds(pair->new, timing));
	cell = put_contrast(cell, &change->contrast);
	*cell++ = cell_real(change->contrast.p);
	*cell++ = cell_text(table, time_verdict(comparison, change));
	if (comparison->names_in_rows) {
		*cell++ = cell_text(table, pair->old->labels[LABEL_SUBJECT]);
		*cell = cell_text(table, pair->new->labels[LABEL_SUBJECT]);
	}
}

static void judge_times(struct bench_comparison *comparison, const struct pairs *pairs,
			enum timing timing)
{
	/* Each workload is one more chance of a false alarm, so they share alpha (Bonferroni). */
	double alpha = comparison->alpha / (double)pairs->count;
	struct mean mean = { 0 };

	begin(comparison, time_columns);
	if (comparison->names_in_rows)
		add_columns(&comparison->table, name_columns);
	comparison->rounds_needed = statistics_least_count(alpha);
	vector_each(pair, pairs) {
		judge_time(comparison, pair, timing, alpha);
		mean_add(&mean, &vector_last(&comparison->changes)->contrast);
	}
	add_mean(comparison, NULL, result_timing_names[timing], &mean);
}

static const char *name_of(struct bench_comparison *comparison, const struct measurement *subject)
{
	const char *name = subject->labels[LABEL_SUBJECT], *path = subject->labels[LABEL_PATH];

	return *path ? arena_format(&comparison->table.arena, "%s (%s)", name, path)
		     : arena_copy_text(&comparison->table.arena, name);
}

struct error *compare_subjects(const struct result *result, const struct measurement *old,
			       const struct measurement *new, enum timing timing,
			       struct bench_comparison *comparison)
{
	CLEANUP(vector_destroy) struct pairs timed = { 0 };
	CLEANUP(vector_destroy) struct pairs counted = { 0 };

	comparison->old_name = name_of(comparison, old);
	comparison->new_name = name_of(comparison, new);
	if (measurement_shares(old, new, LABEL_SUBJECT))
		return error_create(ERROR_USAGE, "nothing was compared: both subjects are %s",
				    comparison->old_name);
	vector_each(each, &result->measurements) {
		if (!measurement_shares(*each, old, LABEL_SUBJECT))
			continue;

		struct pair pair = { *each,
				     result_find(result, *each, new->labels[LABEL_SUBJECT]) };

		if (!pair.new)
			continue;
		if (pair.old->timings[timing].count && pair.new->timings[timing].count)
			vector_push(&timed, pair);
		else if (pair.old->figures[FIGURE_INSTRUCTIONS])
			vector_push(&counted, pair);
	}
	if (timed.count) {
		judge_times(comparison, &timed, timing);
		return NULL;
	}
	if (counted.count && timing == TIMING_CPU)
		return judge_figures(comparison, &counted, false);
	return error_create(ERROR_USAGE, "no workload has %s of both %s and %s",
			    result_timing_names[timing], comparison->old_name,
			    comparison->new_name);
}

void bench_comparison_destroy(struct bench_comparison *comparison)
{
	table_destroy(&comparison->table);
	table_destroy(&comparison->means);
	vector_destroy(&comparison->changes);
}
