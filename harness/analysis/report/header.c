#include "analysis/report/header.h"

#include <sys/stat.h>
#include <time.h>

#include "analysis/report/header_lines.h"
#include "base/text.h"
#include "format/attr_text.h"

#define NANOSECONDS UINT64_C(1000000000)
#define LABEL_END " : "

void header_end_line(struct header_lines *lines)
{
	buffer_repeat(&lines->text, 0, 1);
}

void header_add_line(struct header_lines *lines, const char *format, ...)
{
	BUFFER_FORMAT_REST(&lines->text, format);
	header_end_line(lines);
}

void header_append_string(struct header_lines *lines, struct cursor *cursor)
{
	struct span text = feature_string(cursor);

	buffer_append(&lines->text, text.bytes, text.size);
}

static void show_string(struct header_lines *lines, const char *label, struct cursor *cursor)
{
	buffer_format(&lines->text, "%s" LABEL_END, label);
	header_append_string(lines, cursor);
	header_end_line(lines);
}

static void show_cpus(struct header_lines *lines, const char *label, struct cursor *cursor)
{
	u32 present = cursor_u32(cursor);

	header_add_line(lines, "%s online : %u", label, cursor_u32(cursor));
	header_add_line(lines, "%s avail : %u", label, present);
}

static void show_memory(struct header_lines *lines, const char *label, struct cursor *cursor)
{
	header_add_line(lines, "%s : %" PRIu64 " kB", label, cursor_u64(cursor));
}

static void show_command(struct header_lines *lines, const char *label, struct cursor *cursor)
{
	buffer_format(&lines->text, "%s" LABEL_END, label);
	for (u32 count = cursor_u32(cursor); count && cursor_left(cursor); count--) {
		header_append_string(lines, cursor);
		buffer_append_text(&lines->text, " ");
	}
	header_end_line(lines);
}

static void show_event(struct header_lines *lines, const char *label, const struct event *event)
{
	struct buffer *out = &lines->text;

	buffer_format(out, "%s : name = %s, ", label, event->name);
	vector_each(id, &event->ids)
		buffer_format(out, "%s%" PRIu64, id > event->ids.items ? ", " : ", id = { ", *id);
	buffer_append_text(out, event->ids.count ? " }, " : ", ");
	attr_append_members(out, lines->capture, event, " = ");
	header_end_line(lines);
}

static void show_events(struct header_lines *lines, const char *label, UNUSED struct cursor *cursor)
{
	vector_each(event, &lines->capture->events)
		if (!(*event)->synthesized)
			show_event(lines, label, *event);
}

static void show_groups(struct header_lines *lines, const char *label, UNUSED struct cursor *cursor)
{
	vector_each(event, &lines->capture->events) {
		u32 size = (*event)->group_size;

		for (u32 i = 0; i < size; i++) {
			if (!i)
				buffer_format(&lines->text, "%s: %s{", label,
					      (*event)->group_name ?: "");
			buffer_format(&lines->text, "%s%c", event[i]->name,
				      i + 1 < size ? ',' : '}');
		}
		if (size)
			header_end_line(lines);
	}
}

static void show_pmus(struct header_lines *lines, const char *label, struct cursor *cursor)
{
	const char *joint = "";

	buffer_format(&lines->text, "%s: ", label);
	for (u32 count = cursor_u32(cursor); count && cursor_left(cursor); count--, joint = ", ") {
		u32 type = cursor_u32(cursor);

		buffer_append_text(&lines->text, joint);
		header_append_string(lines, cursor);
		buffer_format(&lines->text, " = %u", type);
	}
	header_end_line(lines);
}

static void show_times(struct header_lines *lines, UNUSED const char *label, struct cursor *cursor)
{
	u64 times[2];

	for (size_t i = 0; i < ARRAY_SIZE(times); i++) {
		times[i] = cursor_u64(cursor);
		header_add_line(lines, "time of %s sample : %" PRIu64 ".%06" PRIu64,
				i ? "last" : "first", times[i] / NANOSECONDS,
				times[i] % NANOSECONDS / 1000);
	}
	header_add_line(lines, "sample duration : %10.3f ms", (double)(times[1] - times[0]) / 1e6);
}

static void show_compression(struct header_lines *lines, const char *label, struct cursor *cursor)
{
	cursor_u32(cursor);
	u32 type = cursor_u32(cursor), level = cursor_u32(cursor);

	header_add_line(lines, "%s : %s, level = %u, ratio = %u", label,
			type == 1 ? "Zstd" : "Unknown", level, cursor_u32(cursor));
}

static void show_number(struct header_lines *lines, const char *label, struct cursor *cursor)
{
	header_add_line(lines, "%s : %" PRIu64, label, cursor_u64(cursor));
}

static void show_label(struct header_lines *lines, const char *label, UNUSED struct cursor *cursor)
{
	header_add_line(lines, "%s", label);
}

