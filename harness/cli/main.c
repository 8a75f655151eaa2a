#include <signal.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/terminal.h"

#pragma weak command_bench
#pragma weak command_check
#pragma weak command_compare
#pragma weak command_diff
#pragma weak command_dump
#pragma weak command_import
#pragma weak command_shrink
#pragma weak command_synth
#pragma weak command_validate

static const struct command *const commands[] = {
	&command_check,	  &command_diff,     &command_import, &command_shrink, &command_bench,
	&command_compare, &command_validate, &command_synth,  &command_dump,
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
		printf("\n%s.\n\nExample:\n  %s\n", command->summary, command->example);
		return NULL;
	}
	if (invocation->operands.count < command->least_operands ||
	    invocation->operands.count > command->most_operands)
		return error_create(ERROR_USAGE, "usage: perfreplay %s", usage);
	invocation->settings = settings;
	return command->run(invocation);
}

static struct error *dispatch(struct option_list words, struct invocation *invocation)
{
	struct nearest nearest = { words.count ? words.items[0] : "" };

	for (size_t i = 0; i < ARRAY_SIZE(commands); i++) {
		if (!commands[i])
			continue;
		if (!strcmp(commands[i]->name, nearest.typed))
			return run_command(commands[i],
					   (struct option_list){ words.items + 1, words.count - 1 },
					   invocation);
		nearest_offer(&nearest, commands[i]->name);
	}
	return nearest_error(&nearest, "command");
}

int main(int argc, const char **argv)
{
	CLEANUP(notes_destroy) struct notes notes = { 0 };
	struct invocation invocation = { .notes = &notes };

	/* A closed pipe or a file size limit is a failed write, with a message like any other. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);

	CLEANUP(error_cleanup)
	struct error *error = dispatch((struct option_list){ argv + 1, argc - 1 }, &invocation);
	if (fflush(stdout) || ferror(stdout)) {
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
