#include "oracle/oracle.h"

#include "base/text.h"
#include "oracle/canonical.h"
#include "oracle/comparison.h"
#include "oracle/cosmetic.h"
#include "oracle/ending.h"
#include "oracle/order.h"
#include "oracle/text_comparison.h"
#include "table/diff.h"

#define SHOWN_LINES 8

static void comparison_destroy(struct comparison *comparison)
{
	for (enum side side = 0; side < SIDES; side++)
		run_result_destroy(&comparison->runs[side]);
	conditions_destroy(&comparison->conditions);
}

const char *oracle_reader_name(const struct perf *perf)
{
	return perf ? perf->name : "perfreplay";
}

/* What is known to be beyond a comparison before anything has run, or NULL. */
static const char *find_obstacle(const struct comparison *comparison, const struct perf *perf)
{
	const struct conditions *conditions = &comparison->conditions;
	const char *library = perf ? conditions_find_missing_library(conditions, perf) : NULL;

	if (!perf || library)
		return library;
	if (conditions_hold(conditions, ASKS_HEADER_ONLY))
		return "it prints no figures for --header-only";
	if (conditions_hold(conditions, ASKS_MEAN_WEIGHT) &&
	    series_predates(perf->series.oldest, "weight1"))
		return "it has no mean weights for -F";

	const bool old_unwinder = conditions_hold(conditions, HAS_STACK_DUMPS) &&
				  conditions_hold(conditions, ASKS_CHAINS) &&
				  perf->series.oldest < SERIES_7_3;
	if (old_unwinder && conditions_hold(conditions, HAS_OTHER_MACHINE))
		return "it unwinds only the architectures that it was built for";
	if (comparison->own == SIDES)
		return NULL;
	if (conditions_find_chance(conditions))
		return conditions_find_chance(conditions);
	if (old_unwinder && !comparison->question->symfs)
		return "it needs --symfs to unwind stack dumps";
	if (conditions_hold(conditions, HAS_HARDWARE_TRACE) &&
	    !conditions_hold(conditions, HAS_SPE) && !conditions_hold(conditions, ASKS_STAT))
		return DECODES_TRACE;
	return NULL;
}

static void show_lines(const struct strings *lines, struct buffer *out)
{
	for (size_t i = 0; i < MIN(lines->count, SHOWN_LINES); i++) {
		text_append_printable(out, lines->items[i]);
		buffer_append_text(out, "\n");
	}
}

static void quote_errors(struct run_result *run, struct buffer *out)
{
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	const char *errors = buffer_text(&run->processes[run->last].errors);
	const char *usage = strstr(errors, "\n Usage: ") ?: strchr(errors, '\0');

	text_split(arena_copy(&arena, errors, usage - errors), "\n", &arena, &lines);
	show_lines(&lines, out);
}

static void set_command(const struct comparison *comparison, enum side side, enum form form)
{
	const struct buffer *command = &comparison->runs[side].commands[form];

	buffer_append(&comparison->judgement->command, command->items, command->count);
}

/* For a comparison in which a reader gave no table. */
static void keep_failed_answer(struct comparison *comparison)
{
	struct run_result *tested = &comparison->runs[TESTED];
	struct judgement *judgement = comparison->judgement;

	if (tested->verdict == VERDICT_SAME) {
		CLEANUP(parsed_destroy) struct parsed_report report = { 0 };

		run_parse(tested, &report);
		canonical_append_answer(&report, &judgement->answer);
		buffer_append_text(&judgement->difference, "answers what perfreplay refuses\n");
		return;
	}
	if (tested->verdict == VERDICT_REFUSED || tested->verdict == VERDICT_UNSUPPORTED)
		buffer_format(&judgement->answer,
			      "refuses with status %d: ", tested->processes[tested->last].code);
	question_append_without_paths(comparison->question, buffer_text(&tested->reason),
				      &judgement->answer);
	buffer_append_text(&judgement->answer, "\n");
	if (!judgement->tested_refused || !judgement->reference_refused)
		buffer_append_text(&judgement->difference, buffer_text(&judgement->answer));
}

/* A crash or a hang is worse than a refusal, and counts even if the other reader refuses. */
static enum side worse_side(const struct comparison *comparison)
{
	static const u8 gravity[VERDICT_COUNT] = { [VERDICT_REFUSED] = 1,
						   [VERDICT_UNSUPPORTED] = 2,
						   [VERDICT_CRASHED] = 3,
						   [VERDICT_TIMED_OUT] = 4 };
	const struct run_result *runs = comparison->runs;

