/* The text of tracepoint payloads. A printer and its formats serve one thread at a time. */
#pragma once

#include "tracepoint/formats.h"

/* What stands for a payload that its format does not fit. */
#define TRACE_MALFORMED "[malformed payload]"

/* Gives the name of the kernel's function at an address, and moves that to its start; or NULL. */
typedef const char *function_finder(void *context, u64 *address);

struct trace_printer;

struct trace_printer *trace_printer_create(const struct trace_formats *formats,
					   function_finder *find_function, void *context);
void trace_printer_destroy(struct trace_printer *printer);

/* Each gives a text that lasts until the next call. This one is what the print fmt makes. */
const char *trace_print(struct trace_printer *printer, const struct trace_format *format,
			struct span payload);

/* " NAME=VALUE" for each field but the common ones. */
const char *trace_print_fields(struct trace_printer *printer, const struct trace_format *format,
			       struct span payload);

/* The value that is stored. */
const char *trace_print_field(struct trace_printer *printer, const struct trace_format *format,
			      const struct trace_field *field, struct span payload);
