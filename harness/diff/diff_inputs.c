/* Finding captures, and choosing what to ask of each. */
#include "base/file.h"
#include "base/text.h"
#include "corpus/case.h"
#include "corpus/propose.h"
#include "diff/diff.h"
#include "format/capture.h"
#include <sys/stat.h>

static bool is_capture(const char *path)
{
	AUTO_FREE char *first_file = memory_format("%s/data", path);

	return capture_has_magic(path) || capture_has_magic(first_file);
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
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	struct question question = job->settings;

	question.capture = path;
	question.symfs = question.symfs ?: case_find_beside(path, CASE_SYMBOLS, &job->arena);
	question.kallsyms = question.kallsyms ?: case_find_beside(path, CASE_KALLSYMS, &job->arena);
	job->captures++;
	for (size_t i = 0; i < job->queries.count; i++)
		vector_push(&lines, job->queries.items[i]);
	if (!lines.count)
		propose_for_diff(path, &lines);
	vector_each(line, &lines)
		TRY(add_query(job, question, *line));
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
