#include "base/buffer.h"

#include <stdio.h>

void buffer_append_decimal(struct buffer *buffer, u64 number)
{
	char digits[20];
	size_t start = sizeof(digits);

	do
		digits[--start] = (char)('0' + number % 10);
	while (number /= 10);
	buffer_append(buffer, digits + start, sizeof(digits) - start);
}

void buffer_append_hex(struct buffer *buffer, u64 number, unsigned digits)
{
	const unsigned needed = (67 - (unsigned)__builtin_clzll(number | 1)) / 4;
	u8 *text = buffer_extend(buffer, MAX(digits, needed));

	if (digits > needed)
		text = (u8 *)memset(text, '0', digits - needed) + digits - needed;
	for (unsigned at = needed; at; number >>= 4)
		text[--at] = "0123456789abcdef"[number & 15];
}

void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments)
{
	for (size_t needed = 64;;) {
		va_list copy;

		vector_reserve(buffer, needed + 1);
		size_t room = buffer->capacity - buffer->count;
		va_copy(copy, arguments);
		int length = vsnprintf((char *)buffer->items + buffer->count, room, format, copy);
		va_end(copy);
		needed = MAX(length, 0);
		if (needed < room) {
			buffer->count += needed;
			return;
		}
	}
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
	BUFFER_FORMAT_REST(buffer, format);
}

char *buffer_text(struct buffer *buffer)
{
	*buffer_extend(buffer, 0) = 0;
	return (char *)buffer->items;
}

char *buffer_take_text(struct buffer *buffer)
{
	char *text = buffer_text(buffer);

	*buffer = (struct buffer){ 0 };
	return text;
}
