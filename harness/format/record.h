/* Records, and the table of their types. */
#pragma once

#include "base/cursor.h"

enum record_type {
	RECORD_MMAP = 1,	   /* PERF_RECORD_MMAP */
	RECORD_LOST,		   /* PERF_RECORD_LOST */
	RECORD_COMM,		   /* PERF_RECORD_COMM */
	RECORD_EXIT,		   /* PERF_RECORD_EXIT */
	RECORD_THROTTLE,	   /* PERF_RECORD_THROTTLE */
	RECORD_UNTHROTTLE,	   /* PERF_RECORD_UNTHROTTLE */
	RECORD_FORK,		   /* PERF_RECORD_FORK */
	RECORD_READ,		   /* PERF_RECORD_READ */
	RECORD_SAMPLE,		   /* PERF_RECORD_SAMPLE */
	RECORD_MMAP2,		   /* PERF_RECORD_MMAP2 */
	RECORD_AUX,		   /* PERF_RECORD_AUX */
	RECORD_ITRACE_START,	   /* PERF_RECORD_ITRACE_START */
	RECORD_LOST_SAMPLES,	   /* PERF_RECORD_LOST_SAMPLES */
	RECORD_SWITCH,		   /* PERF_RECORD_SWITCH */
	RECORD_SWITCH_CPU_WIDE,	   /* PERF_RECORD_SWITCH_CPU_WIDE */
	RECORD_NAMESPACES,	   /* PERF_RECORD_NAMESPACES */
	RECORD_KSYMBOL,		   /* PERF_RECORD_KSYMBOL */
	RECORD_BPF_EVENT,	   /* PERF_RECORD_BPF_EVENT */
	RECORD_CGROUP,		   /* PERF_RECORD_CGROUP */
	RECORD_TEXT_POKE,	   /* PERF_RECORD_TEXT_POKE */
	RECORD_AUX_OUTPUT_HW_ID,   /* PERF_RECORD_AUX_OUTPUT_HW_ID */
	RECORD_CALLCHAIN_DEFERRED, /* PERF_RECORD_CALLCHAIN_DEFERRED */

	RECORD_FIRST_OF_RECORDER = 64, /* from here up, the kernel did not write them */
	RECORD_ATTR = 64,
	RECORD_EVENT_TYPE,
	RECORD_TRACING_DATA,
	RECORD_BUILD_ID,
	RECORD_FINISHED_ROUND,
	RECORD_ID_INDEX,
	RECORD_AUXTRACE_INFO,
	RECORD_AUXTRACE,
	RECORD_AUXTRACE_ERROR,
	RECORD_THREAD_MAP,
	RECORD_CPU_MAP,
	RECORD_STAT_CONFIG,
	RECORD_STAT,
	RECORD_STAT_ROUND,
	RECORD_EVENT_UPDATE,
	RECORD_TIME_CONV,
	RECORD_FEATURE,
	RECORD_COMPRESSED,
	RECORD_FINISHED_INIT,
	RECORD_COMPRESSED2,
	RECORD_BPF_METADATA,
	RECORD_SCHEDSTAT_CPU,
	RECORD_SCHEDSTAT_DOMAIN,
	RECORD_TYPE_COUNT,
};

enum cpu_mode {
	MODE_UNKNOWN,	   /* PERF_RECORD_MISC_CPUMODE_UNKNOWN */
	MODE_KERNEL,	   /* PERF_RECORD_MISC_KERNEL */
	MODE_USER,	   /* PERF_RECORD_MISC_USER */
	MODE_HYPERVISOR,   /* PERF_RECORD_MISC_HYPERVISOR */
	MODE_GUEST_KERNEL, /* PERF_RECORD_MISC_GUEST_KERNEL */
	MODE_GUEST_USER,   /* PERF_RECORD_MISC_GUEST_USER */
};

/* Masks in `misc`. The upper bits mean different things for different types. */
enum {
	MISC_MODE = 7,		      /* PERF_RECORD_MISC_CPUMODE_MASK */
	MISC_MMAP_DATA = 1 << 13,     /* PERF_RECORD_MISC_MMAP_DATA */
	MISC_COMM_EXEC = 1 << 13,     /* PERF_RECORD_MISC_COMM_EXEC */
	MISC_FORK_EXEC = 1 << 13,     /* PERF_RECORD_MISC_FORK_EXEC */
	MISC_SWITCH_OUT = 1 << 13,    /* PERF_RECORD_MISC_SWITCH_OUT */
	MISC_MMAP_BUILD_ID = 1 << 14, /* PERF_RECORD_MISC_MMAP_BUILD_ID */
	MISC_BUILD_ID_SIZE = 1 << 15,
	MISC_LOST_BY_BPF = 1 << 15,
};

enum {
	RECORD_HEADER_SIZE = 8,
	RECORD_SIZE_LIMIT = UINT16_MAX,
};

/* One record, borrowed from its reader. */
struct record {
	const u8 *bytes; /* `size` of them, header first, in the file's byte order, not aligned */
	u32 type;
	u16 misc, size;
	u64 offset; /* in its file; for a compressed record, that of the wrapper that completed it
		     */
};

static inline struct record record_at(const u8 *bytes, bool swapped, u64 offset)
{
	return (struct record){ bytes, load_u32(bytes, swapped), load_u16(bytes + 4, swapped),
				load_u16(bytes + 6, swapped), offset };
}

/* Such a record wraps others, compressed. */
static inline bool record_type_wraps(u32 type)
{
	return type == RECORD_COMPRESSED || type == RECORD_COMPRESSED2;
}

/* A cursor after the header. Its positions count from the start of the record. */
static inline struct cursor record_body(const struct record *record, bool swapped)
{
	return (struct cursor){ { record->bytes, record->size }, RECORD_HEADER_SIZE, swapped };
}

/* perf puts tracing data after its TRACING_DATA record. simpleperf puts it inside. */
static inline bool record_holds_tracing_data(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	u32 size = cursor_u32(&body);

	return size > sizeof(u64) && size <= cursor_left(&body);
}

enum record_field_kind {
	FIELD_UNSIGNED,
	FIELD_SIGNED,
	FIELD_ADDRESS,
	FIELD_TEXT,  /* with a size of 0: up to a NUL, then padding to a multiple of 8 */
	FIELD_BYTES, /* with a size of 0: all that is left before the trailer */
};

struct record_field {
	const char *name;
	enum record_field_kind kind;
	u16 size;
};

struct record_kind {
	u32 type;
	const char *name;		   /* as `report --stat` prints it */
	const struct record_field *fields; /* after the header, then a row of zeros */
};

/* The known types by rising number, then a row of zeros. */
extern const struct record_kind record_kinds[];

/* The header and the fields of fixed size. */
size_t record_fixed_size(const struct record_kind *kind);
