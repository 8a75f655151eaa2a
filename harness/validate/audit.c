#include "validate/audit.h"

static void explain(struct audit *audit, struct finding *finding, const char *message)
{
	const struct finding_kind *kind = &finding_kinds[finding->code];
	struct validation *result = audit->result;

	finding->message = arena_copy_text(&result->findings.arena, message);
	perfs_predict(&result->perfs, kind->refused_by, PERF_REFUSES, "see %s", kind->code);
	perfs_predict(&result->perfs, kind->misread_by, PERF_MISREADS, "see %s", kind->code);
}

static struct file_position position_of(const struct audit *audit, u64 at)
{
	const struct capture *capture = audit->capture;
	const struct record *record = audit->record;

	if (!record)
		return (struct file_position){ audit->main_path, at };
	return (struct file_position){ capture->path,
				       record->offset + (capture->inflated ? 0 : at),
				       true,
				       capture->inflated,
				       audit->result->records,
				       record->offset,
				       at };
}

void audit_find(struct audit *audit, enum finding_code code, struct finding_location location,
		const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer message = { 0 };
	struct file_position place = position_of(audit, location.at);
	struct finding *finding = findings_add(&audit->result->findings, code, location.field,
					       location.variant, &place);

	audit->occurrences++;
	if (finding->message)
		return;
	BUFFER_FORMAT_REST(&message, format);
	explain(audit, finding, buffer_text(&message));
}

void audit_observe(void *context, const struct capture_fault *fault)
{
	static const enum finding_code codes[] = {
		[FAULT_MAGIC] = FINDING_BAD_MAGIC,
		[FAULT_HEADER] = FINDING_HEADER_MALFORMED,
		[FAULT_ATTR_SIZE] = FINDING_ATTR_SIZE,
		[FAULT_ID_PLACE] = FINDING_ATTR_CONFLICT,
		[FAULT_CUT] = FINDING_CUT_SHORT,
		[FAULT_KILLED] = FINDING_RECORDER_KILLED,
		[FAULT_FRAMING] = FINDING_RECORD_FRAMING,
		[FAULT_COMPRESSION] = FINDING_COMPRESSION,
		[FAULT_FEATURE_LOST] = FINDING_FEATURE_LOST,
		[FAULT_FEATURE_MALFORMED] = FINDING_FEATURE_MALFORMED,
	};
	struct audit *audit = context;
	struct findings *findings = &audit->result->findings;
	enum finding_code code = codes[fault->kind];
	struct file_position place = { fault->path, fault->offset };

	if (fault->in_record)
		place = (struct file_position){
			fault->path, fault->offset,	     true,
			false,	     audit->result->records, fault->offset
		};
	if (fault->fatal) {
		audit->refused = true;
		audit_refused_by(audit, PERFS_ALL, "see %s", finding_kinds[code].code);
	}
	/* In pipe mode a feature is checked before the reader uses it. */
	if (code == FINDING_FEATURE_MALFORMED && findings_have(findings, code, fault->field))
		return;
	struct finding *finding = findings_add(findings, code, fault->field, 0, &place);
	if (!finding->message)
		explain(audit, finding, fault->cause);
}
