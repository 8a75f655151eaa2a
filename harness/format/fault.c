#include "format/fault.h"

static void tell(const struct capture *capture, struct capture_fault fault, struct buffer *cause)
{
	fault.path = capture->path;
	fault.cause = buffer_text(cause);
	if (capture->options.observe)
		capture->options.observe(capture->options.observer, &fault);
}

/* Counts a loss, and says whether it is the first. A second reading meets the same ones again. */
static bool count_loss(struct capture *capture)
{
	return !(capture->rewound && capture->damage) && !capture->damage_count++;
}

static void keep_loss(struct capture *capture, u64 offset, struct buffer *cause)
{
	capture->damage =
		error_at_offset(ERROR_DAMAGE, capture->path, offset, "%s", buffer_text(cause));
	capture->damage_offset = offset;
}

void capture_add_damage(struct capture *capture, u64 offset, const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer cause = { 0 };

	if (!count_loss(capture))
		return;
	BUFFER_FORMAT_REST(&cause, format);
	keep_loss(capture, offset, &cause);
}

void fault_lose(struct capture *capture, struct capture_fault fault, const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer cause = { 0 };

	BUFFER_FORMAT_REST(&cause, format);
	tell(capture, fault, &cause);
	if (count_loss(capture))
		keep_loss(capture, fault.offset, &cause);
}

struct error *fault_refuse(const struct capture *capture, struct capture_fault fault,
			   const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer cause = { 0 };

	BUFFER_FORMAT_REST(&cause, format);
	fault.fatal = true;
	tell(capture, fault, &cause);
	return error_at_offset(ERROR_INPUT, capture->path, fault.offset, "%s", buffer_text(&cause));
}

struct error *fault_shrank(const char *path, u64 offset)
{
	return error_at_offset(ERROR_SYSTEM, path, offset,
			       "the file shrank while it was being read");
}
