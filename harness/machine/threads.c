#include "machine/threads.h"

#include <stdio.h>

#define NO_PID (-1)

/* The value at a version, or 0 if there was none yet. Narrows the view to where that holds. */
static u32 history_at(const struct history *history, u64 version, struct thread_view *view)
{
	size_t low = 0, high = history->count;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (history->items[middle].version <= version)
			low = middle + 1;
		else
			high = middle;
	}
	if (view && low < history->count)
		view->until = MIN(view->until, history->items[low].version);
	if (view && low)
		view->since = MAX(view->since, history->items[low - 1].version);
	return low ? history->items[low - 1].value : 0;
}

static u32 history_last(const struct history *history)
{
	return history->count ? vector_last(history)->value : 0;
}

static void record_change(struct threads *threads, struct history *history, u64 version, u32 value)
{
	vector_push(history, { version, value });
	threads->version = version;
}

static struct history *tid_history(struct threads *threads, s32 tid)
{
	if (!wordmap_get(&threads->by_tid, (u32)tid)) {
		vector_push(&threads->tids, { 0 });
		wordmap_set(&threads->by_tid, (u32)tid, threads->tids.count);
	}
	return &threads->tids.items[wordmap_get(&threads->by_tid, (u32)tid) - 1];
}

static u32 find_thread(struct threads *threads, s32 pid, s32 tid, u64 version);

static void join_process(struct threads *threads, u32 number, s32 pid, u64 version)
{
	struct thread *thread = &threads->list.items[number];

	thread->pid = pid;
	if (pid == NO_PID || pid == thread->tid)
		return;
	u32 leader = find_thread(threads, pid, pid, version);
	thread = &threads->list.items[number];
	thread->leader = leader;
	thread->process = threads->list.items[leader].process;
}

static u32 add_thread(struct threads *threads, s32 pid, s32 tid, u64 version)
{
	u32 number = threads->list.count;

	vector_push(&threads->list,
		    { NO_PID, tid, number, threads->processes.count, .parent_tid = NO_PARENT });
	vector_push(&threads->processes, { 0 });
	join_process(threads, number, pid, version);
	return number;
}

static u32 find_thread(struct threads *threads, s32 pid, s32 tid, u64 version)
{
	u32 number = history_at(tid_history(threads, tid), version, NULL);

	if (number) {
		if (threads->list.items[number].pid == NO_PID)
			join_process(threads, number, pid, version);
		return number;
	}
	number = add_thread(threads, pid, tid, version);

	/* No FORK made it. Unless its tid was forgotten, any earlier record is its too. */
	struct history *history = tid_history(threads, tid);
	if (history->count && history->items[0].version <= version) {
		record_change(threads, history, version, number);
		return number;
	}
	vector_push(history, { 0 });
	memmove(history->items + 1, history->items, (history->count - 1) * sizeof(struct change));
	history->items[0] = (struct change){ 0, number };
	return number;
}

void threads_create(struct threads *threads)
{
	*threads = (struct threads){ 0 };
	vector_push(&threads->list, { 0 });
	threads_rename(threads, find_thread(threads, 0, 0, 0),
		       (struct span){ (const u8 *)"swapper", strlen("swapper") }, 0);
}

void threads_destroy(struct threads *threads)
{
	vector_each(thread, &threads->list) {
		vector_destroy(&thread->names);
		vector_destroy(&thread->cgroup_namespaces);
	}
	vector_each(history, &threads->processes)
		vector_destroy(history);
	vector_each(history, &threads->tids)
		vector_destroy(history);
	vector_destroy(&threads->list);
	vector_destroy(&threads->processes);
	vector_destroy(&threads->tids);
	wordmap_destroy(&threads->by_tid);
	interner_destroy(&threads->names);
}

void threads_meet(struct threads *threads, s32 pid, s32 tid, u64 version)
{
	find_thread(threads, pid, tid, version);
}

struct thread_view threads_find(const struct threads *threads, s32 tid, u64 version)
{
	u64 history = wordmap_get(&threads->by_tid, (u32)tid);
	/* Changes still to come have later versions than this one, and than all so far. */
	struct thread_view view = { .until = MAX(version, threads->version) + 1 };

