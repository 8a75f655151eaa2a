#include "check/runner.h"

#include <math.h>
#include <signal.h>
#include <sys/time.h>

#include "aggregate/contract.h"
#include "base/file.h"
#include "base/text.h"
#include "check/recount.h"
#include "corpus/facts.h"
#include "corpus/own_answer.h"
#include "corpus/perf_query.h"
#include "corpus/snapshot.h"
#include "table/diff.h"

#define SHOWN_OF_CHILD (4 * KIB)

struct runner {
	const struct runner_settings *settings;
	const struct corpus_case *loaded;
	const struct case_query *query;
	const struct answer *reference;
	const char *engine;
	size_t clause;
	FILE *out;
};

static void append_start(struct buffer *details, const struct buffer *text)
{
	size_t size = MIN(text->count, SHOWN_OF_CHILD);

	if (size)
		buffer_format(details, "%.*s\n", (int)size, (const char *)text->items);
}

const char *runner_explain_end(const struct process_result *result, struct buffer *details)
{
	if (result->end == PROCESS_TIMED_OUT ||
	    (result->end == PROCESS_SIGNALLED && result->code == SIGALRM)) {
		buffer_append_text(details, "it ran past the limit that --timeout sets\n");
		return "timed out";
	}
	process_describe_end(result, details);
	buffer_append_text(details, "\n");
	append_start(details, &result->errors);
	return "crashed";
}

static void append_error(struct buffer *details, const struct error *error)
{
	text_append_printable(details, error->message);
	buffer_append_text(details, "\n");
}

static void conclude(const struct runner *runner, struct outcome outcome, struct buffer *details)
{
	if (runner->loaded) {
		outcome.case_name = runner->loaded->name;
		outcome.query = runner->query->name;
	}
	if (runner->loaded && outcome.status == OUTCOME_FAILED) {
		buffer_append_text(details, "to reproduce: ");
		case_append_command(details, runner->loaded, runner->query, runner->engine);
		buffer_append_text(details, "\n");
	}
	outcome.details = buffer_text(details);
	outcome_send(&outcome, runner->out);
}

static struct outcome outcome_of(enum evidence evidence, bool passed)
{
	return (struct outcome){ evidence, passed ? OUTCOME_PASSED : OUTCOME_FAILED };
}

static void judge_facts(const struct runner *runner, const struct error *failure)
{
	CLEANUP(buffer_destroy) struct buffer details = { 0 };
	bool held = facts_hold(runner->query, runner->reference, failure, &details);

	if (facts_exist(runner->query))
		conclude(runner, outcome_of(EVIDENCE_FACTS, held), &details);
	else if (!held)
		conclude(runner, outcome_of(EVIDENCE_CASE, false), &details);
}

static bool snapshot_agrees(const struct runner *runner, struct buffer *details)
{
	static const struct diff_options options = { .ordered = true, .expected_name = "snapshot" };
	const struct table *actual = &runner->reference->table;
	CLEANUP(table_destroy) struct table expected = { 0 };
	CLEANUP(diff_destroy) struct diff diff = { 0 };
	CLEANUP(error_cleanup)
	struct error *error = snapshot_read(runner->query->snapshot, actual, &expected);

	if (error) {
		append_error(details, error);
		return false;
	}
	bool same = diff_tables(&expected, actual, &options, &diff);
	buffer_append(details, diff.text.items, diff.text.count);
	return same;
}

static void judge_snapshot(const struct runner *runner)
{
	CLEANUP(buffer_destroy) struct buffer details = { 0 };
	struct outcome outcome = outcome_of(EVIDENCE_SNAPSHOT, snapshot_agrees(runner, &details));
	const char *path = runner->query->snapshot;

	if (outcome.status == OUTCOME_FAILED && runner->settings->update) {
		if (!file_exists(path))
			details.count = 0;
		CLEANUP(error_cleanup)
		struct error *error = snapshot_write(path, &runner->reference->table);

		outcome = outcome_of(EVIDENCE_SNAPSHOT, !error);
		outcome.verdict = error ? "not written" : "updated";
		if (error)
			append_error(&details, error);
	} else if (outcome.status == OUTCOME_FAILED) {
		buffer_append_text(&details, "if this is meant: perfreplay check --update ");
		text_append_shell_word(&details, runner->loaded->folder);
		buffer_append_text(&details, "\n");
	}
	conclude(runner, outcome, &details);
}

