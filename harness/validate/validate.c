#include "validate/audit.h"

static void check_header_parts(struct audit *audit)
{
	const struct capture *capture = audit->capture;

	vector_each(event, &capture->events)
		audit_event(audit, *event);
	for (unsigned feature = 0; feature < FEATURE_BIT_COUNT; feature++) {
		const struct feature_section *section = &capture->features[feature];

		if (section->present)
			audit_feature(audit, feature, section->span, section->offset);
	}
}

static void check_records(struct audit *audit)
{
	struct capture *capture = audit->capture;
	struct record record;

	audit->records_end = capture->pipe ? HEADER_SIZE_PIPE : capture->header.data.offset;
	audit->record = &record;
	for (; capture_next(capture, &record); audit->result->records++) {
		audit_record(audit);
		if (capture->inflated)
			continue;
		u64 size = record.size + capture_payload_size(capture, &record);
		if (capture->path == audit->main_path)
			audit->records_end += size;
		else
			audit->other_record_bytes += size;
	}
	audit->record = NULL;
}

static void tally_container(struct audit *audit)
{
	const struct capture *capture = audit->capture;
	const char *const forms[] = {
		capture->directory ? "directory"
		: capture->pipe	   ? "pipe"
				   : "file",
		capture->big_endian ? "big-endian" : "little-endian",
		capture->header.old_magic ? "old-magic" : NULL,
		capture->header.size == HEADER_SIZE_OLD ? "short-header" : NULL,
	};

	for (size_t i = 0; i < ARRAY_SIZE(forms); i++)
		audit_count(audit, (struct census_item){ CENSUS_CONTAINER, "container", forms[i], i,
							 !!forms[i] });
}

static void tally_samples(struct audit *audit, const struct event *event, u64 count)
{
	const struct sample_layout *layout = &event->layout;

	for (u64 bits = layout->attr.sample_type; bits; bits &= bits - 1) {
		unsigned bit = __builtin_ctzll(bits);
		const struct sample_field *field = schema_sample_field(audit->schema, bit);

		audit_count(audit, (struct census_item){ CENSUS_SAMPLE_FIELD, "sample_field",
							 field ? field->name : NULL, bit, count });
	}
	if (count)
		perfs_judge_samples(&audit->result->perfs, layout);
}

static void conclude(struct audit *audit)
{
	const struct capture *capture = audit->capture;

	audit->result->events = capture->events.count;
	audit->result->samples = audit->record_counts[RECORD_SAMPLE];
	if (!capture->events.count && !audit->refused)
		audit_find(audit, FINDING_NO_EVENTS, AT(HEADER_SIZE_PIPE),
			   "the stream has no ATTR record, so it describes no event");
	audit_sections(audit);
	audit_missing_features(audit);
	audit_trace_end(audit);
	audit_flush_words(audit);
	tally_container(audit);
	for (const struct record_kind *kind = record_kinds; kind->name; kind++)
		audit_count(audit,
			    (struct census_item){ CENSUS_RECORD, "record", kind->name, kind->type,
						  audit->record_counts[kind->type] });
	for (size_t i = 0; i < audit->samples_by_event.count; i++)
		tally_samples(audit, capture->events.items[i], audit->samples_by_event.items[i]);
}

void validate_capture(const char *path, const struct schema *schema, struct validation *result)
{
	AUTO_FREE struct audit *audit = memory_allocate(1, sizeof(*audit));
	const struct capture_options options = { schema, .keep_payloads = true,
						 .observe = audit_observe, .observer = audit };

	*result = (struct validation){ path };
	audit->result = result;
	audit->schema = schema ?: &schema_builtin;
	result->failure = capture_open(path, &options, &audit->capture);
	if (audit->capture) {
		audit->main_path = audit->capture->path;
		check_header_parts(audit);
		check_records(audit);
		result->failure = TAKE(audit->capture->failure);
		conclude(audit);
	}
	if (audit->refused)
		error_destroy(TAKE(result->failure));
	findings_sort(&result->findings);
	census_sort(&result->census);
	capture_destroy(audit->capture);
	vector_destroy(&audit->samples_by_event);
	wordmap_destroy(&audit->id_owners);
}

void validation_destroy(struct validation *validation)
{
	error_destroy(validation->failure);
	findings_destroy(&validation->findings);
	census_destroy(&validation->census);
	perfs_destroy(&validation->perfs);
}
