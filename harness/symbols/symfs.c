#include "symbols/symfs.h"

#include <limits.h>
#include <sys/param.h>
#include <unistd.h>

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

/* Replaces the first link in `whole` by its target. NULL if there is no link after the root. */
static char *expand_first_link(const char *folder, const char *whole)
{
	const char *path = whole + strlen(folder);
	char target[PATH_MAX];

	for (const char *name = path, *end; *name; name = end) {
		end = strchrnul(name + 1, '/');
		AUTO_FREE char *prefix = memory_format("%.*s", (int)(end - whole), whole);
		int length = readlink(prefix, target, sizeof(target));

		if (length <= 0)
			continue;
		int kept = *target == '/' ? 0 : name - path;
		AUTO_FREE char *expanded =
			memory_format("%.*s/%.*s%s", kept, path, length, target, end);
		return symfs_path(folder, expanded);
	}
	return NULL;
}

char *symfs_resolve(const char *folder, const char *path)
{
	char *whole = symfs_path(folder, path);

	for (int links = 0; links < MAXSYMLINKS; links++) {
		char *expanded = expand_first_link(folder, whole);

		if (!expanded)
			return whole;
		free(whole);
		whole = expanded;
	}
	whole[strlen(folder)] = 0; /* a loop of links: give the root, which is no file */
	return whole;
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
