/* The texts that rows are told apart by. Equal texts have equal numbers, and none is 0. */
#pragma once

#include "replay/replay.h"

struct names {
	struct replay *replay;
	struct interner texts;
	struct wordmap known; /* what has been asked before */
	u32 *ranks;	      /* by name, from 0 */
};

static inline u32 names_add(struct names *names, const char *text)
{
	return interner_add_text(&names->texts, text);
}

static inline const char *names_text(const struct names *names, u32 name)
{
	return interner_text(&names->texts, name);
}

/* Numbers the objects' names in the capture's order, which decides between symbols that tie. */
void names_add_objects(struct names *names);

u32 names_of_comm(struct names *names, u32 comm);

/* 0 for NO_OBJECT. */
u32 names_of_object(struct names *names, u32 object);
u32 names_of_symbol(struct names *names, u32 object, u32 symbol);
u32 names_of_inlined(struct names *names, const struct inlined_call *call);

/* Fills in `ranks`: the order of the texts so far, bytewise, with no name last. */
void names_rank(struct names *names);

static inline u32 names_rank_of(const struct names *names, u32 name)
{
	return names->ranks[name];
}

void names_destroy(struct names *names);
