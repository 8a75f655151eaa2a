#include "corpus/privacy.h"

#include "base/text.h"
#include "corpus/tracing_privacy.h"

#define ANONYMOUS "anonymous"
/* A shorter host name would be found in any data. */
#define SOUGHT_HOST_LENGTH 5

static bool is_system_folder(const char *folder)
{
	static const char *const alone[] = { "", "/", "//", "/dev/", "/tmp/" };
	static const char *const trees[] = { "/bin/",	    "/boot/",	     "/lib/",
					     "/lib32/",	    "/lib64/",	     "/sbin/",
					     "/usr/bin/",   "/usr/lib/",     "/usr/lib32/",
					     "/usr/lib64/", "/usr/libexec/", "/usr/sbin/" };

	for (size_t i = 0; i < ARRAY_SIZE(alone); i++)
		if (!strcmp(folder, alone[i]))
			return true;
	for (size_t i = 0; i < ARRAY_SIZE(trees); i++)
		if (text_starts_with(folder, trees[i]))
			return !strstr(folder, "/../");
	return false;
}

const char *privacy_rename(void *context, const char *path)
{
	struct privacy *privacy = context;
	struct buffer *text = &privacy->renamed;
	const char *name = text_base_name(path);

	text->count = 0;
	buffer_append(text, path, name - path);
	if (is_system_folder(buffer_text(text)))
		return path;
	u32 number = interner_add_text(&privacy->folders, buffer_text(text));
	text->count = 0;
	buffer_format(text, "/" ANONYMOUS "/%u/%s", number, name);
	return buffer_text(text);
}

/* Where the path starts in a record that holds one, else 0. */
static size_t find_path(u32 type)
{
	bool has_path = type == RECORD_MMAP || type == RECORD_MMAP2 || type == RECORD_CGROUP ||
			type == RECORD_BUILD_ID || type == RECORD_COMM;

	return has_path ? record_fixed_size(schema_record_kind(&schema_builtin, type)) : 0;
}

static size_t trailer_size(const struct capture *capture, const struct record *record)
{
	if (record->type >= RECORD_FIRST_OF_RECORDER || !capture->events.count)
		return 0;
	return (capture_event_of(capture, record) ?: capture->events.items[0])->layout.trailer_size;
}

/* Puts the true size into the header of the record that begins at `start`. */
static bool close_record(struct encoder *out, size_t start)
{
	size_t size = out->bytes.count - start;

	encode_at(out->bytes.items + start + RECORD_HEADER_SIZE - sizeof(u16), sizeof(u16), size,
		  out->big_endian);
	return size <= RECORD_SIZE_LIMIT;
}

/* Appends a record with its path renamed. One that is too short or long for that is left out. */
static void append_renamed(struct privacy *privacy, const struct record *record)
{
	struct encoder *out = &privacy->edited;
	size_t start = out->bytes.count, fixed = find_path(record->type);

	if (record->size <= fixed)
		return;
	size_t room = record->size - fixed,
	       length = strnlen((const char *)record->bytes + fixed, room);
	size_t trailer = MIN(trailer_size(*privacy->capture, record), room - length);
	const char *path = interner_text(
		&privacy->paths, interner_add(&privacy->paths, record->bytes + fixed, length));
	/* The last part of a control group's path names a user or a container as well. */
	AUTO_FREE char *whole =
		memory_format(record->type == RECORD_CGROUP && length > 1 ? "%s/" : "%s", path);

	encode_span(out, (struct span){ record->bytes, fixed });
	encode_text(out, privacy_rename(privacy, whole), sizeof(u64));
	buffer_repeat(&out->bytes, 0, -(out->bytes.count - start) % sizeof(u64));
	encode_span(out, (struct span){ record->bytes + record->size - trailer, trailer });
	if (!close_record(out, start))
		out->bytes.count = start;
}

static void append_build_ids(struct privacy *privacy, struct span section)
{
	struct cursor cursor = cursor_over(section, (*privacy->capture)->swapped);

	for (const u8 *header; (header = cursor_take(&cursor, 1, RECORD_HEADER_SIZE));) {
		struct record entry = record_at(header, cursor.swapped, 0);

		entry.type = RECORD_BUILD_ID;
		if (cursor_take(&cursor, (u64)entry.size - RECORD_HEADER_SIZE, 1))
			append_renamed(privacy, &entry);
	}
}

