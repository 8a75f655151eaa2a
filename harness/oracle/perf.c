#include "oracle/perf.h"

#include "base/file.h"
#include "base/text.h"
#include "oracle/command.h"

#define PROBE_SECONDS 30
#define SHOWN_LENGTH 200

/* Gives all that `perf FIRST [SECOND]` prints. */
static struct error *ask(struct perf *perf, const char *first, const char *second, char **text)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	CLEANUP(perf_command_destroy) struct perf_command command = { perf };
	const char *words[] = { first, second };

	perf_command_set(&command, (struct option_list){ words, second ? 2 : 1 });
	TRY(perf_command_run(&command, PROBE_SECONDS, &result));
	*text = arena_format(&perf->arena, "%s%s", buffer_text(&result.output),
			     buffer_text(&result.errors));
	return NULL;
}

static struct error *read_version(struct perf *perf, const char *text)
{
	static const char prefix[] = "perf version ";
	const char *release = strstr(text, prefix);
	CLEANUP(buffer_destroy) struct buffer name = { 0 };

	if (!release)
		return error_create(ERROR_USAGE,
				    "%s does not run as perf: asked for its version, "
				    "it printed '%.*s'",
				    perf->path, (int)MIN(strcspn(text, "\n"), SHOWN_LENGTH), text);
	release += strlen(prefix);
	text_append_printable(&name, arena_format(&perf->arena, "perf %.*s",
						  (int)strcspn(release, "\n"), release));
	perf->name = arena_copy_text(&perf->arena, buffer_text(&name));
	/* A build that does not say is dated by its help alone. */
	series_read_version(release, &perf->version);
	return NULL;
}

static void set_version(struct perf *perf, unsigned version)
{
	perf->version = version;
	perf->series = series_of_version(version);
}

static struct error *probe(struct perf *perf)
{
	char *options, *help, *folder;

	TRY(ask(perf, "version", "--build-options", &options));
	TRY(read_version(perf, options));
	TRY(ask(perf, "report", "-h", &help));
	TRY(ask(perf, "--exec-path", NULL, &folder));
	perf->build_options = options;
	set_version(perf, MAX(perf->version, series_date_help(help)));

	const char *script = arena_format(&perf->arena, "%.*s/" PERF_FUTEX_SCRIPT,
					  (int)strcspn(folder, "\n"), folder);
	if (!perf_lacks_library(perf, "libpython") && file_exists(script))
		perf->futex_script = script;
	return NULL;
}

struct error *perf_open(const char *path, struct perf **opened)
{
	CLEANUP(perf_cleanup) struct perf *perf = memory_allocate(1, sizeof(*perf));

	perf->path = arena_copy_text(&perf->arena, path);
	TRY(probe(perf));
	*opened = TAKE(perf);
	return NULL;
}

void perf_destroy(struct perf *perf)
{
	if (!perf)
		return;
	arena_destroy(&perf->arena);
	free(perf);
}

struct error *perf_open_nth(struct option_list paths, struct option_list versions, size_t index,
			    struct perf **perf)
{
	unsigned version = 0;

	if (versions.count && versions.count != paths.count)
		return error_create(ERROR_USAGE,
				    "give --series once for each --perf, or not at all");
	if (versions.count && strcasecmp(versions.items[index], "auto") != 0 &&
	    !series_read_version(versions.items[index], &version))
		return error_create(ERROR_USAGE,
				    "--series needs 'auto' or a version such as 6.12, not '%s'",
				    versions.items[index]);
	TRY(perf_open(paths.items[index], perf));
	if (version)
		set_version(*perf, version);
	return NULL;
}

bool perf_lacks_library(const struct perf *perf, const char *library)
{
	AUTO_FREE char *line = memory_format(" %s: [ OFF", library);

	return strcasestr(perf->build_options, line);
}
