#include "anonymize/anonymize.h"

#include "anonymize/filter.h"
#include "base/text.h"
#include "format/auxtrace.h"
#include "format/decode.h"

/* Each of its bytes takes an entry in a table. Linux allows a command line 6 MiB. */
#define COMMAND_LINE_LIMIT (16 * MIB)

static const char *note_path(struct anonymizer *anonymizer, struct span path)
{
	return interner_text(&anonymizer->paths,
			     interner_add(&anonymizer->paths, path.bytes, path.size));
}

static struct error *learn_from_record(void *context, struct record *record)
{
	struct anonymizer *anonymizer = context;
	bool swapped = anonymizer->copy.capture->swapped;

	if (record->type == RECORD_MMAP || record->type == RECORD_MMAP2) {
		struct mmap_record map = decode_mmap(record, swapped);
		const char *path = note_path(anonymizer, map.path);

		addresses_add_mapping(&anonymizer->addresses, map.mode, map.start, map.size);
		if (map.executable)
			interner_add_text(&anonymizer->executables, text_base_name(path));
	} else if (record->type == RECORD_KSYMBOL) {
		struct ksymbol_record symbol = decode_ksymbol(record, swapped);

		addresses_add_mapping(&anonymizer->addresses, MODE_KERNEL, symbol.start,
				      symbol.size);
	} else if (record->type == RECORD_AUXTRACE_INFO) {
		anonymizer->trace_kind = auxtrace_kind_of(record, swapped);
	} else if (record->type == RECORD_COMM) {
		struct comm_record comm = decode_comm(record, swapped);
		AUTO_FREE char *name = memory_format("%.*s", (int)comm.name.size, comm.name.bytes);

		redactor_learn_user(&anonymizer->redactor, name);
		if (comm.exec)
			redactor_learn_program(&anonymizer->redactor, name);
	}
	return NULL;
}

/* An unmapped ip is also the first frame of its chain, and the two must stay equal. */
static struct error *learn_sampled_addresses(struct anonymizer *anonymizer)
{
	struct capture *capture = anonymizer->copy.capture;
	struct record record;
	struct sample sample;

	if (!(capture_sample_types(capture) & (BIT(SAMPLE_CALLCHAIN) | BIT(SAMPLE_RAW))))
		return NULL;
	for (capture_rewind(capture); capture_next(capture, &record);) {
		const struct event *event =
			record.type == RECORD_SAMPLE ? capture_event_of(capture, &record) : NULL;

		if (event && !sample_locate(&sample, &event->layout, record.bytes, record.size))
			addresses_add_sampled(&anonymizer->addresses,
					      sample_word(&sample, SAMPLE_IP, 0));
	}
	return TAKE(capture->failure);
}

static void list_arguments(const struct capture *capture, struct arena *arena, struct strings *list)
{
	struct cursor cursor = capture_feature(capture, FEATURE_CMDLINE);

	for (u32 left = cursor_u32(&cursor); left && cursor_left(&cursor); left--) {
		struct span word = feature_string(&cursor);

		vector_push(list, arena_copy(arena, word.bytes, word.size));
	}
}

static void learn_secrets(struct anonymizer *anonymizer)
{
	const struct capture *capture = anonymizer->copy.capture;
	CLEANUP(vector_destroy) struct strings arguments = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct redactor *redactor = &anonymizer->redactor;

	redactor_learn_host(redactor, capture->host ?: "");
	redactor_learn_release(redactor, capture->release ?: "");
	vector_each(recorded, &capture->build_ids)
		interner_add_text(&anonymizer->paths, recorded->path);
	vector_each(path, &anonymizer->paths.entries)
		redactor_learn_user(redactor, (const char *)path->bytes);
	list_arguments(capture, &arena, &arguments);
	vector_each(argument, &arguments) {
		redactor_learn_argument(redactor, *argument);
		if (interner_find_text(&anonymizer->executables, text_base_name(*argument)))
			redactor_learn_program(redactor, text_base_name(*argument));
	}
}

struct error *anonymizer_open(struct anonymizer *anonymizer, const char *path,
			      const struct schema *schema, struct notes *notes)
{
	struct copy *copy = &anonymizer->copy;

	*anonymizer = (struct anonymizer){ .notes = notes };
	*copy = (struct copy){ .edit_record = learn_from_record, .context = anonymizer };
	TRY(copy_open(copy, path, schema));

	const struct feature_section *command = &copy->capture->features[FEATURE_CMDLINE];

	if (command->span.size > COMMAND_LINE_LIMIT)
		return error_at_offset(ERROR_LIMIT, path, command->offset,
				       "the command line is longer than the limit of %zu MiB",
				       COMMAND_LINE_LIMIT / MIB);
	anonymizer->edited.big_endian = copy->capture->big_endian;
	anonymizer->payload.big_endian = copy->capture->big_endian;
	learn_secrets(anonymizer);
	tracepoint_rules_learn(&anonymizer->tracepoints,
			       capture_feature(copy->capture, FEATURE_TRACING_DATA));
	addresses_seal(&anonymizer->addresses);
	return learn_sampled_addresses(anonymizer);
}

