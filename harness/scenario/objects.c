/* `objects`: what is mapped, where its symbols lie, and the files that hold them. */
#include <xxhash.h>

#include "base/text.h"
#include "scenario/compiler.h"

enum {
	PAGE = 0x1000,
	SYMBOL_SIZE = 0x100,
	OBJECT_ALIGNMENT = 0x100000,
};

#define USER_START UINT64_C(0x400000)
#define KERNEL_START UINT64_C(0xffffffff81000000)
#define MODULES_START UINT64_C(0xffffffffc0000000)

static const char *const kind_names[] = { "code", "data", "jit", "kernel", "module", NULL };

/* What comes before and after the name, where no path is given. */
static const char *const default_paths[][2] = {
	[OBJECT_CODE] = { "/usr/bin/", "" },
	[OBJECT_DATA] = { "//anon" },
	[OBJECT_JIT] = { "//anon" },
	[OBJECT_KERNEL] = { "[kernel.kallsyms]" },
	[OBJECT_MODULE] = { "/lib/modules/", ".ko" },
};

struct build_id objects_read_build_id(struct source *source, const struct yaml *node)
{
	struct span bytes = source_hex(source, node);
	struct build_id id = { 0 };

	if (source_within(source, node, bytes.size, BUILD_ID_BYTES, "bytes in a build id")) {
		memcpy(id.bytes, bytes.bytes, bytes.size);
		id.size = bytes.size;
	}
	return id;
}

static void add_symbol(struct compiler *compiler, struct scenario_object *object, const char *name,
		       struct symbol symbol)
{
	struct source *source = &compiler->source;
	AUTO_FREE char *qualified = memory_format("%s:%s", object->name, name);
	u64 first = object->start + symbol.start;
	u64 last = object->start + MAX(symbol.end, symbol.start + 1) - 1;

	vector_push(&object->symbols, (struct frozen_symbol){ name, symbol });
	source_define(source, name, first, last);
	source_define(source, qualified, first, last);
}

/* Gives where the last symbol ends. */
static u64 read_symbols(struct compiler *compiler, struct scenario_object *object)
{
	struct source *source = &compiler->source;
	u64 next = object->kind == OBJECT_KERNEL ? PAGE : 0, end = 0;

	source_each(item, source, source_list(source, source_get(object->node, "symbols")))
	{
		const struct yaml *map =
			item->kind == YAML_MAP
				? source_map(source, item,
					     KEYS("name", "at", "size", "count", "data", "label"))
				: NULL;
		const char *name =
			source_text(source, map ? source_require(source, map, "name") : item, "");
		const char *label = source_text(source, source_get(map, "label"), NULL);
		u64 size = source_number(source, map, "size", 40, SYMBOL_SIZE);
		u64 count = source_number(source, map, "count", 32, 1);
		bool data =
			source_bool(source, source_get(map, "data"), object->kind == OBJECT_DATA);

		next = source_number(source, map, "at", 48, next);
		compiler->symbol_count += count;
		if (!source_within(source, item, compiler->symbol_count, SCENARIO_NAME_LIMIT,
				   "symbols"))
			break;
		if (label)
			source_define(source, label, object->start + next,
				      object->start + next + MAX(size * count, 1) - 1);
		for (u64 i = 0; i < count; i++, next += size)
			add_symbol(compiler, object,
				   source_get(map, "count")
					   ? arena_format(source->arena, "%s%" PRIu64, name, i)
					   : name,
				   (struct symbol){ next, next + size, data });
		end = MAX(end, next);
	}
	return end;
}

static void read_names(struct source *source, struct scenario_object *object)
{
	const char *const *around = default_paths[object->kind];

	object->path = source_text(source, source_get(object->node, "path"), NULL);
	object->name = source_text(source, source_get(object->node, "name"), NULL);
	if (!object->name)
		object->name = object->path && object->kind != OBJECT_KERNEL
				       ? text_base_name(object->path)
				       : kind_names[object->kind];
	if (!object->path)
		object->path = around[1] ? arena_format(source->arena, "%s%s%s", around[0],
							object->name, around[1])
					 : around[0];
}

static void read_build_ids(struct source *source, struct scenario_object *object)
{
	const struct yaml *of_file = source_get(object->node, "file_build_id");

	object->build_id = objects_read_build_id(source, source_get(object->node, "build_id"));
	/* A kernel's path is recorded only beside a build id. */
	if (object->kind == OBJECT_KERNEL && source_get(object->node, "path") &&
	    !object->build_id.size) {
		struct random random = { XXH64(object->path, strlen(object->path), 0) };

		while (object->build_id.size < BUILD_ID_BYTES)
			object->build_id.bytes[object->build_id.size++] = random_next(&random);
	}
	object->file_build_id = of_file ? objects_read_build_id(source, of_file) : object->build_id;
}

static bool has_file(const struct scenario_object *object)
{
	return object->kind <= OBJECT_DATA && *object->path == '/' &&
	       !text_starts_with(object->path, "//");
}

