#include "symbols/search.h"

#include "base/text.h"
#include "symbols/host.h"
#include "symbols/symfs.h"

#define VDSO_NAME "[vdso]"
#define VDSO_PREFIX "[vdso" /* also of [vdso32] and [vdsox32] */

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
		add_path(search,
			 symfs_path(symfs,
				    search->sources->flat_symfs ? text_base_name(path) : path));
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

static void list_debug_links(struct search *search, const struct elf_file *binary,
			     const char *folder)
{
	struct span link = elf_section_bytes(elf_file_section(binary, ".gnu_debuglink"));

	if (!link.size || !memchr(link.bytes, 0, link.size))
		return;
	const char *name = (const char *)link.bytes;
	search_add(search, "%s", name);
	search_add(search, "%s%s", folder, name);
	search_add(search, "%s.debug/%s", folder, name);
	search_add(search, SYMFS_DEBUG_ROOT "%s%s", folder, name);
}

static void list_debug_files(struct search *search, const char *path)
{
	search_add_cached(search, text_starts_with(path, VDSO_PREFIX) ? "/vdso" : "/elf");
	search_add_cached(search, "");
	search_add_cached(search, "/debug");
	search_add(search, SYMFS_DEBUG_ROOT "%s.debug", path);
	search_add(search, SYMFS_DEBUG_ROOT "%s", path);
	if (search->build_id.size)
		search_add(search, "%s", symfs_debug_path(&search->build_id, &search->arena));
}

/* The file at the recorded path, if it is the one that was recorded. */
static struct elf_file *open_binary(struct search *search, const char *path)
{
	const struct symbol_sources *sources = search->sources;
	struct elf_file *binary = NULL;

	if (*path != '[' || (sources->symfs && (search->build_id.size || !sources->as_perf)))
		search_add(search, "%s", path);
	vector_each(place, &search->paths)
		binary = binary ?: search_open(search, *place);
	search->paths.count = 0;
	/* As for perf, a vdso with a build id comes from the cache or from nowhere. */
	if (binary || strcmp(path, VDSO_NAME) != 0 || !host_is_source(sources) ||
	    search->build_id.size)
		return binary;
	return host_runs_kernel(sources->recorded_on) ? host_open_vdso() : NULL;
}

static const char *folder_of(struct search *search, const char *path)
{
	return arena_copy(&search->arena, path, text_base_name(path) - path);
}

struct elf_file *search_open_mapped(struct search *search, const char *path)
{
	struct elf_file *binary = open_binary(search, path);

	if (binary) {
		search->build_id = binary->build_id;
		list_debug_links(search, binary, folder_of(search, path));
	}
	list_debug_files(search, path);
	return binary;
}

void search_add_last_resorts(struct search *search, const char *path)
{
	search_add(search, "%s.debug/%s", folder_of(search, path), text_base_name(path));
	if (text_starts_with(path, "/usr/lib/"))
		search_add(search, SYMFS_DEBUG_ROOT "%s", path + strlen("/usr"));
}

void search_destroy(struct search *search)
{
	vector_destroy(&search->paths);
	arena_destroy(&search->arena);
}
