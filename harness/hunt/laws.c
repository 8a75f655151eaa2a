#include "hunt/laws.h"

#include "base/line_diff.h"
#include "base/text.h"
#include "oracle/conditions.h"
#include "oracle/transcript.h"

/* A report whose rows start with a share, a count of samples and a period. */
#define COUNTS "report -n --show-total-period --no-children --call-graph=none --no-branch-stack"
#define THREAD_OF_EACH_SAMPLE "script -G -F tid"
#define BY_CPU " -s cpu,"
#define LAST_CPU 3
#define EVENT_COUNT "# Event count (approx.): "

struct inquiry {
	const struct perf *perf;
	const struct trial *trial;
	const struct question *question;
	struct examination *examination;
	struct arena arena;
};

struct row {
	size_t indent;
	u64 samples, period;
	const char *keys;
};

/* A report's rows, of all its events. */
struct counts {
	struct VECTOR(struct row) rows;
	u64 event_count;
};

static void counts_destroy(struct counts *counts)
{
	vector_destroy(&counts->rows);
}

static const char *answer_of(struct inquiry *inquiry)
{
	return buffer_text(&inquiry->examination->judgement.answer);
}

PRINTF(2, 3) static void declare_broken(struct inquiry *inquiry, const char *format, ...)
{
	struct examination *examination = inquiry->examination;

	examination->result = RESULT_FAILS;
	examination->symptom.count = 0;
	buffer_format(&examination->symptom, "breaks the law '%s'", inquiry->trial->law->name);
	judgement_decide(&examination->judgement, VERDICT_DIFFERS, "%s",
			 inquiry->trial->law->statement);
	BUFFER_FORMAT_REST(&examination->judgement.detail, format);
}

/* Gives the transcript of another query, or NULL if perf gives none. */
static struct error *ask_also(struct inquiry *inquiry, const char *query, const char **transcript)
{
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };
	struct question question = *inquiry->question;

	TRY(options_split(query, &inquiry->arena, &question.words));
	TRY(transcript_take(inquiry->perf, &question, &judgement));
	*transcript = judgement.verdict == VERDICT_SAME
			      ? arena_copy_text(&inquiry->arena, buffer_text(&judgement.answer))
			      : NULL;
	if (!*transcript)
		inquiry->examination->result = RESULT_UNANSWERED;
	return NULL;
}

static bool read_row(const char *line, struct row *row)
{
	char *rest;

	strtod(line, &rest);
	if (rest == line || *rest != '%')
		return false;
	row->indent = rest - line;
	row->samples = strtoull(rest + 1, &rest, 10);
	row->period = strtoull(rest, &rest, 10);
	row->keys = rest + strspn(rest, " ");
	return true;
}

/* Says whether each row has one event's figures, which is not so for a group. */
static bool read_counts(struct inquiry *inquiry, const char *transcript, struct counts *counts)
{
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	struct row row;

	text_split(transcript, "\n", &inquiry->arena, &lines);
	vector_each(line, &lines) {
		if (text_starts_with(*line, EVENT_COUNT))
			counts->event_count += strtoull(*line + strlen(EVENT_COUNT), NULL, 10);
		else if (read_row(*line, &row))
			vector_push(&counts->rows, row);
	}
	if (!strstr(transcript, " of events '") && !strstr(transcript, "Latency"))
		return true;
	inquiry->examination->result = RESULT_UNANSWERED;
	return false;
}

static struct row add_up(const struct counts *counts)
{
	struct row sum = { 0 };

	vector_each(row, &counts->rows) {
		sum.samples += row->samples;
		sum.period += row->period;
	}
	return sum;
}

static bool capture_has(const struct inquiry *inquiry, enum condition condition)
{
	CLEANUP(conditions_destroy) struct conditions conditions = { 0 };

	error_destroy(conditions_from_capture(&conditions, inquiry->question->capture));
	return conditions_hold(&conditions, condition);
}

static struct error *examine_total(struct inquiry *inquiry)
{
	CLEANUP(counts_destroy) struct counts counts = { 0 };

	/* A guest's samples count in the total, but have no rows. */
	if (capture_has(inquiry, HAS_GUEST_SAMPLES))
		inquiry->examination->result = RESULT_UNANSWERED;
	else if (read_counts(inquiry, answer_of(inquiry), &counts) &&
		 add_up(&counts).period != counts.event_count)
		declare_broken(inquiry, "- periods of %" PRIu64 "\n+ periods of %" PRIu64 "\n",
			       counts.event_count, add_up(&counts).period);
	return NULL;
}

