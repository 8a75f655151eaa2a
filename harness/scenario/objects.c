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
	[SCENARIO_CODE] = { "/usr/bin/", "" },
	[SCENARIO_DATA] = { "//anon" },
	[SCENARIO_JIT] = { "//anon" },
	[SCENARIO_KERNEL] = { "[kernel.kallsyms]" },
	[SCENARIO_MODULE] = { "/lib/modules/", ".ko" },
};

struct build_id scenario_objects_read_build_id(struct parser *parser, const struct yaml *node)
{
	struct span bytes = parser_hex(parser, node);
	struct build_id id = { 0 };

	if (parser_within(parser, node, bytes.size, BUILD_ID_BYTES, "bytes in a build id")) {
		memcpy(id.bytes, bytes.bytes, bytes.size);
		id.size = bytes.size;
	}
	return id;
}

static void add_symbol(struct compiler *compiler, struct scenario_object *object, const char *name,
		       struct symbol symbol)
{
	struct parser *parser = &compiler->parser;
	AUTO_FREE char *qualified = memory_format("%s:%s", object->name, name);
	u64 first = object->start + symbol.start;
	u64 last = object->start + MAX(symbol.end, symbol.start + 1) - 1;

	vector_push(&object->symbols, (struct frozen_symbol){ name, symbol });
	parser_define(parser, name, first, last);
	parser_define(parser, qualified, first, last);
}

/* Gives where the last symbol ends. */
static u64 read_symbols(struct compiler *compiler, struct scenario_object *object)
{
	struct parser *parser = &compiler->parser;
	u64 next = object->kind == SCENARIO_KERNEL ? PAGE : 0, end = 0;

	parser_each(item, parser, parser_list(parser, parser_get(object->node, "symbols"))) {
		const struct yaml *map =
			item->kind == YAML_MAP
				? parser_map(parser, item,
					     KEYS("name", "at", "size", "count", "data", "label"))
				: NULL;
		const char *name =
			parser_text(parser, map ? parser_require(parser, map, "name") : item, "");
		const char *label = parser_text(parser, parser_get(map, "label"), NULL);
		u64 size = parser_number(parser, map, "size", 40, SYMBOL_SIZE);
		u64 count = parser_number(parser, map, "count", 32, 1);
		bool data =
			parser_bool(parser, parser_get(map, "data"), object->kind == SCENARIO_DATA);

		next = parser_number(parser, map, "at", 48, next);
		compiler->symbol_count += count;
		if (!parser_within(parser, item, compiler->symbol_count, SCENARIO_NAME_LIMIT,
				   "symbols") ||
		    !template_charge(compiler, item,
				     count * (3 * strlen(name) + strlen(object->name))))
			break;
		if (label)
			parser_define(parser, label, object->start + next,
				      object->start + next + MAX(size * count, 1) - 1);
		for (u64 i = 0; i < count; i++, next += size)
			add_symbol(compiler, object,
				   parser_get(map, "count")
					   ? arena_format(parser->arena, "%s%" PRIu64, name, i)
					   : name,
				   (struct symbol){ next, next + size, data });
		end = MAX(end, next);
	}
	return end;
}

static void read_names(struct parser *parser, struct scenario_object *object)
{
	const char *const *around = default_paths[object->kind];

	object->path = parser_text(parser, parser_get(object->node, "path"), NULL);
	object->name = parser_text(parser, parser_get(object->node, "name"), NULL);
	if (!object->name)
		object->name = object->path && object->kind != SCENARIO_KERNEL
				       ? text_base_name(object->path)
				       : kind_names[object->kind];
	if (!object->path)
		object->path = around[1] ? arena_format(parser->arena, "%s%s%s", around[0],
							object->name, around[1])
					 : around[0];
}

static void read_build_ids(struct parser *parser, struct scenario_object *object)
{
	const struct yaml *of_file = parser_get(object->node, "file_build_id");

	object->build_id =
		scenario_objects_read_build_id(parser, parser_get(object->node, "build_id"));
	/* A kernel's path is recorded only beside a build id. */
	if (object->kind == SCENARIO_KERNEL && parser_get(object->node, "path") &&
	    !object->build_id.size) {
		struct random random = { XXH64(object->path, strlen(object->path), 0) };

		while (object->build_id.size < BUILD_ID_BYTES)
			object->build_id.bytes[object->build_id.size++] = random_next(&random);
	}
	object->file_build_id =
		of_file ? scenario_objects_read_build_id(parser, of_file) : object->build_id;
}

