#include "check/check.h"

#include <fnmatch.h>
#include <unistd.h>

#include "aggregate/contract.h"
#include "base/text.h"
#include "check/matrix.h"
#include "check/runner.h"
#include "corpus/corpus.h"

/* The work of one child: a query, a clause of the contract, or passing on a case's fault. */
struct task {
	const struct runner_settings *settings;
	struct corpus_case *loaded;
	const struct case_query *query;
	const char *engine;
	size_t clause;
	struct outcome fault;
};

struct check {
	const struct check_request *request;
	struct runner_settings settings;
	u64 shard, shards; /* the first is 0 */
	struct VECTOR(struct corpus_case *) cases;
	struct VECTOR(struct task) tasks;
	struct error *unloadable; /* about the first case that did not load */
	struct reporter *reporter;
	struct arena *arena; /* the reporter's, whose outcomes refer to what is planned here */
};

static void check_destroy(struct check *check)
{
	vector_each(loaded, &check->cases)
		case_destroy(*loaded);
	vector_destroy(&check->cases);
	vector_destroy(&check->tasks);
	vector_destroy(&check->settings.engines);
	builds_destroy(&check->settings.builds);
	error_destroy(check->unloadable);
}

static struct error *read_shard(struct check *check, const char *text)
{
	char *count = arena_copy_text(check->arena, text), *number = strsep(&count, "/");

	if (!count || !text_to_u64(number, &check->shard) || !text_to_u64(count, &check->shards) ||
	    --check->shard >= check->shards)
		return error_create(ERROR_USAGE, "--shard needs K/N, with K from 1 to N, not '%s'",
				    text);
	return NULL;
}

static bool is_builtin(const char *engine)
{
	for (size_t i = 0; aggregator_builtin(i); i++)
		if (!strcasecmp(aggregator_builtin(i), engine))
			return true;
	return false;
}

static struct error *plan_engines(struct check *check)
{
	const struct option_list *asked = &check->request->engines;
	struct strings *engines = &check->settings.engines;

	for (size_t i = 0; i < asked->count; i++)
		text_split(asked->items[i], ",", check->arena, engines);
	if (asked->count && !engines->count)
		return error_create(ERROR_USAGE, "--engine needs a name");
	vector_each(engine, engines) {
		TRY(runner_admit_engine(&check->settings, *engine));
		/* The built-in engines meet the contract in the test suite. */
		for (size_t i = 0; !check->shard && !is_builtin(*engine) && i < contract_count();
		     i++)
			vector_push(&check->tasks, { .engine = *engine, .clause = i });
	}
	for (size_t i = 0; !asked->count && aggregator_builtin(i); i++)
		vector_push(engines, aggregator_builtin(i));
	return NULL;
}

static void plan_fault(struct check *check, const char *name, const char *verdict,
		       const char *details)
{
	vector_push(&check->tasks, { .fault = { EVIDENCE_CASE, OUTCOME_FAILED, name,
						.verdict = verdict, .details = details } });
}

static bool is_chosen(const struct option_list *patterns, const char *name)
{
	for (size_t i = 0; i < patterns->count; i++)
		if (!fnmatch(patterns->items[i], name, FNM_CASEFOLD))
			return true;
	return !patterns->count;
}

static struct error *plan_queries(struct check *check, struct corpus_case *loaded)
{
	CLEANUP(vector_destroy) struct strings orphans = { 0 };
	size_t before = check->tasks.count;

	TRY(case_list_orphans(loaded, &orphans));
	vector_each(query, &loaded->queries)
		if (is_chosen(&check->request->queries, query->name))
			vector_push(&check->tasks, { .loaded = loaded, .query = query });
	check->reporter->queries += check->tasks.count - before;
	check->reporter->cases += check->tasks.count > before;
	vector_each(name, &orphans)
		plan_fault(check, loaded->name, "orphaned snapshot",
			   arena_format(check->arena,
					"%s/" CASE_SNAPSHOTS "/%s belongs to no query",
					loaded->folder, *name));
	return NULL;
}

