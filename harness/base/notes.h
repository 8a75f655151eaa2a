/* What a run has to say beside its result. cli/ prints it on standard error. */
#pragma once

#include "base/interner.h"

/* All zeros is an empty list. */
struct notes {
	struct interner texts;
};

/* Adds one line, unless it is there already. With NULL for `notes`, does nothing. */
PRINTF(2, 3) void notes_add(struct notes *notes, const char *format, ...);

/* Adds the lines of another list, in the order of their bytes. */
void notes_add_sorted(struct notes *notes, const struct notes *more);

static inline size_t notes_count(const struct notes *notes)
{
	return notes->texts.entries.count;
}

static inline const char *notes_text(const struct notes *notes, size_t index)
{
	return interner_text(&notes->texts, index + 1);
}

static inline void notes_destroy(struct notes *notes)
{
	interner_destroy(&notes->texts);
}
