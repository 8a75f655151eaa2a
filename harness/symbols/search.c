#include "symbols/search.h"

#include "symbols/symfs.h"

/* Takes over `path`. */
static void add_path(struct search *search, char *path)
{
	vector_push(&search->paths, arena_copy_text(&search->arena, path));
	free(path);
}

static void add_outside_container(struct search *search, const char *path)
{
	const char *symfs = search->sources->symfs;

	if (symfs)
		add_path(search, symfs_path(symfs, path));
	else if (!search->sources->sealed)
		add_path(search, memory_format("%s", path));
}

void search_add(struct search *search, const char *format, ...)
{
	const char *root = search->sources->root;
	CLEANUP(buffer_destroy) struct buffer path = { 0 };

	BUFFER_FORMAT_REST(&path, format);
	if (root)
		add_path(search, symfs_resolve(root, buffer_text(&path)));
	if (!root || search->build_id.size)
		add_outside_container(search, buffer_text(&path));
}

void search_add_cached(struct search *search, const char *leaf)
{
	const char *home = search->sources->symfs ? "" : getenv("HOME");

	if (!home || !search->build_id.size)
		return;
	const char *id = symfs_id_text(&search->build_id, "/", &search->arena);
	add_outside_container(
		search, arena_format(&search->arena, "%s/.debug/.build-id/%s%s", home, id, leaf));
}

struct elf_file *search_open(struct search *search, const char *path)
{
	CLEANUP(elf_file_cleanup) struct elf_file *file = elf_file_open(path);

	if (file && search->build_id.size && !build_id_equal(&file->build_id, &search->build_id)) {
		search->mismatch = path;
		return NULL;
	}
	return TAKE(file);
}

void search_destroy(struct search *search)
{
	vector_destroy(&search->paths);
	arena_destroy(&search->arena);
}
