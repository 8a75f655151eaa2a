#include "tracepoint/tracepoint.h"

#include "tracepoint/formats.h"

static struct error *find_fields(const struct capture *capture, const struct trace_format *format,
				 const char *const *names, struct tracepoint *tracepoint)
{
	for (size_t i = 0; names[i]; i++) {
		const struct trace_field *field = trace_format_field(format, names[i]);

		if (!field || !field->size || field->size > sizeof(u64) || !powerof2(field->size))
			return error_at_offset(
				ERROR_INPUT, capture->path,
				capture->features[FEATURE_TRACING_DATA].offset,
				"the tracepoint %s:%s: its format has no number named %s",
				format->system, format->name, names[i]);
		tracepoint->fields[i] = (struct tracepoint_field){ field->offset, field->size };
		tracepoint->size = MAX(tracepoint->size, field->offset + field->size);
	}
	tracepoint->id = format->id;
	tracepoint->swapped = format->swapped;
	tracepoint->found = true;
	return NULL;
}

struct error *tracepoint_find(const struct capture *capture, const char *system, const char *name,
			      const char *const *field_names, struct tracepoint *tracepoint)
{
	CLEANUP(trace_formats_destroy) struct trace_formats formats = { 0 };

	*tracepoint = (struct tracepoint){ 0 };
	TRY(trace_formats_load(&formats, capture));
	vector_each(format, &formats.list)
		if (!strcmp(format->system, system) && !strcmp(format->name, name))
			return find_fields(capture, format, field_names, tracepoint);
	return NULL;
}
