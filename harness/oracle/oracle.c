#include "oracle/oracle.h"

#include "base/text.h"
#include "oracle/cosmetic.h"
#include "oracle/divergence.h"
#include "oracle/reading.h"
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

struct trial {
	struct reading readings[SIDES];
	enum side own; /* perfreplay's side, if the other is a perf; else SIDES */
	struct survey survey;
	struct divergence_list applicable;
	struct judgement *judgement;
};

struct sheets {
	struct sheet of[SIDES];
};

static void trial_destroy(struct trial *trial)
{
	for (enum side side = 0; side < SIDES; side++)
		reading_destroy(&trial->readings[side]);
	survey_destroy(&trial->survey);
	vector_destroy(&trial->applicable);
}

static void sheets_destroy(struct sheets *sheets)
{
	for (enum side side = 0; side < SIDES; side++)
		sheet_destroy(&sheets->of[side]);
}

/* Says whether the answers are equal as they stand. */
static bool sheets_parse(const struct trial *trial, struct sheets *sheets)
{
	for (enum side side = 0; side < SIDES; side++)
		reading_parse(&trial->readings[side], &sheets->of[side]);
	return sheet_settle_equal(&sheets->of[REFERENCE], &sheets->of[TESTED]);
}

const char *oracle_reader_name(const struct perf *perf)
{
	return perf ? perf->name : "perfreplay";
}