static struct error *examine_hierarchy(struct inquiry *inquiry)
{
	CLEANUP(counts_destroy) struct counts counts = { 0 };

	if (!read_counts(inquiry, answer_of(inquiry), &counts))
		return NULL;
	vector_each(parent, &counts.rows) {
		const struct row *end = counts.rows.items + counts.rows.count;
		u64 period = 0;

		if (parent + 1 == end || parent[1].indent <= parent->indent)
			continue;
		for (const struct row *row = parent + 1; row < end && row->indent > parent->indent;
		     row++)
			period += row->indent == parent[1].indent ? row->period : 0;
		if (period != parent->period)
			declare_broken(inquiry, "- %" PRIu64 " below %s\n+ %" PRIu64 "\n",
				       parent->period, parent->keys, period);
	}
	return NULL;
}

static struct error *examine_parts(struct inquiry *inquiry)
{
	CLEANUP(counts_destroy) struct counts whole = { 0 }, parts = { 0 };
	CLEANUP(vector_destroy) struct strings queries = { 0 };
	const char *transcript;

	if (!read_counts(inquiry, answer_of(inquiry), &whole))
		return NULL;
	/* A sample without a time is in every span. */
	if (text_starts_with(inquiry->trial->law->parts[0], "--time") &&
	    capture_has(inquiry, HAS_UNTIMED_RECORDS)) {
		inquiry->examination->result = RESULT_UNANSWERED;
		return NULL;
	}
	/* The two filters on CPUs split only the first few. */
	vector_each(row, &whole.rows)
		if (strstr(inquiry->trial->query, BY_CPU) &&
		    strtoull(row->keys, NULL, 10) > LAST_CPU)
			return NULL;
	law_list_queries(inquiry->trial, &inquiry->arena, &queries);
	vector_each(query, &queries) {
		TRY(ask_also(inquiry, *query, &transcript));
		if (!transcript || !read_counts(inquiry, transcript, &parts))
			return NULL;
	}
	if (add_up(&whole).samples != add_up(&parts).samples)
		declare_broken(inquiry, "- %" PRIu64 " samples\n+ %" PRIu64 " with %s and %s\n",
			       add_up(&whole).samples, add_up(&parts).samples,
			       inquiry->trial->law->parts[0], inquiry->trial->law->parts[1]);
	return NULL;
}

static struct error *examine_script(struct inquiry *inquiry)
{
	CLEANUP(counts_destroy) struct counts counts = { 0 };
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	const char *transcript;

	if (!read_counts(inquiry, answer_of(inquiry), &counts))
		return NULL;
	TRY(ask_also(inquiry, THREAD_OF_EACH_SAMPLE, &transcript));
	if (!transcript || !strstr(answer_of(inquiry), "Pid:Command"))
		return NULL;
	text_split(transcript, "\n", &inquiry->arena, &lines);
	vector_each(row, &counts.rows) {
		long tid = strtol(row->keys, NULL, 10);
		u64 in_report = 0, in_script = 0;
		char *rest;

		vector_each(other, &counts.rows)
			in_report += strtol(other->keys, NULL, 10) == tid ? other->samples : 0;
		vector_each(line, &lines)
			in_script += strtol(*line, &rest, 10) == tid && rest != *line;
		if (in_report != in_script) {
			declare_broken(inquiry,
				       "- %" PRIu64 " samples of thread %ld in report\n+ %" PRIu64
				       " in script\n",
				       in_report, tid, in_script);
			break;
		}
	}
	return NULL;
}

/* Bytes in hex are not swapped, a cut takes other bytes off, and a directory is one storage. */
static bool has_twins(const struct trial *trial, struct arena *arena)
{
	static const char *const obstacles[] = { "cut",	   "killed",	   "overwrite", "shards",
						 "narrow", "short_header", "old_magic", "raw",
						 "hex",	   "payload",	   "shorten" };
	const struct trial plain = { trial->outline, trial->query };
	const char *traits = trial_traits(&plain, arena).capture;

	for (size_t i = 0; i < ARRAY_SIZE(obstacles); i++)
		if (traits_within(obstacles[i], traits))
			return false;
	if (!strcmp(trial->law->twin.key, "byte_order") && traits_within("stack_user", traits))
		return false;
	return !traits_within(trial->law->twin.key, traits);
}