static bool balances(const char *what, u64 input, u64 rows, u64 filtered, struct buffer *details)
{
	if (input == add_saturating(rows, filtered))
		return true;
	buffer_format(details,
		      "%s: the capture holds %" PRIu64 ", but the rows hold %" PRIu64
		      " and %" PRIu64 " was set aside\n",
		      what, input, rows, filtered);
	return false;
}

static bool is_conserved(const struct control_totals *totals, struct buffer *details)
{
	bool samples = balances("samples", totals->input.samples, totals->rows.samples,
				totals->filtered.samples, details);

	return balances("period", totals->input.period, totals->rows.period,
			totals->filtered.period, details) &&
	       samples;
}

static bool is_counted(const char *what, u64 held, u64 given, struct buffer *details)
{
	if (held != given)
		buffer_format(details,
			      "%s: the capture holds %" PRIu64
			      ", but the analysis was given %" PRIu64 "\n",
			      what, held, given);
	return held == given;
}

/* An analysis that makes no replay counts records, or nothing. */
static bool input_is_whole(const struct answer *answer, struct buffer *details)
{
	const struct replay *replay = answer->replay;
	struct recount recount;

	if (!replay || (!replay->has_run && !answer->totals.input.samples))
		return true;
	CLEANUP(error_cleanup)
	struct error *error = recount_capture(
		replay->capture, replay->trace.decoding ? &replay->trace.itrace : NULL, &recount);
	if (error) {
		append_error(details, error);
		return false;
	}
	if (!replay->has_run)
		return is_counted("records", recount.records, answer->totals.input.samples,
				  details);
	return is_counted("samples", recount.samples.samples, replay->given.samples, details) &&
	       is_counted("period", recount.samples.period, replay->given.period, details);
}

static void judge_conservation(const struct runner *runner)
{
	CLEANUP(buffer_destroy) struct buffer details = { 0 };
	bool conserved = input_is_whole(runner->reference, &details) &&
			 is_conserved(&runner->reference->totals, &details);

	conclude(runner, outcome_of(EVIDENCE_CONSERVATION, conserved), &details);
}

/* How a child ends. It takes over the error. */
static int report(struct error *error, struct buffer *complaints)
{
	if (error)
		append_error(complaints, error);
	error_destroy(error);
	fputs(buffer_text(complaints), stdout);
	return complaints->count ? CHILD_FAILED : CHILD_PASSED;
}

static int run_engine(void *context)
{
	const struct runner *runner = context;
	const struct diff_options options = { .ordered = true,
					      .expected_name = REFERENCE_ENGINE,
					      .actual_name = "engine" };
	CLEANUP(answer_destroy) struct answer answer = { 0 };
	CLEANUP(diff_destroy) struct diff diff = { 0 };
	struct error *error = case_answer(runner->loaded, runner->query, runner->engine, &answer);

	if (!error)
		diff_tables(&runner->reference->table, &answer.table, &options, &diff);
	/* A leak that the reference has too is not this engine's. */
	if (!error &&
	    memcmp(&answer.totals, &runner->reference->totals, sizeof(answer.totals)) != 0)
		is_conserved(&answer.totals, &diff.text);
	return report(error, &diff.text);
}

static int answer_perf_query(void *context)
{
	const struct runner *runner = context;
	CLEANUP(buffer_destroy) struct buffer complaints = { 0 };

	if (!own_answer_judge(runner->loaded, runner->query, runner->engine, &complaints))
		return CHILD_DECLINED;
	return report(NULL, &complaints);
}

static int run_clause(void *context)
{
	const struct runner *runner = context;
	CLEANUP(buffer_destroy) struct buffer complaints = { 0 };

	return report(contract_run(runner->clause, runner->engine), &complaints);
}

static int load_engine(void *context)
{
	const struct runner *runner = context;
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;
	CLEANUP(buffer_destroy) struct buffer complaints = { 0 };

	return report(aggregator_create(runner->engine, &aggregator), &complaints);
}

static struct error *run_child(struct runner *runner, int (*function)(void *context),
			       struct process_result *result)
{
	const struct process_request request = { .function = function,
						 .context = runner,
						 .seconds = runner->settings->seconds };

	return process_run(&request, result);
}

static bool exited_with(const struct process_result *result, int status)
{
	return result->end == PROCESS_EXITED && result->code == status;
}

