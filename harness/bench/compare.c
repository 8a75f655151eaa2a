#include "bench/compare.h"

#include <math.h>

#include "base/text.h"
#include "bench/statistics.h"

static const struct column figure_columns[] = {
	{ "workload" },
	{ "subject" },
	{ "figure" },
	{ "old", COLUMN_UNSIGNED, COLUMN_FOLDED },
	{ "new", COLUMN_UNSIGNED, COLUMN_FOLDED },
	{ "change_percent", COLUMN_REAL, COLUMN_DERIVED, 1 },
	{ "verdict", COLUMN_TEXT, COLUMN_DERIVED },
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
};

static void add_columns(struct table *table, const struct column *columns, size_t count)
{
	for (size_t i = 0; i < count; i++)
		table_add_column(table, columns[i]);
}

static double change_percent(double ratio)
{
	return 100 * (ratio - 1);
}

static const char *figure_verdict(struct bench_comparison *comparison, u64 old, u64 new,
				  double percent)
{
	if (!old)
		return "new";
	if (!new) {
		comparison->missing++;
		return "missing";
	}
	if (fabs((double)new - (double)old) <= (double)old * percent / 100)
		return "same";
	comparison->worse += new > old;
	return new > old ? "grew" : "shrank";
}

/* Either measurement may be NULL. Gives the number of figures that both have. */
static size_t judge_pair(struct bench_comparison *comparison, const struct measurement *old,
			 const struct measurement *new, double percent)
{
	struct table *table = &comparison->table;
	const char *const *labels = (old ?: new)->labels;
	size_t shared = 0;

	for (enum figure i = FIGURE_PEAK_BYTES; i < FIGURE_COUNT; i++) {
		u64 before = old ? old->figures[i] : 0, after = new ? new->figures[i] : 0;

		if (!before && !after)
			continue;

		struct cell *cell = table_add_row(table);

		*cell++ = cell_text(table, labels[LABEL_WORKLOAD]);
		*cell++ = cell_text(table, labels[LABEL_SUBJECT]);
		*cell++ = cell_text(table, result_figure_names[i]);
		*cell++ = (struct cell){ before, .number = before };
		*cell++ = (struct cell){ after, .number = after };
		if (before && after) {
			*cell = cell_real(change_percent((double)after / (double)before));
			shared++;
		}
		*++cell = cell_text(table, figure_verdict(comparison, before, after, percent));
	}
	return shared;
}

struct error *compare_figures(const struct result *old, const struct result *new, double percent,
			      struct bench_comparison *comparison)
{
	size_t shared = 0;

	add_columns(&comparison->table, figure_columns, ARRAY_SIZE(figure_columns));
	vector_each(each, &old->measurements)
		shared += judge_pair(comparison, *each,
				     result_find(new, *each, (*each)->labels[LABEL_SUBJECT]),
				     percent);
	vector_each(each, &new->measurements)
		if (!result_find(old, *each, (*each)->labels[LABEL_SUBJECT]))
			judge_pair(comparison, NULL, *each, percent);
	return shared ? NULL : error_create(ERROR_USAGE, "the results have no figure in common");
}

static const char *time_verdict(struct bench_comparison *comparison,
				const struct contrast *contrast, double percent)
{
	double least = 1 + percent / 100;

	if (!contrast->bounded) {
		comparison->unjudged++;
		return "inconclusive";
	}
	if (contrast->low > 1 && contrast->ratio >= least) {
		comparison->worse++;
		return "slower";
	}
	if (contrast->high < 1 && contrast->ratio <= 1 / least)
		return "faster";
	return contrast->low > 1 / least && contrast->high < least ? "same" : "inconclusive";
}

struct pair {
	const struct measurement *old, *new;
};

static void judge_time_pair(struct bench_comparison *comparison, const struct pair *pair,
			    const struct time_question *question, double alpha)
{
	const struct seconds *old = &pair->old->timings[question->timing];
	const struct seconds *new = &pair->new->timings[question->timing];
	struct contrast contrast =
		statistics_contrast(old->items, old->count, new->items, new->count, alpha);
	struct table *table = &comparison->table;
	struct cell *cell = table_add_row(table);

	*cell++ = cell_text(table, pair->old->labels[LABEL_WORKLOAD]);
	*cell++ = cell_real(1e3 * measurement_seconds(pair->old, question->timing));
	*cell++ = cell_real(1e3 * measurement_seconds(pair->new, question->timing));
	*cell++ = cell_real(change_percent(contrast.ratio));
	*cell++ = (struct cell){ contrast.bounded, .real = change_percent(contrast.low) };
	*cell++ = (struct cell){ contrast.bounded, .real = change_percent(contrast.high) };
	*cell++ = cell_real(contrast.p);
	*cell = cell_text(table, time_verdict(comparison, &contrast, question->percent));
}

static struct error *require_subject(const struct result *result, const char *subject)
{
	struct nearest nearest = { .typed = subject };

	if (result_has_subject(result, subject))
		return NULL;
	vector_each(each, &result->measurements)
		nearest_offer(&nearest, (*each)->labels[LABEL_SUBJECT]);
	return nearest_error(&nearest, "subject");
}

struct error *compare_times(const struct result *result, const struct time_question *question,
			    struct bench_comparison *comparison)
{
	CLEANUP(vector_destroy) struct VECTOR(struct pair) pairs = { 0 };

	TRY(require_subject(result, question->old));
	TRY(require_subject(result, question->new));
	if (!strcmp(question->old, question->new))
		return error_create(ERROR_USAGE, "nothing was compared: both subjects are %s",
				    question->old);
	vector_each(each, &result->measurements) {
		if (!measurement_has(*each, LABEL_SUBJECT, question->old))
			continue;

		struct pair pair = { *each, result_find(result, *each, question->new) };

		if (pair.new &&pair.old->timings[question->timing].count &&
		    pair.new->timings[question->timing].count)
			vector_push(&pairs, pair);
	}
	if (!pairs.count)
		return error_create(ERROR_USAGE, "no workload has %s of both %s and %s",
				    result_timing_names[question->timing], question->old,
				    question->new);
	add_columns(&comparison->table, time_columns, ARRAY_SIZE(time_columns));
	/* Each workload is one more chance of a false alarm, so they share alpha (Bonferroni). */
	double alpha = question->alpha / (double)pairs.count;

	comparison->rounds_needed = statistics_least_count(alpha);
	vector_each(pair, &pairs)
		judge_time_pair(comparison, pair, question, alpha);
	return NULL;
}