static struct byte_filter start_filter(struct anonymizer *anonymizer, struct span in,
				       struct encoder *out)
{
	out->bytes.count = 0;
	return (struct byte_filter){ anonymizer, cursor_over(in, anonymizer->copy.capture->swapped),
				     out };
}

static void edit_payload(struct anonymizer *anonymizer, const struct record *record)
{
	struct capture *capture = anonymizer->copy.capture;
	struct span payload = writer_payload_of(capture, record);

	if (!payload.size)
		return;
	struct byte_filter filter = start_filter(anonymizer, payload, &anonymizer->payload);

	if (record->type == RECORD_TRACING_DATA)
		filter_tracing_data(&filter);
	else if (anonymizer->trace_kind == AUXTRACE_ARM_SPE)
		filter_spe(&filter);
	else
		notes_add(anonymizer->notes, "the hardware trace is blanked");
	filter_finish(&filter);
	capture->payload = buffer_span(&anonymizer->payload.bytes);
}

static struct error *edit_record(void *context, struct record *record)
{
	struct anonymizer *anonymizer = context;
	struct byte_filter filter = start_filter(
		anonymizer, (struct span){ record->bytes, record->size }, &anonymizer->edited);

	edit_payload(anonymizer, record);
	filter_record(&filter, record);
	record->bytes = anonymizer->edited.bytes.items;
	record->size = anonymizer->edited.bytes.count;
	return NULL;
}

static void write_head(void *context, struct writer *writer)
{
	struct anonymizer *anonymizer = context;
	const struct capture *capture = anonymizer->copy.capture;
	struct encoder *out = &anonymizer->edited;
	bool named = false;

	vector_each(each, &capture->events) {
		const struct event *event = *each;
		struct byte_filter filter = start_filter(anonymizer, event->attr_bytes, out);

		filter_attr(&filter, event->attr_bytes.size);
		writer_add_event(writer, buffer_span(&out->bytes), event->ids.items,
				 event->ids.count);
		out->bytes.count = 0;
		attr_append_name(&out->bytes, &event->layout.attr);
		named |= strcmp(event->name, buffer_text(&out->bytes)) != 0;
	}
	for (unsigned feature = 0; feature < FEATURE_BIT_COUNT; feature++) {
		const struct feature_section *section = &capture->features[feature];
		struct byte_filter filter = start_filter(anonymizer, section->span, out);

		if (section->present && !writer_owns_feature(feature) &&
		    filter_feature(&filter, feature))
			writer_set_feature(writer, feature, buffer_span(&out->bytes));
	}
	/* simpleperf names its events in a feature that is left out. */
	if (named && !capture->features[FEATURE_EVENT_DESC].span.size) {
		out->bytes.count = 0;
		encode_event_descriptions(anonymizer, out);
		writer_set_feature(writer, FEATURE_EVENT_DESC, buffer_span(&out->bytes));
	}
}

struct error *anonymizer_write(struct anonymizer *anonymizer, const char *path)
{
	anonymizer->copy.edit_record = edit_record;
	anonymizer->copy.write_head = write_head;
	return copy_write(&anonymizer->copy, path, NULL);
}

static void append_line(struct buffer *text, const char *label, const char *value)
{
	buffer_format(text, "  %-8s ", label);
	text_append_printable(text, value ?: "(none)");
	buffer_append_text(text, "\n");
}

void anonymizer_describe(struct anonymizer *anonymizer, struct buffer *text)
{
	const struct capture *capture = anonymizer->copy.capture;
	CLEANUP(vector_destroy) struct strings arguments = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	append_line(text, "host", capture->host);
	append_line(text, "kernel", capture->release);
	list_arguments(capture, &arena, &arguments);
	buffer_append_text(text, "  command ");
	vector_each(argument, &arguments) {
		buffer_append_text(text, " ");
		text_append_shell_word(text, *argument);
	}
	buffer_append_text(text, arguments.count ? "\n" : " (none)\n");
	vector_each(entry, &anonymizer->paths.entries) {
		const char *path = (const char *)entry->bytes;

		if (strstr(redactor_clean(&anonymizer->redactor, *entry, NAME_PATH), ANONYMOUS "/"))
			append_line(text, "path", path);
	}
}

void anonymizer_destroy(struct anonymizer *anonymizer)
{
	copy_destroy(&anonymizer->copy);
	redactor_destroy(&anonymizer->redactor);
	addresses_destroy(&anonymizer->addresses);
	tracepoint_rules_destroy(&anonymizer->tracepoints);
	interner_destroy(&anonymizer->paths);
	interner_destroy(&anonymizer->executables);
	interner_destroy(&anonymizer->inodes);
	encoder_destroy(&anonymizer->edited);
	encoder_destroy(&anonymizer->payload);
}
