#include "symbols/symfs.h"

char *symfs_path(const char *folder, const char *path)
{
	struct buffer joined = { 0 };
	size_t root = strlen(folder);

	buffer_append(&joined, folder, root);
	while (*(path += strspn(path, "/"))) {
		size_t length = strcspn(path, "/");

		if (length == 2 && !strncmp(path, "..", length)) {
			while (joined.count > root && joined.items[--joined.count] != '/')
				continue;
		} else if (length > 1 || *path != '.') {
			buffer_append_text(&joined, "/");
			buffer_append(&joined, path, length);
		}
		path += length;
	}
	return buffer_take_text(&joined);
}

const char *symfs_id_text(const struct build_id *id, const char *separator, struct arena *arena)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (size_t i = 0; i < id->size; i++) {
		buffer_append_hex(&text, id->bytes[i], 2);
		buffer_append_text(&text, i ? "" : separator);
	}
	return arena_copy(arena, text.items, text.count);
}

const char *symfs_debug_path(const struct build_id *id, struct arena *arena)
{
	return arena_format(arena, SYMFS_DEBUG_ROOT "/.build-id/%s.debug",
			    symfs_id_text(id, "/", arena));
}
