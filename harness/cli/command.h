/* A command that is not an analysis. Each has a file in cli/commands and a row in main.c. */
#pragma once

#include "base/notes.h"
#include "base/options.h"

enum status {
	STATUS_SUCCESS,
	STATUS_FAILED,	   /* a check, comparison, gate or validation did */
	STATUS_CANNOT_RUN, /* usage, unreadable input, a limit, output not written */
	STATUS_DAMAGED,	   /* the result covers the intact part of the capture */
};

struct invocation {
	void *settings;
	struct option_list operands;
	enum status status;  /* for the command to set */
	struct notes *notes; /* printed when it returns */
};

struct command {
	const char *name;
	const char *operands; /* as help shows them */
	const char *summary, *example;
	const struct option_spec *options; /* --help is added to these */
	const void *defaults;		   /* of the settings, or NULL for zeros */
	size_t settings_size;
	size_t least_operands, most_operands;
	/* An error is printed and gives STATUS_CANNOT_RUN, or STATUS_DAMAGED if it is damage. */
	struct error *(*run)(struct invocation *invocation);
};

extern const struct command command_bench, command_check, command_compare, command_diff,
	command_dump, command_hunt, command_import, command_shrink, command_synth, command_validate;
