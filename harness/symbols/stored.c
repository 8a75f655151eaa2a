#include "symbols/stored.h"

#include "symbols/builder.h"

#define PAGE_BYTES 4096

static void index_files(struct stored_symbols *stored, const struct capture *capture,
			struct notes *notes)
{
	struct simpleperf_files files = simpleperf_list_files(capture);

	for (struct simpleperf_file file; simpleperf_next_file(&files, &file);)
		if (interner_add(&stored->paths, file.path.bytes, file.path.size) >
		    stored->files.count)
			vector_push(&stored->files, file);
	/* Another recorder may use the feature's number for something else. */
	if (files.cursor.failed && capture->features[SIMPLEPERF_FEATURE_META_INFO].present)
		notes_add(notes, "%s: simpleperf's symbol tables are malformed after the first %zu",
			  capture->path, stored->files.count);
	stored->indexed = true;
}

/* What to add to a stored address to get the one that lookups use. */
static u64 find_shift(const struct simpleperf_file *file, const struct stored_mapping *mapping,
		      u64 address)
{
	bool has_offset = file->code_offset != SIMPLEPERF_NO_OFFSET;

	/* A module's symbols are from kallsyms if the recorder could not read its file. */
	if (file->type == SIMPLEPERF_MODULE && address >= mapping->start)
		return -mapping->start;
	if (file->type == SIMPLEPERF_MODULE)
		return has_offset ? file->code_offset - file->code_address : 0;
	if (file->type != SIMPLEPERF_ELF)
		return 0;
	if (has_offset)
		return file->code_offset - file->code_address;
	return mapping->code_offset - (file->code_address - file->code_address % PAGE_BYTES);
}

struct symtab *stored_symbols_load(struct stored_symbols *stored, const struct capture *capture,
				   const struct symbol_sources *sources,
				   const struct stored_mapping *mapping)
{
	if (sources->as_perf)
		return NULL;
	if (!stored->indexed)
		index_files(stored, capture, sources->notes);
	u32 id = interner_find_text(&stored->paths, mapping->path);

	if (!id || stored->files.items[id - 1].type > SIMPLEPERF_DEX)
		return NULL;
	struct simpleperf_file file = stored->files.items[id - 1];
	struct symtab *symtab =
		symtab_create(file.type == SIMPLEPERF_ELF && !sources->keep_mangled);

	/* Only the symbols that were hit are stored, so none may grow to reach the next. */
	for (struct simpleperf_symbol symbol; simpleperf_next_symbol(&file, &symbol);) {
		u64 start = symbol.start + find_shift(&file, mapping, symbol.start);

		if (symbol.name.size)
			vector_push(&symtab->entries,
				    (struct symtab_entry){
					    start, add_saturating(start, symbol.size ?: 1),
					    arena_copy(&symtab->arena, symbol.name.bytes,
						       symbol.name.size) });
	}
	return symtab_finish(symtab);
}

void stored_symbols_destroy(struct stored_symbols *stored)
{
	interner_destroy(&stored->paths);
	vector_destroy(&stored->files);
}
