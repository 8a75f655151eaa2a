#include "hunt/hunt.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/message.h"
#include "base/text.h"
#include "check/runner.h"
#include "hunt/known.h"
#include "hunt/triage.h"

/* Captures that are handed to the children at a time. */
#define ROUND 128

struct task {
	const struct hunt *hunt;
	u64 number;
};

/* What a child says of one trial. */
struct note {
	enum result result;
	const char *symptom;
};

static const struct message_layout note_layout =
	MESSAGE_LAYOUT(struct note, offsetof(struct note, symptom));

/* Whether perf gives up for the same reason as at the last query, which is then the capture. */
static bool refuses_again(struct judgement *judgement, struct buffer *last_reason)
{
	const char *reason = judgement->tested_refused ? buffer_text(&judgement->reason) : "";
	bool again = *reason && !strcmp(reason, buffer_text(last_reason));

	last_reason->count = 0;
	buffer_append_text(last_reason, reason);
	return again;
}

static struct error *examine_capture(const struct task *task, const char *folder)
{
	CLEANUP(buffer_destroy) struct buffer last_reason = { 0 };
	CLEANUP(trial_set_destroy) struct trial_set set = { 0 };

	TRY(trials_generate(&task->hunt->generator, task->number, &set));

	struct error *error = trial_write(set.trials.items[0].outline, NULL, folder);

	/* Random choices may not go together, such as a cut that is longer than the file. */
	if (error && error->kind != ERROR_SYSTEM) {
		error_destroy(error);
		message_send(&note_layout, &(struct note){ RESULT_UNANSWERED }, stdout);
		return NULL;
	}
	TRY(error);
	vector_each(trial, &set.trials) {
		CLEANUP(examination_destroy) struct examination examination = { 0 };

		TRY(examine(&task->hunt->readers, trial, folder, &examination));
		message_send(
			&note_layout,
			&(struct note){ examination.result, buffer_text(&examination.symptom) },
			stdout);
		/* The other queries would most likely take as long. */
		if (task->hunt->readers.engine && examination_hangs(&examination))
			break;
		if (refuses_again(&examination.judgement, &last_reason))
			break;
	}
	return file_remove_tree(folder);
}

/* Runs in a child. Its temporary files go where they are removed even if it is killed. */
static int run_task(void *context)
{
	const struct task *task = context;
	AUTO_FREE char *folder = memory_format("%s/%" PRIu64, task->hunt->scratch, task->number);

	setenv("TMPDIR", task->hunt->scratch, true);

	CLEANUP(error_cleanup) struct error *error = examine_capture(task, folder);

	if (error)
		fputs(error->message, stderr);
	return error ? EXIT_FAILURE : EXIT_SUCCESS;
}

static void count_defects(struct hunt *hunt, const char *list)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	text_split(list, ",", &arena, &names);
	vector_each(listed, &names) {
		const char *name = *listed + strspn(*listed, " ");
		size_t i = 0;

		while (i < hunt->defects.count && strcmp(hunt->defects.items[i].name, name) != 0)
			i++;
		if (i == hunt->defects.count)
			vector_push(&hunt->defects, { arena_copy_text(&hunt->arena, name) });
		hunt->defects.items[i].times++;
	}
}

static bool has_enough(const struct hunt *hunt)
{
	return hunt->request->findings && hunt->findings.count >= hunt->request->findings;
}

static bool is_over(const struct hunt *hunt)
{
	const struct hunt_request *request = hunt->request;

	return has_enough(hunt) || (request->captures && hunt->captures >= request->captures) ||
	       (request->seconds > 0 && clock_seconds() - hunt->start >= request->seconds);
}

/* What collect() and the round that it serves share. */
struct round {
	struct hunt *hunt;
	bool cut_short;
};

static struct error *collect(void *context, UNUSED size_t index, struct process_result *result)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct round *round = context;
	struct hunt *hunt = round->hunt;
	struct span bytes = buffer_span(&result->output);
	struct note note;

	if (result->end != PROCESS_EXITED || result->code) {
		if (!result->errors.count)
			process_describe_end(result, &result->errors);
		return error_create(ERROR_SYSTEM, "capture %" PRIu64 " of seed %" PRIu64 ": %s",
				    hunt->captures, hunt->request->seed,
				    buffer_text(&result->errors));
	}
	for (size_t i = 0;
	     !has_enough(hunt) && message_receive(&note_layout, &bytes, &arena, &note); i++) {
		hunt->results[note.result]++;
		if (note.result == RESULT_KNOWN)
			count_defects(hunt, note.symptom ?: "");
		if (note.result == RESULT_FAILS)
			TRY(triage_failure(hunt, hunt->captures, i, note.symptom));
	}
	hunt->captures++;
	if (hunt->request->progress)
		hunt->request->progress(hunt->request->context, hunt);
	/* Only an error stops the children that are still running. */
	round->cut_short = is_over(hunt);
	return round->cut_short ? error_create(ERROR_LIMIT, "the hunt is over") : NULL;
}

