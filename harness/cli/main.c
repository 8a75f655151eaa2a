#include <errno.h>
#include <signal.h>

#include "analysis/query.h"
#include "base/temporary_files.h"
#include "base/text.h"
#include "cli/analyse.h"
#include "cli/heap.h"
#include "cli/help.h"
#include "cli/terminal.h"

static const struct command *const commands[] = {
	&command_check, &command_diff,	  &command_import,   &command_shrink, &command_hunt,
	&command_bench, &command_compare, &command_validate, &command_synth,  &command_dump,
	NULL,
};

/* The commands of perf that perfreplay does not have. */
static const char *const perf_commands[] = {
	"annotate", "archive",	"buildid-cache", "config", "daemon",	"data", "ftrace", "inject",
	"iostat",   "kallsyms", "kmem",		 "kvm",	   "kwork",	"list", "lock",	  "probe",
	"record",   "sched",	"stat",		 "test",   "timechart", "top",	"trace",
};

static const struct option_spec help_option[] = {
	{ "help", 'h', OPTION_FLAG, 0, NULL, "show this help" },
	{ 0 },
};

static struct error *run_command(const struct command *command, struct option_list words,
				 struct invocation *invocation)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	void *settings = command->defaults
				 ? arena_copy(&arena, command->defaults, command->settings_size)
				 : arena_allocate(&arena, 1, command->settings_size);
	const char *usage =
		arena_format(&arena, "%s [OPTION...] %s", command->name, command->operands);
	bool help = false;
	const struct option_group groups[] = { { command->options, settings },
					       { help_option, &help } };

	TRY(options_parse(groups, ARRAY_SIZE(groups), words, &arena, &invocation->operands));
	if (help) {
		options_write_help(groups, ARRAY_SIZE(groups), usage, stdout);
		help_write_ending(command->summary, command->example);
		return NULL;
	}
	if (invocation->operands.count < command->least_operands ||
	    invocation->operands.count > command->most_operands)
		return error_create(ERROR_USAGE, "usage: perfreplay %s", usage);
	invocation->settings = settings;
	return command->run(invocation);
}

static bool is_word(struct option_list words, const char *word)
{
	return words.count && !strcmp(words.items[0], word);
}

static struct error *dispatch(struct option_list words, struct invocation *invocation)
{
	struct nearest nearest = { words.count ? words.items[0] : "" };

	if (is_word(words, "--version") || is_word(words, "version")) {
		puts("perfreplay " PERFREPLAY_VERSION);
		return NULL;
	}
	if (is_word(words, "help") && words.count > 1) {
		memmove(words.items, words.items + 1, (words.count - 1) * sizeof(*words.items));
		words.items[words.count - 1] = "--help";
		return dispatch(words, invocation);
	}
	if (!words.count || is_word(words, "--help") || is_word(words, "-h") ||
	    is_word(words, "help")) {
		help_write_overview(commands, words.count ? stdout : stderr);
		invocation->status = words.count ? STATUS_SUCCESS : STATUS_CANNOT_RUN;
		return NULL;
	}
	if (query_find_analysis(words))
		return analyse_run(words, invocation);
	for (const struct command *const *command = commands; *command; command++) {
		if (is_word(words, (*command)->name))
			return run_command(*command,
					   (struct option_list){ words.items + 1, words.count - 1 },
					   invocation);
		nearest_offer(&nearest, (*command)->name);
	}
	for (const struct analysis *const *analysis = analyses; *analysis; analysis++) {
		const char *name = (*analysis)->name;

		if (text_starts_with(name, nearest.typed) && name[strlen(nearest.typed)] == ' ')
			return error_create(ERROR_USAGE, "the whole command is '%s'", name);
		nearest_offer(&nearest, name);
	}
	for (size_t i = 0; i < ARRAY_SIZE(perf_commands); i++)
		if (is_word(words, perf_commands[i]))
			return error_create(ERROR_USAGE,
					    "perf's command '%s' is not supported; run perf for it",
					    perf_commands[i]);
	return nearest_error(&nearest, "command");
}

int main(int argc, const char **argv)
{
	CLEANUP(notes_destroy) struct notes notes = { 0 };
	struct invocation invocation = { .notes = &notes };

	heap_prepare();
	/* A closed pipe or a file size limit is a failed write, so that temporary files are
	 * removed. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	temporary_files_remove_on_signal();

	CLEANUP(error_cleanup)
	struct error *error = dispatch((struct option_list){ argv + 1, argc - 1 }, &invocation);
	/* errno no longer holds the cause of an earlier failed write, so the write is retried. */
	if (ferror(stdout))
		putchar('\n');
	if (fflush(stdout) || ferror(stdout)) {
		/* The reader has seen enough, as in `report | head`: end as any filter does. */
		if (errno == EPIPE) {
			signal(SIGPIPE, SIG_DFL);
			raise(SIGPIPE);
		}
		error_destroy(error);
		error = error_from_errno("cannot write the output");
	}
	for (size_t i = 0; i < notes_count(&notes); i++)
		terminal_say("note: %s", notes_text(&notes, i));
	if (!error)
		return invocation.status;
	terminal_say("%s", error->message);
	return error->kind == ERROR_DAMAGE ? STATUS_DAMAGED : STATUS_CANNOT_RUN;
}
