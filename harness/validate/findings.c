#include "validate/findings.h"

#include "validate/perfs.h"

#define ERROR SEVERITY_ERROR
#define NOTE SEVERITY_NOTE

/*
 * The masks say how perf reacts to every finding with the code. If that varies, the check that
 * makes the finding adds its own prediction.
 */
const struct finding_kind finding_kinds[FINDING_CODE_COUNT] = {
	[FINDING_BAD_MAGIC] = { "bad-magic", ERROR, PERFS_ALL },
	[FINDING_HEADER_MALFORMED] = { "header-malformed", ERROR, PERFS_ALL },
	[FINDING_HEADER_UNUSUAL] = { "header-unusual", NOTE },
	[FINDING_CUT_SHORT] = { "cut-short", ERROR, .misread_by = PERFS_ALL },
	[FINDING_RECORDER_KILLED] = { "recorder-killed", ERROR, PERFS_ALL },
	[FINDING_SECTIONS_OVERLAP] = { "sections-overlap", ERROR, .misread_by = PERFS_ALL },
	[FINDING_BYTES_UNCLAIMED] = { "bytes-unclaimed", NOTE },
	[FINDING_NO_EVENTS] = { "no-events", ERROR, PERFS_ALL },

	[FINDING_ATTR_SIZE] = { "attr-size", ERROR, PERFS_ALL },
	[FINDING_ATTR_LARGER] = { "attr-larger", NOTE },
	[FINDING_ATTR_UNKNOWN_BYTES] = { "attr-unknown-bytes", ERROR },
	[FINDING_ATTR_UNKNOWN_BITS] = { "attr-unknown-bits", ERROR },
	[FINDING_ATTR_CONFLICT] = { "attr-conflict", ERROR },
	[FINDING_UNKNOWN_SAMPLE_BIT] = { "unknown-sample-bit", ERROR, .misread_by = PERFS_ALL },
	[FINDING_ID_REPEATED] = { "id-repeated", ERROR, .misread_by = PERFS_ALL },
	[FINDING_ID_UNKNOWN] = { "id-unknown", ERROR },

	[FINDING_FEATURE_LOST] = { "feature-lost", ERROR, PERFS_STRICT },
	[FINDING_FEATURE_MALFORMED] = { "feature-malformed", ERROR, PERFS_STRICT },
	[FINDING_FEATURE_ODD] = { "feature-odd", NOTE },
	[FINDING_FEATURE_UNKNOWN] = { "feature-unknown", NOTE },
	[FINDING_FEATURE_MISSING] = { "feature-missing", NOTE },

	[FINDING_RECORD_FRAMING] = { "record-framing", ERROR, PERFS_ALL },
	[FINDING_COMPRESSION] = { "compression-corrupt", ERROR, PERFS_ALL },
	[FINDING_RECORD_UNKNOWN] = { "record-unknown", ERROR },
	[FINDING_RECORD_FOREIGN] = { "record-foreign", NOTE },
	[FINDING_RECORD_MISPLACED] = { "record-misplaced", ERROR, PERFS_ALL },
	[FINDING_RECORD_UNALIGNED] = { "record-unaligned", NOTE, PERFS_STRICT },
	[FINDING_RECORD_SHORT] = { "record-short", ERROR, .misread_by = PERFS_ALL },
	[FINDING_RECORD_SURPLUS] = { "record-surplus", ERROR, .misread_by = PERFS_ALL },
	[FINDING_RECORD_PADDED] = { "record-padded", NOTE },
	[FINDING_TEXT_UNTERMINATED] = { "text-unterminated", ERROR, .misread_by = PERFS_ALL },

	[FINDING_SAMPLE_SHORT] = { "sample-short", ERROR, PERFS_ALL },
	[FINDING_SAMPLE_SURPLUS] = { "sample-surplus", ERROR, .misread_by = PERFS_ALL },
	[FINDING_SAMPLE_INCONSISTENT] = { "sample-inconsistent", ERROR },
	[FINDING_RESERVED_BITS] = { "reserved-bits", ERROR, .misread_by = PERFS_ALL },
	[FINDING_UNDEFINED_VALUE] = { "undefined-value", ERROR, .misread_by = PERFS_ALL },
	[FINDING_UNLIKELY_VALUE] = { "unlikely-value", NOTE },
	[FINDING_LEVEL_CONFLICT] = { "level-conflict", ERROR, .misread_by = PERFS_ALL },
	[FINDING_FLAG_CONFLICT] = { "flag-conflict", ERROR, .misread_by = PERFS_ALL },
	[FINDING_LEVEL_NUMBER_ONLY] = { "level-number-only", NOTE },
	[FINDING_REGISTER_CONFLICT] = { "register-conflict", NOTE },

	[FINDING_TRACE_INFO] = { "trace-info", ERROR, .misread_by = PERFS_ALL },
	[FINDING_TRACE_CLOCK] = { "trace-clock", ERROR, PERFS_ALL & ~BIT(SERIES_5_10) },
	[FINDING_TRACE_INDEX] = { "trace-index", ERROR, .misread_by = PERFS_ALL },
	[FINDING_TRACE_UNINDEXED] = { "trace-unindexed", NOTE },
	[FINDING_TRACE_WITHOUT_IDS] = { "trace-without-ids", NOTE, PERFS_ALL },
	[FINDING_SPE_BAD_PACKET] = { "spe-bad-packet", ERROR, .misread_by = PERFS_ALL },
	[FINDING_SPE_CUT_PACKET] = { "spe-cut-packet", ERROR, .misread_by = PERFS_ALL },
	[FINDING_SPE_UNFINISHED] = { "spe-unfinished", ERROR, .misread_by = PERFS_ALL },
	[FINDING_SPE_TIME_FALLS] = { "spe-time-falls", NOTE },
	[FINDING_SPE_UNKNOWN_CORE] = { "spe-unknown-core", NOTE },
	[FINDING_SPE_UNKNOWN_VALUE] = { "spe-unknown-value", NOTE },
};

