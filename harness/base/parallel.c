#include "base/parallel.h"

#include <sched.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/task.h"

struct call {
	parallel_task *task;
	void *context;
	size_t index;
	struct task thread;
};

static void run_call(void *context)
{
	const struct call *call = context;

	call->task(call->context, call->index);
}

void parallel_run(size_t count, parallel_task *task, void *context)
{
	AUTO_FREE struct call *calls = memory_allocate(count, sizeof(*calls));

	for (size_t i = 1; i < count; i++) {
		calls[i] = (struct call){ task, context, i };
		task_start(&calls[i].thread, run_call, &calls[i]);
	}
	if (count)
		task(context, 0);
	for (size_t i = 1; i < count; i++)
		task_wait(&calls[i].thread);
}

unsigned parallel_cpu_count(void)
{
	cpu_set_t cpus;

	/* This fails where there are more CPUs than the set holds. */
	return sched_getaffinity(0, sizeof(cpus), &cpus) ? sysconf(_SC_NPROCESSORS_ONLN)
							 : CPU_COUNT(&cpus);
}
