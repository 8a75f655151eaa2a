#include "base/notes.h"

#include "base/buffer.h"

void notes_add(struct notes *notes, const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	if (!notes)
		return;
	BUFFER_FORMAT_REST(&text, format);
	interner_add(&notes->texts, text.items, text.count);
}
