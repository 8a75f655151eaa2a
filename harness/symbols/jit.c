/* JIT maps: lines of start, size and name, which a running program appends to. */
#include "symbols/builder.h"
#include "symbols/host.h"
#include "symbols/load.h"
#include "symbols/symfs.h"
#include "symbols/text_lines.h"

static struct symtab *load_map(const char *path, struct notes *notes)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	struct text_lines lines;
	CLEANUP(error_cleanup) struct error *error = text_lines_read(path, &text, &lines);

	if (error) {
		notes_add(notes, "no JIT symbols: %s", error->message);
		return NULL;
	}
	struct symtab *symtab = symtab_create(false);

	/* A last line without its newline is still being written. */
	for (char *line, *end; (line = text_lines_next(&lines, &end)) && lines.next <= lines.end;) {
		u64 start, size;

		if (!(line = text_lines_hex(line, &start)) || !(line = text_lines_hex(line, &size)))
			continue;
		vector_push(&symtab->entries,
			    (struct symtab_entry){ start, add_saturating(start, size ?: 1),
						   arena_copy(&symtab->arena, line, end - line) });
	}
	return symtab_finish(symtab);
}

static struct symtab *load_from_container(const struct container *container, struct notes *notes)
{
	AUTO_FREE char *inner = memory_format(SYMFS_JIT_FORMAT, container->inner_pid);
	AUTO_FREE char *path = symfs_resolve(container->root, inner);

	return file_exists(path) ? load_map(path, notes) : NULL;
}

struct symtab *symbols_load_jit(const struct symbol_sources *sources, s32 pid)
{
	AUTO_FREE char *path = memory_format(SYMFS_JIT_FORMAT, pid);
	AUTO_FREE char *frozen = sources->symfs ? symfs_path(sources->symfs, path) : NULL;
	struct container container;

	if (host_find_container(sources, pid, &container))
		return load_from_container(&container, sources->notes);
	if (frozen && file_exists(frozen))
		return load_map(frozen, sources->notes);
	return !sources->sealed && file_exists(path) ? load_map(path, sources->notes) : NULL;
}
