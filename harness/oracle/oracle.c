#include "oracle/oracle.h"

#include "base/text.h"
#include "oracle/cosmetic.h"
#include "oracle/divergence.h"
#include "oracle/run.h"
#include "table/diff.h"

#define SHOWN_LINES_OF_ERRORS 8

const char *const verdict_names[VERDICT_COUNT] = {
	"same", "differs", "refused", "crashed", "timed out", "unsupported", "known divergence",
};

enum side {
	REFERENCE,
	TESTED,
	SIDES
};

struct divergence_list VECTOR(const struct divergence *);

struct comparison {
	struct run_result runs[SIDES];
	enum side own; /* perfreplay's side, if the other is a perf; else SIDES */
	struct conditions conditions;
	struct divergence_list applicable;
	struct judgement *judgement;
};

struct reports {
	struct parsed_report of[SIDES];
};

static void comparison_destroy(struct comparison *comparison)
{
	for (enum side side = 0; side < SIDES; side++)
		run_result_destroy(&comparison->runs[side]);
	conditions_destroy(&comparison->conditions);
	vector_destroy(&comparison->applicable);
}

static void reports_destroy(struct reports *reports)
{
	for (enum side side = 0; side < SIDES; side++)
		parsed_destroy(&reports->of[side]);
}

/* Says whether the answers are equal as they stand. */
static bool reports_parse(const struct comparison *comparison, struct reports *reports)
{
	for (enum side side = 0; side < SIDES; side++)
		run_parse(&comparison->runs[side], &reports->of[side]);
	return parsed_match_equal(&reports->of[REFERENCE], &reports->of[TESTED]);
}

const char *oracle_reader_name(const struct perf *perf)
{
	return perf ? perf->name : "perfreplay";
}

/* Those of the perf that is compared with perfreplay, if one is. */
static void find_divergences(struct comparison *comparison)
{
	for (const struct divergence *row = divergences; row->name && comparison->own != SIDES;
	     row++)
		if (divergence_applies(row, comparison->runs[!comparison->own].perf,
				       &comparison->conditions))
			vector_push(&comparison->applicable, row);
}

static void cite(struct judgement *judgement, const struct divergence *divergence)
{
	const struct divergence *head = divergence_head(divergence);

	if (judgement->divergences.count && *vector_last(&judgement->divergences) == head->name)
		return;
	vector_push(&judgement->divergences, head->name);
	buffer_format(&judgement->reason, "%s%s: %s", judgement->reason.count ? "; " : "",
		      head->name, head->reason);
}

/* What is known to be beyond a comparison before anything has run, or NULL. */
static const char *find_lack(const struct comparison *comparison, const struct perf *perf)
{
	const struct conditions *conditions = &comparison->conditions;

	if (!perf)
		return NULL;
	if (conditions_hold(conditions, ASKS_HEADER_ONLY))
		return "prints no figures for --header-only";
	if (conditions_hold(conditions, HAS_COMPRESSION) && !perf->reads_zstd)
		return "is built without zstd";
	if (conditions_hold(conditions, HAS_FUTEX_EVENTS) && !perf->reads_tracepoints)
		return "is built without libtraceevent";
	if (conditions_hold(conditions, ASKS_MEAN_WEIGHT) && !perf->has_mean_weights)
		return "has no mean weights for -F";
	if (comparison->own == SIDES)
		return NULL;
	if (conditions_hold(conditions, HAS_HARDWARE_TRACE) &&
	    !conditions_hold(conditions, ASKS_STAT))
		return "decodes hardware trace, which perfreplay passes over";
	if (conditions_hold(conditions, HAS_STACK_DUMPS) &&
	    conditions_hold(conditions, ASKS_CHAINS))
		return "unwinds stack dumps, which perfreplay passes over";
	return NULL;
}

static void quote_errors(struct run_result *run, struct buffer *out)
{
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	text_split(buffer_text(&run->process.errors), "\n", &arena, &lines);
	for (size_t i = 0; i < MIN(lines.count, SHOWN_LINES_OF_ERRORS); i++) {
		text_append_printable(out, lines.items[i]);
		buffer_append_text(out, "\n");
	}
}

static void judge_failure(struct comparison *comparison, enum side side)
{
	struct run_result *run = &comparison->runs[side];
	struct judgement *judgement = comparison->judgement;
	bool both = run->verdict == VERDICT_REFUSED &&
		    comparison->runs[!side].verdict == VERDICT_REFUSED;

	if (run->verdict != VERDICT_UNSUPPORTED)
		find_divergences(comparison);
	judgement->verdict = both ? VERDICT_UNSUPPORTED : run->verdict;
	if (judgement->verdict != VERDICT_UNSUPPORTED)
		quote_errors(run, &judgement->detail);
	vector_each(divergence, &comparison->applicable) {
		if ((*divergence)->action == ACTION_REFUSAL && run->perf &&
		    comparison->runs[!side].verdict == VERDICT_SAME &&
		    (run->verdict == VERDICT_REFUSED || run->verdict == VERDICT_CRASHED)) {
			judgement->verdict = VERDICT_DIVERGES;
			cite(judgement, *divergence);
			return;
		}
	}
	buffer_format(&judgement->reason, "%s: %s",
		      both ? "both refuse" : oracle_reader_name(run->perf),
		      buffer_text(&run->reason));
}

