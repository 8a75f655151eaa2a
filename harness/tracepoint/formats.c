/*
 * libtraceevent trusts its input: some malformed formats crash it, or never end. So each is first
 * tried in a child process. One that fails there is tried again without its print fmt.
 */
#include "tracepoint/formats.h"

#include <event-parse.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/process.h"
#include "tracepoint/characters.h"
#include "tracepoint/guards.h"
#include "tracepoint/tracing_data.h"

#define FORMAT_BYTES_LIMIT (256 * KIB)
#define TRIAL_CPU_SECONDS 2
#define CRASH_LIMIT 8
#define ID_HEADING "\nID: "
#define PRINT_HEADING "print fmt:"

/* How much of a format can be used. A child prints one of these for each. */
enum usable {
	USABLE_WHOLE = 'w',
	USABLE_FIELDS = 'f',
	USABLE_NOTHING = 'n',
};

struct candidate {
	const char *system, *text;
	u64 offset;
	enum usable usable;
};

struct loader {
	const struct capture *capture;
	struct cursor cursor;
	struct tracing_data data;
	struct wordmap wanted; /* ids of events: 1 until the format is found */
	struct VECTOR(struct candidate) candidates;
	size_t tried;
	struct arena arena;
};

static void loader_destroy(struct loader *loader)
{
	wordmap_destroy(&loader->wanted);
	vector_destroy(&loader->candidates);
	arena_destroy(&loader->arena);
}

static bool choose_format(void *context, const char *system, struct span format)
{
	struct loader *loader = context;
	const char *text =
		arena_copy(&loader->arena, format.bytes, MIN(format.size, FORMAT_BYTES_LIMIT));
	const char *heading = strstr(text, ID_HEADING);
	u64 id = heading ? strtoull(heading + strlen(ID_HEADING), NULL, 10) : 0;

	if (heading && wordmap_get(&loader->wanted, id) == 1) {
		wordmap_set(&loader->wanted, id, 2);
		vector_push(
			&loader->candidates,
			{ system, text, format.bytes - loader->cursor.span.bytes, USABLE_WHOLE });
	}
	return true;
}

static bool fields_are_sound(const struct tep_format_field *field)
{
	for (; field; field = field->next)
		if (field->offset < 0 || field->size < 0 ||
		    (s64)field->offset + field->size > RECORD_SIZE_LIMIT ||
		    (field->flags & TEP_FIELD_IS_DYNAMIC && field->size != sizeof(u32) &&
		     field->size != sizeof(u16)))
			return false;
	return true;
}

/* The library leaks a few bytes of some formats. A leak checker, if one is linked, is told so. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__attribute__((weak)) void __lsan_disable(void), __lsan_enable(void);

static struct tep_event *parse_text(struct tep_handle *handle, const char *text, const char *system)
{
	struct tep_event *event = NULL;

	if (__lsan_disable)
		__lsan_disable();
	bool failed = tep_parse_format(handle, &event, text, strlen(text), system);
	if (__lsan_enable)
		__lsan_enable();
	return failed ? NULL : event;
}

/* Each format has a handle of its own, which it owns. NULL if it cannot be parsed. */
static struct tep_event *parse(const struct loader *loader, const struct candidate *candidate)
{
	const char *end = strstr(candidate->text, PRINT_HEADING) ?: strchr(candidate->text, 0);
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	CLEANUP(vector_destroy) struct words characters = { 0 };
	struct tep_handle *handle = memory_require(tep_alloc());

	buffer_append(&text, candidate->text, end - candidate->text);
	characters_rewrite(candidate->usable == USABLE_WHOLE ? end : PRINT_HEADING " \"\"\n", &text,
			   &characters);
	tep_set_loglevel(TEP_LOG_NONE);
	tep_set_long_size(handle, (int)loader->data.long_size);
	tep_set_local_bigendian(handle, HOST_BIG_ENDIAN);
	tep_set_file_bigendian(handle, loader->cursor.swapped != HOST_BIG_ENDIAN);

	struct tep_event *event = parse_text(handle, buffer_text(&text), candidate->system);
	if (event && !((unsigned)event->flags & TEP_EVENT_FL_FAILED) &&
	    fields_are_sound(event->format.common_fields) &&
	    fields_are_sound(event->format.fields) && guards_insert(event, &characters))
		return event;
	tep_free(handle);
	return NULL;
}

/* Prints payloads of two patterns, so that both arms of most conditions are taken. */
static void try_printing(struct tep_event *event, u8 *room)
{
	struct tep_record record = { .data = room, .size = RECORD_SIZE_LIMIT };
	struct trace_seq text;

	trace_seq_init(&text);
	for (int byte = 0; byte <= 1; byte++) {
		memset(room, byte, 4 * KIB);
		event->id = tep_data_type(event->tep, &record);
		guards_begin(record.size);
		tep_print_event(event->tep, &text, &record, "%s", TEP_PRINT_INFO);
		tep_record_print_fields(&text, &record, event);
	}
	trace_seq_destroy(&text);
}

