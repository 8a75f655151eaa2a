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

const char *search_id_text(struct search *search, const char *separator)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (size_t i = 0; i < search->build_id.size; i++) {
		buffer_append_hex(&text, search->build_id.bytes[i], 2);
		buffer_append_text(&text, i ? "" : separator);
	}
	return arena_copy(&search->arena, text.items, text.count);
}

void search_add_cached(struct search *search, const char *leaf)
{
	const char *home = search->sources->symfs ? "" : getenv("HOME");

	if (home && search->build_id.size)
		search_add(search, "%s/.debug/.build-id/%s%s", home, search_id_text(search, "/"),
			   leaf);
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