static void judge_child(struct runner *runner, int (*function)(void *context),
			struct outcome outcome)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	CLEANUP(error_cleanup) struct error *error = run_child(runner, function, &result);
	CLEANUP(buffer_destroy) struct buffer details = { 0 };

	if (!error && exited_with(&result, CHILD_DECLINED))
		return;
	outcome.subject = runner->engine;
	outcome.status = exited_with(&result, CHILD_PASSED) ? OUTCOME_PASSED : OUTCOME_FAILED;
	if (error)
		append_error(&details, error);
	else if (exited_with(&result, CHILD_FAILED))
		append_start(&details, &result.output);
	else if (outcome.status == OUTCOME_FAILED)
		outcome.verdict = runner_explain_end(&result, &details);
	conclude(runner, outcome, &details);
}

static void set_alarm(double seconds)
{
	u64 microseconds = (u64)ceil(MIN(seconds, INT32_MAX) * 1e6);
	struct itimerval timer = { .it_value = { microseconds / 1000000, microseconds % 1000000 } };

	setitimer(ITIMER_REAL, &timer, NULL);
}

void runner_judge(const struct runner_settings *settings, const struct corpus_case *loaded,
		  const struct case_query *query, const struct answer *reference,
		  const struct error *failure, FILE *out)
{
	struct runner runner = { settings, loaded, query, reference, .out = out };

	judge_facts(&runner, failure);
	if (failure && query->error)
		builds_judge(&settings->builds, loaded, query, settings->seconds, out);
	if (failure || query->error)
		return;
	judge_snapshot(&runner);
	judge_conservation(&runner);
	vector_each(engine, &settings->engines) {
		runner.engine = *engine;
		judge_child(&runner, run_engine, (struct outcome){ EVIDENCE_ENGINE });
	}
	builds_judge(&settings->builds, loaded, query, settings->seconds, out);
}

/* The facts of a query that only perf answers are held against the transcripts that are right. */
static void judge_stored_transcripts(const struct corpus_case *loaded,
				     const struct case_query *query, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer details = { 0 };
	struct outcome outcome = { EVIDENCE_FACTS, OUTCOME_SKIPPED, loaded->name, query->name,
				   .reason =
					   "only perf answers it, and no right answer is stored" };

	for (enum series series = 0; series < SERIES_COUNT && !details.count; series++) {
		const char *name = series_table[series].name;
		const struct stored_answer *stored =
			answers_find(&loaded->answers, query->name, query->run, name);

		if (!stored || strcmp(stored->label, ANSWER_RIGHT) != 0)
			continue;
		outcome.reason = NULL;
		outcome.status = OUTCOME_PASSED;
		if (!perf_query_facts_hold(query, stored->text, &details)) {
			outcome.status = OUTCOME_FAILED;
			buffer_format(&details, "in the stored answer of perf %s\n", name);
		}
	}
	outcome.details = buffer_text(&details);
	outcome_send(&outcome, out);
}

static void judge_without_perf(struct runner *runner)
{
	judge_stored_transcripts(runner->loaded, runner->query, runner->out);
	vector_each(engine, &runner->settings->engines) {
		runner->engine = *engine;
		judge_child(runner, answer_perf_query, (struct outcome){ EVIDENCE_ENGINE });
	}
}

void runner_query(const struct runner_settings *settings, const struct corpus_case *loaded,
		  const struct case_query *query, FILE *out)
{
	CLEANUP(answer_destroy) struct answer reference = { 0 };

	if (query->only_perf) {
		if (!settings->builds.store_answers)
			judge_without_perf(&(struct runner){ settings, loaded, query, .out = out });
		builds_judge(&settings->builds, loaded, query, settings->seconds, out);
		return;
	}
	set_alarm(settings->seconds);
	CLEANUP(error_cleanup)
	struct error *failure = case_answer(loaded, query, REFERENCE_ENGINE, &reference);
	set_alarm(0);
	runner_judge(settings, loaded, query, &reference, failure, out);
}

void runner_contract(const struct runner_settings *settings, const char *engine, size_t clause,
		     FILE *out)
{
	struct runner runner = { settings, .engine = engine, .clause = clause, .out = out };

	judge_child(&runner, run_clause,
		    (struct outcome){ EVIDENCE_CONTRACT, .query = contract_name(clause) });
}

struct error *runner_admit_engine(const struct runner_settings *settings, const char *engine)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	struct runner runner = { settings, .engine = engine };

	TRY(run_child(&runner, load_engine, &result));
	if (!exited_with(&result, CHILD_FAILED))
		return NULL;
	const char *message = buffer_text(&result.output);
	return error_create(ERROR_USAGE, "%.*s", (int)strcspn(message, "\n"), message);
}
