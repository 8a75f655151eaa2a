/* An event's attr and ids. */
#include "validate/audit.h"

#define KNOWN_BITS(last) (((u64)(last) << 1) - 1)
#define FIELD(name) #name, offsetof(struct attr, name)

enum {
	AUX_ACTION_RESUME = 1 << 2,
};

static struct finding_location location_in(const struct audit *audit, const struct event *event,
					   const char *field, size_t offset)
{
	return AT(audit_at(audit, event->attr_offset) + offset, field);
}

static void check_size(struct audit *audit, const struct event *event)
{
	CLEANUP(buffer_destroy) struct buffer builds = { 0 };
	struct span bytes = event->attr_bytes;
	size_t known = audit->schema->attr_size, unknown = known;
	unsigned refusing = audit->capture->pipe ? 0 : perfs_refusing_attr(bytes.size);
	bool declared = known > ATTR_SIZE_KNOWN && bytes.size <= known;

	audit_refused_by(audit, refusing, "an attr of %zu bytes is larger than its own",
			 bytes.size);
	while (unknown < bytes.size && !bytes.bytes[unknown])
		unknown++;
	if (unknown < bytes.size) {
		audit_find(audit, FINDING_ATTR_UNKNOWN_BYTES,
			   location_in(audit, event, "attr", unknown),
			   "the attr of event '%s' has %zu bytes, of which %zu are known; its byte "
			   "%zu is 0x%02x",
			   event->name, bytes.size, known, unknown, bytes.bytes[unknown]);
	} else if (bytes.size > SERIES_LARGEST_ATTR && !declared) {
		perfs_append_builds(&builds, perfs_refusing_attr(bytes.size));
		audit_find(audit, FINDING_ATTR_LARGER, location_in(audit, event, FIELD(size)),
			   "the attr has %zu bytes%s; %s will refuse it, except in pipe mode",
			   bytes.size, bytes.size > known ? ", with zeros past the known ones" : "",
			   buffer_text(&builds));
	}
	if (!audit->capture->pipe &&
	    bytes.size + sizeof(struct file_section) != audit->capture->header.attr_stride)
		audit_find(audit, FINDING_HEADER_UNUSUAL, location_in(audit, event, FIELD(size)),
			   "an attr of %zu bytes does not fill its entry of %" PRIu64, bytes.size,
			   audit->capture->header.attr_stride);
}

static u64 unnamed_flags(const struct bit_field *field, u64 flags)
{
	for (size_t bit = 0; bit < field->name_count; bit++)
		flags &= field->names[bit] ? ~BIT(bit) : UINT64_MAX;
	return flags;
}

