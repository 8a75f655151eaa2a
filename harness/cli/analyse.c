#include "cli/analyse.h"

#include "analysis/query.h"
#include "base/parallel.h"
#include "base/text.h"
#include "cli/help.h"
#include "cli/terminal.h"

/* One thread reads, and feeds no more than this. Each worker also has tables of its own. */
#define MOST_WORKERS_BY_DEFAULT 8

static struct error *default_workers(u64 *workers)
{
	const char *text = getenv(WORKERS_VARIABLE);

	if (text && *text && !text_to_u64(text, workers))
		return error_create(ERROR_USAGE, WORKERS_VARIABLE " must be a number, not '%s'",
				    text);
	*workers = *workers ?: MIN(parallel_cpu_count(), MOST_WORKERS_BY_DEFAULT);
	return NULL;
}

struct error *analyse_run(struct option_list words, struct invocation *invocation)
{
	CLEANUP(query_destroy) struct query query = { 0 };
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;
	CLEANUP(answer_destroy) struct answer answer = { 0 };

	TRY(query_parse(&query, words));
	if (query.help) {
		query_write_options(
			query.analysis,
			arena_format(&query.arena, "%s [OPTION...]", query.analysis->name), stdout);
		help_write_ending(query.analysis->summary, query.analysis->example);
		return NULL;
	}
	struct progress progress = { "reading" };
	if (!query.workers)
		TRY(default_workers(&query.workers));
	query.progress = progress_show;
	query.progress_context = &progress;
	TRY(aggregator_create(query.engine ?: DEFAULT_ENGINE, &aggregator));
	struct error *error = query_run(&query, aggregator, stdout, &answer);
	progress_clear(&progress);
	TRY(error);

	if (!query.quiet) {
		fflush(stdout);
		fputs(buffer_text(&answer.warnings), stderr);
		for (size_t i = 0; i < notes_count(&answer.notes); i++)
			notes_add(invocation->notes, "%s", notes_text(&answer.notes, i));
	}
	return TAKE(answer.damage);
}
