/* `report -T`: the counts that `perf record -s` stores for each thread, in READ records. */
#pragma once

#include <stdio.h>

#include "base/interner.h"
#include "replay/batch.h"

/* All zeros is empty. Threads and events keep the order in which they were met. */
struct thread_counts {
	struct interner threads; /* a pid and a tid */
	struct VECTOR(const struct event *) events;
	struct wordmap counts; /* by a thread's number, above an event's index */
};

/* Takes a READ record. */
void thread_counts_add(void *counts, const struct sample_context *context,
		       const struct record *record);

/* A column for each event; or, if `raw`, a line for each count. */
void thread_counts_write(const struct thread_counts *counts, bool raw, FILE *out);
void thread_counts_destroy(struct thread_counts *counts);
