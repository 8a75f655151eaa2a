/* `evlist`: the events of a capture. */
#include "analysis/analysis.h"
#include "base/text.h"
#include "format/attr_text.h"
#include "tracepoint/formats.h"

struct evlist_settings {
	bool verbose, rates, groups, trace_fields;
};

#define AT(member) offsetof(struct evlist_settings, member)

static const struct option_spec options[] = {
	{ "verbose", 'v', OPTION_FLAG, AT(verbose), NULL, "show each attr" },
	{ "freq", 'F', OPTION_FLAG, AT(rates), NULL, "show each period or frequency" },
	{ "group", 'g', OPTION_FLAG, AT(groups), NULL, "show a group on one line" },
	{ "trace-fields", 0, OPTION_FLAG, AT(trace_fields), NULL,
	  "show the fields of tracepoints" },
	{ 0 },
};

static void append_fields(struct buffer *out, const struct trace_format *format)
{
	const char *joint = "";

	vector_each(field, &format->fields)
		if (!field->common) {
			buffer_format(out, "%s%s", joint, field->name);
			joint = ",";
		}
}

static void append_details(struct buffer *line, const struct job *job, const struct event *event,
			   const struct trace_format *format)
{
	const struct evlist_settings *settings = job->settings;
	const struct attr *attr = &event->layout.attr;
	const char *joint = settings->verbose || settings->rates ? ", " : ": ";

	if (settings->verbose) {
		buffer_append_text(line, ": ");
		attr_append_members(line, job->replay->capture, event, ": ");
	} else if (settings->rates) {
		buffer_format(line, ": sample_%s=%" PRIu64,
			      attr_has(attr, ATTR_FREQUENCY) ? "freq" : "period",
			      attr->sample_period);
	}
	if (!settings->trace_fields)
		return;
	buffer_append_text(line, joint);
	if (!format || !format->fields.count || vector_last(&format->fields)->common) {
		buffer_append_text(line, attr->type == ATTR_TRACEPOINT ? "(no trace field)"
								       : "(not a tracepoint)");
		return;
	}
	buffer_append_text(line, "trace_fields: ");
	append_fields(line, format);
}

static void append_group(struct buffer *line, struct event *const *leader)
{
	buffer_format(line, "%s{", (*leader)->group_name ?: "");
	for (u32 i = 0; i < (*leader)->group_size; i++)
		buffer_format(line, "%s%s", i ? "," : "", leader[i]->name);
	buffer_append_text(line, "}");
}

static void write_text(const struct job *job, const struct trace_formats *formats)
{
	const struct evlist_settings *settings = job->settings;
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	bool tracepoints = false, groups = false;

	vector_each(event, &job->replay->capture->events) {
		CLEANUP(buffer_destroy) struct buffer line = { 0 };

		tracepoints |= (*event)->layout.attr.type == ATTR_TRACEPOINT;
		groups |= (*event)->group_size > 1;
		if (settings->groups && (*event)->leader != (*event)->index)
			continue;
		if (settings->groups && (*event)->group_size > 1)
			append_group(&line, event);
		else
			buffer_append_text(&line, (*event)->name);
		append_details(&line, job, *event, trace_formats_find(formats, *event));
		text_append_printable(&text, buffer_text(&line));
		buffer_append_text(&text, "\n");
	}
	if (tracepoints && !settings->trace_fields && !job->quiet)
		buffer_append_text(&text,
				   "# Tip: use 'perf evlist --trace-fields' to show fields for "
				   "tracepoint events\n");
	if (groups && !settings->groups && !job->quiet)
		buffer_append_text(&text,
				   "# Tip: use 'perf evlist -g' to show group information\n");
	fputs(buffer_text(&text), job->text);
}

static void fill_table(const struct job *job, const struct trace_formats *formats)
{
	static const struct column columns[] = {
		{ "number", COLUMN_UNSIGNED, COLUMN_KEY },
		{ "event", COLUMN_TEXT, COLUMN_DERIVED },
		{ "leader", COLUMN_UNSIGNED, COLUMN_DERIVED },
		{ "type", COLUMN_UNSIGNED, COLUMN_DERIVED },
		{ "config", COLUMN_ADDRESS, COLUMN_DERIVED },
		{ "period", COLUMN_UNSIGNED, COLUMN_DERIVED },
		{ "freq", COLUMN_UNSIGNED, COLUMN_DERIVED },
		{ "trace_fields", COLUMN_TEXT, COLUMN_DERIVED },
	};
	struct table *table = job->table;

	for (size_t i = 0; i < ARRAY_SIZE(columns); i++)
		table_add_column(table, columns[i]);
	vector_each(event, &job->replay->capture->events) {
		CLEANUP(buffer_destroy) struct buffer fields = { 0 };
		const struct trace_format *format = trace_formats_find(formats, *event);
		const struct attr *attr = &(*event)->layout.attr;
		struct cell *cell = table_add_row(table);

		if (format)
			append_fields(&fields, format);
		*cell++ = cell_number((*event)->index + 1);
		*cell++ = cell_text(table, (*event)->name);
		*cell++ = cell_number((*event)->leader + 1);
		*cell++ = cell_number(attr->type);
		*cell++ = cell_number(attr->config);
		cell[attr_has(attr, ATTR_FREQUENCY)] = cell_number(attr->sample_period);
		cell[2] = cell_text(table, buffer_text(&fields));
	}
}

static struct error *run(struct job *job)
{
	const struct evlist_settings *settings = job->settings;
	CLEANUP(trace_formats_destroy) struct trace_formats formats = { 0 };

	if (settings->groups && (settings->verbose || settings->rates || settings->trace_fields))
		return error_create(ERROR_USAGE, "--group excludes -v, -F and --trace-fields");
	if (settings->trace_fields || job->table)
		TRY(trace_formats_load(&formats, job->replay->capture));
	(job->table ? fill_table : write_text)(job, &formats);
	return NULL;
}

const struct analysis analysis_evlist = {
	.name = "evlist",
	.summary = "List a capture's events",
	.example = "perfreplay evlist -i perf.data -v",
	.options = options,
	.settings_size = sizeof(struct evlist_settings),
	.comparison = COMPARE_TEXT,
	.run = run,
};
