/* The map of a file: every byte belongs to exactly one section. */
#include "validate/audit.h"

#define SECTION_ENTRY_SIZE sizeof(struct file_section)

const char *const byte_use_names[BYTE_USE_COUNT] = {
	[BYTES_HEADER] = "header",     [BYTES_ATTRS] = "attrs",
	[BYTES_IDS] = "ids",	       [BYTES_EVENT_TYPES] = "event_types",
	[BYTES_RECORDS] = "records",   [BYTES_FEATURE_TABLE] = "feature_table",
	[BYTES_FEATURES] = "features", [BYTES_UNCLAIMED] = "unclaimed",
	[BYTES_LOST] = "lost",
};

struct claim {
	struct file_section section;
	enum byte_use use;
	const char *name;
};

struct claims VECTOR(struct claim);

static void claim(struct claims *claims, u64 offset, u64 size, enum byte_use use, const char *name)
{
	if (size)
		vector_push(claims, { { offset, size }, use, name ?: byte_use_names[use] });
}

static void check_header(struct audit *audit)
{
	const struct file_header *header = &audit->capture->header;
	u64 size = capture_main_size(audit->capture),
	    odd = header->attrs.size % header->attr_stride;

	if (header->size != HEADER_SIZE_FULL && header->size != HEADER_SIZE_OLD)
		audit_find(audit, FINDING_HEADER_UNUSUAL, AT(HEADER_AT_SIZE, "size"),
			   "the header has %" PRIu64 " bytes, not %d", header->size,
			   HEADER_SIZE_FULL);
	if (odd)
		audit_find(audit, FINDING_HEADER_MALFORMED, AT(HEADER_AT_ATTRS, "attrs"),
			   "%" PRIu64 " bytes are left over after the last entry of %" PRIu64, odd,
			   header->attr_stride);
	if (header->event_types.size &&
	    add_saturating(header->event_types.offset, header->event_types.size) > size)
		audit_find(audit, FINDING_HEADER_UNUSUAL, AT(HEADER_AT_EVENT_TYPES, "event_types"),
			   "this unused section lies past the end of the file");
	if (header->data.offset + header->data.size > size &&
	    capture_feature_table(audit->capture).size)
		audit_refused_by(audit, PERFS_STRICT, "its features are cut off");
	if (!header->data.size)
		audit_refused_by(audit, PERFS_ALL, "the header's data size is 0");
}

static void claim_file_parts(struct audit *audit, struct claims *claims)
{
	const struct capture *capture = audit->capture;
	const struct file_header *header = &capture->header;
	struct file_section table = capture_feature_table(capture);
	bool killed = findings_have(&audit->result->findings, FINDING_RECORDER_KILLED, NULL) ||
		      audit->records_end > table.offset;

	claim(claims, header->attrs.offset, header->attrs.size, BYTES_ATTRS, NULL);
	claim(claims, header->event_types.offset, header->event_types.size, BYTES_EVENT_TYPES,
	      NULL);
	claim(claims, audit->records_end, (killed ? UINT64_MAX : table.offset) - audit->records_end,
	      BYTES_LOST, "records");
	claim(claims, table.offset, killed ? 0 : table.size, BYTES_FEATURE_TABLE, NULL);
	vector_each(event, &capture->events)
		claim(claims, (*event)->id_section.offset, (*event)->id_section.size, BYTES_IDS,
		      NULL);
	for (unsigned i = 0; i < FEATURE_BIT_COUNT; i++)
		if (header->feature_bits[i / 64] & BIT(i % 64))
			claim(claims, capture->features[i].offset, capture->features[i].span.size,
			      BYTES_FEATURES, feature_name(i));
}

static int compare_claims(const void *first, const void *second)
{
	const struct claim *a = first, *b = second;

	return COMPARE(a->section.offset, b->section.offset) ?: COMPARE(a->use, b->use);
}

/* `before` ends at `start`, and nothing claims the bytes from there to `end`. */
static void account_for_gap(struct audit *audit, const struct claim *before, u64 start, u64 end)
{
	u64 *bytes = audit->result->bytes, size = end - start;

	/* perf leaves room in the table for features that it then fails to write. */
	if (before->use == BYTES_FEATURE_TABLE && size % SECTION_ENTRY_SIZE == 0 &&
	    size <= FEATURE_KNOWN_COUNT * SECTION_ENTRY_SIZE &&
	    end < capture_main_size(audit->capture)) {
		bytes[BYTES_FEATURE_TABLE] += size;
	} else if (audit->capture->damage || audit->refused) {
		bytes[BYTES_LOST] += size;
	} else {
		bytes[BYTES_UNCLAIMED] += size;
		audit_find(audit, FINDING_BYTES_UNCLAIMED, AT(start, NULL, start),
			   "%" PRIu64 " bytes after the section '%s' belong to none", size,
			   before->name);
	}
}

static void account(struct audit *audit, const struct claims *claims, u64 size)
{
	const struct claim *furthest = claims->items;
	u64 covered = 0;

	vector_each(next, claims) {
		u64 start = MIN(next->section.offset, size),
		    end = MIN(add_saturating(start, next->section.size), size);

		if (start == end)
			continue;
		if (start > covered)
			account_for_gap(audit, furthest, covered, start);
		else if (start < covered)
			audit_find(audit, FINDING_SECTIONS_OVERLAP, AT(start, next->name),
				   "%" PRIu64 " bytes belong both to '%s' and to '%s'",
				   MIN(covered, end) - start, furthest->name, next->name);
		if (end <= covered)
			continue;
		audit->result->bytes[next->use] += end - MAX(start, covered);
		covered = end;
		furthest = next;
	}
	if (covered < size)
		account_for_gap(audit, furthest, covered, size);
}

void audit_sections(struct audit *audit)
{
	CLEANUP(vector_destroy) struct claims claims = { 0 };
	const struct capture *capture = audit->capture;
	struct validation *result = audit->result;
	u64 size = capture_main_size(capture),
	    start = capture->pipe ? HEADER_SIZE_PIPE : capture->header.data.offset;

	vector_push(&claims, { { 0, capture->header.size }, BYTES_HEADER, "header" });
	claim(&claims, start, audit->records_end - start, BYTES_RECORDS, NULL);
	if (!capture->pipe) {
		check_header(audit);
		claim_file_parts(audit, &claims);
	}
	vector_sort(&claims, compare_claims);
	account(audit, &claims, size);

	result->size = MAX(capture->size, size);
	result->bytes[BYTES_RECORDS] += audit->other_record_bytes;
	result->bytes[BYTES_LOST] += result->size - size - audit->other_record_bytes;
}
