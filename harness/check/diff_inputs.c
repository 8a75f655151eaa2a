/* Finding captures, and choosing what to ask of each. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "cases/case.h"
#include "check/diff.h"
#include "oracle/survey.h"

#define FLAT "report --no-children --no-branch-stack -g none"
#define CHAINS "report --no-branch-stack"
#define MAGIC_SIZE 8

static const struct {
	const char *line;
	enum trait needs[TRAIT_LIST_SIZE], barred;
} usual_queries[] = {
	{ "report --stat" },
	{ FLAT " --no-group" },
	{ FLAT " --no-group -s pid,cpu,dso,sym" },
	{ FLAT " --group", { HAS_GROUPS } },
	{ FLAT " --no-group -s local_weight,weight", { HAS_WEIGHTS } },
	{ FLAT " --no-group -s local_ins_lat,ins_lat", { HAS_WEIGHT_PARTS } },
	{ FLAT " --no-group --latency -s comm,parallelism", { HAS_SWITCHES } },
	{ FLAT " --no-group --mem-mode", { HAS_DATA_SOURCES } },
	{ "c2c report --show-all", { HAS_DATA_SOURCES, HAS_NODES }, HAS_PIPE_MODE },
	{ CHAINS " --children -g none", { HAS_CHAINS } },
	{ CHAINS " --children -g graph", { HAS_CHAINS } },
	{ CHAINS " --no-children -g folded,0,callee,count", { HAS_CHAINS } },
	{ "report -b", { HAS_BRANCHES } },
	{ "report --branch-history --no-children", { HAS_BRANCHES }, HAS_CALL_STACKS },
	{ "futex", { HAS_FUTEX_EVENTS } },
};

static bool has_magic(const char *path)
{
	static const char *const magics[] = { "PERFILE2", "2ELIFREP", "PERFFILE", "ELIFFREP" };
	CLEANUP(file_close) int descriptor = -1;
	CLEANUP(error_cleanup) struct error *error = file_open_regular(path, &descriptor);
	char start[MAGIC_SIZE];

	if (error || read(descriptor, start, sizeof(start)) != sizeof(start))
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(magics); i++)
		if (!memcmp(start, magics[i], sizeof(start)))
			return true;
	return false;
}

static bool is_capture(const char *path)
{
	AUTO_FREE char *first_file = memory_format("%s/data", path);

	return has_magic(path) || has_magic(first_file);
}

static struct error *add_query(struct diff_job *job, struct question question, const char *line)
{
	TRY(options_split(line, &job->arena, &question.words));
	if (!query_find_analysis(question.words))
		return error_create(ERROR_USAGE,
				    "the query '%s' must start with report, c2c report or futex",
				    line);
	vector_push(&job->items, { question, line });
	return NULL;
}

static struct error *add_capture(struct diff_job *job, const char *path)
{
	CLEANUP(survey_destroy) struct survey survey = { 0 };
	struct question question = job->settings;

	question.capture = path;
	question.symfs = question.symfs ?: case_find_beside(path, CASE_SYMBOLS, &job->arena);
	question.kallsyms = question.kallsyms ?: case_find_beside(path, CASE_KALLSYMS, &job->arena);
	job->captures++;
	for (size_t i = 0; i < job->queries.count; i++)
		TRY(add_query(job, question, job->queries.items[i]));
	if (job->queries.count)
		return NULL;

	/* Two perfs may well read what perfreplay cannot. */
	error_destroy(survey_capture(&survey, path));
	for (size_t i = 0; i < ARRAY_SIZE(usual_queries); i++)
		if (survey_has_all(&survey, usual_queries[i].needs) &&
		    !survey_has(&survey, usual_queries[i].barred))
			TRY(add_query(job, question, usual_queries[i].line));
	return NULL;
}

/* Links to folders are not followed, so that the walk ends. */
static struct error *add_folder(struct diff_job *job, const char *folder)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };

	TRY(file_list_folder(folder, &job->arena, &names));
	vector_each(name, &names) {
		const char *path = arena_format(&job->arena, "%s/%s", folder, *name);
		struct stat status;

		if (is_capture(path))
			TRY(add_capture(job, path));
		else if (!lstat(path, &status) && S_ISDIR(status.st_mode))
			TRY(add_folder(job, path));
	}
	return NULL;
}

struct error *diff_job_add(struct diff_job *job, const char *typed)
{
	CLEANUP(file_close) int descriptor = -1;
	const char *path = text_trim_slashes(typed, &job->arena);
	size_t before = job->captures;

	if (is_capture(path))
		return add_capture(job, path);
	if (!file_is_folder(path)) {
		TRY(file_open_regular(path, &descriptor));
		return error_create(ERROR_INPUT, "%s is not a perf.data file", path);
	}
	TRY(add_folder(job, path));
	return job->captures > before ? NULL
				      : error_create(ERROR_USAGE, "%s holds no captures", path);
}
