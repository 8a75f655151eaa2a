#include "base/task.h"

static void *run(void *opaque)
{
	struct task *task = opaque;

	task->function(task->context);
	return NULL;
}

void task_start(struct task *task, void (*function)(void *context), void *context)
{
	task->function = function;
	task->context = context;
	task->running = !pthread_create(&task->thread, NULL, run, task);
	if (!task->running)
		function(context);
}

void task_wait(struct task *task)
{
	if (task->running)
		pthread_join(task->thread, NULL);
	task->running = false;
}
