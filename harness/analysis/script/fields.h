/* Which fields each event's lines have: the defaults of its type, as -F changes them. */
#pragma once

#include <stdio.h>

#include "base/options.h"
#include "replay/replay.h"

/* Bit numbers in a set of fields, in the order that a line has them. */
enum script_field {
	SHOW_COMM,
	SHOW_PID,
	SHOW_TID,
	SHOW_CPU,
	SHOW_MISC,
	SHOW_TOD,
	SHOW_TIME,
	SHOW_PERIOD,
	SHOW_EVENT,
	SHOW_FLAGS,
	SHOW_TRACE,
	SHOW_ADDR,
	SHOW_DATA_SRC,
	SHOW_WEIGHT,
	SHOW_INS_LAT,
	SHOW_RETIRE_LAT,
	SHOW_CGROUP,
	SHOW_IP,
	SHOW_SYM,
	SHOW_SYMOFF,
	SHOW_DSO,
	SHOW_DSOFF,
	SHOW_SRCLINE,
	SHOW_IREGS,
	SHOW_UREGS,
	SHOW_BRSTACK,
	SHOW_BRSTACKSYM,
	SHOW_BRSTACKOFF,
	SHOW_BPF_OUTPUT,
	SHOW_PHYS_ADDR,
	SHOW_DATA_PAGE_SIZE,
	SHOW_CODE_PAGE_SIZE,
	SHOW_SRCCODE,
	SHOW_COUNT,
};

#define SHOW_BRANCHES (BIT(SHOW_BRSTACK) | BIT(SHOW_BRSTACKSYM) | BIT(SHOW_BRSTACKOFF))

enum event_class {
	EVENTS_HARDWARE,
	EVENTS_SOFTWARE,
	EVENTS_TRACEPOINT,
	EVENTS_CACHE,
	EVENTS_RAW,
	EVENTS_BREAKPOINT,
	EVENTS_OTHER,
	EVENT_CLASS_COUNT,
};

/* As in perf, the events of one class have the same fields. */
struct field_choice {
	struct class_fields {
		u64 shown;
		u64 named, removed; /* by -F */
		bool replaced;	    /* -F gave a whole list */
	} of[EVENT_CLASS_COUNT];
};

/* `lists` are the values of -F. `chains`: call chains are to be shown. */
struct error *field_choice_create(struct field_choice *choice, const struct replay *replay,
				  struct option_list lists, bool chains);

/* With none, the event's samples are hidden. */
u64 field_choice_of(const struct field_choice *choice, const struct event *event);

/* The sample fields that a set of fields is made from. */
u64 script_fields_sources(u64 fields);

const char *script_field_name(enum script_field field);
void script_fields_write_help(FILE *out);

/* Each sample of such an event is one branch, from its ip to its addr. */
bool event_traces_branches(const struct event *event);

/* Its addr is the address of code or of a variable, and so has a symbol. */
bool event_addresses_symbols(const struct event *event);
