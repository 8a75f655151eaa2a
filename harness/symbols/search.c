#include "symbols/search.h"

#include "symbols/symfs.h"

void search_add(struct search *search, const char *format, ...)
{
	const char *symfs = search->sources->symfs;
	CLEANUP(buffer_destroy) struct buffer path = { 0 };

	if (!symfs && search->sources->sealed)
		return;
	BUFFER_FORMAT_REST(&path, format);
	AUTO_FREE char *whole =
		symfs ? symfs_path(symfs, buffer_text(&path)) : buffer_take_text(&path);
	vector_push(&search->paths, arena_copy_text(&search->arena, whole));
}

void search_add_cached(struct search *search, const char *leaf)
{
	const char *home = search->sources->symfs ? "" : getenv("HOME");

	if (home && search->build_id.size)
		search_add(search, "%s/.debug/.build-id/%s%s", home,
			   symfs_id_text(&search->build_id, "/", &search->arena), leaf);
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