static void plan_case(struct check *check, const char *folder)
{
	struct corpus_case *loaded = arena_allocate(check->arena, 1, sizeof(*loaded));
	struct error *error = case_load(folder, loaded) ?: plan_queries(check, loaded);

	if (!error) {
		vector_push(&check->cases, loaded);
		return;
	}
	plan_fault(check, arena_copy_text(check->arena, loaded->name ?: folder), "does not load",
		   arena_copy_text(check->arena, error->message));
	case_destroy(loaded);
	if (check->unloadable)
		error_destroy(error);
	else
		check->unloadable = error;
}

static struct error *list_folders(struct check *check, struct strings *folders)
{
	struct option_list paths = check->request->paths;
	const char *standard;

	if (!paths.count) {
		TRY(corpus_find_default(check->arena, &standard));
		paths = (struct option_list){ &standard, 1 };
	}
	for (size_t i = 0; i < paths.count; i++) {
		size_t before = folders->count;

		TRY(corpus_list(paths.items[i], check->arena, folders));
		if (folders->count == before)
			plan_fault(check, paths.items[i], "empty corpus",
				   "no folder in it has a " CASE_FILE);
	}
	return NULL;
}

/* A case that does not load might, and is reported in its own right. */
static bool may_have_query(const char *folder, const struct option_list *patterns)
{
	CLEANUP(case_destroy) struct corpus_case loaded = { 0 };
	CLEANUP(error_cleanup) struct error *error = case_load(folder, &loaded);

	vector_each(query, &loaded.queries)
		if (is_chosen(patterns, query->name))
			return true;
	return error;
}

static bool any_has_query(const struct strings *folders, const struct option_list *patterns)
{
	vector_each(folder, folders)
		if (may_have_query(*folder, patterns))
			return true;
	return false;
}

/* This looks past the shard, so that a mistyped name cannot pass for an empty shard. */
static struct error *require_queries(const struct option_list *patterns, const struct strings *all,
				     const struct strings *chosen)
{
	for (size_t i = 0; i < patterns->count; i++)
		if (!any_has_query(all, &(struct option_list){ &patterns->items[i], 1 }))
			return error_create(ERROR_USAGE, "no query matches --query '%s'",
					    patterns->items[i]);
	if (patterns->count && !any_has_query(chosen, patterns))
		return error_create(ERROR_USAGE, "no query matches --query in the chosen cases");
	return NULL;
}

static bool is_case_chosen(const struct option_list *patterns, const char *folder)
{
	AUTO_FREE char *real = realpath(folder, NULL);

	return is_chosen(patterns, text_base_name(real ?: folder));
}

static struct error *require_cases(const struct option_list *patterns,
				   const struct strings *folders)
{
	for (size_t i = 0; i < patterns->count; i++) {
		bool found = false;

		vector_each(folder, folders)
			found = found ||
				is_case_chosen(&(struct option_list){ &patterns->items[i], 1 },
					       *folder);
		if (!found)
			return error_create(ERROR_USAGE, "no case matches --case '%s'",
					    patterns->items[i]);
	}
	return NULL;
}

static struct error *plan_cases(struct check *check)
{
	CLEANUP(vector_destroy) struct strings folders = { 0 };
	CLEANUP(vector_destroy) struct strings chosen = { 0 };

	TRY(list_folders(check, &folders));
	if (!folders.count)
		return NULL;
	if (check->request->admit)
		TRY(check->request->admit(check->request->admit_context, &folders));
	vector_each(folder, &folders)
		if (is_case_chosen(&check->request->cases, *folder))
			vector_push(&chosen, *folder);
	TRY(require_cases(&check->request->cases, &chosen));
	TRY(require_queries(&check->request->queries, &folders, &chosen));
	for (size_t i = 0; i < chosen.count; i++)
		if (i % check->shards == check->shard)
			plan_case(check, chosen.items[i]);
	return NULL;
}

