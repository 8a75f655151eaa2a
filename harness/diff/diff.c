#include "diff/diff.h"

#include "base/message.h"
#include "base/process.h"
#include "base/text.h"
#include "corpus/judge.h"
#include "oracle/transcript.h"

static const struct {
	const char *name, *heading;
} kinds[DIFFERENCE_COUNT] = {
	{ "numeric", "Numbers, names or order that differ" },
	{ "refused", "Refusals" },
	{ "crashed", "Crashes" },
	{ "timed out", "Timeouts" },
	{ "cosmetic", "Other spellings or new columns, and nothing else" },
	{ "known", "Known divergences" },
	{ "skipped", "Not compared" },
	{ "same" },
};

#define AT(member) offsetof(struct diff_result, member)
static const struct message_layout result_layout =
	MESSAGE_LAYOUT(struct diff_result, AT(reason), AT(detail), AT(command));

struct task {
	const struct diff_job *job;
	const struct diff_item *item;
};

static enum difference difference_of(const struct judgement *judgement)
{
	static const enum difference by_verdict[VERDICT_COUNT] = {
		[VERDICT_SAME] = DIFFERENCE_NONE,
		[VERDICT_DIFFERS] = DIFFERENCE_NUMERIC,
		[VERDICT_REFUSED] = DIFFERENCE_REFUSAL,
		[VERDICT_CRASHED] = DIFFERENCE_CRASH,
		[VERDICT_TIMED_OUT] = DIFFERENCE_TIMEOUT,
		[VERDICT_UNSUPPORTED] = DIFFERENCE_SKIPPED,
		[VERDICT_DIVERGES] = DIFFERENCE_KNOWN,
	};

	return judgement->cosmetic ? DIFFERENCE_COSMETIC : by_verdict[judgement->verdict];
}

static struct error *compare(const struct diff_job *job, const struct diff_item *item,
			     struct judgement *judgement)
{
	const struct question *question = &item->question;

	if (item->loaded && !job->reference)
		return judge_query(&(struct judge_request){ item->loaded, item->asked, job->tested,
							    question->seconds, question->engine },
				   judgement);
	if (!item->only_perf)
		return oracle_compare(job->reference, job->tested, question, judgement);
	if (job->reference)
		return transcript_compare(job->reference, job->tested, question, judgement);
	judgement_skip(judgement, "perfreplay", "only perf answers this, so give --perf twice");
	return NULL;
}

/* Runs in a child. */
static int judge(void *context)
{
	const struct task *task = context;
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };
	CLEANUP(error_cleanup)
	struct error *error = compare(task->job, task->item, &judgement);

	if (error) {
		fputs(error->message, stderr);
		return EXIT_FAILURE;
	}
	message_send(&result_layout,
		     &(struct diff_result){
			     difference_of(&judgement), buffer_text(&judgement.reason),
			     buffer_text(&judgement.detail), buffer_text(&judgement.command) },
		     stdout);
	return EXIT_SUCCESS;
}

static struct error *collect(void *context, size_t index, struct process_result *result)
{
	struct diff_job *job = context;
	struct diff_item *item = &job->items.items[index];
	struct span bytes = buffer_span(&result->output);

	if (!message_receive(&result_layout, &bytes, &job->arena, &item->result)) {
		if (!result->errors.count)
			process_describe_end(result, &result->errors);
		return error_create(ERROR_SYSTEM, "%s: cannot compare '%s': %s",
				    item->question.capture, item->query,
				    buffer_text(&result->errors));
	}
	job->counts[item->result.difference]++;
	if (job->progress)
		job->progress(job->progress_context, index + 1, job->items.count);
	return NULL;
}

struct error *diff_job_run(struct diff_job *job)
{
	size_t count = job->items.count;
	AUTO_FREE struct task *tasks = memory_allocate(count, sizeof(*tasks));
	AUTO_FREE struct process_request *requests = memory_allocate(count, sizeof(*requests));

	for (size_t i = 0; i < count; i++) {
		tasks[i] = (struct task){ job, &job->items.items[i] };
		requests[i] = (struct process_request){ .function = judge, .context = &tasks[i] };
	}
	return process_run_all(requests, count, job->jobs, collect, job);
}

bool diff_job_failed(const struct diff_job *job)
{
	for (enum difference kind = 0; kind < DIFFERENCE_COSMETIC; kind++)
		if (job->counts[kind])
			return true;
	return false;
}

static void write_item(const struct diff_item *item, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer title = { 0 };

	text_append_printable(&title, item->question.capture);
	buffer_append_text(&title, ": ");
	text_append_printable(&title, item->query);
	fprintf(out, "  %s\n    %s\n", buffer_text(&title), item->result.reason ?: "");
	if (item->result.difference > DIFFERENCE_COSMETIC)
		return;
	for (const char *line = item->result.detail ?: "", *end; (end = strchr(line, '\n'));
	     line = end + 1)
		fprintf(out, "      %.*s\n", (int)(end - line), line);
	fprintf(out, "    $ %s\n", item->result.command ?: "");
}

void diff_job_write(const struct diff_job *job, bool brief, FILE *out)
{
	for (enum difference kind = 0; kind < (brief ? DIFFERENCE_COSMETIC : DIFFERENCE_NONE);
	     kind++) {
		if (!job->counts[kind])
			continue;
		fprintf(out, "%s:\n", kinds[kind].heading);
		vector_each(item, &job->items)
			if (item->result.difference == kind)
				write_item(item, out);
		fputc('\n', out);
	}
	fprintf(out, "%s against %s; captures: %zu, queries: %zu\n",
		oracle_reader_name(job->tested), oracle_reader_name(job->reference), job->captures,
		job->items.count);
	for (enum difference kind = 0; kind < DIFFERENCE_COUNT; kind++)
		fprintf(out, "%zu %s%s", job->counts[kind], kinds[kind].name,
			kind == DIFFERENCE_NONE ? "\n" : ", ");
}

void diff_job_tabulate(const struct diff_job *job, struct table *table)
{
	static const struct column columns[] = {
		{ "capture", COLUMN_TEXT, COLUMN_KEY },
		{ "query", COLUMN_TEXT, COLUMN_KEY },
		{ "result", COLUMN_TEXT, COLUMN_DERIVED },
		{ "reason", COLUMN_TEXT, COLUMN_DERIVED },
		{ "detail", COLUMN_TEXT, COLUMN_DERIVED },
		{ "command", COLUMN_TEXT, COLUMN_DERIVED },
	};

	for (size_t i = 0; i < ARRAY_SIZE(columns); i++)
		table_add_column(table, columns[i]);
	table_add_property(table, (struct column){ "reference" },
			   cell_text(table, oracle_reader_name(job->reference)));
	table_add_property(table, (struct column){ "tested" },
			   cell_text(table, oracle_reader_name(job->tested)));
	vector_each(item, &job->items) {
		const char *texts[] = { item->question.capture,
					item->query,
					kinds[item->result.difference].name,
					item->result.reason ?: "",
					item->result.detail ?: "",
					item->result.command ?: "" };
		struct cell *cells = table_add_row(table);

		for (size_t i = 0; i < ARRAY_SIZE(texts); i++)
			cells[i] = cell_text(table, texts[i]);
	}
}

void diff_job_destroy(struct diff_job *job)
{
	vector_each(loaded, &job->cases)
		case_destroy(*loaded);
	vector_destroy(&job->cases);
	vector_destroy(&job->items);
	arena_destroy(&job->arena);
}
