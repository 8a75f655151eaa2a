#include "bench/bench.h"

#include "base/file.h"
#include "base/message.h"
#include "bench/google.h"

#define INSTALLED_HELPERS "../libexec/perfreplay"
#define INSTALLED_PROGRAMS "../../bin" /* as seen from the helpers */

enum {
	SWEEP_ROUNDS = 7,    /* the fewest that can give a verdict on each workload of the sweep */
	VERDICT_ROUNDS = 20, /* enough to find a change of 20% on a busy machine */
};

static const char *find_near(struct bench *bench, const char *other_folder, const char *name)
{
	AUTO_FREE char *folder = NULL;

	error_destroy(file_program_folder(&folder));

	const char *beside = arena_format(&bench->arena, "%s/%s", folder ?: "/", name);
	const char *other =
		arena_format(&bench->arena, "%s/%s/%s", folder ?: "/", other_folder, name);

	return file_exists(beside) ? beside : file_exists(other) ? other : NULL;
}

const char *bench_find_helper(struct bench *bench, const char *name)
{
	return find_near(bench, INSTALLED_HELPERS, name);
}

struct error *bench_open(struct bench *bench, const struct build_stamp *stamp)
{
	const struct bench_settings *settings = &bench->settings;
	AUTO_FREE char *self = file_program_path();

	result_create(&bench->result, stamp);
	if (MAX(settings->engines.count, MAX(settings->builds.count, settings->perfs.count)) >
	    BENCH_SUBJECT_LIMIT)
		return error_create(ERROR_LIMIT, "a run takes at most %d engines, builds or perfs",
				    BENCH_SUBJECT_LIMIT);
	if (!settings->rounds || bench_rounds(bench, false) > RESULT_TIME_LIMIT)
		return error_create(ERROR_LIMIT, "--rounds must be from 1 to %d",
				    RESULT_TIME_LIMIT);
	if (google_run)
		bench->program = find_near(bench, INSTALLED_PROGRAMS, "perfreplay");
	else if (self)
		bench->program = arena_copy_text(&bench->arena, self);
	if (!bench->program)
		return error_create(ERROR_SYSTEM, "cannot find the perfreplay program");
	return NULL;
}

void bench_destroy(struct bench *bench)
{
	result_destroy(&bench->result);
	arena_destroy(&bench->arena);
}

struct error *bench_check_child(struct process_result *result)
{
	char *said = buffer_text(&result->errors);

	if (result->end == PROCESS_TIMED_OUT)
		return error_create(ERROR_SYSTEM, "it timed out (see --timeout)");
	if (result->end == PROCESS_SIGNALLED)
		return error_create(ERROR_SYSTEM, "it crashed: %s", strsignal(result->code));
	if (!result->code)
		return NULL;
	for (size_t end = result->errors.count; end && said[end - 1] == '\n';)
		said[--end] = 0;
	if (!*said)
		return error_create(ERROR_SYSTEM, "it ended with status %d", result->code);
	return error_create(ERROR_SYSTEM, "%s",
			    strrchr(said, '\n') ? strrchr(said, '\n') + 1 : said);
}

struct error *bench_run_child(const struct bench *bench, struct process_request request,
			      struct process_result *result)
{
	request.seconds = bench->settings.timeout;
	TRY(process_run(&request, result));
	return bench_check_child(result);
}

bool bench_has_tool(struct notes *notes, const char *program, const char *package,
		    const char *left_out)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	struct process_request request = { (const char *[]){ program, "--version", NULL },
					   .seconds = BENCH_USUAL_TIMEOUT };
	CLEANUP(error_cleanup)
	struct error *error = process_run(&request, &result) ?: bench_check_child(&result);

	if (error)
		notes_add(notes, "%s: they need %s; install the package %s", left_out, program,
			  package);
	return !error;
}

struct call {
	struct error *(*function)(void *context);
	void *context;
	size_t size;
};

static int call_in_child(void *opaque)
{
	const struct call *call = opaque;
	CLEANUP(error_cleanup) struct error *error = call->function(call->context);

	if (error)
		fputs(error->message, stderr);
	else
		message_send(&(struct message_layout){ call->size }, call->context, stdout);
	return error != NULL;
}

struct error *bench_call_apart(const struct bench *bench, struct error *(*function)(void *context),
			       void *context, size_t size)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	struct call call = { function, context, size };

	TRY(bench_run_child(bench,
			    (struct process_request){ .function = call_in_child, .context = &call },
			    &result));

	struct span bytes = buffer_span(&result.output);
	if (!message_receive(&(struct message_layout){ size }, &bytes, NULL, context) || bytes.size)
		return error_create(ERROR_SYSTEM, "it printed or exited, which an engine must not");
	return NULL;
}

const char *bench_unique_name(struct bench *bench, struct strings *names, const char *name)
{
	const char *unique = result_keep(&bench->result, name), *plain = unique;

	for (size_t i = 0, number = 1; i < names->count; i++)
		if (!strcmp(names->items[i], unique))
			unique = arena_format(&bench->arena, "%s#%zu", plain, ++number);
	return *vector_push(names, unique);
}

size_t bench_rounds(const struct bench *bench, bool for_verdict)
{
	if (bench->settings.rounds != BENCH_USUAL_ROUNDS)
		return bench->settings.rounds;
	return for_verdict ? VERDICT_ROUNDS : SWEEP_ROUNDS;
}

struct error *bench_check_size(const struct bench *bench, size_t more_measurements)
{
	if (bench->result.measurements.count + more_measurements <= RESULT_MEASUREMENT_LIMIT)
		return NULL;
	return error_create(ERROR_LIMIT, "a run makes at most %d measurements",
			    RESULT_MEASUREMENT_LIMIT);
}

void bench_show_progress(const struct bench *bench, size_t done, size_t total, const char *workload)
{
	if (bench->progress)
		bench->progress(done, total, workload);
}
