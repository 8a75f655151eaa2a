/* What is wrong or odd in a capture. Repeats are grouped. */
#pragma once

#include "base/interner.h"
#include "base/wordmap.h"

/* Past this many values for one code and field, further values share one finding. */
#define FINDING_VARIANT_LIMIT 16

enum severity {
	SEVERITY_NOTE,
	SEVERITY_ERROR,
};

enum finding_code {
	FINDING_BAD_MAGIC,
	FINDING_HEADER_MALFORMED,
	FINDING_HEADER_UNUSUAL,
	FINDING_CUT_SHORT,
	FINDING_RECORDER_KILLED,
	FINDING_SECTIONS_OVERLAP,
	FINDING_BYTES_UNCLAIMED,
	FINDING_NO_EVENTS,

	FINDING_ATTR_SIZE,
	FINDING_ATTR_LARGER,
	FINDING_ATTR_UNKNOWN_BYTES,
	FINDING_ATTR_UNKNOWN_BITS,
	FINDING_ATTR_CONFLICT,
	FINDING_UNKNOWN_SAMPLE_BIT,
	FINDING_ID_REPEATED,
	FINDING_ID_UNKNOWN,

	FINDING_FEATURE_LOST,
	FINDING_FEATURE_MALFORMED,
	FINDING_FEATURE_ODD,
	FINDING_FEATURE_UNKNOWN,
	FINDING_FEATURE_MISSING,

	FINDING_RECORD_FRAMING,
	FINDING_COMPRESSION,
	FINDING_RECORD_UNKNOWN,
	FINDING_RECORD_FOREIGN,
	FINDING_RECORD_MISPLACED,
	FINDING_RECORD_UNALIGNED,
	FINDING_RECORD_SHORT,
	FINDING_RECORD_SURPLUS,
	FINDING_RECORD_PADDED,
	FINDING_TEXT_UNTERMINATED,

	FINDING_SAMPLE_SHORT,
	FINDING_SAMPLE_SURPLUS,
	FINDING_SAMPLE_INCONSISTENT,
	FINDING_RESERVED_BITS,
	FINDING_UNDEFINED_VALUE,
	FINDING_UNLIKELY_VALUE,
	FINDING_LEVEL_CONFLICT,
	FINDING_FLAG_CONFLICT,
	FINDING_LEVEL_NUMBER_ONLY,
	FINDING_REGISTER_CONFLICT,

	FINDING_TRACE_INFO,
	FINDING_TRACE_CLOCK,
	FINDING_TRACE_INDEX,
	FINDING_TRACE_UNINDEXED,
	FINDING_TRACE_WITHOUT_IDS,
	FINDING_SPE_BAD_PACKET,
	FINDING_SPE_CUT_PACKET,
	FINDING_SPE_UNFINISHED,
	FINDING_SPE_TIME_FALLS,
	FINDING_SPE_UNKNOWN_CORE,
	FINDING_SPE_UNKNOWN_VALUE,
	FINDING_CODE_COUNT,
};

struct finding_kind {
	const char *code; /* stable: scripts match it */
	enum severity severity;
	u8 refused_by, misread_by; /* masks of perf builds; see perfs.h */
};

extern const struct finding_kind finding_kinds[FINDING_CODE_COUNT];

struct file_position {
	const char *path;
	u64 offset; /* of the field; in compressed data, of the wrapper */
	bool in_record, compressed;
	u64 record;	   /* its number, in reading order */
	u64 record_offset; /* in compressed data, of the wrapper */
	u32 position;	   /* of the field in the record */
};

struct finding {
	enum finding_code code;
	const char *field; /* or NULL */
	const char *message;
	struct file_position first, last;
	u64 count;
};

/* All zeros is an empty list. */
struct findings {
	struct VECTOR(struct finding) list;
	struct interner fields;
	struct wordmap groups;	  /* by code and field: how many variants */
	struct interner variants; /* ids are positions in `list`, from 1 */
	struct arena arena;
};

/*
 * Counts an occurrence. Those with one code, field and `variant` are repeats. A new finding has no
 * message yet. The field and the place's path are copied.
 */
struct finding *findings_add(struct findings *findings, enum finding_code code, const char *field,
			     u64 variant, const struct file_position *place);

bool findings_have(const struct findings *findings, enum finding_code code, const char *field);

/* Counts a finding once, however often it repeats. */
size_t findings_count(const struct findings *findings, enum severity severity);

/* Errors first, and each severity by place. Nothing may be added afterwards. */
void findings_sort(struct findings *findings);

void findings_destroy(struct findings *findings);