	return gravity[runs[REFERENCE].verdict] > gravity[runs[TESTED].verdict] ? REFERENCE
										: TESTED;
}

static bool refused(const struct run_result *run)
{
	return run->verdict == VERDICT_REFUSED || run->verdict == VERDICT_UNSUPPORTED;
}

static void judge_failure(struct comparison *comparison, enum side side)
{
	struct run_result *run = &comparison->runs[side];
	struct judgement *judgement = comparison->judgement;
	const char *name = oracle_reader_name(run->perf), *reason = buffer_text(&run->reason);

	judgement->lacks_feature = comparison->runs[TESTED].verdict == VERDICT_UNSUPPORTED;
	judgement->tested_refused = refused(&comparison->runs[TESTED]);
	judgement->reference_refused = refused(&comparison->runs[REFERENCE]);
	set_command(comparison, side, run->last);
	if (judgement->keeps_answer)
		keep_failed_answer(comparison);
	if (judgement->tested_refused && judgement->reference_refused)
		judgement_decide(judgement, VERDICT_UNSUPPORTED, "both refuse: %s", reason);
	else if (run->verdict == VERDICT_UNSUPPORTED &&
		 (side == REFERENCE || ending_is_too_old(run->perf, reason)))
		judgement_decide(judgement, VERDICT_UNSUPPORTED, "%s: %s", name, reason);
	else if (comparison->own == !side && !refused(&comparison->runs[!side]) &&
		 comparison_excuse_ending(comparison))
		judgement->verdict = VERDICT_DIVERGES;
	else if (run->verdict == VERDICT_UNSUPPORTED)
		judgement_decide(judgement, VERDICT_REFUSED, "%s lacks what its series has: %s",
				 name, reason);
	else
		judgement_decide(judgement, run->verdict, "%s: %s", name, reason);
	if (verdict_fails(judgement->verdict))
		quote_errors(run, &judgement->detail);
}

static void show_difference(const struct comparison *comparison, const struct reports *reports)
{
	CLEANUP(table_destroy) struct table expected = { 0 };
	CLEANUP(table_destroy) struct table actual = { 0 };
	CLEANUP(diff_destroy) struct diff diff = { 0 };
	struct judgement *judgement = comparison->judgement;
	struct diff_options options = {
		.expected_name = oracle_reader_name(comparison->runs[REFERENCE].perf),
		.actual_name = oracle_reader_name(comparison->runs[TESTED].perf),
	};

	/* Two builds of one release. */
	if (!strcmp(options.expected_name, options.actual_name))
		options = (struct diff_options){ .expected_name = "the first",
						 .actual_name = "the second" };
	parsed_tabulate(&reports->of[REFERENCE], &reports->of[TESTED], &expected);
	parsed_tabulate(&reports->of[TESTED], &reports->of[REFERENCE], &actual);
	diff_tables(&expected, &actual, &options, &diff);

	/* A long diff ends with its totals, which the reason gives. */
	const char *rows = buffer_text(&diff.text);
	const char *totals = strstr(rows, "\nrows: ");

	buffer_append(&judgement->detail, rows,
		      totals ? (size_t)(totals + 1 - rows) : strlen(rows));
	judgement_decide(judgement, VERDICT_DIFFERS,
			 "%zu rows changed, %zu only in %s, %zu only in %s", diff.changed,
			 diff.missing, options.expected_name, diff.extra, options.actual_name);
}

/* Says whether the rows that have equals are in order. */
static bool judge_order(struct comparison *comparison, struct reports *reports, enum form *form)
{
	struct judgement *judgement = comparison->judgement;
	CLEANUP(vector_destroy) struct strings inversions = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	order_list_inversions(&reports->of[REFERENCE], &reports->of[TESTED], &arena, &inversions);
	if (inversions.count && judgement->verdict != VERDICT_DIFFERS) {
		comparison_excuse_order(comparison, reports);
		inversions.count = 0;
		order_list_inversions(&reports->of[REFERENCE], &reports->of[TESTED], &arena,
				      &inversions);
	}
	if (!inversions.count)
		return true;
	if (judgement->verdict != VERDICT_DIFFERS) {
		judgement_decide(judgement, VERDICT_DIFFERS, "%zu rows are out of order",
				 inversions.count);
		*form = strstr(*inversions.items, part_names[PART_LAYOUT]) ? FORM_LAYOUT
									   : FORM_PARSED;
	}
	show_lines(&inversions, &judgement->detail);
	return false;
}

