/* Runs a few tasks side by side. */
#pragma once

#include "base/common.h"

typedef void parallel_task(void *context, size_t index);

/*
 * Calls the task with each index below `count`, and returns when all have ended. Index 0 runs on
 * the calling thread, and so does any for which the system refuses a thread.
 */
void parallel_run(size_t count, parallel_task *task, void *context);

/* Where a part starts, if `total` items are cut into `count` parts. */
static inline size_t parallel_part_start(size_t total, size_t count, size_t index)
{
	return (u64)total * index / count;
}

/* How many CPUs this process may run on. */
unsigned parallel_cpu_count(void);
