/* Text and TAP, which gives the same details as comments. */
#include "base/tap.h"
#include "base/text.h"
#include "validate/output.h"

#define LINE_WIDTH 100
#define LABEL_WIDTH 20
#define PLURAL(count) (count), (count) == 1 ? "" : "s"

struct page {
	FILE *out;
	const struct validation_output *output;
	const char *prefix; /* of lines that are no TAP tests */
	struct buffer line;
	bool listed; /* the line has an entry of a list */
	struct tap tap;
};

static void end_line(struct page *page)
{
	CLEANUP(buffer_destroy) struct buffer shown = { 0 };

	text_append_printable(&shown, buffer_text(&page->line));
	fprintf(page->out, "%s%s\n", page->prefix, buffer_text(&shown));
	page->line.count = 0;
}

static void end_test(struct page *page, bool passed)
{
	tap_test(&page->tap, passed, buffer_text(&page->line), TAP_PLAIN, NULL);
	page->line.count = 0;
}

static void append_finding(struct buffer *line, const struct finding *finding)
{
	const struct finding_kind *kind = &finding_kinds[finding->code];
	const struct file_position *place = &finding->first;

	buffer_format(line, "%s: %s: %s: ", place->path, severity_name(kind->severity), kind->code);
	if (place->compressed)
		buffer_format(line, "byte %u of record %" PRIu64 ", compressed at offset %" PRIu64,
			      place->position, place->record, place->offset);
	else if (place->in_record)
		buffer_format(line, "offset %" PRIu64 " (record %" PRIu64 " at %" PRIu64 ")",
			      place->offset, place->record, place->record_offset);
	else
		buffer_format(line, "offset %" PRIu64, place->offset);
	if (finding->field)
		buffer_format(line, ", %s", finding->field);
	buffer_format(line, ": %s", finding->message);
	if (finding->count > 1)
		buffer_format(line, " (%" PRIu64 " times, the last at offset %" PRIu64 ")",
			      finding->count, finding->last.offset);
}

static void append_verdict(struct page *page, const struct validation *file)
{
	size_t errors = findings_count(&file->findings, SEVERITY_ERROR),
	       notes = findings_count(&file->findings, SEVERITY_NOTE);

	buffer_format(&page->line, "%s: ", file->path);
	if (file->failure)
		buffer_format(&page->line, "not checked: %s", file->failure->message);
	else
		buffer_format(&page->line, "%s: %zu error%s, %zu note%s",
			      validation_passes(file, page->output->strict) ? "valid" : "invalid",
			      PLURAL(errors), PLURAL(notes));
}

static void start_list(struct page *page, const char *label)
{
	if (page->line.count)
		end_line(page);
	buffer_format(&page->line, "  %-*s", LABEL_WIDTH - 1, label);
	page->listed = false;
}

/* Adds an entry to a list that wraps under its first entry. */
static PRINTF(2, 3) void add_to_list(struct page *page, const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer entry = { 0 };

	BUFFER_FORMAT_REST(&entry, format);
	buffer_append_text(&page->line, page->listed ? "," : "");
	if (page->listed && page->line.count + entry.count + 2 > LINE_WIDTH)
		start_list(page, "");
	buffer_format(&page->line, " %s", buffer_text(&entry));
	page->listed = true;
}

static PRINTF(2, 3) void write_heading(struct page *page, const char *format, ...)
{
	if (page->line.count)
		end_line(page);
	BUFFER_FORMAT_REST(&page->line, format);
	end_line(page);
}

/* Gives how many items there were. */
static size_t write_items(struct page *page, const struct census *census, bool uncovered)
{
	const char *kind = "";
	size_t count = 0;

	vector_each(item, &census->items) {
		if (uncovered && item->covered)
			continue;
		if (strcmp(kind, item->kind) != 0)
			start_list(page, kind = item->kind);
		if (uncovered || item->part == CENSUS_CONTAINER || item->part == CENSUS_FEATURE)
			add_to_list(page, "%s", item->value);
		else
			add_to_list(page, "%s (%" PRIu64 ")", item->value, item->count);
		count++;
	}
	return count;
}

static void write_contents(struct page *page, const struct validation *file)
{
	const struct coverage *coverage = page->output->coverage;

	write_heading(page,
		      "Census: %" PRIu64 " bytes, %" PRIu64 " event%s, %" PRIu64
		      " record%s, %" PRIu64 " sample%s",
		      file->size, PLURAL(file->events), PLURAL(file->records),
		      PLURAL(file->samples));
	start_list(page, "bytes");
	for (size_t use = 0; use < BYTE_USE_COUNT; use++)
		if (file->bytes[use])
			add_to_list(page, "%s (%" PRIu64 ")", byte_use_names[use],
				    file->bytes[use]);
	write_items(page, &file->census, false);
	if (!coverage)
		return;
	write_heading(page, "In no case of %s (%zu case%s):", coverage->corpus,
		      PLURAL(coverage->cases));
	if (!write_items(page, &file->census, true))
		buffer_append_text(&page->line, "  nothing");
}

static void write_details(struct page *page, const struct validation *file)
{
	if (file->failure || page->output->quiet)
		return;
	if (file->size)
		write_contents(page, file);
	write_heading(page, "Expected of perf:");
	for (size_t i = 0; i < SERIES_COUNT; i++) {
		const struct prediction *prediction = &file->perfs.of[i];

		buffer_format(&page->line, "  %-*s%s%s%s", LABEL_WIDTH, series_table[i].name,
			      perfs_compatibility_name(prediction->compatibility),
			      prediction->reason ? ": " : "", prediction->reason ?: "");
		end_line(page);
	}
}

void validation_write_text(const struct validation_output *output, FILE *out)
{
	struct page page = { out, output, "" };

	for (const struct validation *file = output->files; file < output->files + output->count;
	     file++) {
		if (file > output->files && !output->quiet)
			end_line(&page);
		vector_each(finding, &file->findings.list) {
			append_finding(&page.line, finding);
			end_line(&page);
		}
		append_verdict(&page, file);
		end_line(&page);
		write_details(&page, file);
	}
	buffer_destroy(&page.line);
}

void validation_write_tap(const struct validation_output *output, FILE *out)
{
	struct page page = { out, output, "# ", .tap = { out } };

	fputs("TAP version 13\n", out);
	for (const struct validation *file = output->files; file < output->files + output->count;
	     file++) {
		vector_each(finding, &file->findings.list) {
			append_finding(&page.line, finding);
			end_test(&page, finding_kinds[finding->code].severity == SEVERITY_NOTE &&
						!output->strict);
		}
		append_verdict(&page, file);
		end_test(&page, validation_passes(file, output->strict));
		write_details(&page, file);
	}
	tap_plan(&page.tap, "no capture was given");
	buffer_destroy(&page.line);
}
