/* perf_event_attr, up to Linux 7.3: what an event counts, and what its samples hold. */
#pragma once

#include "base/buffer.h"

enum {
	ATTR_SIZE_FIRST = 64,
	ATTR_SIZE_KNOWN = 176,
	ATTR_SIZE_LIMIT = 4096,
};

enum attr_type {
	ATTR_HARDWARE,	 /* PERF_TYPE_HARDWARE */
	ATTR_SOFTWARE,	 /* PERF_TYPE_SOFTWARE */
	ATTR_TRACEPOINT, /* PERF_TYPE_TRACEPOINT */
	ATTR_HW_CACHE,	 /* PERF_TYPE_HW_CACHE */
	ATTR_RAW,	 /* PERF_TYPE_RAW */
	ATTR_BREAKPOINT, /* PERF_TYPE_BREAKPOINT */
};

#define SOFTWARE_DUMMY 9 /* PERF_COUNT_SW_DUMMY */

/* Bit numbers in `flags`. */
enum attr_flag {
	ATTR_INHERIT = 1,
	ATTR_EXCLUDE_USER = 4,
	ATTR_EXCLUDE_KERNEL = 5,
	ATTR_EXCLUDE_HV = 6,
	ATTR_FREQUENCY = 10,
	ATTR_PRECISE_IP = 15, /* two bits */
	ATTR_SAMPLE_ID_ALL = 18,
	ATTR_EXCLUDE_HOST = 19,
	ATTR_EXCLUDE_GUEST = 20,
	ATTR_CONTEXT_SWITCH = 26,
	ATTR_DEFER_CALLCHAIN = 38,
};

/* Masks in `read_format`. */
enum {
	READ_ENABLED = 1 << 0, /* PERF_FORMAT_TOTAL_TIME_ENABLED */
	READ_RUNNING = 1 << 1, /* PERF_FORMAT_TOTAL_TIME_RUNNING */
	READ_ID = 1 << 2,      /* PERF_FORMAT_ID */
	READ_GROUP = 1 << 3,   /* PERF_FORMAT_GROUP */
	READ_LOST = 1 << 4,    /* PERF_FORMAT_LOST */
};

/* Masks in `branch_sample_type`. */
enum {
	BRANCH_CALL_STACK = 1 << 11, /* PERF_SAMPLE_BRANCH_CALL_STACK */
	BRANCH_HW_INDEX = 1 << 17,   /* PERF_SAMPLE_BRANCH_HW_INDEX */
	BRANCH_COUNTERS = 1 << 19,   /* PERF_SAMPLE_BRANCH_COUNTERS */
};

/* Laid out as on the wire, in this host's byte order. Bit fields count from the lowest bit. */
struct attr {
	u32 type, size;
	u64 config, sample_period, sample_type, read_format, flags;
	u32 wakeup_events, bp_type;
	u64 config1, config2, branch_sample_type, sample_regs_user;
	u32 sample_stack_user, clockid;
	u64 sample_regs_intr;
	u32 aux_watermark;
	u16 sample_max_stack, reserved_2;
	u32 aux_sample_size, aux_action;
	u64 sig_data, config3, config4;
	u16 simd_enabled, simd_predicate_words, simd_vector_words, reserved_4;
	u32 simd_predicates_intr, simd_predicates_user;
	u64 simd_vectors_intr, simd_vectors_user;
};

struct attr_field {
	const char *name;
	u8 offset, size;
};

/* Every member of struct attr, in order, then a row of zeros. */
extern const struct attr_field attr_fields[];

u64 attr_get(const struct attr *attr, const struct attr_field *field);
void attr_set(struct attr *attr, const struct attr_field *field, u64 value);

static inline bool attr_has(const struct attr *attr, enum attr_flag flag)
{
	return attr->flags >> flag & 1;
}

/* Reads as many fields as the bytes hold. The others are zero. */
void attr_decode(struct attr *attr, struct span bytes, bool big_endian);

/* Appends the name that perf makes up for an event without one. */
void attr_append_name(struct buffer *out, const struct attr *attr);
