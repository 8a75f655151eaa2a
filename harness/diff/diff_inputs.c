/* Finding captures, and choosing what to ask of each. */
#include "base/file.h"
#include "base/text.h"
#include "corpus/case.h"
#include "corpus/propose.h"
#include "diff/diff.h"
#include "format/capture.h"
#include "oracle/transcript.h"
#include <libgen.h>
#include <sys/stat.h>

static bool is_capture(const char *path)
{
	AUTO_FREE char *first_file = memory_format("%s/data", path);

	return capture_has_magic(path) || capture_has_magic(first_file);
}

/* Whether perfreplay takes the words, as far as can be told without a capture. */
static struct error *parse_as_own(struct option_list words)
{
	CLEANUP(query_destroy) struct query query = { 0 };

	return query_parse(&query, words);
}

static struct error *add_query(struct diff_job *job, struct question question, const char *line)
{
	CLEANUP(vector_destroy) struct strings captures = { 0 };

	TRY(options_split(line, &job->arena, &question.words));

	CLEANUP(error_cleanup) struct error *not_own = parse_as_own(question.words);
	if (not_own)
		TRY(error_prefix(transcript_check(&question, &job->arena, &captures),
				 "the query '%s'", line));
	vector_each(name, &captures)
		if (!case_find_beside(question.capture, *name, &job->arena))
			return error_create(ERROR_USAGE, "the query '%s': there is no %s beside %s",
					    line, *name, question.capture);
	vector_push(&job->items, { question, line, .only_perf = not_own });
	return NULL;
}

/* Queries that perfreplay refuses or that need an extension have nothing to compare. */
static struct error *add_case(struct diff_job *job, const char *folder)
{
	struct corpus_case *loaded = arena_allocate(&job->arena, 1, sizeof(*loaded));

	vector_push(&job->cases, loaded);
	TRY(case_load(folder, loaded));
	vector_each(query, &loaded->queries) {
		struct question question = case_question(loaded, query, job->settings.engine);

		question.seconds = job->settings.seconds;
		if (query->only_perf || (!query->error && !query->extension))
			vector_push(&job->items,
				    { question, query->run, query->only_perf, loaded, query });
	}
	job->captures++;
	return NULL;
}

static bool asks_own_queries(struct diff_job *job, const char *folder)
{
	return !job->queries.count && !job->settings.symfs && !job->settings.kallsyms &&
	       file_exists(arena_format(&job->arena, "%s/" CASE_FILE, folder));
}

static struct error *add_capture(struct diff_job *job, const char *path)
{
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	struct question question = job->settings;

	question.capture = path;
	question.folder = dirname(arena_copy_text(&job->arena, path));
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

	if (asks_own_queries(job, folder))
		return add_case(job, folder);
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
