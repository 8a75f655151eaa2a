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
