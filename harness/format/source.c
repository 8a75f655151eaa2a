#include "format/source.h"

#include <errno.h>
#include <unistd.h>

void source_start(struct source *source, int descriptor, bool seekable, u64 offset, u64 limit)
{
	window_destroy(&source->window);
	*source = (struct source){ { 0 }, descriptor, seekable, offset, limit };
}

void source_destroy(struct source *source)
{
	window_destroy(&source->window);
}

bool source_need(struct source *source, size_t size)
{
	struct window *window = &source->window;

	while (window_left(window) < size) {
		size_t room = window_make_room(window);
		u8 *into = window_room(window);

		room = MIN(room, source->limit - source->filled);
		ssize_t got = source->seekable
				      ? pread(source->descriptor, into, room, source->filled)
				      : read(source->descriptor, into, room);
		if (got <= 0) {
			source->failure = got ? errno : 0;
			return false;
		}
		window->end += got;
		source->filled += got;
	}
	return true;
}

bool source_pass(struct source *source, u64 size, struct buffer *copy)
{
	struct window *window = &source->window;

	if (!copy && source->seekable && size > window_left(window) &&
	    size - window_left(window) <= source->limit - source->filled) {
		source->filled += size - window_left(window);
		window->start = window->end;
		return true;
	}
	while (size) {
		if (!source_need(source, 1))
			return false;
		size_t part = MIN(size, window_left(window));
		if (copy)
			buffer_append(copy, window_bytes(window), part);
		window->start += part;
		size -= part;
	}
	return true;
}
