/* Command lines described by tables. A table row says where its value is stored. */
#pragma once

#include <stdio.h>

#include "base/arena.h"
#include "base/error.h"
#include "base/vector.h"

enum option_kind {
	OPTION_FLAG,	 /* bool */
	OPTION_SWITCH,	 /* enum option_switch: --NAME and --no-NAME */
	OPTION_COUNT,	 /* unsigned: how often it was given */
	OPTION_TEXT,	 /* const char * */
	OPTION_NONEMPTY, /* const char *: NULL if the value is empty */
	OPTION_OPTIONAL, /* const char *: "" if it was given without a value */
	OPTION_LIST,	 /* struct option_list: a value each time that it is given */
	OPTION_NUMBER,	 /* u64 */
	OPTION_REAL,	 /* double, not negative */
	OPTION_ACCEPTED, /* asks for what happens anyway */
	OPTION_REFUSED,	 /* one of perf's that is not supported: `help` says why, if it is given */
};

enum option_switch {
	SWITCH_UNSET,
	SWITCH_ON,
	SWITCH_OFF,
};

struct option_list {
	const char **items;
	size_t count;
};

/* A table of these ends with a row of zeros. */
struct option_spec {
	const char *name;
	char letter; /* or 0 */
	enum option_kind kind;
	size_t offset;	   /* in the group's settings */
	const char *value; /* what help calls the value */
	const char *help;
	/*
	 * For two options of which the later overrides the earlier: if not 0, the offset of a bool
	 * that is set to `override_value`.
	 */
	u32 overrides;
	bool override_value;
};

/* Settings that no option names are left as they were, so defaults go in first. */
struct option_group {
	const struct option_spec *specs;
	void *settings;
};

/*
 * Parses words that do not include the program or command. Values and operands are copied into the
 * arena, as they are. A long option may be abbreviated. An unknown option is an error that names
 * the nearest known one. It uses getopt's globals, so it is for one thread at a time.
 */
struct error *options_parse(const struct option_group *groups, size_t group_count,
			    struct option_list words, struct arena *arena,
			    struct option_list *operands);

void options_write_help(const struct option_group *groups, size_t group_count, const char *usage,
			FILE *out);

/* Splits a line into words by the shell's quoting rules. Nothing is expanded or run. */
struct error *options_split(const char *line, struct arena *arena, struct option_list *words);
