/* The tables behind allowed.h. */
#pragma once

#include "oracle/allowed.h"

enum allowed_value {
	VALUE_NONE,	/* --no-NAME is allowed too */
	VALUE_REQUIRED, /* attached, or the next word */
	VALUE_OPTIONAL, /* the same, unless the next word is an option */
	VALUE_ATTACHED, /* optional, and only after = */
};

/* A table of these ends with a row of zeros. */
struct allowed_option {
	const char *name;
	char letter; /* or 0 */
	enum allowed_value value;
	const char *forbidden; /* text that the value may not hold; or NULL */
};

enum allowed_operands {
	OPERANDS_NONE,
	OPERANDS_SYMBOL,   /* at most one */
	OPERANDS_CAPTURES, /* they follow the query's own capture */
};

/* The options that the harness adds. */
enum {
	ADD_INPUT = 1 << 0,
	ADD_FORCE = 1 << 1,
	ADD_STDIO = 1 << 2,
	ADD_SYMFS = 1 << 3,
	ADD_KALLSYMS = 1 << 4,
	ADD_KALLSYMS_IF_ANY = 1 << 5, /* for a command that 5.10 has without the option */
	ADD_NO_SOURCE = 1 << 6,	      /* debug information can name any file as its source */
	ADD_OUTPUT = 1 << 7,
	ADD_TO_JSON = 1 << 8,
	ADD_VMLINUX = 1 << 9, /* if there is one */
};

/* What may stand after one word of a command. */
struct allowed_level {
	const char *word;
	unsigned added;
	const struct allowed_option *options;
	const struct allowed_option *passed_on; /* to another command, which does the work */
};

struct allowed_command {
	struct allowed_level outer, inner; /* "sched", "latency". Most have no inner word */
	enum allowed_operands operands;
	enum allowed_result result;
};

/* Ends with a row of zeros. */
extern const struct allowed_command allowed_commands[];