static int try_in_child(void *context)
{
	const struct loader *loader = context;
	AUTO_FREE u8 *room = memory_allocate(1, GUARDS_ROOM);

	/* A crash is expected here, so no handler of a test runner or a sanitizer is to see it. */
	for (const int *crash = (int[]){ SIGSEGV, SIGFPE, SIGBUS, SIGABRT, 0 }; *crash; crash++)
		signal(*crash, SIG_DFL);
	setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
	setrlimit(RLIMIT_CPU, &(struct rlimit){ TRIAL_CPU_SECONDS, TRIAL_CPU_SECONDS });
	for (size_t i = loader->tried; i < loader->candidates.count; i++) {
		struct candidate candidate = loader->candidates.items[i];
		struct tep_event *event = parse(loader, &candidate);

		if (!event && candidate.usable == USABLE_WHOLE) {
			candidate.usable = USABLE_FIELDS;
			event = parse(loader, &candidate);
		}
		if (event) {
			try_printing(event, room);
			tep_free(event->tep);
		}
		if (write(STDOUT_FILENO, &(u8){ event ? candidate.usable : USABLE_NOTHING }, 1) < 0)
			break;
	}
	return 0;
}

static struct error *refuse(const struct loader *loader, const struct candidate *candidate)
{
	return error_at_offset(
		ERROR_INPUT, loader->capture->path,
		loader->capture->features[FEATURE_TRACING_DATA].offset + candidate->offset,
		"the format of a tracepoint of '%s' cannot be parsed (%.*s)", candidate->system,
		(int)MIN(strcspn(candidate->text, "\n"), 80), candidate->text);
}

static struct error *try_formats(struct loader *loader)
{
	for (size_t crashes = 0; loader->tried < loader->candidates.count; crashes++) {
		CLEANUP(process_result_destroy) struct process_result result = { 0 };

		TRY(process_run(
			&(struct process_request){ .function = try_in_child, .context = loader },
			&result));
		for (size_t i = 0;
		     i < result.output.count && loader->tried < loader->candidates.count; i++)
			loader->candidates.items[loader->tried++].usable = result.output.items[i];
		if (loader->tried == loader->candidates.count)
			break;

		struct candidate *crashed = &loader->candidates.items[loader->tried];
		if (crashed->usable != USABLE_WHOLE || crashes == CRASH_LIMIT)
			return refuse(loader, crashed);
		crashed->usable = USABLE_FIELDS;
	}
	return NULL;
}

static void add_fields(struct trace_format *format, struct tep_format_field *field, bool common)
{
	for (; field; field = field->next) {
		vector_push(&format->fields, { field->name, field->offset, field->size, common,
					       field->flags & TEP_FIELD_IS_DYNAMIC,
					       field->flags & TEP_FIELD_IS_RELATIVE,
					       field->flags & TEP_FIELD_IS_STRING, field });
		format->size = MAX(format->size, (u32)field->offset + field->size);
	}
}

static struct error *add_format(struct trace_formats *formats, const struct loader *loader,
				const struct candidate *candidate)
{
	bool whole = candidate->usable == USABLE_WHOLE;
	struct tep_event *event =
		whole || candidate->usable == USABLE_FIELDS ? parse(loader, candidate) : NULL;

	if (!event)
		return refuse(loader, candidate);

	struct trace_format *format =
		vector_push(&formats->list, { event->system, event->name, (u32)event->id,
					      .swapped = loader->cursor.swapped, .printable = whole,
					      .prints_common = strstr(candidate->text, "->common_"),
					      .parsed = event });
	add_fields(format, event->format.common_fields, true);
	add_fields(format, event->format.fields, false);
	wordmap_set(&formats->by_id, format->id, formats->list.count);
	return NULL;
}

struct error *trace_formats_load(struct trace_formats *formats, const struct capture *capture)
{
	CLEANUP(loader_destroy)
	struct loader loader = { capture, capture_feature(capture, FEATURE_TRACING_DATA) };
	u64 offset = capture->features[FEATURE_TRACING_DATA].offset;

	vector_each(event, &capture->events)
		if ((*event)->layout.attr.type == ATTR_TRACEPOINT)
			wordmap_set(&loader.wanted, (*event)->layout.attr.config, 1);
	if (!loader.wanted.count || !cursor_left(&loader.cursor))
		return NULL;
	if (!tracing_read(&loader.cursor, choose_format, &loader, &loader.data))
		return error_at_offset(ERROR_INPUT, capture->path, offset,
				       "the tracing data does not start with its magic");
	if (loader.cursor.failed)
		return error_at_offset(ERROR_INPUT, capture->path, offset + loader.cursor.position,
				       "the tracing data is cut short");
	formats->strings = loader.data.strings;
	TRY(try_formats(&loader));
	vector_each(candidate, &loader.candidates)
		TRY(add_format(formats, &loader, candidate));
	return NULL;
}

void trace_formats_destroy(struct trace_formats *formats)
{
	vector_each(format, &formats->list) {
		vector_destroy(&format->fields);
		tep_free(format->parsed->tep);
	}
	vector_destroy(&formats->list);
	wordmap_destroy(&formats->by_id);
}

const struct trace_field *trace_format_field(const struct trace_format *format, const char *name)
{
	vector_each(field, &format->fields)
		if (!strcmp(field->name, name))
			return field;
	return NULL;
}

struct span trace_field_bytes(const struct trace_format *format, const struct trace_field *field,
			      struct span payload)
{
	size_t offset = field->offset, size = field->size;

	if (field->dynamic && offset + size <= payload.size) {
		u64 location = load_number(payload.bytes + offset, size, format->swapped);

		offset = (u16)location + (field->relative ? offset + size : 0);
		size = location >> 16;
	}
	if (offset + size > payload.size)
		return (struct span){ 0 };
	return (struct span){ payload.bytes + offset, size };
}
