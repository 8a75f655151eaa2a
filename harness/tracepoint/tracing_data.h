/* The sections of a capture's tracing data. */
#pragma once

#include "base/cursor.h"

/* Borrows from the tracing data. Gives false to stop the visit. */
typedef bool format_visitor(void *context, const char *system, struct span format);

struct tracing_data {
	size_t long_size;
	struct span strings; /* the kernel's constant strings, which payloads may point to */
};

/*
 * From the start of tracing data, steps over its headers and visits the format of each event,
 * but for ftrace's own. The cursor learns the byte order. False if it is no tracing data.
 */
bool tracing_visit_formats(struct cursor *cursor, format_visitor *visit, void *context);

/* The same for every format. It also reads what follows them. */
bool tracing_read(struct cursor *cursor, format_visitor *visit, void *context,
		  struct tracing_data *data);
