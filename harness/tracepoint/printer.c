#include "tracepoint/printer.h"

#include <event-parse.h>

#include "tracepoint/guards.h"

struct trace_printer {
	const struct trace_formats *formats;
	function_finder *find_function;
	void *context;
	bool *prepared; /* by format */
	struct trace_seq text;
	struct tep_record record; /* a copy of the payload, with zeros after it */
};

struct trace_printer *trace_printer_create(const struct trace_formats *formats,
					   function_finder *find_function, void *context)
{
	struct trace_printer *printer = memory_allocate(1, sizeof(*printer));

	*printer = (struct trace_printer){ formats, find_function, context,
					   memory_allocate(formats->list.count, sizeof(bool)),
					   .record.data = memory_allocate(1, GUARDS_ROOM) };
	trace_seq_init(&printer->text);
	return printer;
}

void trace_printer_destroy(struct trace_printer *printer)
{
	if (!printer)
		return;
	trace_seq_destroy(&printer->text);
	free(printer->record.data);
	free(printer->prepared);
	free(printer);
}

static char *resolve(void *context, unsigned long long *address, char **module)
{
	const struct trace_printer *printer = context;
	u64 start = *address;
	const char *name = printer->find_function(printer->context, &start);

	*address = start;
	*module = NULL;
	return (char *)name;
}

/* Each line is: 0xADDRESS : "TEXT" */
static void register_strings(struct tep_handle *handle, struct span strings)
{
	AUTO_FREE char *copy = memory_format("%.*s", (int)strings.size, strings.bytes);

	for (char *rest = copy, *line; (line = strsep(&rest, "\n"));) {
		const char *text = strstr(line, " : \"");

		if (text && strlen(text) > strlen(" : \"\\n"))
			tep_register_print_string(handle, text + strlen(" : "),
						  strtoull(line, NULL, 16));
	}
}

static void prepare(struct trace_printer *printer, const struct trace_format *format)
{
	bool *prepared = &printer->prepared[format - printer->formats->list.items];

	if (*prepared)
		return;
	*prepared = true;
	tep_set_function_resolver(format->parsed->tep, resolve, printer);
	register_strings(format->parsed->tep, printer->formats->strings);
}

/* False if the payload lacks the bytes of a field. */
static bool begin(struct trace_printer *printer, const struct trace_format *format,
		  struct span payload)
{
	struct tep_record *record = &printer->record;

	vector_each(field, &format->fields)
		if (!trace_field_bytes(format, field, payload).bytes)
			return false;
	prepare(printer, format);
	memset(record->data, 0, record->size);
	if (payload.size)
		memcpy(record->data, payload.bytes, payload.size);
	record->size = (int)payload.size;
	trace_seq_reset(&printer->text);
	guards_begin(payload.size);
	return true;
}

static const char *finish(struct trace_printer *printer)
{
	trace_seq_terminate(&printer->text);
	return guards_passed() ? printer->text.buffer : TRACE_MALFORMED;
}

const char *trace_print(struct trace_printer *printer, const struct trace_format *format,
			struct span payload)
{
	struct tep_event *event = format->parsed;

	if (!begin(printer, format, payload))
		return TRACE_MALFORMED;
	if (format->printable) {
		/* The library picks the format by the payload's first field. We go by the event. */
		event->id = tep_data_type(event->tep, &printer->record);
		tep_print_event(event->tep, &printer->text, &printer->record, "%s", TEP_PRINT_INFO);
	} else {
		trace_seq_puts(&printer->text, "[FAILED TO PARSE]");
		tep_record_print_fields(&printer->text, &printer->record, event);
	}
	return finish(printer);
}

const char *trace_print_fields(struct trace_printer *printer, const struct trace_format *format,
			       struct span payload)
{
	if (!begin(printer, format, payload))
		return TRACE_MALFORMED;
	tep_record_print_fields(&printer->text, &printer->record, format->parsed);
	return finish(printer);
}

const char *trace_print_field(struct trace_printer *printer, const struct trace_format *format,
			      const struct trace_field *field, struct span payload)
{
	if (!begin(printer, format, payload))
		return TRACE_MALFORMED;
	tep_print_field_content(&printer->text, printer->record.data, printer->record.size,
				field->parsed);
	return finish(printer);
}