static u64 group_of(enum finding_code code, u32 field)
{
	return (u64)field * FINDING_CODE_COUNT + code;
}

static void keep_place(struct findings *findings, struct file_position *kept,
		       const struct file_position *place)
{
	const char *path = kept->path;

	*kept = *place;
	kept->path = path && !strcmp(path, place->path)
			     ? path
			     : arena_copy_text(&findings->arena, place->path);
}

struct finding *findings_add(struct findings *findings, enum finding_code code, const char *field,
			     u64 variant, const struct file_position *place)
{
	u32 field_id = interner_add_text(&findings->fields, field ?: "");
	u64 key[] = { group_of(code, field_id), variant };
	u32 id = interner_find(&findings->variants, key, sizeof(key));

	if (!id) {
		u64 variants = wordmap_get(&findings->groups, key[0]) + 1;

		wordmap_set(&findings->groups, key[0], variants);
		id = interner_add(&findings->variants, key,
				  variants > FINDING_VARIANT_LIMIT ? sizeof(key[0]) : sizeof(key));
	}
	if (id > findings->list.count)
		vector_push(&findings->list,
			    { code, field ? interner_text(&findings->fields, field_id) : NULL });
	struct finding *finding = &findings->list.items[id - 1];
	keep_place(findings, &finding->last, place);
	if (!finding->count++)
		finding->first = finding->last;
	return finding;
}

bool findings_have(const struct findings *findings, enum finding_code code, const char *field)
{
	return wordmap_get(&findings->groups,
			   group_of(code, interner_find_text(&findings->fields, field ?: "")));
}

size_t findings_count(const struct findings *findings, enum severity severity)
{
	size_t count = 0;

	vector_each(finding, &findings->list)
		count += finding_kinds[finding->code].severity == severity;
	return count;
}

static int compare_findings(const void *first, const void *second)
{
	const struct finding *a = first, *b = second;

	return COMPARE(finding_kinds[b->code].severity, finding_kinds[a->code].severity)
		       ?: strcmp(a->first.path, b->first.path)
		       ?: COMPARE(a->first.offset, b->first.offset)
		       ?: COMPARE(a->first.record, b->first.record)
		       ?: COMPARE(a->code, b->code)
		       ?: strcmp(a->message, b->message);
}

void findings_sort(struct findings *findings)
{
	vector_sort(&findings->list, compare_findings);
}

void findings_destroy(struct findings *findings)
{
	vector_destroy(&findings->list);
	interner_destroy(&findings->fields);
	wordmap_destroy(&findings->groups);
	interner_destroy(&findings->variants);
	arena_destroy(&findings->arena);
}