/* From here on the judgement is that of the twin. */
static struct error *examine_twin(struct inquiry *inquiry)
{
	struct examination *examination = inquiry->examination;
	struct judgement *judgement = &examination->judgement;
	const char *folder = arena_format(&inquiry->arena, "%s/twin", inquiry->question->folder);
	CLEANUP(buffer_destroy) struct buffer of_file = { 0 }, of_twin = { 0 }, difference = { 0 };
	struct question twin;

	examination->result = RESULT_UNANSWERED;
	if (!has_twins(inquiry->trial, &inquiry->arena))
		return NULL;
	/* perf sorts any pipe by time, but a file only if all of its records have one. */
	if (!strcmp(inquiry->trial->law->twin.key, "pipe") &&
	    capture_has(inquiry, HAS_UNTIMED_RECORDS))
		return NULL;
	CLEANUP(error_cleanup)
	struct error *no_twin =
		trial_write(inquiry->trial->outline, &inquiry->trial->law->twin, folder);
	if (no_twin)
		return NULL;
	TRY(trial_question(inquiry->trial, folder, &inquiry->arena, &twin));
	twin.seconds = inquiry->question->seconds;
	buffer_append_text(&examination->expected, answer_of(inquiry));
	judgement_destroy(judgement);
	*judgement = (struct judgement){ 0 };
	TRY(transcript_take(inquiry->perf, &twin, judgement));
	examination_conclude(examination);
	/* Warnings count the records, of which a twin has more. */
	transcript_select_output(buffer_text(&examination->expected), &of_file);
	transcript_select_output(answer_of(inquiry), &of_twin);
	if (judgement->verdict == VERDICT_SAME &&
	    line_diff(buffer_text(&of_file), buffer_text(&of_twin), &difference))
		declare_broken(inquiry, "%s", buffer_text(&difference));
	return examination_consult_rules(inquiry->perf, &twin, examination);
}

#define TWIN_QUERY "<" COUNTS " -s $law_keys|script -F comm,pid,tid,time,ip,sym,dso --ns>"

const struct law laws[] = {
	{ "pipe", "a file (-) and its pipe (+) give one answer", TWIN_QUERY, examine_twin,
	  .twin = { "pipe", "true" } },
	{ "compression", "a file (-) and its compressed twin (+) give one answer", TWIN_QUERY,
	  examine_twin, .twin = { "compression", "compressed" } },
	{ "byte order", "a file (-) and its byte-swapped twin (+) give one answer", TWIN_QUERY,
	  examine_twin, .twin = { "byte_order", "big" } },
	{ "total", "the total (-) is the sum of the rows (+)", COUNTS " -s $law_keys",
	  examine_total },
	{ "hierarchy", "a row (-) is the sum of its children (+)",
	  COUNTS " --hierarchy -s <comm|pid>,<dso|cpu><|,sym>", examine_hierarchy },
	{ "CPUs", "the whole (-) is the sum of its CPUs (+)", COUNTS BY_CPU "$law_keys",
	  examine_parts, .parts = { "--cpu=0", "--cpu=1-3" } },
	{ "time", "the whole (-) is the sum of its spans of time (+)", COUNTS " -s $law_keys",
	  examine_parts, .parts = { "--time=0,1.000020000", "--time=1.000020001," } },
	{ "script", "report's rows (-) count script's lines (+)", COUNTS " -s pid",
	  examine_script },
};

const size_t law_count = ARRAY_SIZE(laws);

void law_list_queries(const struct trial *trial, struct arena *arena, struct strings *queries)
{
	const struct law *law = trial->law;

	for (size_t i = 0; i < ARRAY_SIZE(law->parts) && law->parts[i]; i++)
		vector_push(queries, arena_format(arena, "%s %s", trial->query, law->parts[i]));
}

static struct error *inquire(struct inquiry *inquiry)
{
	struct examination *examination = inquiry->examination;
	const struct law *law = inquiry->trial->law;

	TRY(transcript_take(inquiry->perf, inquiry->question, &examination->judgement));
	if (examination->judgement.verdict == VERDICT_REFUSED)
		examination->judgement.verdict = VERDICT_UNSUPPORTED;
	examination_conclude(examination);
	if (examination->result == RESULT_AGREES) {
		examination->own = !law->twin.key;
		TRY(law->examine(inquiry));
	}
	return examination_consult_rules(inquiry->perf, inquiry->question, examination);
}

struct error *law_examine(const struct perf *perf, const struct trial *trial,
			  const struct question *question, struct examination *examination)
{
	struct inquiry inquiry = { perf, trial, question, examination };
	struct error *error = inquire(&inquiry);

	arena_destroy(&inquiry.arena);
	return error;
}
