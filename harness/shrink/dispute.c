#include "shrink/dispute.h"

#include "analysis/query.h"
#include "base/text.h"
#include "check/runner.h"
#include "oracle/oracle.h"
#include "table/diff.h"

#define DEFAULT_QUERY "report -n"

static struct error *check_request(const struct dispute_request *request)
{
	size_t perfs = request->perfs.count, engines = request->engines.count;
	bool readers = perfs || engines || request->query || request->symfs || request->kallsyms;

	if (request->command.count && readers)
		return error_create(ERROR_USAGE,
				    "'%s' is taken for a command: give that, or readers and a "
				    "query, not both. A capture is named with -i",
				    request->command.items[0]);
	if (!request->command.count && (!(perfs + engines) || perfs + engines > 2))
		return error_create(ERROR_USAGE, "say what fails: one or two readers, with --perf "
						 "and --engine, or a command after --");
	for (size_t i = 0; i < request->command.count; i++)
		if (strstr(request->command.items[i], DISPUTE_PLACEHOLDER))
			return NULL;
	if (request->command.count)
		return error_create(ERROR_USAGE,
				    "the command must name the capture as " DISPUTE_PLACEHOLDER);
	return symbols_check_sources(&(struct symbol_sources){ request->symfs, request->kallsyms });
}

void dispute_list_inputs(const struct dispute_request *request, struct strings *paths)
{
	vector_push(paths, request->symfs);
	vector_push(paths, request->kallsyms);
	for (size_t i = 0; i < request->perfs.count; i++)
		vector_push(paths, request->perfs.items[i]);
	for (size_t i = 0; i < request->engines.count; i++)
		vector_push(paths, request->engines.items[i]);
	if (request->command.count)
		vector_push(paths, request->command.items[0]);
}

struct error *dispute_open(struct dispute *dispute, const struct dispute_request *request)
{
	const struct runner_settings settings = { .seconds = request->seconds };
	const struct option_list *perfs = &request->perfs, *engines = &request->engines;
	CLEANUP(query_destroy) struct query query = { 0 };

	*dispute = (struct dispute){ request, .engines = { REFERENCE_ENGINE } };
	TRY(check_request(request));
	for (size_t i = 0; i < perfs->count; i++)
		TRY(perf_open(perfs->items[i], &dispute->perfs[2 - perfs->count + i]));
	for (size_t i = 0; i < engines->count; i++) {
		TRY(runner_admit_engine(&settings, engines->items[i]));
		dispute->engines[2 - engines->count + i] = engines->items[i];
	}
	TRY(options_split(request->query ?: DEFAULT_QUERY, &dispute->arena, &dispute->words));
	/* Two perfs may be asked what perfreplay does not support. */
	return perfs->count == 2 || request->command.count ? NULL
							   : query_parse(&query, dispute->words);
}

void dispute_destroy(struct dispute *dispute)
{
	perf_destroy(dispute->perfs[0]);
	perf_destroy(dispute->perfs[1]);
	arena_destroy(&dispute->arena);
}

static const char *substitute(const char *word, const char *capture, struct arena *arena)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (const char *place; (place = strstr(word, DISPUTE_PLACEHOLDER));
	     word = place + strlen(DISPUTE_PLACEHOLDER))
		buffer_format(&text, "%.*s%s", (int)(place - word), word, capture);
	return arena_format(arena, "%s%s", buffer_text(&text), word);
}

static struct error *try_command(const struct dispute *dispute, struct symptom *symptom)
{
	const struct option_list *command = &dispute->request->command;
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const char **words = arena_allocate(&arena, command->count + 1, sizeof(*words));

	for (size_t i = 0; i < command->count; i++)
		words[i] = substitute(command->items[i], dispute->capture, &arena);
	TRY(process_run(&(struct process_request){ words, .seconds = dispute->request->seconds },
			&result));
	if (result.end != PROCESS_EXITED || result.code)
		process_describe_end(&result, &symptom->kind);
	return NULL;
}

static struct question question_for(const struct dispute *dispute, const char *engine)
{
	return (struct question){ .words = dispute->words,
				  .capture = dispute->capture,
				  .symfs = dispute->request->symfs,
				  .kallsyms = dispute->request->kallsyms,
				  .engine = engine,
				  .seconds = dispute->request->seconds };
}

static struct error *try_perfs(const struct dispute *dispute, struct symptom *symptom)
{
	const struct question question = question_for(dispute, dispute->engines[1]);
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };

	TRY(oracle_compare(dispute->perfs[0], dispute->perfs[1], &question, &judgement));
	if (verdict_fails(judgement.verdict))
		buffer_format(&symptom->kind, "%s%s", verdict_names[judgement.verdict],
			      judgement.cosmetic ? " in names" : "");
	buffer_format(&symptom->details, "%s\n%s", buffer_text(&judgement.reason),
		      buffer_text(&judgement.detail));
	return NULL;
}

static struct error *answer_with(const struct dispute *dispute, const char *engine,
				 struct answer *answer)
{
	const struct question question = question_for(dispute, engine);

	return question_answer(&question, NULL, answer);
}

static int compare_engines(void *context)
{
	const struct dispute *dispute = context;
	const struct diff_options options = { .expected_name = text_base_name(dispute->engines[0]),
					      .actual_name = text_base_name(dispute->engines[1]) };
	CLEANUP(answer_destroy) struct answer first = { 0 }, second = { 0 };
	CLEANUP(error_cleanup)
	struct error *error = answer_with(dispute, dispute->engines[0], &first);
	CLEANUP(error_cleanup)
	struct error *other = answer_with(dispute, dispute->engines[1], &second);
	CLEANUP(diff_destroy) struct diff diff = { 0 };

	if (error || other) {
		puts((error ?: other)->message);
		return error && other ? CHILD_PASSED : CHILD_REFUSED;
	}
	bool same = diff_tables(&first.table, &second.table, &options, &diff);
	fputs(buffer_text(&diff.text), stdout);
	return same ? CHILD_PASSED : CHILD_FAILED;
}

static struct error *try_engines(struct dispute *dispute, struct symptom *symptom)
{
	const struct process_request request = { .function = compare_engines,
						 .context = dispute,
						 .seconds = dispute->request->seconds };
	CLEANUP(process_result_destroy) struct process_result result = { 0 };

	TRY(process_run(&request, &result));
	int code = result.end == PROCESS_EXITED ? result.code : 0;
	if (code == CHILD_FAILED || code == CHILD_REFUSED)
		buffer_append_text(
			&symptom->kind,
			verdict_names[code == CHILD_FAILED ? VERDICT_DIFFERS : VERDICT_REFUSED]);
	else if (code != CHILD_PASSED)
		process_describe_end(&result, &symptom->kind);
	buffer_append_text(&symptom->details, buffer_text(&result.output));
	return NULL;
}

struct error *dispute_try(struct dispute *dispute, const char *capture, struct symptom *symptom)
{
	dispute->capture = capture;
	symptom->kind.count = symptom->details.count = 0;
	if (dispute->request->command.count)
		return try_command(dispute, symptom);
	return dispute->perfs[1] ? try_perfs(dispute, symptom) : try_engines(dispute, symptom);
}

void symptom_destroy(struct symptom *symptom)
{
	buffer_destroy(&symptom->kind);
	buffer_destroy(&symptom->details);
}
