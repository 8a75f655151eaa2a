#include "oracle/perf.h"

#include "base/file.h"
#include "base/text.h"

#define PROBE_SECONDS 30
#define FUTEX_SCRIPT "scripts/python/futex-contention.py"
/* A perf that believes in fewer CPUs than the capture has renumbers the others. */
#define ALL_CPUS "0-1023\n"

static const char *const *strings_finish(struct strings *list, struct arena *arena)
{
	vector_push(list, NULL);
	return arena_copy(arena, list->items, list->count * sizeof(*list->items));
}

static struct error *seal(struct perf *perf)
{
	static const char *const cpu_lists[] = { "present", "possible", "online" };
	CLEANUP(vector_destroy) struct strings settings = { 0 };
	struct arena *arena = &perf->arena;

	TRY(file_temporary_folder_create(&perf->home));
	for (size_t i = 0; i < ARRAY_SIZE(cpu_lists); i++) {
		AUTO_FREE char *path =
			memory_format("%s/sys/devices/system/cpu/%s", perf->home, cpu_lists[i]);

		TRY(file_make_parents(path));
		TRY(file_replace(path, ALL_CPUS, strlen(ALL_CPUS)));
	}
	vector_push(&settings, arena_format(arena, "HOME=%s", perf->home));
	vector_push(&settings, arena_format(arena, "SYSFS_PATH=%s/sys", perf->home));
	vector_push(&settings, arena_format(arena, "PATH=%s", getenv("PATH") ?: "/usr/bin:/bin"));
	vector_push(&settings, "PERF_CONFIG=/dev/null");
	vector_push(&settings, "PERF_PAGER=cat");
	vector_push(&settings, "LC_ALL=C");
	vector_push(&settings, "DEBUGINFOD_URLS=");
	vector_push(&settings, "PYTHONDONTWRITEBYTECODE=1");
	/* A perf that is not installed finds its scripts and libraries through these. */
	static const char *const passed_on[] = { "PERF_EXEC_PATH", "LD_LIBRARY_PATH" };
	for (size_t i = 0; i < ARRAY_SIZE(passed_on); i++) {
		const char *value = getenv(passed_on[i]);

		if (value)
			vector_push(&settings, arena_format(arena, "%s=%s", passed_on[i], value));
	}
	perf->environment = strings_finish(&settings, arena);
	return NULL;
}

/* Gives all that `perf FIRST [SECOND]` prints. */
static struct error *ask(struct perf *perf, const char *first, const char *second, char **text)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	const char *arguments[] = { perf->path, first, second, NULL };

	TRY(process_run(&(struct process_request){ arguments, .environment = perf->environment,
						   .seconds = PROBE_SECONDS },
			&result));
	*text = arena_format(&perf->arena, "%s%s", buffer_text(&result.output),
			     buffer_text(&result.errors));
	return NULL;
}

static struct error *read_version(struct perf *perf, const char *text)
{
	static const char prefix[] = "perf version ";
	const char *release = strstr(text, prefix);
	CLEANUP(buffer_destroy) struct buffer name = { 0 };
	char *rest;

	if (!release)
		return error_create(ERROR_USAGE,
				    "%s does not run as perf: asked for its version, "
				    "it printed '%.*s'",
				    perf->path, (int)MIN(strcspn(text, "\n"), 200), text);
	release += strlen(prefix);
	text_append_printable(&name, arena_format(&perf->arena, "perf %.*s",
						  (int)strcspn(release, "\n"), release));
	perf->name = arena_copy_text(&perf->arena, buffer_text(&name));
	unsigned major = strtoul(release, &rest, 10);
	/* A build that does not say is taken for the newest, which has the fewest excuses. */
	perf->version = *rest == '.' ? PERF_VERSION(major, strtoul(rest + 1, NULL, 10)) : UINT_MAX;
	return NULL;
}

static struct error *probe(struct perf *perf)
{
	char *options, *help, *folder;

	TRY(ask(perf, "version", "--build-options", &options));
	TRY(read_version(perf, options));
	TRY(ask(perf, "report", "-h", &help));
	TRY(ask(perf, "--exec-path", NULL, &folder));

	perf->reads_zstd = strstr(options, "zstd: [ on");
	/* Builds that do not list libtraceevent hold a copy of it. */
	perf->reads_tracepoints = !strstr(options, "libtraceevent: [ OFF");
	perf->has_mean_weights = strstr(help, "weight1");

	const char *script = arena_format(&perf->arena, "%.*s/" FUTEX_SCRIPT,
					  (int)strcspn(folder, "\n"), folder);
	if (perf->reads_tracepoints && strstr(options, "libpython: [ on") && file_exists(script))
		perf->futex_script = script;
	return NULL;
}

struct error *perf_open(const char *path, struct perf **opened)
{
	CLEANUP(perf_cleanup) struct perf *perf = memory_allocate(1, sizeof(*perf));

	perf->path = arena_copy_text(&perf->arena, path);
	TRY(seal(perf));
	TRY(probe(perf));
	*opened = TAKE(perf);
	return NULL;
}

void perf_destroy(struct perf *perf)
{
	if (!perf)
		return;
	file_temporary_folder_destroy(&perf->home);
	arena_destroy(&perf->arena);
	free(perf);
}

#define PUSH_ALL(list, ...) \
	do { \
		const char *all_[] = { __VA_ARGS__ }; \
		for (size_t i_ = 0; i_ < ARRAY_SIZE(all_); i_++) \
			vector_push(list, all_[i_]); \
	} while (0)

struct error *perf_request(const struct perf *perf, const struct question *question,
			   struct arena *arena, struct process_request *request)
{
	CLEANUP(vector_destroy) struct strings arguments = { 0 };
	const char *command = question->words.count ? question->words.items[0] : "";

	vector_push(&arguments, perf->path);
	if (!strcmp(command, "futex")) {
		if (question->words.count > 1)
			return error_create(ERROR_USAGE, "perf's futex report has no option %s",
					    question->words.items[1]);
		if (!perf->futex_script)
			return error_create(ERROR_USAGE, "this build cannot run " FUTEX_SCRIPT);
		/* `perf script report` would start whichever perf is on PATH. */
		PUSH_ALL(&arguments, "script", "-s", perf->futex_script);
	} else if (!strcmp(command, "report") || !strcmp(command, "c2c")) {
		for (size_t i = 0; i < question->words.count; i++)
			vector_push(&arguments, question->words.items[i]);
		vector_push(&arguments, "--stdio");
		/* Even with --symfs, perf finds this host's debug files by build id for these. */
		if (!strcmp(command, "report"))
			vector_push(&arguments, "--no-inline");
	} else {
		return error_create(ERROR_USAGE, "'%s' is not an analysis", command);
	}
	PUSH_ALL(&arguments, "-f", "-i", question->capture);
	if (strcmp(command, "c2c") != 0)
		PUSH_ALL(&arguments, "--symfs", question->symfs ?: perf->home, "--kallsyms",
			 question->kallsyms ?: "/dev/null");
	*request = (struct process_request){ strings_finish(&arguments, arena),
					     .environment = perf->environment,
					     .seconds = question->seconds };
	return NULL;
}
