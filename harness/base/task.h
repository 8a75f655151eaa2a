/* One call of a function on a thread of its own. All zeros is a task that is not running. */
#pragma once

#include <pthread.h>

#include "base/common.h"

struct task {
	void (*function)(void *context);
	void *context;
	pthread_t thread;
	bool running;
};

/* The task must not be running. If the system refuses a thread, the call is made at once. */
void task_start(struct task *task, void (*function)(void *context), void *context);

/* Returns when the call has ended, or at once if none was started. */
void task_wait(struct task *task);
