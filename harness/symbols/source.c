#include "symbols/source.h"

#include "base/text.h"

const char *source_line_file(struct source_line line, bool full_path)
{
	return !line.file ? "" : full_path ? line.file : text_base_name(line.file);
}

void source_line_append(struct buffer *out, struct source_line line, bool full_path)
{
	buffer_append_text(out, line.file ? source_line_file(line, full_path) : "??");
	buffer_append_text(out, ":");
	buffer_append_decimal(out, line.number);
}