	view.thread = history ? history_at(&threads->tids.items[history - 1], version, &view) : 0;
	const struct thread *thread = threads_get(threads, view.thread);
	view.pid = thread->pid;
	view.comm = history_at(&thread->names, version, &view) ?: COMM_PENDING | view.thread;
	view.cgroup_namespace = history_at(&thread->cgroup_namespaces, version, &view);
	view.space = history_at(&threads->processes.items[thread->process], version, &view);
	return view;
}

struct thread_view threads_view(struct threads *threads, s32 pid, s32 tid, u64 version)
{
	threads_meet(threads, pid, tid, version);
	return threads_find(threads, tid, version);
}

void threads_rename(struct threads *threads, u32 thread, struct span name, u64 version)
{
	record_change(threads, &threads->list.items[thread].names, version,
		      interner_add(&threads->names, name.bytes, name.size));
}

void threads_set_space(struct threads *threads, u32 thread, u32 space, u64 version)
{
	record_change(threads, &threads->processes.items[threads_get(threads, thread)->process],
		      version, space);
}

void threads_set_cgroup_namespace(struct threads *threads, u32 thread, u32 number, u64 version)
{
	record_change(threads, &threads->list.items[thread].cgroup_namespaces, version, number);
}

static u32 replace_thread(struct threads *threads, s32 pid, s32 tid, u64 version)
{
	u32 number = add_thread(threads, pid, tid, version);

	record_change(threads, tid_history(threads, tid), version, number);
	return number;
}

void threads_forget(struct threads *threads, s32 tid, u64 version)
{
	record_change(threads, tid_history(threads, tid), version, 0);
}

void threads_learn_pid(struct threads *threads, s32 pid, s32 tid, u64 version)
{
	const u32 number = history_at(tid_history(threads, tid), version, NULL);

	if (number && threads->list.items[number].pid == NO_PID)
		threads->list.items[number].pid = pid;
}

void threads_fork(struct threads *threads, const struct fork *fork, u64 version)
{
	struct thread_view parent =
		threads_view(threads, fork->parent_pid, fork->parent_tid, version);

	/* The parent's tid was reused and we missed it: what we know of it is another thread's. */
	if (threads_get(threads, parent.thread)->pid != fork->parent_pid) {
		replace_thread(threads, fork->parent_pid, fork->parent_tid, version);
		parent = threads_view(threads, fork->parent_pid, fork->parent_tid, version);
	}
	threads_learn_pid(threads, fork->pid, fork->tid, version);
	u32 child = replace_thread(threads, fork->pid, fork->tid, version);
	threads->list.items[child].parent_tid = fork->parent_tid;
	if (!(parent.comm & COMM_PENDING))
		record_change(threads, &threads->list.items[child].names, version, parent.comm);
	if (fork->copy_maps && fork->pid != fork->parent_pid && parent.space)
		threads_set_space(threads, child, parent.space, version);
}

const char *threads_comm_text(const struct threads *threads, u32 comm, char *placeholder)
{
	if (!(comm & COMM_PENDING))
		return threads_name(threads, comm);
	snprintf(placeholder, THREAD_PLACEHOLDER_SIZE, ":%d",
		 threads_get(threads, comm & ~COMM_PENDING)->tid);
	return placeholder;
}

const char *threads_last_text(const struct threads *threads, u32 thread, char *placeholder)
{
	const u32 name = history_last(&threads_get(threads, thread)->names);

	return threads_comm_text(threads, name ?: COMM_PENDING | thread, placeholder);
}

static u32 placeholder(struct threads *threads, u32 thread)
{
	char name[THREAD_PLACEHOLDER_SIZE];

	return interner_add_text(&threads->names,
				 threads_comm_text(threads, COMM_PENDING | thread, name));
}

u32 threads_comm_then(struct threads *threads, u32 comm)
{
	return comm & COMM_PENDING ? placeholder(threads, comm & ~COMM_PENDING) : comm;
}

u32 threads_comm_final(struct threads *threads, u32 comm)
{
	if (!(comm & COMM_PENDING))
		return comm;
	const struct history *names = &threads_get(threads, comm & ~COMM_PENDING)->names;
	return names->count ? names->items[0].value : threads_comm_then(threads, comm);
}

u32 threads_last_name(struct threads *threads, u32 thread)
{
	return history_last(&threads_get(threads, thread)->names) ?: placeholder(threads, thread);
}
