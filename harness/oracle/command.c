#include "oracle/command.h"

#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "oracle/allowed.h"

/* Nothing can be found or made below it. */
#define NOWHERE "/dev/null"

static const char *const fixed_settings[] = {
	/* Without sysfs, perf allows for any CPU number. With it, only for this host's. */
	"SYSFS_PATH=" NOWHERE, "PERF_CONFIG=" NOWHERE,	    "PERF_PAGER=cat", "LC_ALL=C", "TZ=UTC",
	"DEBUGINFOD_URLS=",    "PYTHONDONTWRITEBYTECODE=1",
};

/* A perf that is not installed finds its scripts and libraries through the last two. */
static const char *const passed_on[] = { "PATH", "PERF_EXEC_PATH", "LD_LIBRARY_PATH" };

#define ENVIRONMENT_SIZE (1 + ARRAY_SIZE(fixed_settings) + ARRAY_SIZE(passed_on) + 1)

static const char *const *seal(const char *home, struct arena *arena)
{
	const char **settings = arena_allocate(arena, ENVIRONMENT_SIZE, sizeof(*settings));
	size_t count = 0;

	settings[count++] = arena_format(arena, "HOME=%s", home ?: NOWHERE);
	for (size_t i = 0; i < ARRAY_SIZE(fixed_settings); i++)
		settings[count++] = fixed_settings[i];
	for (size_t i = 0; i < ARRAY_SIZE(passed_on); i++) {
		const char *value = getenv(passed_on[i]);

		if (value)
			settings[count++] = arena_format(arena, "%s=%s", passed_on[i], value);
	}
	return settings;
}

static void add_words(struct perf_command *command, const char *const *words, size_t count)
{
	command->arguments.count--;
	for (size_t i = 0; i < count; i++)
		vector_push(&command->arguments, words[i]);
	vector_push(&command->arguments, NULL);
}

#define ADD_WORDS(command, ...) \
	add_words(command, (const char *[]){ __VA_ARGS__ }, \
		  sizeof((const char *[]){ __VA_ARGS__ }) / sizeof(const char *))

/* Absolute, since perf would look for any other path below the symfs. */
char *perf_command_find_vmlinux(const struct question *question)
{
	if (!question->symfs)
		return NULL;
	AUTO_FREE char *path = memory_format("%s/vmlinux", question->symfs);
	return realpath(path, NULL);
}

static void add_symbols(struct perf_command *command, const struct question *question)
{
	AUTO_FREE char *vmlinux = question->kallsyms ? NULL : perf_command_find_vmlinux(question);

	ADD_WORDS(command, "--symfs", question->symfs ?: NOWHERE);
	if (vmlinux)
		ADD_WORDS(command, "--vmlinux", arena_copy_text(&command->arena, vmlinux));
	else
		ADD_WORDS(command, "--kallsyms", question->kallsyms ?: NOWHERE);
}

void perf_command_set(struct perf_command *command, struct option_list words)
{
	command->arguments.count = 0;
	vector_push(&command->arguments, command->perf->path);
	vector_push(&command->arguments, NULL);
	add_words(command, words.items, words.count);
}

static void add_input_and_symbols(struct perf_command *command, const struct question *question)
{
	ADD_WORDS(command, "-f", "-i", question->capture);
	add_symbols(command, question);
}

static struct error *ask_report(struct perf_command *command, const struct question *question)
{
	perf_command_set(command, question->words);
	ADD_WORDS(command, "--stdio");
	add_input_and_symbols(command, question);
	return NULL;
}

static struct error *ask_c2c(struct perf_command *command, const struct question *question)
{
	perf_command_set(command, question->words);
	ADD_WORDS(command, "--stdio", "-f", "-i", question->capture);
	return NULL;
}

static struct error *ask_futex(struct perf_command *command, const struct question *question)
{
	if (question->words.count > 1)
		return error_create(ERROR_USAGE, "perf's futex report has no option %s",
				    question->words.items[1]);
	if (!command->perf->futex_script)
		return error_create(ERROR_USAGE, "this build cannot run " PERF_FUTEX_SCRIPT);
	/* `perf script report` would start whichever perf is on PATH. */
	perf_command_set(command, (struct option_list){ 0 });
	ADD_WORDS(command, "script", "-s", command->perf->futex_script);
	add_input_and_symbols(command, question);
	return NULL;
}

static struct error *ask_as_allowed(struct perf_command *command, const struct question *question)
{
	const struct allowed_paths paths = { question->capture, .symfs = question->symfs,
					     .kallsyms = question->kallsyms };
	struct allowed_call call;

	TRY(allowed_call_build(question->words, &paths, &command->arena, &call));
	perf_command_set(command, call.arguments);
	return NULL;
}

struct error *perf_command_ask(struct perf_command *command, const struct question *question)
{
	static struct error *(*const askers[COMPARISON_KINDS])(struct perf_command *,
							       const struct question *) = {
		[COMPARE_REPORT] = ask_report,	 [COMPARE_C2C] = ask_c2c,
		[COMPARE_FUTEX] = ask_futex,	 [COMPARE_WORDS] = ask_as_allowed,
		[COMPARE_TEXT] = ask_as_allowed,
	};
	const struct analysis *analysis = query_find_analysis(question->words);

