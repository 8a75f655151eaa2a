#include "symbols/debug_info.h"

#include <dwarf.h>
#include <sys/stat.h>
#include <xxhash.h>

#include "base/arena.h"
#include "base/text.h"
#include "base/wordmap.h"
#include "symbols/demangle.h"
#include "symbols/range_map.h"

/* Entries that lie deeper are passed over. Optimised Rust reaches about 100. */
#define DEEPEST_ENTRY 1024

/* A function, or an inlined call in one. */
struct scope {
	struct inlined_call call; /* first, so that a call leads to its scope. Named on first use */
	Dwarf_Die entry;
	u32 unit; /* its index */
	bool inlined;
};

struct unit {
	Dwarf_Die entry; /* of a split unit, the skeleton: that has the line table */
	bool has_read_scopes;
	struct range_map scopes; /* an inner scope has a greater number than those around it */
};

struct debug_info {
	struct debug_info_options options;
	struct VECTOR(struct unit) units;
	struct range_map units_by_address;    /* counted from the end, so that the first wins */
	struct VECTOR(struct scope *) scopes; /* by number - 1 */
	struct wordmap first_calls;	      /* from the address of a raw name to a call of it */
	struct arena arena;
};

/* False if the entry has no code. Linkers move what they discard to address 0. */
static bool add_ranges(struct range_map *map, Dwarf_Die *entry, u32 number)
{
	size_t before = map->count;
	Dwarf_Addr base, start, end;

	for (ptrdiff_t at = 0; (at = dwarf_ranges(entry, at, &base, &start, &end)) > 0;)
		if (start && start < end)
			range_map_add(map, start, end, number);
	return map->count > before;
}

struct debug_info *debug_info_create(Dwarf *dwarf, struct debug_info_options options)
{
	struct debug_info *info = memory_allocate(1, sizeof(*info));
	Dwarf_Die entry;
	u8 type;

	info->options = options;
	for (Dwarf_CU *unit = NULL;
	     !dwarf_get_units(dwarf, unit, &unit, NULL, &type, &entry, NULL);)
		if (entry.addr && (type == DW_UT_compile || type == DW_UT_skeleton))
			vector_push(&info->units, { entry });
	for (size_t i = 0; i < info->units.count; i++)
		add_ranges(&info->units_by_address, &info->units.items[i].entry,
			   info->units.count - i);
	range_map_finish(&info->units_by_address);
	return info;
}

void debug_info_destroy(struct debug_info *info)
{
	if (!info)
		return;
	vector_each(unit, &info->units)
		vector_destroy(&unit->scopes);
	vector_destroy(&info->units);
	vector_destroy(&info->units_by_address);
	vector_destroy(&info->scopes);
	wordmap_destroy(&info->first_calls);
	arena_destroy(&info->arena);
	free(info);
}

static struct unit *find_unit(struct debug_info *info, u64 address)
{
	u32 number = range_map_find(&info->units_by_address, address);

	return number ? &info->units.items[info->units.count - number] : NULL;
}

/* NULL if the entry, and those that it refers to, lack the attribute. */
static const char *text_of(Dwarf_Die *entry, unsigned name)
{
	Dwarf_Attribute attribute;

	return dwarf_formstring(dwarf_attr_integrate(entry, name, &attribute));
}

static struct source_line make_line(const char *file, u32 number)
{
	return (struct source_line){ file, file ? number : 0 };
}

struct source_line debug_info_line(struct debug_info *info, u64 address)
{
	struct unit *unit = find_unit(info, address);
	Dwarf_Line *row = unit ? dwarf_getsrc_die(&unit->entry, address) : NULL;
	int number;

	if (!row || dwarf_lineno(row, &number))
		return (struct source_line){ 0 };
	return make_line(dwarf_linesrc(row, NULL, NULL), number);
}

static bool may_hold_code(int tag)
{
	switch (tag) {
	case DW_TAG_lexical_block:
	case DW_TAG_try_block:
	case DW_TAG_catch_block:
	case DW_TAG_namespace:
	case DW_TAG_module:
	case DW_TAG_class_type:
	case DW_TAG_structure_type:
	case DW_TAG_union_type:
	case DW_TAG_subprogram:
	case DW_TAG_inlined_subroutine:
		return true;
	default:
		return false;
	}
}

/* NULL if the entry has no code. `outer` is NULL for a function. */
static struct scope *add_scope(struct debug_info *info, struct unit *unit, Dwarf_Die *entry,
			       const struct scope *outer)
{
	if (!add_ranges(&unit->scopes, entry, info->scopes.count + 1))
		return NULL;
	struct scope *scope = arena_allocate(&info->arena, 1, sizeof(*scope));

	*scope = (struct scope){ { .outer = outer && outer->inlined ? &outer->call : NULL },
				 *entry,
				 unit - info->units.items,
				 outer };
	return *vector_push(&info->scopes, scope);
}

struct scope_reader {
	struct debug_info *info;
	struct unit *unit;
	const void *last; /* entry: damaged sibling links could lead to one again and again */
};

