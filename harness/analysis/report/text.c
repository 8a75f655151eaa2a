#include <unistd.h>

#include "analysis/report/output.h"
#include "analysis/report/text_rows.h"
#include "base/text.h"
#include "hist/stdio_hierarchy.h"

static void flush(struct buffer *text, FILE *out)
{
	fwrite(buffer_text(text), 1, text->count, out);
	text->count = 0;
}

static void append_preamble(const struct hist *hist, bool quiet, struct buffer *text)
{
	static const char *const filtered[] = { "comm", "dso", "symbol" };

	if (!hist->settings->header && !quiet)
		buffer_append_text(text, "# To display the perf.data header info, please use "
					 "--header/--header-only options.\n#\n");
	for (size_t i = 0; i < ARRAY_SIZE(filtered); i++)
		vector_each(field, &hist->plan.columns)
			if (!field->measure &&
			    !strcmp(hist->plan.keys[field->key].name, filtered[i]) &&
			    filter_only_value(&hist->filter, filtered[i])) {
				buffer_format(text, "# %s: ", filtered[i]);
				text_append_printable(
					text, filter_only_value(&hist->filter, filtered[i]));
				buffer_append_text(text, "\n");
			}
	/* As in perf, only a warning tells of the losses if no sample is left. */
	if (!quiet && (hist->replay->given.samples || hist->plan.counted_records))
		buffer_format(text, "#\n# Total Lost Samples: %" PRIu64 "\n#\n",
			      hist->replay->losses.lost_samples);
}

static void append_event_names(const struct hist *hist, const struct hist_section *section,
			       struct buffer *text)
{
	struct event *const *events = hist->replay->capture->events.items;
	const struct event *leader = events[section->first_event];
	bool braces = section->event_count > 1 && leader->group_size > 1;

	if (braces) {
		text_append_printable(text, leader->group_name ?: "anon group");
		buffer_append_text(text, " { ");
	}
	vector_each(member, &section->members) {
		buffer_append_text(text, member > section->members.items ? ", " : "");
		text_append_printable(text, events[*member]->name);
	}
	buffer_append_text(text, braces ? " }" : "");
}

static void append_heading(const struct hist *hist, const struct hist_section *section,
			   struct buffer *text)
{
	const char *unit = " KMG";
	u64 samples = section->samples;

	for (; samples > 1000 && unit[1]; unit++)
		samples /= 1000;
	buffer_format(text, "# Samples: %" PRIu64 "%c of event%s '", samples, *unit,
		      section->event_count > 1 ||
				      hist->replay->capture->events.items[section->first_event]
						      ->group_size > 1
			      ? "s"
			      : "");

	const size_t names = text->count;
	append_event_names(hist, section, text);
	buffer_append_text(text, hist->settings->marks_reference &&
						 strstr(buffer_text(text) + names, "call-graph=no")
					 ? "', show reference callgraph"
					 : "'");
	if (hist->settings->time)
		buffer_format(text, " (time slices: %s)", hist->settings->time);
	if (hist->plan.mode == REPORT_MEMORY)
		buffer_format(text, "\n# Total weight : %" PRIu64 "\n", section->period);
	else
		buffer_format(text, "\n# Event count (approx.): %" PRIu64 "\n", section->period);
	if (hist->plan.mode == REPORT_MEMORY && *hist->plan.sort_text)
		buffer_format(text, "# Sort order   : %s\n", hist->plan.sort_text);
	if (hist->plan.socket != NO_SOCKET)
		buffer_format(text, "# Processor Socket: %d\n", hist->plan.socket);
	buffer_append_text(text, "#\n");
}

static struct error *write_section(struct entry_chains *chains, const struct hist_section *section,
				   bool quiet, bool colour, struct buffer *text, FILE *out)
{
	struct hist *hist = chains->hist;
	const struct report_settings *settings = hist->settings;
	CLEANUP(stdio_columns_destroy) struct stdio_columns layout;
	struct tree_style style = { settings->separator ?: ";",
				    !settings->fields &&
					    text_starts_with(hist->plan.sort_text, "sym"),
				    colour };

	stdio_columns_create(&layout, hist, section);
	layout.colour = colour;
	if (!quiet) {
		append_heading(hist, section, text);
		if (hist->plan.hierarchy)
			stdio_hierarchy_append_titles(&layout, text);
		else
			stdio_columns_append_titles(&layout, text);
	}
	flush(text, out);
	TRY(text_rows_write(&layout, chains, &style, out));
	buffer_append_text(text, "\n\n");
	return NULL;
}

/* perf prints nothing for a group whose leader has no samples. */
static bool has_table(const struct hist *hist, const struct hist_section *section)
{
	if (!section->members.count || section->members.items[0] == section->first_event)
		return section->members.count;
	notes_add(hist->request->notes,
		  "the group of '%s' is not shown, as that event has no samples; --no-group shows "
		  "the others",
		  hist->replay->capture->events.items[section->first_event]->name);
	return false;
}

static void append_branch_statistics(const struct hist *hist, struct buffer *text)
{
	u64 typed = branch_classes_base(hist->branch_classes);

	if (!typed)
		return;
	buffer_append_text(text, "#\n# Branch Statistics:\n#\n");
	for (enum branch_class class = 0; class < CLASS_COUNT; class ++)
		if (hist->branch_classes[class])
			buffer_format(text, "%8s: %5.1f%%\n", branch_class_name(class),
				      percent_of(hist->branch_classes[class], typed));
}

static struct error *choose_colour(const char *when, FILE *out, bool *colour)
{
	if (!when || !strcasecmp(when, "never"))
		*colour = false;
	else if (!*when || !strcasecmp(when, "always"))
		*colour = true;
	else if (!strcasecmp(when, "auto"))
		*colour = isatty(fileno(out));
	else
		return error_create(ERROR_USAGE, "--stdio-color is always, never or auto, not '%s'",
				    when);
	return NULL;
}

struct error *report_write_text(struct hist *hist, bool quiet, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	CLEANUP(entry_chains_destroy) struct entry_chains chains = { 0 };
	bool colour = false;

	TRY(choose_colour(hist->settings->colour, out, &colour));
	entry_chains_create(&chains, hist);
	append_preamble(hist, quiet, &text);
	vector_each(section, &hist->sections)
		if (has_table(hist, section))
			TRY(write_section(&chains, section, quiet, colour, &text, out));
	append_branch_statistics(hist, &text);
	flush(&text, out);
	return NULL;
}
