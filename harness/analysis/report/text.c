#include "callchain/text.h"
#include "analysis/report/forest.h"
#include "analysis/report/grid.h"
#include "analysis/report/output.h"
#include "base/text.h"

#define FLUSH_SIZE (64 * KIB)

static void flush(struct buffer *text, FILE *out)
{
	fwrite(buffer_text(text), 1, text->count, out);
	text->count = 0;
}

static void append_preamble(const struct hist *hist, struct buffer *text)
{
	static const char *const filtered[] = { "comm", "dso", "symbol" };

	if (!hist->settings->header && !hist->job->quiet)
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
	if (!hist->job->quiet)
		buffer_format(text, "#\n# Total Lost Samples: %" PRIu64 "\n#\n",
			      hist->replay->losses.lost_samples);
}

static void append_event_names(const struct hist *hist, const struct section *section,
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

static void append_heading(const struct hist *hist, const struct section *section,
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
	append_event_names(hist, section, text);
	buffer_append_text(text, "'");
	if (hist->settings->time)
		buffer_format(text, " (time slices: %s)", hist->settings->time);
	if (hist->plan.mode == REPORT_MEMORY)
		buffer_format(text, "\n# Total weight : %" PRIu64 "\n# Sort order   : %s\n#\n",
			      section->period, hist->plan.sort_text);
	else
		buffer_format(text, "\n# Event count (approx.): %" PRIu64 "\n#\n", section->period);
}

static struct error *write_section(struct forest *forest, const struct section *section,
				   struct buffer *text, FILE *out)
{
	struct hist *hist = forest->hist;
	const struct report_settings *settings = hist->settings;
	CLEANUP(grid_destroy) struct grid grid;
	struct tree_style style = { settings->separator ?: ";",
				    !settings->fields &&
					    text_starts_with(hist->plan.sort_text, "sym") };

	grid_create(&grid, hist, section);
	if (!hist->job->quiet) {
		append_heading(hist, section, text);
		grid_append_titles(&grid, text);
	}
	for (size_t i = 0; i < section->entry_count && !ferror(out); i++) {
		const struct entry *entry = &hist->entries.items[section->first_entry + i];

		entry_fetch_ahead(hist, section, i, grid.needs_subjects);
		if (!entry_is_shown(hist, section, entry))
			continue;
		grid_append_row(&grid, entry, text);
		struct tree tree = forest_tree(forest, section, entry);
		if (tree.count || text->count >= FLUSH_SIZE)
			flush(text, out);
		if (tree.count)
			TRY(tree_write_text(&tree, &style, out));
	}
	buffer_append_text(text, "\n\n");
	return NULL;
}

/* perf prints nothing for a group whose leader has no samples. */
static bool has_table(const struct hist *hist, const struct section *section)
{
	if (!section->members.count || section->members.items[0] == section->first_event)
		return section->members.count;
	notes_add(hist->job->notes,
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

struct error *report_write_text(struct hist *hist, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	CLEANUP(forest_destroy) struct forest forest = { 0 };

	forest_create(&forest, hist);
	append_preamble(hist, &text);
	vector_each(section, &hist->sections)
		if (has_table(hist, section))
			TRY(write_section(&forest, section, &text, out));
	append_branch_statistics(hist, &text);
	flush(&text, out);
	return NULL;
}
