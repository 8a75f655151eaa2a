/* The records that frame hardware trace of any kind: AUXTRACE_INFO, AUXTRACE and TIME_CONV. */
#pragma once

#include "base/buffer.h"
#include "format/capture.h"

#define AUXTRACE_RECORD_SIZE 48

/* The first field of AUXTRACE_INFO. */
enum auxtrace_kind {
	AUXTRACE_UNKNOWN,
	AUXTRACE_INTEL_PT,
	AUXTRACE_INTEL_BTS,
	AUXTRACE_CORESIGHT,
	AUXTRACE_ARM_SPE,
};

static inline u32 auxtrace_kind_of(const struct record *info, bool swapped)
{
	struct cursor body = record_body(info, swapped);

	return cursor_u32(&body);
}

/* Such as "Intel PT". */
const char *auxtrace_kind_name(u32 kind);

/*
 * Looks ahead in a seekable capture for its AUXTRACE_INFO, and copies that into `storage`. The
 * reader does not move. Without an index, the search ends at the first sample.
 */
bool auxtrace_find_info(const struct capture *capture, struct buffer *storage, struct record *info);

/* PERF_RECORD_AUXTRACE. The payloads with one index are one stream. */
struct auxtrace_record {
	u64 size;
	u32 index;
	s32 tid, cpu; /* -1 for any */
};

struct auxtrace_record auxtrace_decode(const struct record *record, bool swapped);

/* PERF_RECORD_TIME_CONV: from the trace's ticks to the nanoseconds of other records. */
struct time_conversion {
	u64 shift, multiplier, zero;
	u64 cycles, mask; /* for a counter that wraps */
};

#define TICKS_ARE_NANOSECONDS ((struct time_conversion){ .multiplier = 1, .mask = UINT64_MAX })

/* False, with no change, if the record is short or gives no conversion. */
bool time_conversion_decode(struct time_conversion *conversion, const struct record *record,
			    bool swapped);

static inline u64 time_convert(const struct time_conversion *by, u64 ticks)
{
	ticks = by->cycles + ((ticks - by->cycles) & by->mask);
	return by->zero + (ticks >> by->shift) * by->multiplier +
	       ((ticks & (BIT(by->shift) - 1)) * by->multiplier >> by->shift);
}

/* The AUXTRACE feature: a count, then the offset and size of each AUXTRACE record. */
struct auxtrace_index {
	struct cursor entries; /* its position counts from the start of the feature */
	u64 left;
	bool counted; /* simpleperf leaves the count out */
};

struct auxtrace_index auxtrace_index_of(const struct capture *capture);
bool auxtrace_index_next(struct auxtrace_index *index, struct file_section *entry);

/* Whether an entry points at the start of what looks like an AUXTRACE record of its size. */
bool auxtrace_entry_is_sound(const struct capture *capture, struct file_section entry);
