#include "scenario/dump.h"

#include "base/text.h"
#include "base/yaml.h"
#include "format/auxtrace.h"
#include "format/writer.h"
#include "format/writer_encode.h"
#include "scenario/dump_record.h"
#include "scenario/names.h"
#include "scenario/pmus.h"

enum {
	FLUSH_SIZE = 1 << 16,
	/* Above perf's default, so that the records of one wrapper still fit in one. */
	DUMP_ZSTD_LEVEL = 3,
};

struct dumper {
	struct capture *capture;
	const struct dump_selection *selection;
	bool whole;
	FILE *stream;
	u64 written;
	struct buffer out;
	struct interner labels;
	bool spe;
	bool rebuilds_index; /* of the trace, which is then not printed */

	/* How the records so far were stored. */
	const char *path;
	u32 compression, shards;
	enum {
		UNSTEERED,
		PLAIN,
		COMPRESSING
	} steering;
};

static void dumper_destroy(struct dumper *dumper)
{
	buffer_destroy(&dumper->out);
	interner_destroy(&dumper->labels);
}

static struct error *flush(struct dumper *dumper)
{
	struct span text = buffer_span(&dumper->out);

	dumper->written += text.size;
	dumper->out.count = 0;
	if (text.size && fwrite(text.bytes, text.size, 1, dumper->stream) != 1)
		return error_from_errno("cannot write the output");
	return NULL;
}

/* A label is the event's name, made unique. A stream names its events too late for that. */
static void label_events(struct dumper *dumper)
{
	struct interner *labels = &dumper->labels;

	for (size_t i = labels->entries.count; i < dumper->capture->events.count; i++) {
		CLEANUP(buffer_destroy) struct buffer label = { 0 };

		if (dumper->capture->pipe)
			buffer_format(&label, "event%zu", i);
		else
			buffer_append_text(&label, dumper->capture->events.items[i]->name);
		while (interner_add_text(labels, buffer_text(&label)) != i + 1)
			buffer_format(&label, "#%zu", i + 1);
	}
}

static void dump_attr(struct buffer *out, const struct attr *attr, const struct schema *schema)
{
	const char *bit_names[SAMPLE_BIT_COUNT];
	const struct bit_field sample_type = sample_type_names(schema, bit_names);

	for (const struct attr_field *field = attr_fields; field->name; field++) {
		struct syntax syntax = attr_field_syntax(schema, field, &sample_type);
		u64 value = attr_get(attr, field);

		/* The fields up to `config` do not default to 0. */
		if (!value && field->offset > offsetof(struct attr, config))
			continue;
		if (syntax.fields)
			print_field_map(out, field->name, syntax.fields, value);
		else if (syntax.names)
			print_named(out, field->name, syntax.names, value);
		else if (strstr(field->name, "config") || strstr(field->name, "regs"))
			print_hex(out, field->name, value);
		else
			print_decimal(out, field->name, value);
	}
}

static void dump_event(struct dumper *dumper, const struct event *event)
{
	struct buffer *out = &dumper->out;
	struct span label = interner_span(&dumper->labels, event->index + 1);
	struct span attr = event->attr_bytes;

	buffer_append_text(out, "  - {");
	print_text(out, "name", span_of_text(event->name));
	if (strcmp(event->name, (const char *)label.bytes) != 0)
		print_text(out, "label", label);
	if (event->leader != event->index)
		print_text(out, "leader", interner_span(&dumper->labels, event->leader + 1));
	dump_attr(out, &event->layout.attr, dumper->capture->options.schema);
	if (attr.size > ATTR_SIZE_KNOWN)
		print_bytes(
			out, "tail",
			(struct span){ attr.bytes + ATTR_SIZE_KNOWN, attr.size - ATTR_SIZE_KNOWN });
	print_open(out, "ids", '[');
	vector_each(id, &event->ids)
		print_decimal(out, NULL, *id);
	buffer_append_text(out, "]}\n");
}