static void read_children(struct scope_reader *reader, Dwarf_Die *parent, const struct scope *outer,
			  unsigned depth)
{
	Dwarf_Die entry;

	if (depth == DEEPEST_ENTRY || dwarf_child(parent, &entry))
		return;
	do {
		const struct scope *scope = outer;
		int tag = dwarf_tag(&entry);

		if (entry.addr <= reader->last)
			return;
		reader->last = entry.addr;
		if (tag == DW_TAG_subprogram)
			scope = add_scope(reader->info, reader->unit, &entry, NULL);
		else if (tag == DW_TAG_inlined_subroutine && outer)
			scope = add_scope(reader->info, reader->unit, &entry, outer) ?: outer;
		if (may_hold_code(tag))
			read_children(reader, &entry, scope, depth + 1);
	} while (!dwarf_siblingof(&entry, &entry));
}

/*
 * libdw opens the file of a split unit by itself, in two places. It must not wait on a FIFO, nor
 * read this host's files when only a symfs is to be used.
 */
static bool may_open_split_unit(const struct debug_info *info, Dwarf_Die *skeleton)
{
	const char *path = info->options.path, *folder = text_of(skeleton, DW_AT_comp_dir) ?: "";
	Dwarf_Attribute attribute;
	const char *name =
		dwarf_formstring(dwarf_attr(skeleton, DW_AT_dwo_name, &attribute)
					 ?: dwarf_attr(skeleton, DW_AT_GNU_dwo_name, &attribute));
	struct stat beside = { 0 }, compiled = { 0 };

	if (!name)
		return false;
	int root = *name == '/' ? 0 : (int)(text_base_name(path) - path);
	AUTO_FREE char *first = memory_format("%.*s%s", root, path, name);
	AUTO_FREE char *second =
		memory_format("%.*s%s/%s", *folder == '/' ? 0 : root, path, folder, name);

	if ((!stat(first, &beside) && !S_ISREG(beside.st_mode)) ||
	    (!stat(second, &compiled) && !S_ISREG(compiled.st_mode)))
		return false;
	return info->options.uses_host || (*name != '/' && beside.st_mode);
}

static void read_scopes(struct debug_info *info, struct unit *unit)
{
	struct scope_reader reader = { info, unit };
	Dwarf_Die root = unit->entry;
	u8 type = 0;

	unit->has_read_scopes = true;
	dwarf_cu_info(root.cu, NULL, &type, NULL, NULL, NULL, NULL, NULL);
	if (type == DW_UT_skeleton && may_open_split_unit(info, &unit->entry))
		dwarf_cu_info(root.cu, NULL, NULL, NULL, &root, NULL, NULL, NULL);
	if (root.addr)
		read_children(&reader, &root, NULL, 0);
	range_map_finish(&unit->scopes);
}

static void name_call(struct debug_info *info, struct scope *scope)
{
	struct inlined_call *call = &scope->call;
	const char *raw = text_of(&scope->entry, DW_AT_linkage_name)
				  ?: text_of(&scope->entry, DW_AT_MIPS_linkage_name)
				  ?: text_of(&scope->entry, DW_AT_name)
				  ?: "??";
	const struct inlined_call *first =
		(const void *)(uintptr_t)wordmap_get(&info->first_calls, (uintptr_t)raw);

	call->raw_name = raw;
	if (first) {
		call->name = first->name;
		call->name_hash = first->name_hash;
		return;
	}
	call->name = info->options.demangles ? demangle(raw, &info->arena) : raw;
	call->name_hash = XXH3_64bits(call->name, strlen(call->name));
	wordmap_set(&info->first_calls, (uintptr_t)raw, (uintptr_t)call);
}

const struct inlined_call *debug_info_inlined(struct debug_info *info, u64 address)
{
	struct unit *unit = find_unit(info, address);

	if (unit && !unit->has_read_scopes)
		read_scopes(info, unit);
	u32 number = unit ? range_map_find(&unit->scopes, address) : 0;
	if (!number || !info->scopes.items[number - 1]->inlined)
		return NULL;

	const struct inlined_call *innermost = &info->scopes.items[number - 1]->call;
	for (const struct inlined_call *call = innermost; call && !call->name; call = call->outer)
		name_call(info, (struct scope *)call);
	return innermost;
}

struct source_line debug_info_call_site(struct debug_info *info, const struct inlined_call *call)
{
	struct scope *scope = (struct scope *)call;
	struct unit *unit = &info->units.items[scope->unit];
	Dwarf_Attribute attribute;
	Dwarf_Word file, number = 0;
	Dwarf_Files *files;

	if (dwarf_formudata(dwarf_attr(&scope->entry, DW_AT_call_file, &attribute), &file) ||
	    dwarf_getsrcfiles(&unit->entry, &files, NULL))
		return (struct source_line){ 0 };
	dwarf_formudata(dwarf_attr(&scope->entry, DW_AT_call_line, &attribute), &number);
	return make_line(dwarf_filesrc(files, file, NULL, NULL), number);
}
