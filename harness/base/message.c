#include "base/message.h"

/* Marks a message off from what a faulty engine may print. */
#define MARK "\x01message"

void message_send(const struct message_layout *layout, const void *value, FILE *out)
{
	fwrite(MARK, sizeof(MARK), 1, out);
	if (layout->size)
		fwrite(value, layout->size, 1, out);
	for (size_t i = 0; i < layout->text_count; i++) {
		const char *const *text =
			(const void *)((const u8 *)value + layout->text_offsets[i]);

		fputs(*text ?: "", out);
		fputc(0, out);
	}
	fflush(out);
}

bool message_receive(const struct message_layout *layout, struct span *bytes, struct arena *arena,
		     void *value)
{
	size_t used = sizeof(MARK) + layout->size;

	if (bytes->size < used || memcmp(bytes->bytes, MARK, sizeof(MARK)) != 0)
		return false;
	if (layout->size)
		memcpy(value, bytes->bytes + sizeof(MARK), layout->size);
	for (size_t i = 0; i < layout->text_count; i++) {
		const char *text = (const char *)bytes->bytes + used;
		const char **member = (void *)((u8 *)value + layout->text_offsets[i]);

		used += strnlen(text, bytes->size - used) + 1;
		if (used > bytes->size)
			return false;
		*member = *text ? arena_copy_text(arena, text) : NULL;
	}
	*bytes = (struct span){ bytes->bytes + used, bytes->size - used };
	return true;
}
