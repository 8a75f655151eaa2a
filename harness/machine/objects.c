#include "machine/objects.h"

#include <xxhash.h>

#include "base/file.h"
#include "base/text.h"

#define KERNEL_NAME "[kernel.kallsyms]"

void objects_create(struct objects *objects, const struct capture *capture,
		    const struct symbol_sources *sources)
{
	*objects = (struct objects){ .capture = capture, .sources = *sources };
	vector_push(&objects->list,
		    { OBJECT_ANONYMOUS, .path = "", .name = "[unknown]", .loaded = true });
	if (capture->directory && !sources->kallsyms) {
		char *kept =
			arena_format(&objects->arena, "%s/kcore_dir/kallsyms", capture->directory);

		if (file_exists(kept))
			objects->sources.kallsyms = kept;
	}
}

void objects_destroy(struct objects *objects)
{
	vector_each(object, &objects->list)
		if (!object->symtab_borrowed)
			symtab_destroy(object->symtab);
	if (objects->kernel_symbols)
		kernel_symbols_destroy(objects->kernel_symbols);
	vector_destroy(&objects->list);
	interner_destroy(&objects->identities);
	wordmap_destroy(&objects->recorded_by_path);
	arena_destroy(&objects->arena);
}

u32 objects_add(struct objects *objects, const struct object *description)
{
	CLEANUP(buffer_destroy) struct buffer identity = { 0 };
	const u64 numbers[] = { description->kind, description->pid, description->start,
				description->size };

	vector_reserve(&identity, KIB / 4);
	buffer_append(&identity, numbers, sizeof(numbers));
	buffer_append(&identity, description->build_id.bytes, BUILD_ID_BYTES);
	buffer_append_text(&identity, description->path);
	u32 number = interner_add(&objects->identities, identity.items, identity.count);
	if (number == objects->list.count) {
		struct object *object = vector_push(&objects->list, *description);

		object->path = arena_copy_text(&objects->arena, description->path);
		object->name = arena_copy_text(&objects->arena, description->name);
	}
	return number;
}

static const struct recorded_build_id *recorded_kernel(const struct capture *capture)
{
	vector_each(recorded, &capture->build_ids) {
		const char *name = text_base_name(recorded->path);
		bool module =
			*name == '[' ? !text_starts_with(name, "[kernel.") : !!strstr(name, ".ko");

		if (recorded->mode == MODE_KERNEL && !module && !text_starts_with(name, "bpf_"))
			return recorded;
	}
	return NULL;
}

u32 objects_add_kernel(struct objects *objects, const char *anchor, u64 address)
{
	if (*anchor && address) {
		objects->kernel_identity.anchor = arena_copy_text(&objects->arena, anchor);
		objects->kernel_identity.anchor_address = address;
	}
	if (!objects->kernel) {
		const struct recorded_build_id *recorded = recorded_kernel(objects->capture);
		struct object kernel = { OBJECT_KERNEL, KERNEL_NAME, KERNEL_NAME };

		if (recorded && strstr(recorded->path, "vmlinux"))
			kernel = (struct object){ OBJECT_KERNEL, recorded->path,
						  "[kernel.vmlinux]" };
		objects->kernel = objects_add(objects, &kernel);
	}
	return objects->kernel;
}

/* What the build id table says of a path, for an object whose own record gave no id. */
static void complete_build_id(struct objects *objects, struct object *object)
{
	const struct capture *capture = objects->capture;

	while (objects->recorded_indexed < capture->build_ids.count) {
		const char *path = capture->build_ids.items[objects->recorded_indexed++].path;

		wordmap_set(&objects->recorded_by_path, XXH3_64bits(path, strlen(path)),
			    objects->recorded_indexed);
	}
	u64 place = wordmap_get(&objects->recorded_by_path,
				XXH3_64bits(object->path, strlen(object->path)));
	if (place && !object->build_id.size)
		object->build_id = capture->build_ids.items[place - 1].id;
}

static void complete_kernel_identity(struct objects *objects)
{
	const struct capture *capture = objects->capture;
	const struct recorded_build_id *recorded = recorded_kernel(capture);
	struct kernel_identity *identity = &objects->kernel_identity;

	if (recorded)
		identity->path = recorded->path;
	if (recorded && !identity->build_id.size)
		identity->build_id = recorded->id;
	identity->release = capture->release;
	identity->host = capture->host;
	identity->arch = capture->arch;
	objects->sources.recorded_on = identity;
}

static struct kernel_symbols *kernel_symbols(struct objects *objects)
{
	if (!objects->kernel_loaded) {
		complete_kernel_identity(objects);
		objects->kernel_symbols =
			symbols_load_kernel(&objects->sources, &objects->kernel_identity);
	}
	objects->kernel_loaded = true;
	return objects->kernel_symbols;
}

static void load(struct objects *objects, struct object *object)
{
	object->loaded = true;
	complete_build_id(objects, object);
	if (!objects->sources.recorded_on)
		complete_kernel_identity(objects);
	if (object->kind == OBJECT_KERNEL || object->kind == OBJECT_MODULE) {
		object->symtab =
			kernel_symbols_get(kernel_symbols(objects),
					   object->kind == OBJECT_MODULE ? object->name : NULL);
		object->symtab_borrowed = object->symtab;
		object->symtab_bias = object->symtab ? object->start : 0;
	}
	if (object->kind == OBJECT_JIT)
		object->symtab = symbols_load_jit(&objects->sources, object->pid);
	else if (object->kind == OBJECT_FILE || (object->kind == OBJECT_MODULE && !object->symtab))
		object->symtab =
			symbols_load_file(&objects->sources, object->path, &object->build_id);
}

struct location objects_settle(struct objects *objects, enum cpu_mode mode,
			       struct location location)
{
	struct location in_kernel = { objects->kernel, location.address };

	if (!location.object && mode == MODE_KERNEL && objects_symbol(objects, in_kernel))
		return in_kernel;
	return location;
}

u32 objects_symbol(struct objects *objects, struct location location)
{
	struct object *object = &objects->list.items[location.object];

	if (object->kind == OBJECT_KSYMBOL)
		return 1;
	if (!object->loaded)
		load(objects, object);
	return symtab_find(object->symtab, location.address + object->symtab_bias);
}

struct symbol objects_symbol_extent(const struct objects *objects, u32 number, u32 symbol)
{
	const struct object *object = objects_get(objects, number);

	if (object->kind == OBJECT_KSYMBOL)
		return (struct symbol){ 0, object->size };
	struct symbol extent = symtab_symbol(object->symtab, symbol);
	return (struct symbol){ extent.start - object->symtab_bias,
				extent.end - object->symtab_bias, extent.data };
}

const char *objects_symbol_name(struct objects *objects, u32 number, u32 symbol)
{
	const struct object *object = objects_get(objects, number);

	return object->kind == OBJECT_KSYMBOL ? object->name : symtab_name(object->symtab, symbol);
}