static void check_bits(struct audit *audit, const struct event *event)
{
	const struct attr *attr = &event->layout.attr;
	const struct {
		const char *name;
		size_t offset;
		u64 unknown;
	} fields[] = {
		{ FIELD(read_format), attr->read_format & ~KNOWN_BITS(READ_LOST) },
		{ FIELD(flags), attr->flags & ~bit_fields_mask(attr_flag_fields) },
		{ FIELD(branch_sample_type),
		  unnamed_flags(audit->schema->branch_sample_types, attr->branch_sample_type) },
		{ FIELD(reserved_2), attr->reserved_2 },
		{ FIELD(aux_action), audit->capture->big_endian
					     ? 0
					     : attr->aux_action & ~KNOWN_BITS(AUX_ACTION_RESUME) },
		{ FIELD(reserved_4), attr->reserved_4 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(fields); i++)
		if (fields[i].unknown)
			audit_find(audit, FINDING_ATTR_UNKNOWN_BITS,
				   location_in(audit, event, fields[i].name, fields[i].offset),
				   "event '%s' sets bits that have no meaning: 0x%" PRIx64,
				   event->name, fields[i].unknown);
	for (u64 bits = event->layout.unknown_bits; bits; bits &= bits - 1) {
		struct finding_location location = location_in(audit, event, FIELD(sample_type));

		location.variant = __builtin_ctzll(bits);
		audit_find(audit, FINDING_UNKNOWN_SAMPLE_BIT, location,
			   "bit %" PRIu64
			   " of event '%s' is unknown, so the fields after it may have "
			   "moved; declare it with --extend",
			   location.variant, event->name);
	}
}

static void check_conflicts(struct audit *audit, const struct event *event)
{
	const struct attr *attr = &event->layout.attr,
			  *first = &audit->capture->events.items[0]->layout.attr;
	const u64 weights = BIT(SAMPLE_WEIGHT) | BIT(SAMPLE_WEIGHT_STRUCT);

	if ((attr->sample_type & weights) == weights)
		audit_find(
			audit, FINDING_ATTR_CONFLICT, location_in(audit, event, FIELD(sample_type)),
			"event '%s' asks for both weight and weight_struct, which share one word",
			event->name);
	if (attr_has(attr, ATTR_SAMPLE_ID_ALL) != attr_has(first, ATTR_SAMPLE_ID_ALL)) {
		audit_find(audit, FINDING_ATTR_CONFLICT, location_in(audit, event, FIELD(flags)),
			   "events 0 and %u differ in sample_id_all", event->index);
		audit_refused_by(audit, PERFS_ALL, "the events differ in sample_id_all");
	}
	if (!event->index && attr->sample_type & BIT(SAMPLE_READ) && !(attr->read_format & READ_ID))
		audit_refused_by(audit, PERFS_ALL, "the samples read counters without ids");
}

static void check_ids(struct audit *audit, const struct event *event)
{
	const struct capture *capture = audit->capture;
	u64 start = capture->pipe ? event->attr_offset + event->attr_bytes.size
				  : event->id_section.offset;

	if (event->id_section.size % sizeof(u64))
		audit_find(audit, FINDING_HEADER_MALFORMED, AT(start, "ids"),
			   "the ids of event '%s' take %" PRIu64
			   " bytes, which is no multiple of 8",
			   event->name, event->id_section.size);
	for (size_t i = 0; i < event->ids.count; i++) {
		u64 id = event->ids.items[i], owner = wordmap_get(&audit->id_owners, id);

		if (id && owner && owner != event->index + 1)
			audit_find(audit, FINDING_ID_REPEATED,
				   AT(audit_at(audit, start) + i * sizeof(u64), "ids"),
				   "events %" PRIu64 " and %u both have the id %" PRIu64, owner - 1,
				   event->index, id);
		wordmap_set(&audit->id_owners, id, event->index + 1);
	}
}

static void tally(struct audit *audit, const struct sample_layout *layout, size_t size)
{
	const struct attr *attr = &layout->attr;
	const struct bit_field *types = audit->schema->branch_sample_types;
	u64 reads = attr->sample_type & BIT(SAMPLE_READ) ? attr->read_format : 0;
	const struct {
		const char *name;
		bool used;
	} options[] = {
		{ "sample_id_all", attr_has(attr, ATTR_SAMPLE_ID_ALL) },
		{ "no_sample_id_all", !attr_has(attr, ATTR_SAMPLE_ID_ALL) },
		{ "defer_callchain", attr_has(attr, ATTR_DEFER_CALLCHAIN) },
		{ "read_times", reads & (READ_ENABLED | READ_RUNNING) },
		{ "read_group", reads & READ_GROUP },
		{ "read_lost", reads & READ_LOST },
		{ "branch_call_stack", attr->branch_sample_type & BRANCH_CALL_STACK },
		{ "branch_hw_index", attr->branch_sample_type & BRANCH_HW_INDEX },
		{ "branch_counters", attr->branch_sample_type & BRANCH_COUNTERS },
		{ "simd_registers", attr->simd_enabled },
	};

	audit_count(audit, (struct census_item){ CENSUS_ATTR, "attr_size", NULL, size, 1 });
	for (size_t i = 0; i < ARRAY_SIZE(options); i++)
		audit_count(audit, (struct census_item){ CENSUS_ATTR, "attr_option",
							 options[i].name, i, options[i].used });
	for (size_t bit = branch_sample_type_names.name_count; bit < types->name_count; bit++)
		if (types->names[bit] && attr->branch_sample_type & BIT(bit))
			audit_count(audit, (struct census_item){ CENSUS_ATTR, types->name,
								 types->names[bit], bit, 1 });
}

void audit_event(struct audit *audit, const struct event *event)
{
	vector_push(&audit->samples_by_event, 0);
	check_size(audit, event);
	check_bits(audit, event);
	check_conflicts(audit, event);
	check_ids(audit, event);
	tally(audit, &event->layout, event->attr_bytes.size);
}
