/* Numbers in a record: constant, or drawn anew each time that the record is written. */
#pragma once

#include "base/random.h"
#include "base/wordmap.h"
#include "scenario/parser.h"

enum draw_kind {
	DRAW_PICK,
	DRAW_CYCLE,
	DRAW_ZIPF,
	DRAW_TIME,    /* of the record being written */
	DRAW_PID_OF,  /* the process of the thread that `from` gives */
	DRAW_MODE_OF, /* the cpu mode of the address that `from` gives */
};

struct draw {
	enum draw_kind kind;
	const u64 *list; /* or NULL for a range */
	u64 first, step, last_index;
	struct draw *from;
	u64 turn;	   /* of a cycle */
	u64 serial, drawn; /* so that all its uses in one record agree */
};

struct value {
	u64 constant;	   /* with a draw: the largest that it can give */
	struct draw *draw; /* or NULL */
};

#define CONSTANT(number) ((struct value){ number })

/* What draws depend on. */
struct draw_state {
	struct random random;
	u64 serial; /* of the record being written, from 1 */
	u64 time;
	struct wordmap pid_by_tid; /* the values are pid + 1 */
};

/* Whether the node is a map with `pick`, `cycle` or `zipf`. */
bool value_is_drawn(const struct yaml *node);

struct value value_read(struct parser *parser, const struct yaml *node, struct syntax syntax,
			struct value fallback);

/* For DRAW_PID_OF and DRAW_MODE_OF. A constant gives a constant. */
struct value value_derive(struct arena *arena, const struct draw_state *state, enum draw_kind kind,
			  struct value from);

u64 draw_next(struct draw *draw, struct draw_state *state);

static inline u64 value_next(struct value value, struct draw_state *state)
{
	return value.draw ? draw_next(value.draw, state) : value.constant;
}
