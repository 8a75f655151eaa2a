/* Quick access to a few numbers of one tracepoint, for an analysis that knows their names. */
#pragma once

#include "format/capture.h"

#define TRACEPOINT_FIELD_LIMIT 8

/* A number in the RAW field of a sample. */
struct tracepoint_field {
	u32 offset, size;
};

struct tracepoint {
	bool found;
	bool swapped;
	u64 id;	  /* the `config` of its events */
	u32 size; /* a payload this long holds all of `fields` */
	struct tracepoint_field fields[TRACEPOINT_FIELD_LIMIT];
};

/*
 * Looks for a tracepoint, and in it for the fields that are named, up to a NULL. It is no error if
 * no event is that tracepoint with a format; it is one if a field is not there as a number.
 */
struct error *tracepoint_find(const struct capture *capture, const char *system, const char *name,
			      const char *const *field_names, struct tracepoint *tracepoint);

static inline bool tracepoint_is_of(const struct tracepoint *tracepoint, const struct event *event)
{
	const struct attr *attr = &event->layout.attr;

	return tracepoint->found && attr->type == ATTR_TRACEPOINT && attr->config == tracepoint->id;
}

/* The field with this place among the names. The payload must have the tracepoint's `size`. */
static inline u64 tracepoint_get(const struct tracepoint *tracepoint, size_t field,
				 const u8 *payload)
{
	return load_number(payload + tracepoint->fields[field].offset,
			   tracepoint->fields[field].size, tracepoint->swapped);
}