static void dump_feature(struct dumper *dumper, unsigned feature)
{
	const struct capture *capture = dumper->capture;
	CLEANUP(encoder_destroy) struct encoder again = { .big_endian = capture->big_endian };
	struct cursor cursor = capture_feature(capture, feature);
	struct span text = feature_string(&cursor);
	AUTO_FREE char *copy = memory_format("%.*s", (int)text.size, text.bytes);
	struct buffer *out = &dumper->out;

	if (feature_name(feature))
		buffer_format(out, "  %s: ", feature_name(feature));
	else
		buffer_format(out, "  %u: ", feature);
	encode_feature_string(&again, copy);
	if (again.bytes.count == cursor.span.size &&
	    !memcmp(again.bytes.items, cursor.span.bytes, cursor.span.size)) {
		print_open(out, NULL, '{');
		print_text(out, "text", text);
		print_close(out, '}');
	} else if (!pmu_feature_has_names(feature) || !dump_pmu_feature(capture, feature, out)) {
		print_bytes(out, NULL, cursor.span);
	}
	buffer_append_text(out, "\n");
}

/* A sound index is left for `synth` to build again, so that the dump may be edited. */
static bool index_is_sound(const struct capture *capture)
{
	struct auxtrace_index index = auxtrace_index_of(capture);
	u64 last = 0;

	for (struct file_section entry; auxtrace_index_next(&index, &entry); last = entry.offset)
		if (entry.offset <= last || !auxtrace_entry_is_sound(capture, entry))
			return false;
	return index.counted && !index.entries.failed && !cursor_left(&index.entries);
}

static void dump_head(struct dumper *dumper)
{
	const struct capture *capture = dumper->capture;

	label_events(dumper);
	buffer_append_text(&dumper->out, "events:\n");
	vector_each(event, &capture->events)
		dump_event(dumper, *event);
	/* A stream's features are among its records. */
	if (capture->pipe && dumper->whole)
		return;
	dumper->rebuilds_index = !capture->pipe && index_is_sound(capture);
	buffer_append_text(&dumper->out, "features:\n");
	for (unsigned i = 0; i < FEATURE_BIT_COUNT; i++)
		if (capture->features[i].present && (dumper->whole || !writer_owns_feature(i)) &&
		    !(i == FEATURE_AUXTRACE && dumper->rebuilds_index))
			dump_feature(dumper, i);
}

static void dump_file_options(struct dumper *dumper)
{
	const struct capture *capture = dumper->capture;
	struct buffer *out = &dumper->out;

	buffer_format(out, "file: {byte_order: %s", byte_order_names[capture->big_endian]);
	if (dumper->whole && capture->pipe)
		print_word(out, "pipe", "true");
	if (dumper->whole && !capture->pipe)
		print_decimal(out, "data_offset", capture->header.data.offset);
	if (capture->header.size == HEADER_SIZE_OLD && !dumper->compression && !dumper->shards)
		print_word(out, "short_header", "true");
	if (capture->header.old_magic && !capture->pipe)
		print_word(out, "old_magic", "true");
	if (dumper->rebuilds_index)
		print_word(out, "trace_index", "true");
	if (dumper->compression) {
		print_word(out, "compression",
			   compression_names[dumper->compression == RECORD_COMPRESSED ? 1 : 2]);
		print_decimal(out, "level", DUMP_ZSTD_LEVEL);
		print_decimal(out, "chunk_size", WRITER_CHUNK_SIZE_LIMIT);
	}
	if (dumper->shards)
		print_decimal(out, "shards", dumper->shards);
	buffer_append_text(out, "}\n");
}

static void follow_shard(struct dumper *dumper)
{
	const char *name = text_base_name(dumper->capture->path);
	u64 shard;

	dumper->path = dumper->capture->path;
	dumper->steering = UNSTEERED;
	if (!strcmp(name, "data")) {
		buffer_append_text(&dumper->out, "  - shard: main\n");
		return;
	}
	if (!text_to_u64(name + strlen("data."), &shard) || shard >= WRITER_SHARD_LIMIT)
		shard = dumper->shards;
	dumper->shards = MAX(dumper->shards, shard + 1);
	buffer_format(&dumper->out, "  - shard: %" PRIu64 "\n", shard);
}