	if (!analysis)
		return error_create(ERROR_USAGE, "'%s' is not an analysis",
				    question->words.count ? question->words.items[0] : "");
	return askers[analysis->comparison](command, question);
}

struct error *perf_command_make_scratch(struct perf_command *command)
{
	if (command->scratch)
		return NULL;
	buffer_append_text(&command->earlier, "d=$(mktemp -d) && ");
	return file_temporary_folder_create(&command->scratch);
}

static void append_word(const struct perf_command *command, const char *word, struct buffer *out)
{
	const char *scratch = command->scratch ? strstr(word, command->scratch) : NULL;

	buffer_append_text(out, " ");
	if (scratch) {
		buffer_format(out, "%.*s\"$d\"%s", (int)(scratch - word), word,
			      scratch + strlen(command->scratch));
	} else if (*word && !word[1] && *word < ' ' && *word != '\n') {
		/* Not every sh knows $'...'. */
		buffer_format(out, "\"$(printf '\\%o')\"", (u8)*word);
	} else {
		text_append_shell_word(out, word);
	}
}

struct error *perf_command_cache(struct perf_command *command, const char *build_id,
				 const char *path)
{
	AUTO_FREE char *target = realpath(path, NULL);

	if (!target)
		return error_from_errno("%s", path);
	TRY(perf_command_make_scratch(command));

	const char *folder = arena_format(&command->arena, "%s/.debug/.build-id/%.2s/%s",
					  command->scratch, build_id, build_id + 2);
	const char *link = arena_format(&command->arena, "%s/elf", folder);
	if (file_exists(link))
		return NULL;
	TRY(file_make_folder(folder));
	if (symlink(target, link))
		return error_from_errno("cannot make %s", link);
	buffer_append_text(&command->earlier, "mkdir -p");
	append_word(command, folder, &command->earlier);
	buffer_append_text(&command->earlier, " && ln -s");
	append_word(command, target, &command->earlier);
	append_word(command, link, &command->earlier);
	buffer_append_text(&command->earlier, " && ");
	return NULL;
}

/* Older builds write to an addr2line that may have quit, so chance decides whether they die of it.
 */
static bool races_with_addr2line(const struct perf *perf)
{
	return perf->series.oldest == SERIES_6_1;
}

struct error *perf_command_run(struct perf_command *command, double seconds,
			       struct process_result *result)
{
	const struct process_request request = {
		command->arguments.items,
		.environment = seal(command->scratch, &command->arena),
		.ignores_broken_pipes = races_with_addr2line(command->perf),
		.seconds = seconds,
		.cpu_seconds = command->perf->cpu_seconds,
	};

	struct buffer steady = { 0 };

	TRY(process_run(&request, result));
	/* A NUL would hide what follows it. */
	vector_each(byte, &result->output)
		*byte = *byte ?: '?';
	/* Whether perf calls the rest of a fractal graph inlined depends on memory that it never
	 * set. */
	text_append_replaced(&steady, buffer_text(&result->output), "[...] (inlined)", "[...]");
	buffer_destroy(&result->output);
	result->output = steady;
	return NULL;
}

void perf_command_describe(const struct perf_command *command, struct buffer *out)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	buffer_append(out, command->earlier.items, command->earlier.count);
	buffer_append_text(out, races_with_addr2line(command->perf) ? "(trap '' PIPE; env -i"
								    : "env -i");
	for (const char *const *setting = seal(command->scratch, &arena); *setting; setting++)
		if (text_starts_with(*setting, "PATH="))
			buffer_append_text(out, " PATH=\"$PATH\"");
		else
			append_word(command, *setting, out);
	for (const char *const *word = command->arguments.items; *word; word++)
		append_word(command, *word, out);
	buffer_append_text(out, races_with_addr2line(command->perf) ? ")" : "");
	if (command->written) {
		buffer_append_text(out, " && cat");
		append_word(command, command->written, out);
	}
}

void perf_command_chain(struct perf_command *command)
{
	struct buffer steps = { 0 };

	perf_command_describe(command, &steps);
	buffer_append_text(&steps, " && ");
	buffer_destroy(&command->earlier);
	command->earlier = steps;
}

void perf_command_destroy(struct perf_command *command)
{
	vector_destroy(&command->arguments);
	file_temporary_folder_destroy(&command->scratch);
	buffer_destroy(&command->earlier);
	arena_destroy(&command->arena);
}

struct error *perf_request(const struct perf *perf, const struct question *question,
			   struct arena *arena, struct process_request *request)
{
	CLEANUP(perf_command_destroy) struct perf_command command = { perf };

	TRY(perf_command_ask(&command, question));
	vector_each(word, &command.arguments)
		*word = *word ? arena_copy_text(arena, *word) : NULL;
	*request = (struct process_request){
		arena_copy(arena, command.arguments.items,
			   command.arguments.count * sizeof(*command.arguments.items)),
		.environment = seal(NULL, arena),
		.seconds = question->seconds,
	};
	return NULL;
}
