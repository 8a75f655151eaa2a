/* The state of one audit, and the checks that share it. Private to validate/. */
#pragma once

#include "validate/validate.h"

#define AUDIT_WORD_SLOTS 1024

/* A word of bit fields. Samples repeat few distinct words, so each is checked only once. */
struct seen_word {
	const struct bit_field *fields;
	const char *name;
	bool declared, clean;
	u64 word, count;
};

struct audit {
	struct validation *result;
	struct capture *capture; /* NULL while it is being opened */
	const struct schema *schema;
	const char *main_path;	     /* of the file with the header */
	const struct record *record; /* being checked, or NULL */
	u64 occurrences;	     /* of all findings so far */
	bool refused;		     /* the reader has given up, and that is a finding */
	u64 records_end;	     /* of the whole records in the file with the header */
	u64 other_record_bytes;	     /* in the other files of a directory */
	u64 record_counts[RECORD_TYPE_COUNT];
	struct words samples_by_event;
	struct wordmap id_owners;
	struct trace_audit *trace;
	struct seen_word words[AUDIT_WORD_SLOTS];
};

/* Where a finding is, and what tells it from others of its code. */
struct finding_location {
	u64 at; /* within the record being checked; with none, within the file */
	const char *field;
	u64 variant;
};

#define AT(...) ((struct finding_location){ __VA_ARGS__ })

PRINTF(4, 5)
void audit_find(struct audit *audit, enum finding_code code, struct finding_location location,
		const char *format, ...);

/* Makes the reader's faults into findings: see struct capture_options. */
void audit_observe(void *audit, const struct capture_fault *fault);

/* Converts a file offset for `finding_location.at`. */
static inline u64 audit_at(const struct audit *audit, u64 offset)
{
	return audit->record ? offset - audit->record->offset : offset;
}

static inline void audit_count(struct audit *audit, struct census_item item)
{
	census_add(&audit->result->census, item);
}

#define audit_refused_by(audit, builds, ...) \
	perfs_predict(&(audit)->result->perfs, builds, PERF_REFUSES, __VA_ARGS__)

/* sections.c, once the records have been read. */
void audit_sections(struct audit *audit);

/* attrs.c */
void audit_event(struct audit *audit, const struct event *event);

/* features.c. `at` is that of the section. */
void audit_feature(struct audit *audit, u64 feature, struct span section, u64 at);
void audit_missing_features(struct audit *audit);

/* records.c and samples.c, for the record being checked. */
void audit_record(struct audit *audit);
void audit_sample(struct audit *audit, const struct event *event);

/* registers.c */
void audit_registers(struct audit *audit, const struct event *event, const struct sample *sample);

/* trace.c: for any record, and once they have all been read. */
void audit_trace_record(struct audit *audit);
void audit_trace_end(struct audit *audit);

/* values.c. Words are added to the census only by the flush. */
void audit_word(struct audit *audit, const struct sample_field *owner, u64 word, u64 at);
void audit_flush_words(struct audit *audit);
