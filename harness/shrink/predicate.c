#include "shrink/predicate.h"

#include "analysis/query.h"
#include "base/text.h"
#include "check/runner.h"
#include "oracle/oracle.h"
#include "table/diff.h"

#define DEFAULT_QUERY "report -n"

static struct error *check_request(const struct predicate_request *request)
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
		if (strstr(request->command.items[i], PREDICATE_PLACEHOLDER))
			return NULL;
	if (request->command.count)
		return error_create(ERROR_USAGE,
				    "the command must name the capture as " PREDICATE_PLACEHOLDER);
	return symbols_check_sources(&(struct symbol_sources){ request->symfs, request->kallsyms });
}

void predicate_list_inputs(const struct predicate_request *request, struct strings *paths)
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

struct error *predicate_open(struct predicate *predicate, const struct predicate_request *request)
{
	const struct runner_settings settings = { .seconds = request->seconds };
	const struct option_list *perfs = &request->perfs, *engines = &request->engines;
	CLEANUP(query_destroy) struct query query = { 0 };

	*predicate = (struct predicate){ request, .engines = { REFERENCE_ENGINE } };
	TRY(check_request(request));
	for (size_t i = 0; i < perfs->count; i++)
		TRY(perf_open(perfs->items[i], &predicate->perfs[2 - perfs->count + i]));
	for (size_t i = 0; i < engines->count; i++) {
		TRY(runner_admit_engine(&settings, engines->items[i]));
		predicate->engines[2 - engines->count + i] = engines->items[i];
	}
	TRY(options_split(request->query ?: DEFAULT_QUERY, &predicate->arena, &predicate->words));
	/* Two perfs may be asked what perfreplay does not support. */
	return perfs->count == 2 || request->command.count ? NULL
							   : query_parse(&query, predicate->words);
}

void predicate_destroy(struct predicate *predicate)
{
	perf_destroy(predicate->perfs[0]);
	perf_destroy(predicate->perfs[1]);
	arena_destroy(&predicate->arena);
}

static const char *substitute(const char *word, const char *capture, struct arena *arena)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (const char *place; (place = strstr(word, PREDICATE_PLACEHOLDER));
	     word = place + strlen(PREDICATE_PLACEHOLDER))
		buffer_format(&text, "%.*s%s", (int)(place - word), word, capture);
	return arena_format(arena, "%s%s", buffer_text(&text), word);
}

static struct error *try_command(const struct predicate *predicate,
				 struct failure_signature *signature)
{
	const struct option_list *command = &predicate->request->command;
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const char **words = arena_allocate(&arena, command->count + 1, sizeof(*words));

	for (size_t i = 0; i < command->count; i++)
		words[i] = substitute(command->items[i], predicate->capture, &arena);
	TRY(process_run(&(struct process_request){ words, .seconds = predicate->request->seconds },
			&result));
	if (result.end != PROCESS_EXITED || result.code)
		process_describe_end(&result, &signature->kind);
	return NULL;
}

static struct question question_for(const struct predicate *predicate, const char *engine)
{
	return (struct question){ .words = predicate->words,
				  .capture = predicate->capture,
				  .symfs = predicate->request->symfs,
				  .kallsyms = predicate->request->kallsyms,
				  .engine = engine,
				  .seconds = predicate->request->seconds };
}

static struct error *try_perfs(const struct predicate *predicate,
			       struct failure_signature *signature)
{
	const struct question question = question_for(predicate, predicate->engines[1]);
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };

	TRY(oracle_compare(predicate->perfs[0], predicate->perfs[1], &question, &judgement));
	if (verdict_fails(judgement.verdict))
		buffer_format(&signature->kind, "%s%s", verdict_names[judgement.verdict],
			      judgement.cosmetic ? " in names" : "");
	buffer_format(&signature->details, "%s\n%s", buffer_text(&judgement.reason),
		      buffer_text(&judgement.detail));
	return NULL;
}

static struct error *answer_with(const struct predicate *predicate, const char *engine,
				 struct answer *answer)
{
	const struct question question = question_for(predicate, engine);

	return question_answer(&question, NULL, answer);
}

static int compare_engines(void *context)
{
	const struct predicate *predicate = context;
	const struct diff_options options = { .expected_name =
						      text_base_name(predicate->engines[0]),
					      .actual_name =
						      text_base_name(predicate->engines[1]) };
	CLEANUP(answer_destroy) struct answer first = { 0 }, second = { 0 };
	CLEANUP(error_cleanup)
	struct error *error = answer_with(predicate, predicate->engines[0], &first);
	CLEANUP(error_cleanup)
	struct error *other = answer_with(predicate, predicate->engines[1], &second);
	CLEANUP(diff_destroy) struct diff diff = { 0 };

	if (error || other) {
		puts((error ?: other)->message);
		return error && other ? CHILD_PASSED : CHILD_REFUSED;
	}
	bool same = diff_tables(&first.table, &second.table, &options, &diff);
	fputs(buffer_text(&diff.text), stdout);
	return same ? CHILD_PASSED : CHILD_FAILED;
}

static struct error *try_engines(struct predicate *predicate, struct failure_signature *signature)
{
	const struct process_request request = { .function = compare_engines,
						 .context = predicate,
						 .seconds = predicate->request->seconds };
	CLEANUP(process_result_destroy) struct process_result result = { 0 };

	TRY(process_run(&request, &result));
	int code = result.end == PROCESS_EXITED ? result.code : 0;
	if (code == CHILD_FAILED || code == CHILD_REFUSED)
		buffer_append_text(
			&signature->kind,
			verdict_names[code == CHILD_FAILED ? VERDICT_DIFFERS : VERDICT_REFUSED]);
	else if (code != CHILD_PASSED)
		process_describe_end(&result, &signature->kind);
	buffer_append_text(&signature->details, buffer_text(&result.output));
	return NULL;
}

struct error *predicate_try(struct predicate *predicate, const char *capture,
			    struct failure_signature *signature)
{
	predicate->capture = capture;
	signature->kind.count = signature->details.count = 0;
	if (predicate->request->command.count)
		return try_command(predicate, signature);
	return predicate->perfs[1] ? try_perfs(predicate, signature)
				   : try_engines(predicate, signature);
}

void failure_signature_destroy(struct failure_signature *signature)
{
	buffer_destroy(&signature->kind);
	buffer_destroy(&signature->details);
}