/* What follows the numbers often names whoever built the kernel. */
static void append_release(struct encoder *out, struct cursor section)
{
	struct span span = feature_string(&section);
	AUTO_FREE char *release = memory_format("%.*s", (int)span.size, (const char *)span.bytes);

	release[strspn(release, "0123456789.")] = 0;
	encode_feature_string(out, *release ? release : ANONYMOUS);
}

static struct span append_tracing_data(struct buffer *out, struct span data)
{
	u8 *copy = memcpy(buffer_extend(out, data.size), data.bytes, data.size);

	tracing_privacy_blank(copy, data.size);
	return (struct span){ copy, data.size };
}

enum treatment {
	FEATURE_KEPT,
	FEATURE_REPLACED, /* by what has been appended */
	FEATURE_DROPPED,
};

static enum treatment append_feature(struct privacy *privacy, u64 feature, struct span section)
{
	struct encoder *out = &privacy->edited;

	switch (section.size ? feature : 0) {
	case FEATURE_HOSTNAME:
		encode_feature_string(out, ANONYMOUS);
		return FEATURE_REPLACED;
	case FEATURE_OSRELEASE:
		append_release(out, cursor_over(section, (*privacy->capture)->swapped));
		return FEATURE_REPLACED;
	case FEATURE_CMDLINE:
		encode_u32(out, 2);
		encode_feature_string(out, "perf");
		encode_feature_string(out, "record");
		return FEATURE_REPLACED;
	case FEATURE_BUILD_ID:
		append_build_ids(privacy, section);
		return FEATURE_REPLACED;
	case FEATURE_TRACING_DATA:
		append_tracing_data(&out->bytes, section);
		return FEATURE_REPLACED;
	case FEATURE_BPF_PROG_INFO: /* these two hold source paths and lines */
	case FEATURE_BPF_BTF:
		return FEATURE_DROPPED;
	default: /* what is unknown may hold anything */
		return feature < FEATURE_KNOWN_COUNT || !section.size ? FEATURE_KEPT
								      : FEATURE_DROPPED;
	}
}

static void start_editing(struct privacy *privacy)
{
	privacy->edited.big_endian = (*privacy->capture)->big_endian;
	privacy->edited.bytes.count = 0;
}

void privacy_edit_head(void *context, struct writer *writer)
{
	struct privacy *privacy = context;

	for (unsigned feature = 0; feature < FEATURE_BIT_COUNT; feature++) {
		start_editing(privacy);
		enum treatment treatment = append_feature(
			privacy, feature, (*privacy->capture)->features[feature].span);
		if (treatment == FEATURE_REPLACED)
			writer_set_feature(writer, feature, buffer_span(&privacy->edited.bytes));
		else if (treatment == FEATURE_DROPPED)
			writer_remove_feature(writer, feature);
	}
}

/* Each of the next three says whether the record gives way to what has been appended. */
static bool edit_feature_record(struct privacy *privacy, const struct record *record)
{
	struct cursor body = record_body(record, (*privacy->capture)->swapped);
	struct encoder *out = &privacy->edited;

	encode_span(out, (struct span){ record->bytes, body.position });
	u64 feature = cursor_u64(&body);
	encode_u64(out, feature);
	struct span section = { record->bytes + body.position, cursor_left(&body) };
	enum treatment treatment = append_feature(privacy, feature, section);
	if (treatment == FEATURE_DROPPED || !close_record(out, 0))
		out->bytes.count = 0;
	return treatment != FEATURE_KEPT;
}

static bool edit_tracing_record(struct privacy *privacy, const struct record *record)
{
	struct capture *capture = *privacy->capture;
	struct buffer *edited = &privacy->edited.bytes;
	struct cursor body = record_body(record, capture->swapped);
	u32 size = cursor_u32(&body);

	if (record_holds_tracing_data(record, capture->swapped)) {
		buffer_append(edited, record->bytes, record->size);
		tracing_privacy_blank(edited->items + body.position, size);
		return true;
	}
	capture->payload =
		size ? append_tracing_data(edited, capture->payload) : (struct span){ 0 };
	return false;
}