/* The form that shows the first row that differs. */
static enum form find_differing_form(const struct comparison *comparison,
				     const struct reports *reports)
{
	for (enum side side = 0; side < SIDES; side++)
		vector_each(row, &reports->of[side].rows)
			if (!row->matched && (row->part < PART_STATUS ||
					      comparison->runs[TESTED].processes[FORM_PARSED].code))
				return FORM_PARSED;
	return comparison->runs[TESTED].last;
}

/* A column that only the reference has is a loss, unless the build under test is older. */
static bool may_lack_columns(const struct comparison *comparison)
{
	const struct perf *reference = comparison->runs[REFERENCE].perf;
	const struct perf *tested = comparison->runs[TESTED].perf;

	return reference && tested && tested->version < reference->version;
}

static void judge_answers(struct comparison *comparison)
{
	CLEANUP(reports_destroy) struct reports reports = { 0 };
	struct judgement *judgement = comparison->judgement;
	bool equal = comparison_parse(comparison, &reports);
	enum form form = find_differing_form(comparison, &reports);

	vector_each(row, &reports.of[REFERENCE].rows)
		judgement->rows += row->part != PART_LAYOUT;
	if (judgement->keeps_answer) {
		canonical_append_answer(&reports.of[TESTED], &judgement->answer);
		canonical_append_difference(&reports.of[REFERENCE], &reports.of[TESTED],
					    &judgement->difference);
	}
	if (!equal && comparison_excuse_rows(comparison, &reports))
		judgement->verdict = VERDICT_DIVERGES;
	else if (!equal)
		show_difference(comparison, &reports);
	/* `difference` has their order still: a case that stores its answers has no such ties. */
	if (conditions_hold(&comparison->conditions, ASKS_UNRANKED_FRAMES))
		order_unrank_frames(&reports.of[TESTED]);
	if (judge_order(comparison, &reports, &form) && judgement->verdict == VERDICT_DIFFERS)
		judgement->cosmetic = cosmetic_only(&reports.of[REFERENCE], &reports.of[TESTED],
						    may_lack_columns(comparison));
	set_command(comparison, TESTED, form);
}

/* Before 7.3, perf finds them only in the chains that it unwinds. */
static bool lacks_inlined_frames(const struct perf *perf, const struct conditions *conditions)
{
	return perf && perf->series.oldest < SERIES_7_3 &&
	       conditions_hold(conditions, ASKS_CHAINS) &&
	       !conditions_hold(conditions, HAS_STACK_DUMPS);
}

struct error *oracle_compare(const struct perf *reference, const struct perf *tested,
			     const struct question *asked, struct judgement *judgement)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };
	struct question question = *asked;
	CLEANUP(comparison_destroy)
	struct comparison comparison = {
		&question,
		.runs = { { reference }, { tested } },
		.own = !reference == !tested ? SIDES
		       : reference	     ? TESTED
					     : REFERENCE,
		.judgement = judgement,
	};

	if (text_comparison_suits(asked))
		return text_comparison_run(reference, tested, asked, judgement);
	question.as_perf = true;
	/* If the capture cannot be read, the readers will say so. */
	error_destroy(conditions_from_capture(&comparison.conditions, question.capture));
	conditions_from_question(&comparison.conditions, &question);
	if (comparison.own != SIDES &&
	    lacks_inlined_frames(reference ?: tested, &comparison.conditions)) {
		for (size_t i = 0; i < asked->words.count; i++)
			vector_push(&words, asked->words.items[i]);
		vector_push(&words, "--no-inline");
		question.words = (struct option_list){ words.items, words.count };
	}

	for (enum side side = SIDES; side--;) {
		struct run_result *run = &comparison.runs[side];
		const char *obstacle = find_obstacle(&comparison, run->perf);

		if (!obstacle)
			TRY(run_reader(run, &question, &comparison.conditions));
		if (obstacle || run->not_asked) {
			judgement_skip(judgement, oracle_reader_name(run->perf),
				       obstacle ?: buffer_text(&run->reason));
			return NULL;
		}
	}
	if (comparison.runs[worse_side(&comparison)].verdict == VERDICT_SAME)
		judge_answers(&comparison);
	else
		judge_failure(&comparison, worse_side(&comparison));
	return NULL;
}
