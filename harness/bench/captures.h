/* Captures that are big enough to time, one for each analysis, compiled from scenarios. */
#pragma once

#include "bench/bench.h"
#include "oracle/question.h"

struct generated_capture {
	const char *name; /* that of the shape of its rows */
	const char *query;
	size_t weight;	     /* divides the number of samples, where each is more work */
	const char *events;  /* the scenario's list of them */
	const char *records; /* one item of the scenario, to repeat */
	size_t group;	     /* the samples in that item */
};

/* It ends with a row of zeros. */
extern const struct generated_capture generated_captures[];

struct error *generated_capture_find(const char *name, const struct generated_capture **kind);

/* Writes it in the bench's folder. Gives a name that tells its size, and the question's paths. */
struct error *generated_capture_write(struct bench *bench, const struct generated_capture *kind,
				      u64 samples, const char **name, struct question *question);
