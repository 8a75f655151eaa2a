/* Which parts of a census the corpus has too. */
#pragma once

#include "validate/validate.h"

/* All zeros covers nothing. */
struct coverage {
	struct census census; /* of all the cases together */
	const char *corpus;
	size_t cases;
	struct arena arena;
};

/* With NULL for a path, takes the corpus that `check` would. A case that does not load is noted. */
struct error *coverage_load(struct coverage *coverage, const char *path, struct notes *notes);

void coverage_destroy(struct coverage *coverage);