static bool has_file(const struct scenario_object *object)
{
	return object->kind <= SCENARIO_DATA && *object->path == '/' &&
	       !text_starts_with(object->path, "//");
}

static void read_object(struct compiler *compiler, const struct yaml *node, u64 next_start[])
{
	struct parser *parser = &compiler->parser;
	struct scenario_object *object =
		vector_push(&compiler->objects, (struct scenario_object){ node });

	parser_map(parser, node,
		   KEYS("name", "kind", "path", "start", "size", "offset", "symbols", "build_id",
			"file_build_id", "stub", "mapped", "shared", "major", "minor", "inode",
			"generation", "prot", "flags"));
	object->kind = parser_choice(parser, parser_get(node, "kind"), kind_names);
	read_names(parser, object);
	read_build_ids(parser, object);
	object->stub =
		parser_bool(parser, parser_get(node, "stub"), true) && parser_get(node, "symbols");
	if (interner_add_text(&compiler->object_names, object->name) != compiler->objects.count)
		parser_fail(parser, node, "another object is named '%s'", object->name);

	u64 *next = &next_start[object_in_kernel(object) ? object->kind : SCENARIO_CODE];

	object->start = parser_number(parser, node, "start", 64, *next);
	object->offset = parser_number(parser, node, "offset", 64,
				       object->kind == SCENARIO_KERNEL ? object->start
				       : has_file(object)	       ? PAGE
								       : 0);

	u64 end = read_symbols(compiler, object);

	object->size = parser_number(parser, node, "size", 64, roundup(MAX(end, 1), PAGE));
	if (!parser_get(node, "start"))
		*next += roundup(object->size + 1, OBJECT_ALIGNMENT);
}

void scenario_objects_read(struct compiler *compiler)
{
	struct parser *parser = &compiler->parser;
	u64 next_start[] = { [SCENARIO_CODE] = USER_START,
			     [SCENARIO_KERNEL] = KERNEL_START,
			     [SCENARIO_MODULE] = MODULES_START };

	parser_each(node, parser, parser_list(parser, parser_get(compiler->root, "objects")))
		read_object(compiler, node, next_start);
	/*
	 * Objects and markers become names of addresses too, unless a symbol already has the name.
	 */
	vector_each(object, &compiler->objects)
		if (!interner_find_text(&parser->names, object->name))
			parser_define(parser, object->name, object->start,
				      object->start + MAX(object->size, 1) - 1);
	for (const struct chain_marker *marker = chain_markers; marker->name; marker++)
		if (!interner_find_text(&parser->names, marker->name))
			parser_define(parser, marker->name, marker->value, marker->value);
}

struct scenario_object *scenario_objects_find(struct compiler *compiler, const struct yaml *name)
{
	size_t index = parser_index(&compiler->parser, name, &compiler->object_names, "object");

	return name && !compiler->parser.error ? &compiler->objects.items[index] : NULL;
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
	u64 base = object->kind <= SCENARIO_DATA ? object->offset : object->start, end = base;
	const char *module =
		object->kind == SCENARIO_MODULE ? module_name(arena, object->path) : NULL;

	if (id > set->files.count)
		vector_push(&set->files, (struct symbol_file){ object, pid });

	struct symbol_file *file = &set->files.items[id - 1];

	if (object->kind == SCENARIO_KERNEL)
		vector_push(&file->symbols, (struct frozen_symbol){ "_text", { base, base } });
	vector_each(symbol, &object->symbols) {
		struct symbol moved = { base + symbol->symbol.start, base + symbol->symbol.end,
					symbol->symbol.data };

		vector_push(&file->symbols, (struct frozen_symbol){ symbol->name, moved, module });
		end = MAX(end, moved.end);
	}
	if (object->kind == SCENARIO_KERNEL)
		vector_push(&file->symbols, (struct frozen_symbol){ "_etext", { end, end } });
}

static struct error *freeze(const struct symbol_file *file, const char *folder)
{
	if (object_in_kernel(file->object))
		return freeze_kallsyms(folder, file->symbols.items, file->symbols.count);
	if (file->object->kind == SCENARIO_JIT)
		return freeze_jit(folder, file->pid, file->symbols.items, file->symbols.count);
	return freeze_file(folder, file->object->path, &file->object->file_build_id,
			   file->symbols.items, file->symbols.count, NULL);
}

struct error *scenario_objects_freeze(struct compiler *compiler, const char *folder)
{
	CLEANUP(symbol_files_destroy) struct symbol_files set = { 0 };
	struct arena *arena = compiler->parser.arena;

	vector_each(object, &compiler->objects) {
		if (!object->stub)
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