/* Applies the divergences, and keeps in the list those that found something to edit. */
static bool reconcile(const struct comparison *comparison, struct divergence_list *list,
		      struct reports *reports)
{
	struct parsed_report *ours = &reports->of[comparison->own],
			     *perfs = &reports->of[!comparison->own];
	size_t kept = 0;

	vector_each(divergence, list) {
		bool edited = divergence_edit(*divergence, &comparison->conditions, ours);

		if (divergence_edit(*divergence, &comparison->conditions, perfs) || edited)
			list->items[kept++] = *divergence;
	}
	list->count = kept;
	return parsed_match_equal(ours, perfs) || parsed_match_sums(ours, perfs);
}

/* Leaves out, last first, each divergence that the others can do without. */
static void keep_needed(const struct comparison *comparison, struct divergence_list *list)
{
	for (size_t omitted = list->count; list->count > 1 && omitted--;) {
		CLEANUP(vector_destroy) struct divergence_list others = { 0 };
		CLEANUP(reports_destroy) struct reports reports = { 0 };

		for (size_t i = 0; i < list->count; i++)
			if (i != omitted)
				vector_push(&others, list->items[i]);
		reports_parse(comparison, &reports);
		if (reconcile(comparison, &others, &reports))
			memmove(list->items + omitted, list->items + omitted + 1,
				(--list->count - omitted) * sizeof(*list->items));
	}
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
	judgement->verdict = VERDICT_DIFFERS;

	/* A long diff ends with its totals, which the reason gives. */
	const char *rows = buffer_text(&diff.text);
	const char *totals = strstr(rows, "\nrows: ");

	buffer_append(&judgement->detail, rows,
		      totals ? (size_t)(totals + 1 - rows) : strlen(rows));
	buffer_format(&judgement->reason, "%zu rows changed, %zu only in %s, %zu only in %s",
		      diff.changed, diff.missing, options.expected_name, diff.extra,
		      options.actual_name);
}

static void judge_answers(struct comparison *comparison, const char *symfs)
{
	CLEANUP(reports_destroy) struct reports reports = { 0 };
	struct judgement *judgement = comparison->judgement;
	bool equal = reports_parse(comparison, &reports);

	if (!equal && comparison->own != SIDES) {
		conditions_from_symbols(&comparison->conditions, symfs);
		conditions_from_answers(&comparison->conditions, &reports.of[comparison->own],
					&reports.of[!comparison->own]);
	}
	find_divergences(comparison);
	judgement->rows = reports.of[REFERENCE].rows.count;
	if (equal) {
		judgement->reordered =
			!parsed_same_order(&reports.of[REFERENCE], &reports.of[TESTED]);
		vector_each(divergence, &comparison->applicable)
			if ((*divergence)->certain)
				cite(judgement, *divergence);
	} else if (comparison->own != SIDES &&
		   reconcile(comparison, &comparison->applicable, &reports)) {
		keep_needed(comparison, &comparison->applicable);
		judgement->verdict = VERDICT_DIVERGES;
		vector_each(divergence, &comparison->applicable)
			cite(judgement, *divergence);
	} else {
		show_difference(comparison, &reports);
		judgement->cosmetic = cosmetic_only(&reports.of[REFERENCE], &reports.of[TESTED]);
	}
}

/* A crash or a hang is worse than a refusal, and counts even if the other reader refuses. */
static enum side worse_side(const struct comparison *comparison)
{
	return comparison->runs[REFERENCE].verdict > comparison->runs[TESTED].verdict ? REFERENCE
										      : TESTED;
}

struct error *oracle_compare(const struct perf *reference, const struct perf *tested,
			     const struct question *question, struct judgement *judgement)
{
	const struct perf *readers[SIDES] = { reference, tested };
	CLEANUP(comparison_destroy)
	struct comparison comparison = {
		.own = !reference == !tested ? SIDES
		       : reference	     ? TESTED
					     : REFERENCE,
		.judgement = judgement,
	};

	/* If the capture cannot be read, the readers will say so. */
	error_destroy(conditions_from_capture(&comparison.conditions, question->capture));
	conditions_from_question(&comparison.conditions, question);

	for (enum side side = SIDES; side--;) {
		const char *lack = find_lack(&comparison, readers[side]);

		if (lack) {
			judgement->verdict = VERDICT_UNSUPPORTED;
			buffer_format(&judgement->reason, "%s %s", readers[side]->name, lack);
			return NULL;
		}
		TRY(run_reader(readers[side], question, &comparison.runs[side]));
		if (comparison.runs[side].verdict == VERDICT_UNSUPPORTED)
			break;
	}
	buffer_append_text(&judgement->command, buffer_text(&comparison.runs[TESTED].command));
	if (comparison.runs[worse_side(&comparison)].verdict == VERDICT_SAME)
		judge_answers(&comparison, question->symfs);
	else
		judge_failure(&comparison, worse_side(&comparison));
	return NULL;
}

void judgement_destroy(struct judgement *judgement)
{
	vector_destroy(&judgement->divergences);
	buffer_destroy(&judgement->reason);
	buffer_destroy(&judgement->detail);
	buffer_destroy(&judgement->command);
	*judgement = (struct judgement){ 0 };
}