static void read_object(struct compiler *compiler, const struct yaml *node, u64 next_start[])
{
	struct source *source = &compiler->source;
	struct scenario_object *object =
		vector_push(&compiler->objects, (struct scenario_object){ node });

	source_map(source, node,
		   KEYS("name", "kind", "path", "start", "size", "offset", "symbols", "build_id",
			"file_build_id", "mapped", "shared", "major", "minor", "inode",
			"generation", "prot", "flags"));
	object->kind = source_choice(source, source_get(node, "kind"), kind_names);
	read_names(source, object);
	read_build_ids(source, object);
	if (interner_add_text(&compiler->object_names, object->name) != compiler->objects.count)
		source_fail(source, node, "another object is named '%s'", object->name);

	u64 *next = &next_start[object_in_kernel(object) ? object->kind : OBJECT_CODE];

	object->start = source_number(source, node, "start", 64, *next);
	object->offset = source_number(source, node, "offset", 64,
				       object->kind == OBJECT_KERNEL ? object->start
				       : has_file(object)	     ? PAGE
								     : 0);

	u64 end = read_symbols(compiler, object);

	object->size = source_number(source, node, "size", 64, roundup(MAX(end, 1), PAGE));
	if (!source_get(node, "start"))
		*next += roundup(object->size + 1, OBJECT_ALIGNMENT);
}

void objects_read(struct compiler *compiler)
{
	struct source *source = &compiler->source;
	u64 next_start[] = { [OBJECT_CODE] = USER_START,
			     [OBJECT_KERNEL] = KERNEL_START,
			     [OBJECT_MODULE] = MODULES_START };

	source_each(node, source, source_list(source, source_get(compiler->root, "objects")))
		read_object(compiler, node, next_start);
	/* A symbol keeps a name that it shares with an object or a marker. */
	vector_each(object, &compiler->objects)
		if (!interner_find_text(&source->names, object->name))
			source_define(source, object->name, object->start,
				      object->start + MAX(object->size, 1) - 1);
	for (const struct chain_marker *marker = chain_markers; marker->name; marker++)
		if (!interner_find_text(&source->names, marker->name))
			source_define(source, marker->name, marker->value, marker->value);
}

struct scenario_object *objects_find(struct compiler *compiler, const struct yaml *name)
{
	size_t index = source_index(&compiler->source, name, &compiler->object_names, "object");

	return name && !compiler->source.error ? &compiler->objects.items[index] : NULL;
}

/* The symbols of one file to be written, which several objects may share. */
struct symbol_file {
	const struct scenario_object *object;
	s32 pid;
	struct VECTOR(struct frozen_symbol) symbols;
};

struct symbol_files {
	struct interner names;
	struct VECTOR(struct symbol_file) files;
};

static void symbol_files_destroy(struct symbol_files *set)
{
	vector_each(file, &set->files)
		vector_destroy(&file->symbols);
	vector_destroy(&set->files);
	interner_destroy(&set->names);
}

/* As kallsyms has it: snd-hda.ko.xz is [snd_hda]. */
static const char *module_name(struct arena *arena, const char *path)
{
	const char *base = text_base_name(path);
	char *name = arena_format(arena, "[%.*s]", (int)strcspn(base, "."), base);

	for (char *dash = name; (dash = strchr(dash, '-'));)
		*dash = '_';
	return *base == '[' ? base : name;
}

static void gather(struct arena *arena, struct symbol_files *set,
		   const struct scenario_object *object, const char *file_name, s32 pid)
{
	size_t id = interner_add_text(&set->names, file_name);
	u64 base = object->kind <= OBJECT_DATA ? object->offset : object->start, end = base;
	const char *module =
		object->kind == OBJECT_MODULE ? module_name(arena, object->path) : NULL;

	if (id > set->files.count)
		vector_push(&set->files, (struct symbol_file){ object, pid });

	struct symbol_file *file = &set->files.items[id - 1];

	if (object->kind == OBJECT_KERNEL)
		vector_push(&file->symbols, (struct frozen_symbol){ "_text", { base, base } });
	vector_each(symbol, &object->symbols) {
		struct symbol moved = { base + symbol->symbol.start, base + symbol->symbol.end,
					symbol->symbol.data };

		vector_push(&file->symbols, (struct frozen_symbol){ symbol->name, moved, module });
		end = MAX(end, moved.end);
	}
	if (object->kind == OBJECT_KERNEL)
		vector_push(&file->symbols, (struct frozen_symbol){ "_etext", { end, end } });
}

static struct error *freeze(const struct symbol_file *file, const char *folder)
{
	if (object_in_kernel(file->object))
		return freeze_kallsyms(folder, file->symbols.items, file->symbols.count);
	if (file->object->kind == OBJECT_JIT)
		return freeze_jit(folder, file->pid, file->symbols.items, file->symbols.count);
	return freeze_file(folder, file->object->path, &file->object->file_build_id,
			   file->symbols.items, file->symbols.count);
}

struct error *objects_freeze(struct compiler *compiler, const char *folder)
{
	CLEANUP(symbol_files_destroy) struct symbol_files set = { 0 };
	struct arena *arena = compiler->source.arena;

	vector_each(object, &compiler->objects) {
		if (!source_get(object->node, "symbols"))
			continue;
		if (object_in_kernel(object))
			gather(arena, &set, object, "kallsyms", 0);
		else if (has_file(object))
			gather(arena, &set, object, object->path, 0);
		vector_each(pid, &object->pids)
			gather(arena, &set, object, arena_format(arena, "%" PRIu64, *pid), *pid);
	}
	vector_each(file, &set.files)
		TRY(freeze(file, folder));
	return NULL;
}