static const struct {
	const char *label;
	void (*show)(struct header_lines *lines, const char *label, struct cursor *cursor);
} shown_features[FEATURE_KNOWN_COUNT] = {
	[FEATURE_HOSTNAME] = { "hostname", show_string },
	[FEATURE_OSRELEASE] = { "os release", show_string },
	[FEATURE_VERSION] = { "perf version", show_string },
	[FEATURE_ARCH] = { "arch", show_string },
	[FEATURE_NRCPUS] = { "nrcpus", show_cpus },
	[FEATURE_CPUDESC] = { "cpudesc", show_string },
	[FEATURE_CPUID] = { "cpuid", show_string },
	[FEATURE_TOTAL_MEM] = { "total memory", show_memory },
	[FEATURE_CMDLINE] = { "cmdline", show_command },
	[FEATURE_EVENT_DESC] = { "event", show_events },
	[FEATURE_BRANCH_STACK] = { "contains samples with branch stack", show_label },
	[FEATURE_PMU_MAPPINGS] = { "pmu mappings", show_pmus },
	[FEATURE_GROUP_DESC] = { "group", show_groups },
	[FEATURE_AUXTRACE] = { "contains AUX area data (e.g. instruction trace)", show_label },
	[FEATURE_STAT] = { "contains stat data", show_label },
	[FEATURE_SAMPLE_TIME] = { "", show_times },
	[FEATURE_DIR_FORMAT] = { "directory data version", show_number },
	[FEATURE_COMPRESSED] = { "compressed", show_compression },
};

static void list_features(struct header_lines *lines, const char *label, bool present)
{
	size_t start = lines->text.count;

	for (unsigned feature = 1; feature < FEATURE_KNOWN_COUNT; feature++) {
		if (lines->capture->features[feature].present != present ||
		    (present && (shown_features[feature].show ||
				 (lines->in_full && machine_features[feature]))))
			continue;
		if (lines->text.count == start)
			buffer_format(&lines->text, "%s: ", label);
		buffer_format(&lines->text, "%s ", feature_name(feature));
	}
	if (lines->text.count > start)
		header_end_line(lines);
}

static void show_machine_feature(struct header_lines *lines, unsigned feature,
				 struct cursor *cursor)
{
	const u64 long_ones = BIT(FEATURE_CPU_TOPOLOGY) | BIT(FEATURE_NUMA_TOPOLOGY) |
			      BIT(FEATURE_CACHE) | BIT(FEATURE_MEM_TOPOLOGY) |
			      BIT(FEATURE_HYBRID_TOPOLOGY);

	if (lines->in_full || (lines->as_text && !(long_ones & BIT(feature))))
		machine_features[feature](lines, cursor);
	else if (lines->as_text)
		header_add_line(lines, "%s info available, use -I to display",
				feature_name(feature));
}

static void list_lines(struct header_lines *lines)
{
	const struct capture *capture = lines->capture;
	struct file_section data = capture->header.data;

	header_add_line(lines, "header version : %d", !capture->header.old_magic);
	header_add_line(lines, "data offset    : %" PRIu64, data.offset);
	header_add_line(lines, "data size      : %" PRIu64, data.size);
	header_add_line(lines, "feat offset    : %" PRIu64, data.offset + data.size);
	for (unsigned feature = 0; feature < FEATURE_KNOWN_COUNT; feature++) {
		struct cursor cursor = capture_feature(capture, feature);

		if (shown_features[feature].show &&
		    (capture->features[feature].present ||
		     (feature == FEATURE_EVENT_DESC && !lines->as_text)))
			shown_features[feature].show(lines, shown_features[feature].label, &cursor);
		else if (machine_features[feature] && capture->features[feature].present)
			show_machine_feature(lines, feature, &cursor);
	}
	if (!lines->as_text)
		list_features(lines, "other features", true);
	list_features(lines, "missing features", false);
}

void header_write_text(const struct capture *capture, bool in_full, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer shown = { 0 };
	struct header_lines lines = { capture, in_full, .as_text = true };
	struct stat status;
	char date[64];

	fputs("# ========\n", out);
	if (!stat(capture->path, &status) && ctime_r(&status.st_mtime, date))
		fprintf(out, "# captured on    : %s", date);
	list_lines(&lines);
	for (const char *line = (char *)lines.text.items, *end = line + lines.text.count;
	     line < end; line += strlen(line) + 1) {
		shown.count = 0;
		text_append_printable(&shown, line);
		fprintf(out, "# %s\n", buffer_text(&shown));
	}
	fputs("# ========\n#\n", out);
	buffer_destroy(&lines.text);
}

void header_fill_table(const struct capture *capture, bool in_full, struct table *table)
{
	struct header_lines lines = { capture, in_full };

	table_add_column(table, (struct column){ "item", COLUMN_TEXT, COLUMN_KEY });
	table_add_column(table, (struct column){ "value", COLUMN_TEXT, COLUMN_DERIVED });
	list_lines(&lines);
	for (const char *line = (char *)lines.text.items, *end = line + lines.text.count;
	     line < end; line += strlen(line) + 1) {
		struct cell *row = table_add_row(table);
		size_t length = strcspn(line, ":");
		const char *value = line + length + strspn(line + length, ": ");

		while (length && line[length - 1] == ' ')
			length--;
		row[0] = (struct cell){ true, .text = arena_copy(&table->arena, line, length) };
		row[1] = cell_text(table, value);
	}
	buffer_destroy(&lines.text);
}