static int run_task(void *context)
{
	const struct task *task = context;

	if (task->query)
		runner_query(task->settings, task->loaded, task->query, stdout);
	else if (task->engine)
		runner_contract(task->settings, task->engine, task->clause, stdout);
	else
		outcome_send(&task->fault, stdout);
	return ferror(stdout);
}

static struct error *take_result(void *context, size_t index, struct process_result *result)
{
	struct check *check = context;
	const struct task *task = &check->tasks.items[index];
	struct span bytes = buffer_span(&result->output);
	struct outcome outcome;

	while (outcome_receive(&bytes, check->arena, &outcome)) {
		builds_receive(&check->settings.builds, task->loaded, task->query, &outcome,
			       check->arena);
		reporter_add(check->reporter, &outcome);
	}
	if (result->end != PROCESS_EXITED || result->code || bytes.size) {
		CLEANUP(buffer_destroy) struct buffer details = { 0 };

		outcome = (struct outcome){ EVIDENCE_CASE, OUTCOME_FAILED,
					    .verdict = runner_explain_end(result, &details) };
		if (task->query) {
			outcome.case_name = arena_copy_text(check->arena, task->loaded->name);
			outcome.query = arena_copy_text(check->arena, task->query->name);
		}
		if (task->query && !task->query->only_perf) {
			buffer_append_text(&details, "to reproduce: ");
			case_append_command(&details, task->loaded, task->query, REFERENCE_ENGINE);
		}
		outcome.details = arena_copy_text(check->arena, buffer_text(&details));
		reporter_add(check->reporter, &outcome);
	}
	return fflush(check->reporter->tap.out) ? error_from_errno("cannot write the output")
						: NULL;
}

static struct error *run_tasks(struct check *check)
{
	size_t count = check->tasks.count;
	AUTO_FREE struct process_request *requests = memory_allocate(count, sizeof(*requests));
	u64 jobs = check->request->jobs ?: (u64)sysconf(_SC_NPROCESSORS_ONLN);

	for (size_t i = 0; i < count; i++) {
		check->tasks.items[i].settings = &check->settings;
		requests[i] = (struct process_request){ .function = run_task,
							.context = &check->tasks.items[i] };
	}
	return process_run_all(requests, count, jobs, take_result, check);
}

static struct error *open_builds(struct check *check)
{
	const struct check_request *request = check->request;
	struct builds *builds = &check->settings.builds;

	if (request->update && request->builds.baseline && request->shard)
		return error_create(ERROR_USAGE, "shards would overwrite each other's baseline: "
						 "give --update without --shard");
	TRY(builds_open(builds, &request->builds, request->update, check->arena));
	for (size_t i = 0; i < builds->perfs.count; i++) {
		struct series_range range = builds->perfs.items[i]->series;
		const char *series = series_table[range.oldest].name;

		if (range.newest != range.oldest)
			series = arena_format(check->arena, "%s or %s", series,
					      series_table[range.newest].name);
		vector_push(&check->reporter->builds, { builds->labels.items[i], series });
	}
	return NULL;
}

static struct error *write_answers(struct check *check)
{
	struct builds *builds = &check->settings.builds;

	if (builds->store_answers)
		vector_each(loaded, &check->cases)
			TRY(builds_store_answers(*loaded));
	return baseline_finish(&builds->baseline);
}

struct error *check_run(const struct check_request *request, struct reporter *reporter)
{
	CLEANUP(check_destroy)
	struct check check = {
		request,
		{ .seconds = request->seconds,
		  .update = request->update && !request->builds.baseline },
		.reporter = reporter,
		.arena = &reporter->arena,
	};

	TRY(read_shard(&check, request->shard ?: "1/1"));
	TRY(plan_engines(&check));
	TRY(plan_cases(&check));
	TRY(open_builds(&check));
	TRY(run_tasks(&check));
	if (reporter->builds.count > 1)
		matrix_write(reporter);
	reporter_finish(reporter);
	TRY(write_answers(&check));
	return TAKE(check.unloadable) ?: builds_require_evidence(reporter);
}