/* Prints the items that put a record back in the file and the wrapper that it came from. */
static void follow_storage(struct dumper *dumper, const struct record *record, bool wrapper)
{
	const struct capture *capture = dumper->capture;

	if (capture->directory && capture->path != dumper->path)
		follow_shard(dumper);
	if (wrapper) {
		dumper->compression = record->type;
		dumper->steering = COMPRESSING;
		buffer_append_text(&dumper->out, "  - compress: true\n");
	} else if (!capture->inflated && dumper->steering != PLAIN &&
		   (dumper->compression || capture->features[FEATURE_COMPRESSED].present)) {
		dumper->steering = PLAIN;
		buffer_append_text(&dumper->out, "  - compress: false\n");
	}
}

static bool is_selected(const struct dump_selection *selection, u64 number, u32 type)
{
	bool listed = !selection->type_count;

	for (size_t i = 0; i < selection->type_count; i++)
		listed |= selection->types[i] == type;
	return listed && number >= selection->first;
}

static struct error *dump_records(struct dumper *dumper)
{
	u64 end = dumper->selection->end ?: UINT64_MAX;
	struct buffer *out = &dumper->out;
	struct record record;

	buffer_append_text(out, "records:\n");
	for (u64 number = 0; number < end && capture_next(dumper->capture, &record); number++) {
		bool wrapper = record_type_wraps(record.type);

		label_events(dumper);
		if (record.type == RECORD_AUXTRACE_INFO)
			dumper->spe = auxtrace_kind_of(&record, dumper->capture->swapped) ==
				      AUXTRACE_ARM_SPE;
		if (dumper->whole)
			follow_storage(dumper, &record, wrapper);
		if (wrapper || !is_selected(dumper->selection, number, record.type))
			continue;
		buffer_append_text(out, "  - ");
		dump_record(dumper->capture, &record, &dumper->labels, dumper->spe, out);
		buffer_append_text(out, "  # ");
		buffer_append_decimal(out, number);
		buffer_append_text(out, " at ");
		buffer_append_decimal(out, record.offset);
		buffer_append_text(out, "\n");
		if (out->count >= FLUSH_SIZE)
			TRY(flush(dumper));
	}
	return NULL;
}

struct error *dump_capture(struct capture *capture, const struct dump_selection *selection,
			   FILE *out)
{
	bool whole = !selection->first && !selection->end && !selection->type_count;
	CLEANUP(dumper_destroy) struct dumper dumper = { capture, selection, whole, out };

	buffer_format(&dumper.out, "format: %d\nimplied: false\n", SCENARIO_FORMAT);
	/* A pipe describes its events in records, so its head can be printed only after them. */
	if (!capture->pipe)
		dump_head(&dumper);
	TRY(dump_records(&dumper));
	if (capture->pipe)
		dump_head(&dumper);
	dump_file_options(&dumper);
	TRY(flush(&dumper));
	if (dumper.written > YAML_SIZE_LIMIT)
		notes_add(capture->options.notes,
			  "this dump is larger than the %zu MiB that synth reads; --records gives "
			  "a part",
			  YAML_SIZE_LIMIT / MIB);
	return TAKE(capture->failure) ?: TAKE(capture->damage);
}

struct error *dump_parse_types(const char *list, const struct schema *schema,
			       struct record_types *types)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings names = { 0 };
	u64 number;

	text_split(list, ", ", &arena, &names);
	if (!names.count)
		return error_create(ERROR_USAGE, "expected a list of record types");
	vector_each(name, &names) {
		const struct record_kind *kind = record_kind_named(schema, *name);
		struct nearest nearest = { *name };

		if (kind || (text_to_u64(*name, &number) && number <= UINT32_MAX)) {
			vector_push(types, kind ? kind->type : (u32)number);
			continue;
		}
		record_kinds_offer(schema, &arena, &nearest);
		return nearest_error(&nearest, "record type");
	}
	return NULL;
}

struct error *dump_parse_range(const char *text, struct dump_selection *selection)
{
	AUTO_FREE char *first = memory_format("%.*s", (int)strcspn(text, "-"), text);
	const char *last = strchr(text, '-') ? strchr(text, '-') + 1 : first;
	u64 number = UINT64_MAX;

	if (!text_to_u64(first, &selection->first) || (*last && !text_to_u64(last, &number)) ||
	    number < selection->first)
		return error_create(ERROR_USAGE, "'%s' is not a range such as 7, 10-20 or 100-",
				    text);
	selection->end = number + 1;
	return NULL;
}
