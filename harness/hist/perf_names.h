/* The names that perf 7.3 takes in -s and -F, so that an abbreviation means what it does there. */
#pragma once

#include "base/arena.h"

enum name_list {
	NAMES_OF_SORT,
	NAMES_OF_FIELDS,
	NAMES_OF_MEMORY_FIELDS, /* -F with --mem-mode */
};

/* The name that is typed whole, or else the first that starts so. NULL if none does. */
const char *perf_names_complete(const char *typed, enum name_list among);

/* Whether it is one of the keys that are worked out from disassembled code. */
bool perf_names_need_disassembler(const char *name);