static struct error *run_round(struct hunt *hunt)
{
	struct task tasks[ROUND];
	struct process_request requests[ROUND];
	struct round round = { hunt };
	u64 most = hunt->request->captures;
	size_t count = most ? MIN(most - hunt->captures, ROUND) : ROUND;

	for (size_t i = 0; i < count; i++) {
		tasks[i] = (struct task){ hunt, hunt->captures + i };
		requests[i] =
			(struct process_request){ .function = run_task, .context = &tasks[i] };
	}
	CLEANUP(error_cleanup)
	struct error *error =
		process_run_all(requests, count, hunt->request->jobs, collect, &round);

	return round.cut_short ? NULL : TAKE(error);
}

static struct error *open_readers(struct hunt *hunt)
{
	const struct hunt_request *request = hunt->request;
	struct readers *readers = &hunt->readers;
	size_t perfs = request->perfs.count;

	if (request->engine ? perfs : !perfs || perfs > 2)
		return error_create(ERROR_USAGE,
				    "say what to hunt in: --perf once or twice, or --engine");
	*readers = (struct readers){ .engine = request->engine,
				     .seconds = request->timeout,
				     .wanted = request->known };
	for (size_t i = 0; i < request->known.count; i++)
		TRY(known_check_name(request->known.items[i]));
	if (request->engine)
		return runner_admit_engine(&(struct runner_settings){ .seconds = request->timeout },
					   request->engine);
	if (perfs == 2)
		TRY(perf_open_nth(request->perfs, request->series, 0, &readers->reference));
	return perf_open_nth(request->perfs, request->series, perfs - 1, &readers->tested);
}

static enum series oldest_series(const struct readers *readers)
{
	enum series series = readers->tested ? readers->tested->series.oldest : SERIES_COUNT - 1;

	return readers->reference ? MIN(series, readers->reference->series.oldest) : series;
}

static bool lacks_zstd(const struct perf *perf)
{
	return perf && perf_lacks_library(perf, "zstd");
}

static struct trial_generator make_generator(const struct hunt *hunt)
{
	const struct readers *readers = &hunt->readers;

	return (struct trial_generator){
		hunt->request->seed,
		hunt->request->family,
		oldest_series(readers),
		.own_only = readers->engine,
		.laws = readers->tested && !readers->reference,
		.lacks_zstd = lacks_zstd(readers->reference) || lacks_zstd(readers->tested),
		.two_builds = readers->reference,
	};
}

struct error *hunt_run(struct hunt *hunt)
{
	const struct hunt_request *request = hunt->request;
	const struct readers *readers = &hunt->readers;

	hunt->start = clock_seconds();
	if (file_exists(request->output) && !file_is_folder(request->output))
		return error_create(ERROR_USAGE, "%s is not a folder", request->output);
	TRY(open_readers(hunt));
	readers_limit_cpu(readers, HANG_CPU_SECONDS);
	hunt->generator = make_generator(hunt);
	TRY(trials_check_family(&hunt->generator));
	TRY(file_temporary_folder_create(&hunt->scratch));
	TRY(run_round(hunt));
	/* A fault that a capture shows makes the better finding. */
	if (readers->engine && !hunt->findings.count)
		TRY(triage_contract(hunt));
	while (!is_over(hunt))
		TRY(run_round(hunt));
	return NULL;
}

void hunt_destroy(struct hunt *hunt)
{
	perf_destroy(hunt->readers.reference);
	perf_destroy(hunt->readers.tested);
	file_temporary_folder_destroy(&hunt->scratch);
	vector_each(set, &hunt->sets)
		trial_set_destroy(set);
	vector_destroy(&hunt->sets);
	vector_destroy(&hunt->findings);
	vector_destroy(&hunt->defects);
	arena_destroy(&hunt->arena);
}
