/* Audits a capture: accounts for every byte, and says what is wrong, what is used, who reads it. */
#pragma once

#include "validate/census.h"
#include "validate/findings.h"
#include "validate/perfs.h"

/* Each byte of a capture has one of these uses. */
enum byte_use {
	BYTES_HEADER,
	BYTES_ATTRS,
	BYTES_IDS,
	BYTES_EVENT_TYPES,
	BYTES_RECORDS,
	BYTES_FEATURE_TABLE,
	BYTES_FEATURES,
	BYTES_UNCLAIMED, /* by no section */
	BYTES_LOST,	 /* to damage */
	BYTE_USE_COUNT,
};

extern const char *const byte_use_names[BYTE_USE_COUNT];

/* All zeros may be destroyed. */
struct validation {
	const char *path;      /* borrowed */
	struct error *failure; /* the audit could not be made: the rest is incomplete */
	struct findings findings;
	struct census census;
	struct perfs perfs;
	u64 size, bytes[BYTE_USE_COUNT]; /* 0 if the header cannot be read */
	u64 events, records, samples;
};

/* `schema` may be NULL. A malformed capture gives findings; one that cannot be read, a failure. */
void validate_capture(const char *path, const struct schema *schema, struct validation *validation);

static inline bool validation_passes(const struct validation *validation, bool strict)
{
	return !validation->failure && !findings_count(&validation->findings, SEVERITY_ERROR) &&
	       !(strict && findings_count(&validation->findings, SEVERITY_NOTE));
}

void validation_destroy(struct validation *validation);
