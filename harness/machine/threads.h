/*
 * Threads, their names and their address spaces, with their history. Each change has a version, and
 * a sample asks how things stood at its own, so samples need not come in time order.
 */
#pragma once

#include "base/interner.h"
#include "base/wordmap.h"

/*
 * A comm is an interned name, or this bit with the number of a thread that had no name yet: its
 * first name will count for its earlier samples too.
 */
#define COMM_BITS 25
#define COMM_PENDING (1U << (COMM_BITS - 1))

/* A value from a version on. */
struct change {
	u64 version;
	u32 value;
};

struct history VECTOR(struct change);

#define NO_PARENT (-1)

/* One use of a tid. */
struct thread {
	s32 pid, tid;
	u32 leader;
	u32 process; /* index of its history of address spaces */
	struct history names, cgroup_namespaces;
	s32 parent_tid; /* NO_PARENT unless a FORK made it */
	bool sampled;
};

struct threads {
	struct VECTOR(struct thread) list; /* numbered from 1 */
	struct VECTOR(struct history) processes;
	struct VECTOR(struct history) tids; /* which thread had each tid */
	struct wordmap by_tid;
	struct interner names;
	u64 version; /* of the last change */
};

/* A thread as it is from version `since` to just before `until`. */
struct thread_view {
	u32 thread, comm, space, cgroup_namespace;
	s32 pid;
	u64 since, until;
};

void threads_create(struct threads *threads);
void threads_destroy(struct threads *threads);

/* Makes the thread, and its leader, if they are missing. */
void threads_meet(struct threads *threads, s32 pid, s32 tid, u64 version);

/* This changes nothing. The view's thread is 0 if the tid has not been met. */
struct thread_view threads_find(const struct threads *threads, s32 tid, u64 version);

/* Both of these. */
struct thread_view threads_view(struct threads *threads, s32 pid, s32 tid, u64 version);

/* Changes come with rising versions. */
void threads_rename(struct threads *threads, u32 thread, struct span name, u64 version);
void threads_set_space(struct threads *threads, u32 thread, u32 space, u64 version);
void threads_set_cgroup_namespace(struct threads *threads, u32 thread, u32 number, u64 version);

struct fork {
	s32 pid, parent_pid, tid, parent_tid;
	bool copy_maps;
};

void threads_fork(struct threads *threads, const struct fork *fork, u64 version);

/* The tid has no thread until it is met again. The new one joins the process of that time. */
void threads_forget(struct threads *threads, s32 tid, u64 version);

/* For a thread that SPE trace showed without its process, which its FORK or EXIT then names. */
void threads_learn_pid(struct threads *threads, s32 pid, s32 tid, u64 version);

static inline const struct thread *threads_get(const struct threads *threads, u32 thread)
{
	return &threads->list.items[thread];
}

#define THREAD_PLACEHOLDER_SIZE 16

/* The name at that time. For no name it writes ":TID" to `placeholder`, and gives that. */
const char *threads_comm_text(const struct threads *threads, u32 comm, char *placeholder);

/* Likewise, the last name that a thread had. */
const char *threads_last_text(const struct threads *threads, u32 thread, char *placeholder);

/* These three give ids in `names`, and ":TID" for no name. This is the name at that moment. */
u32 threads_comm_then(struct threads *threads, u32 comm);

/* Once the replay has ended: the name that rows show for a comm, and a thread's last name. */
u32 threads_comm_final(struct threads *threads, u32 comm);
u32 threads_last_name(struct threads *threads, u32 thread);

static inline const char *threads_name(const struct threads *threads, u32 name)
{
	return interner_text(&threads->names, name);
}
