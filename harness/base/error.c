#include "base/error.h"

#include <errno.h>

#include "base/buffer.h"

static struct error *error_from_buffer(enum error_kind kind, struct buffer *message)
{
	struct error *error = memory_allocate(1, sizeof(*error));

	*error = (struct error){ kind, buffer_take_text(message) };
	return error;
}

struct error *error_create(enum error_kind kind, const char *format, ...)
{
	struct buffer message = { 0 };

	BUFFER_FORMAT_REST(&message, format);
	return error_from_buffer(kind, &message);
}

struct error *error_at_offset(enum error_kind kind, const char *path, u64 offset,
			      const char *format, ...)
{
	struct buffer message = { 0 };

	buffer_format(&message, "%s: byte offset %" PRIu64 ": ", path, offset);
	BUFFER_FORMAT_REST(&message, format);
	return error_from_buffer(kind, &message);
}

struct error *error_at_line(enum error_kind kind, const char *path, size_t line, const char *format,
			    ...)
{
	struct buffer message = { 0 };

	if (line)
		buffer_format(&message, "%s:%zu: ", path, line);
	else
		buffer_format(&message, "%s: ", path);
	BUFFER_FORMAT_REST(&message, format);
	return error_from_buffer(kind, &message);
}

struct error *error_from_errno(const char *format, ...)
{
	const char *cause = strerror(errno);
	struct buffer message = { 0 };

	BUFFER_FORMAT_REST(&message, format);
	buffer_format(&message, ": %s", cause);
	return error_from_buffer(ERROR_SYSTEM, &message);
}

struct error *error_prefix(struct error *error, const char *format, ...)
{
	struct buffer message = { 0 };

	if (!error)
		return NULL;
	BUFFER_FORMAT_REST(&message, format);
	buffer_format(&message, ": %s", error->message);
	free(error->message);
	error->message = buffer_take_text(&message);
	return error;
}

void error_destroy(struct error *error)
{
	if (error)
		free(error->message);
	free(error);
}
