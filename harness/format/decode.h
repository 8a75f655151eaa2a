/*
 * The bodies of records other than samples, as typed values. Text and arrays are borrowed from the
 * record. A field that a short record lacks is zero or empty.
 */
#pragma once

#include "format/build_id.h"
#include "format/record.h"
#include "format/sample.h"

/* The values of Linux's PROT_READ, PROT_WRITE and PROT_EXEC. */
enum map_access {
	ACCESS_READ = 1,
	ACCESS_WRITE = 2,
	ACCESS_EXECUTE = 4,
};

/* PERF_RECORD_MMAP and PERF_RECORD_MMAP2. */
struct mmap_record {
	enum cpu_mode mode;
	s32 pid, tid;
	u64 start, size, file_offset;
	bool executable, shared, huge; /* the last two are known only in MMAP2 */
	u8 access;	   /* enum map_access. An MMAP says only whether it may be executed */
	bool has_inode;	   /* even if it is 0 */
	bool has_build_id; /* in place of the device, inode and generation */
	struct build_id build_id;
	u32 major, minor;
	u64 inode, generation;
	struct span path;
};

/* PERF_RECORD_COMM. */
struct comm_record {
	s32 pid, tid;
	bool exec;
	struct span name;
};

/* PERF_RECORD_FORK and PERF_RECORD_EXIT. */
struct task_record {
	s32 pid, parent_pid, tid, parent_tid;
	u64 time;
	bool synthesized; /* by the recorder, for a task that was running already */
};

/* PERF_RECORD_KSYMBOL. */
struct ksymbol_record {
	u64 start;
	u32 size;
	bool unregister;
	bool out_of_line; /* a trampoline or the like, and no BPF program */
	struct span name;
};

/* PERF_RECORD_CGROUP. */
struct cgroup_record {
	u64 id;
	struct span path;
};

struct namespace_id {
	u64 device, inode;
};

/* PERF_RECORD_NAMESPACES, with the one namespace that perf shows. */
struct namespaces_record {
	s32 pid, tid;
	struct namespace_id cgroup;
};

/* PERF_RECORD_LOST_SAMPLES. */
struct lost_samples_record {
	u64 count;
	bool by_bpf; /* dropped by a filter, on purpose */
};

/* PERF_RECORD_AUX. */
struct aux_record {
	u64 offset, size;
	bool truncated, partial, collision;
};

/* PERF_RECORD_SWITCH and PERF_RECORD_SWITCH_CPU_WIDE. */
struct switch_record {
	bool out;
	s32 cpu;		  /* from the trailer, or -1 */
	s32 other_pid, other_tid; /* a plain SWITCH has no other thread, and gives its own */
};

/* PERF_RECORD_CALLCHAIN_DEFERRED. */
struct deferred_chain_record {
	u64 cookie;
	struct word_array frames; /* `bytes` is NULL if the record is too short for them */
	s32 tid;		  /* from the trailer, or -1 */
};

/* PERF_RECORD_HEADER_BUILD_ID, and an entry of the build id feature. */
struct build_id_record {
	enum cpu_mode mode;
	s32 pid; /* -1 for the host */
	struct build_id id;
	struct span path;
};

struct mmap_record decode_mmap(const struct record *record, bool swapped);
struct comm_record decode_comm(const struct record *record, bool swapped);
struct task_record decode_task(const struct record *record, bool swapped);
struct ksymbol_record decode_ksymbol(const struct record *record, bool swapped);
struct cgroup_record decode_cgroup(const struct record *record, bool swapped);
struct namespaces_record decode_namespaces(const struct record *record, bool swapped);
struct lost_samples_record decode_lost_samples(const struct record *record, bool swapped);
struct aux_record decode_aux(const struct record *record, bool swapped);
struct switch_record decode_switch(const struct record *record, const struct sample_layout *layout);
struct deferred_chain_record decode_deferred_chain(const struct record *record,
						   const struct sample_layout *layout);

/* False if the record is too short to hold an id. */
bool decode_build_id(const struct record *record, bool swapped, struct build_id_record *decoded);

/*
 * Takes the next entry from a cursor over the build id feature, as a record of type BUILD_ID. False
 * at the end, and at an entry that does not fit, which also fails the cursor.
 */
bool decode_next_build_id_entry(struct cursor *feature, struct record *entry);