/* Those of the perf that is compared with perfreplay, if one is. */
static void find_divergences(struct trial *trial)
{
	for (const struct divergence *row = divergences; row->name && trial->own != SIDES; row++)
		if (divergence_applies(row, trial->readings[!trial->own].perf, &trial->survey))
			vector_push(&trial->applicable, row);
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
static const char *find_lack(const struct trial *trial, const struct perf *perf)
{
	const struct survey *survey = &trial->survey;

	if (!perf)
		return NULL;
	if (survey_has(survey, ASKS_HEADER_ONLY))
		return "prints no figures for --header-only";
	if (survey_has(survey, HAS_COMPRESSION) && !perf->reads_zstd)
		return "is built without zstd";
	if (survey_has(survey, HAS_FUTEX_EVENTS) && !perf->reads_tracepoints)
		return "is built without libtraceevent";
	if (survey_has(survey, ASKS_MEAN_WEIGHT) && !perf->has_mean_weights)
		return "has no mean weights for -F";
	if (trial->own == SIDES)
		return NULL;
	if (survey_has(survey, HAS_HARDWARE_TRACE) && !survey_has(survey, ASKS_STAT))
		return "decodes hardware trace, which perfreplay passes over";
	if (survey_has(survey, HAS_STACK_DUMPS) && survey_has(survey, ASKS_CHAINS))
		return "unwinds stack dumps, which perfreplay passes over";
	return NULL;
}

static void quote_errors(struct reading *reading, struct buffer *out)
{
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	text_split(buffer_text(&reading->result.errors), "\n", &arena, &lines);
	for (size_t i = 0; i < MIN(lines.count, SHOWN_LINES_OF_ERRORS); i++) {
		text_append_printable(out, lines.items[i]);
		buffer_append_text(out, "\n");
	}
}

static void judge_failure(struct trial *trial, enum side side)
{
	struct reading *reading = &trial->readings[side];
	struct judgement *judgement = trial->judgement;
	bool both = reading->verdict == VERDICT_REFUSED &&
		    trial->readings[!side].verdict == VERDICT_REFUSED;

	if (reading->verdict != VERDICT_UNSUPPORTED)
		find_divergences(trial);
	judgement->verdict = both ? VERDICT_UNSUPPORTED : reading->verdict;
	if (judgement->verdict != VERDICT_UNSUPPORTED)
		quote_errors(reading, &judgement->detail);
	vector_each(divergence, &trial->applicable) {
		if ((*divergence)->remedy == REMEDY_REFUSAL && reading->perf &&
		    trial->readings[!side].verdict == VERDICT_SAME &&
		    (reading->verdict == VERDICT_REFUSED || reading->verdict == VERDICT_CRASHED)) {
			judgement->verdict = VERDICT_DIVERGES;
			cite(judgement, *divergence);
			return;
		}
	}
	buffer_format(&judgement->reason, "%s: %s",
		      both ? "both refuse" : oracle_reader_name(reading->perf),
		      buffer_text(&reading->reason));
}

/* Applies the divergences, and keeps in the list those that found something to edit. */
static bool reconcile(const struct trial *trial, struct divergence_list *list,
		      struct sheets *sheets)
{
	struct sheet *ours = &sheets->of[trial->own], *perfs = &sheets->of[!trial->own];
	size_t kept = 0;

	vector_each(divergence, list) {
		bool edited = divergence_edit(*divergence, &trial->survey, ours);

		if (divergence_edit(*divergence, &trial->survey, perfs) || edited)
			list->items[kept++] = *divergence;
	}
	list->count = kept;
	return sheet_settle_equal(ours, perfs) || sheet_settle_sums(ours, perfs);
}

/* Leaves out, last first, each divergence that the others can do without. */
static void keep_needed(const struct trial *trial, struct divergence_list *list)
{
	for (size_t omitted = list->count; list->count > 1 && omitted--;) {
		CLEANUP(vector_destroy) struct divergence_list others = { 0 };
		CLEANUP(sheets_destroy) struct sheets sheets = { 0 };

		for (size_t i = 0; i < list->count; i++)
			if (i != omitted)
				vector_push(&others, list->items[i]);
		sheets_parse(trial, &sheets);
		if (reconcile(trial, &others, &sheets))
			memmove(list->items + omitted, list->items + omitted + 1,
				(--list->count - omitted) * sizeof(*list->items));
	}
}

static void show_difference(const struct trial *trial, const struct sheets *sheets)
{
	CLEANUP(table_destroy) struct table expected = { 0 };
	CLEANUP(table_destroy) struct table actual = { 0 };
	CLEANUP(diff_destroy) struct diff diff = { 0 };
	struct judgement *judgement = trial->judgement;
	struct diff_options options = {
		.expected_name = oracle_reader_name(trial->readings[REFERENCE].perf),
		.actual_name = oracle_reader_name(trial->readings[TESTED].perf),
	};

	/* Two builds of one release. */
	if (!strcmp(options.expected_name, options.actual_name))
		options = (struct diff_options){ .expected_name = "the first",
						 .actual_name = "the second" };
	sheet_tabulate(&sheets->of[REFERENCE], &sheets->of[TESTED], &expected);
	sheet_tabulate(&sheets->of[TESTED], &sheets->of[REFERENCE], &actual);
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

static void judge_answers(struct trial *trial, const char *symfs)
{
	CLEANUP(sheets_destroy) struct sheets sheets = { 0 };
	struct judgement *judgement = trial->judgement;
	bool equal = sheets_parse(trial, &sheets);

	if (!equal && trial->own != SIDES) {
		survey_symbols(&trial->survey, symfs);
		survey_answers(&trial->survey, &sheets.of[trial->own], &sheets.of[!trial->own]);
	}
	find_divergences(trial);
	judgement->rows = sheets.of[REFERENCE].rows.count;
	if (equal) {
		judgement->reordered = !sheet_same_order(&sheets.of[REFERENCE], &sheets.of[TESTED]);
		vector_each(divergence, &trial->applicable)
			if ((*divergence)->certain)
				cite(judgement, *divergence);
	} else if (trial->own != SIDES && reconcile(trial, &trial->applicable, &sheets)) {
		keep_needed(trial, &trial->applicable);
		judgement->verdict = VERDICT_DIVERGES;
		vector_each(divergence, &trial->applicable)
			cite(judgement, *divergence);
	} else {
		show_difference(trial, &sheets);
		judgement->cosmetic = cosmetic_only(&sheets.of[REFERENCE], &sheets.of[TESTED]);
	}
}

/* A crash or a hang is worse than a refusal, and counts even if the other reader refuses. */
static enum side worse_side(const struct trial *trial)
{
	return trial->readings[REFERENCE].verdict > trial->readings[TESTED].verdict ? REFERENCE
										    : TESTED;
}

struct error *oracle_compare(const struct perf *reference, const struct perf *tested,
			     const struct question *question, struct judgement *judgement)
{
	const struct perf *readers[SIDES] = { reference, tested };
	CLEANUP(trial_destroy)
	struct trial trial = {
		.own = !reference == !tested ? SIDES
		       : reference	     ? TESTED
					     : REFERENCE,
		.judgement = judgement,
	};

	/* If the capture cannot be read, the readers will say so. */
	error_destroy(survey_capture(&trial.survey, question->capture));
	survey_question(&trial.survey, question);

	for (enum side side = SIDES; side--;) {
		const char *lack = find_lack(&trial, readers[side]);

		if (lack) {
			judgement->verdict = VERDICT_UNSUPPORTED;
			buffer_format(&judgement->reason, "%s %s", readers[side]->name, lack);
			return NULL;
		}
		TRY(reading_take(readers[side], question, &trial.readings[side]));
		if (trial.readings[side].verdict == VERDICT_UNSUPPORTED)
			break;
	}
	buffer_append_text(&judgement->command, buffer_text(&trial.readings[TESTED].command));
	if (trial.readings[worse_side(&trial)].verdict == VERDICT_SAME)
		judge_answers(&trial, question->symfs);
	else
		judge_failure(&trial, worse_side(&trial));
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
