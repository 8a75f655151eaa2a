/* The formats of a capture's tracepoints, parsed by libtraceevent. */
#pragma once

#include "format/capture.h"

struct trace_field {
	const char *name;
	u32 offset, size;
	bool common;		/* every tracepoint has it */
	bool dynamic, relative; /* it holds where its bytes are: from the start, or from itself */
	bool string;
	struct tep_format_field *parsed;
};

struct trace_format {
	const char *system, *name;
	u64 id;					  /* the `config` of its events */
	struct VECTOR(struct trace_field) fields; /* the common ones first */
	u32 size;				  /* a payload this long holds them all */
	bool swapped;
	bool printable;	    /* its print fmt is understood */
	bool prints_common; /* and may show a common field */
	struct tep_event *parsed;
};

/* All zeros may be destroyed, and so may formats that did not load. */
struct trace_formats {
	struct VECTOR(struct trace_format) list;
	struct wordmap by_id;
	struct span strings; /* see struct tracing_data */
};

/*
 * Loads the formats that the capture's events use. It is no error if one is missing. It is one if
 * the fields of one are malformed.
 */
struct error *trace_formats_load(struct trace_formats *formats, const struct capture *capture);
void trace_formats_destroy(struct trace_formats *formats);

/* NULL unless the event is a tracepoint that the capture describes. */
static inline const struct trace_format *trace_formats_find(const struct trace_formats *formats,
							    const struct event *event)
{
	const struct attr *attr = &event->layout.attr;
	u64 number = attr->type == ATTR_TRACEPOINT ? wordmap_get(&formats->by_id, attr->config) : 0;

	return number ? &formats->list.items[number - 1] : NULL;
}

/* NULL if there is none. */
const struct trace_field *trace_format_field(const struct trace_format *format, const char *name);

/* The bytes of a field's value. `bytes` is NULL if the payload does not hold them. */
struct span trace_field_bytes(const struct trace_format *format, const struct trace_field *field,
			      struct span payload);
