/* The queries that are worth asking of a capture, going by what its events record. */
#pragma once

#include "base/vector.h"
#include "format/capture.h"

struct proposal {
	const char *name; /* fit for a query of a case */
	const char *run;  /* such as "report -n -s cpu" */
};

struct proposals VECTOR(struct proposal);

/* A pipe-mode capture must have been read past its events. The texts live in the arena. */
void propose_queries(const struct capture *capture, struct arena *arena, struct proposals *list);
