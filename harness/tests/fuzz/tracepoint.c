/* A tracepoint's format, a NUL, and a payload: whatever they are, each printer gives a text. */
#include "tests/fuzz/fuzz.h"
#include "tracepoint/printer.h"

#define HEADING "name: event\nID: 1\n"

static void append_sized(struct buffer *out, const char *heading, struct span text)
{
	buffer_append(out, &(u64){ strlen(heading) + text.size }, sizeof(u64));
	buffer_append_text(out, heading);
	buffer_append(out, text.bytes, text.size);
}

static void make_tracing_data(struct buffer *out, struct span format)
{
	buffer_format(out, "\x17\x08\x44tracing0.6%c%c\x08    ", 0, HOST_BIG_ENDIAN ? 1 : 0);
	for (int header = 0; header < 2; header++) {
		buffer_repeat(out, 0, 1);
		append_sized(out, "", (struct span){ 0 });
	}
	buffer_append(out, (u32[]){ 0, 1 }, 2 * sizeof(u32));
	buffer_format(out, "system%c", 0);
	buffer_append(out, &(u32){ 1 }, sizeof(u32));
	append_sized(out, HEADING, format);
}

static const char *find_function(UNUSED void *context, u64 *address)
{
	*address &= ~UINT64_C(0xff);
	return *address ? "function" : NULL;
}

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	const size_t length = strnlen((const char *)bytes, size), start = MIN(length + 1, size);
	const struct span payload = { bytes + start, size - start };
	CLEANUP(buffer_destroy) struct buffer data = { 0 };
	CLEANUP(trace_formats_destroy) struct trace_formats formats = { 0 };
	struct event event = { .layout.attr = { ATTR_TRACEPOINT, .config = 1 } };
	struct capture capture = { .path = "input", .events = { &(struct event *){ &event }, 1 } };

	make_tracing_data(&data, (struct span){ bytes, length });
	capture.features[FEATURE_TRACING_DATA].span = buffer_span(&data);
	CLEANUP(error_cleanup) struct error *error = trace_formats_load(&formats, &capture);
	const struct trace_format *format = error ? NULL : trace_formats_find(&formats, &event);
	if (!format)
		return 0;

	struct trace_printer *printer = trace_printer_create(&formats, find_function, NULL);
	trace_print(printer, format, payload);
	trace_print_fields(printer, format, payload);
	vector_each(field, &format->fields)
		trace_print_field(printer, format, field, payload);
	trace_printer_destroy(printer);
	return 0;
}