/* A dump of the user's stack holds its environment. Nothing here unwinds one. */
static bool blank_stack(struct privacy *privacy, const struct record *record)
{
	const struct event *event = capture_event_of(*privacy->capture, record);
	struct sample sample;

	if (!event || !(event->layout.attr.sample_type & BIT(SAMPLE_STACK_USER)) ||
	    sample_locate(&sample, &event->layout, record->bytes, record->size))
		return false;
	encode_span(&privacy->edited, (struct span){ record->bytes, record->size });
	memset(privacy->edited.bytes.items + sample.at[SAMPLE_STACK_USER] + sizeof(u64), 0,
	       sample_word(&sample, SAMPLE_STACK_USER, 0));
	return true;
}

struct error *privacy_edit_record(void *context, struct record *record)
{
	struct privacy *privacy = context;
	const struct capture *capture = *privacy->capture;
	const char *host = capture->host;
	size_t path = find_path(record->type);
	/* simpleperf names some threads by their program's whole path. */
	bool replaced = path && (record->type != RECORD_COMM ||
				 (path < record->size && record->bytes[path] == '/'));

	start_editing(privacy);
	if (replaced)
		append_renamed(privacy, record);
	else if (record->type == RECORD_FEATURE)
		replaced = edit_feature_record(privacy, record);
	else if (record->type == RECORD_TRACING_DATA)
		replaced = edit_tracing_record(privacy, record);
	else if (record->type == RECORD_SAMPLE)
		replaced = blank_stack(privacy, record);
	else if (!schema_record_kind(capture->options.schema ?: &schema_builtin, record->type))
		replaced = privacy->drops_unknown = true;
	if (replaced) {
		record->bytes = privacy->edited.bytes.items;
		record->size = privacy->edited.bytes.count;
	}
	if (record->size && host && strlen(host) >= SOUGHT_HOST_LENGTH &&
	    strcmp(host, ANONYMOUS) != 0)
		privacy->host_mentions += !!memmem(record->bytes, record->size, host, strlen(host));
	return NULL;
}

static void append_command(struct buffer *out, const struct capture *capture)
{
	struct cursor cursor = capture_feature(capture, FEATURE_CMDLINE);

	for (u32 left = cursor_u32(&cursor); left && cursor_left(&cursor); left--) {
		struct span span = feature_string(&cursor);
		AUTO_FREE char *word =
			memory_format("%.*s", (int)span.size, (const char *)span.bytes);

		buffer_append_text(out, " ");
		text_append_shell_word(out, word);
	}
}

void privacy_show(struct privacy *privacy, bool replaced, FILE *out)
{
	const struct capture *capture = *privacy->capture;
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	size_t ordinary = 0;

	vector_each(recorded, &capture->build_ids)
		interner_add_text(&privacy->paths, recorded->path);
	buffer_append_text(&text, replaced ? "Replaced in the case:\n"
					   : "The case reveals (--anonymize replaces these):\n");
	buffer_append_text(&text, "  host     ");
	text_append_printable(&text, capture->host ?: "(none)");
	buffer_append_text(&text, "\n  kernel   ");
	text_append_printable(&text, capture->release ?: "(none)");
	buffer_append_text(&text, "\n  command ");
	append_command(&text, capture);
	buffer_append_text(&text,
			   capture->features[FEATURE_CMDLINE].span.size ? "\n" : " (none)\n");
	vector_each(entry, &privacy->paths.entries) {
		const char *path = (const char *)entry->bytes;

		if (privacy_rename(privacy, path) == path) {
			ordinary++;
			continue;
		}
		buffer_append_text(&text, "  path     ");
		text_append_printable(&text, path);
		buffer_append_text(&text, "\n");
	}
	fprintf(out,
		"%sAlways kept: %zu system paths, and the names of files, threads and symbols.\n",
		buffer_text(&text), ordinary);
}

void privacy_destroy(struct privacy *privacy)
{
	interner_destroy(&privacy->paths);
	interner_destroy(&privacy->folders);
	encoder_destroy(&privacy->edited);
	buffer_destroy(&privacy->renamed);
}
