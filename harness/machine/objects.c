#include "machine/objects.h"

#include "base/file.h"
#include "base/text.h"
#include "symbols/host.h"

#define KERNEL_NAME "[kernel.kallsyms]"

void objects_create(struct objects *objects, const struct capture *capture,
		    const struct symbol_sources *sources)
{
	*objects = (struct objects){ .capture = capture, .sources = *sources };
	pthread_mutex_init(&objects->load_lock, NULL);
	pthread_cond_init(&objects->has_loaded, NULL);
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
	vector_each(object, &objects->list) {
		if (!object->symtab_borrowed)
			symtab_destroy(object->symtab);
		binary_destroy(object->binary);
	}
	kernel_prefetch_destroy(objects->kernel_prefetch);
	if (objects->kernel_symbols)
		kernel_symbols_destroy(objects->kernel_symbols);
	vector_destroy(&objects->list);
	interner_destroy(&objects->identities);
	symtab_destroy(objects->stored_kernel);
	stored_symbols_destroy(&objects->stored);
	object_files_destroy(&objects->files);
	pthread_mutex_destroy(&objects->load_lock);
	pthread_cond_destroy(&objects->has_loaded);
	arena_destroy(&objects->arena);
}

static u32 intern(struct objects *objects, const struct object *description)
{
	CLEANUP(buffer_destroy) struct buffer identity = { 0 };
	bool file = description->kind == OBJECT_FILE;
	const u64 numbers[] = { description->kind, file ? 0 : description->pid,
				file ? 0 : description->start, file ? 0 : description->size };

	vector_reserve(&identity, KIB / 4);
	buffer_append(&identity, numbers, sizeof(numbers));
	buffer_append(&identity, &description->file, sizeof(description->file));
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

u32 objects_add(struct objects *objects, const struct object *description)
{
	struct object mapped = *description;

	/* Only a file that may still be on disk needs telling apart from others of its path. */
	if (mapped.kind != OBJECT_FILE || *mapped.path != '/' ||
	    text_ends_with(mapped.path, " (deleted)"))
		mapped.file = (struct file_identity){ 0 };
	if (mapped.kind != OBJECT_FILE)
		return intern(objects, &mapped);
	if (!strcmp(mapped.path, "[vdso]"))
		mapped.path = mapped.name = object_files_name_vdso(objects, &mapped);

	u32 number = object_files_find(objects, &mapped) ?: intern(objects, &mapped);
	struct object *object = &objects->list.items[number];

	object->last_pid = mapped.pid;
	if (mapped.executable &&
	    (!object->executable || mapped.file_offset < object->file_offset)) {
		if (object->executable)
			objects_announce_change(objects);
		object->executable = true;
		object->file_offset = mapped.file_offset;
	}
	object_files_add_map(objects, number);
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
	objects_announce_change(objects);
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

static struct kernel_identity whole_kernel_identity(const struct objects *objects)
{
	const struct capture *capture = objects->capture;
	const struct recorded_build_id *recorded = recorded_kernel(capture);
	struct kernel_identity identity = objects->kernel_identity;

	if (recorded)
		identity.path = recorded->path;
	if (recorded && !identity.build_id.size)
		identity.build_id = recorded->id;
	identity.release = capture->release;
	identity.host = capture->host;
	identity.arch = capture->arch;
	return identity;
}

static void complete_kernel_identity(struct objects *objects)
{
	objects->kernel_identity = whole_kernel_identity(objects);
	objects->sources.recorded_on = &objects->kernel_identity;
}

void objects_prefetch_kernel(struct objects *objects)
{
	pthread_mutex_lock(&objects->load_lock);
	if (objects->kernel && !objects->kernel_loaded && !objects->kernel_prefetch)
		objects->kernel_prefetch =
			kernel_prefetch_start(objects->sources, whole_kernel_identity(objects));
	pthread_mutex_unlock(&objects->load_lock);
}

static struct kernel_symbols *kernel_symbols(struct objects *objects)
{
	if (!objects->kernel_loaded) {
		complete_kernel_identity(objects);
		objects->kernel_symbols = kernel_prefetch_load(
			objects->kernel_prefetch, &objects->sources, &objects->kernel_identity);
	}
	objects->kernel_loaded = true;
	return objects->kernel_symbols;
}

static struct symtab *load_stored(struct objects *objects, const struct object *object)
{
	const struct stored_mapping mapping = { object->kind == OBJECT_KERNEL ? KERNEL_NAME
									      : object->path,
						object->start, object->file_offset };

	return stored_symbols_load(&objects->stored, objects->capture, &objects->sources, &mapping);
}

/* A table in the capture is right for certain, so only a source that the user named comes first. */
static struct symtab *load_file(struct objects *objects, struct object *object)
{
	if (!host_is_source(&objects->sources))
		return object_files_load(objects, object) ?: load_stored(objects, object);
	return load_stored(objects, object) ?: object_files_load(objects, object);
}

static struct symtab *load_kernel(struct objects *objects, const struct object *object)
{
	if (!objects->sources.kallsyms)
		objects->stored_kernel = load_stored(objects, object);
	return objects->stored_kernel ?: kernel_symbols_get(kernel_symbols(objects), NULL);
}

static void load_module(struct objects *objects, struct object *object)
{
	if (!objects->sources.kallsyms)
		object->symtab = load_stored(objects, object);
	if (object->symtab)
		return;
	object->symtab = kernel_symbols_get(kernel_symbols(objects), object->name);
	object->symtab_borrowed = object->symtab;
	if (object->symtab)
		object->symtab_bias = object->start;
	else
		object->symtab = load_file(objects, object);
}

static void load(struct objects *objects, struct object *object)
{
	if (!objects->sources.recorded_on)
		complete_kernel_identity(objects);
	switch (object->kind) {
	case OBJECT_FILE:
		object->symtab = load_file(objects, object);
		break;
	case OBJECT_MODULE:
		load_module(objects, object);
		break;
	case OBJECT_KERNEL:
		object->symtab = load_kernel(objects, object);
		object->symtab_borrowed = object->symtab;
		break;
	case OBJECT_JIT:
		object->symtab = symbols_load_jit(&objects->sources, object->pid);
		break;
	default:
		break;
	}
}

static void load_once(struct objects *objects, struct object *object)
{
	pthread_mutex_lock(&objects->load_lock);
	while (object->loading)
		pthread_cond_wait(&objects->has_loaded, &objects->load_lock);
	if (!object->loaded) {
		object->loading = true;
		load(objects, object);
		object->loading = false;
		__atomic_store_n(&object->loaded, true, __ATOMIC_RELEASE);
		pthread_cond_broadcast(&objects->has_loaded);
	}
	pthread_mutex_unlock(&objects->load_lock);
}

struct location objects_settle(struct objects *objects, enum cpu_mode mode,
			       struct location location)
{
	struct location in_kernel = { objects->kernel, location.address };

	if (!location.object && mode == MODE_KERNEL && objects_symbol(objects, in_kernel))
		return in_kernel;
	return location;
}

static inline const struct symtab *symtab_of(struct objects *objects, struct object *object)
{
	if (unlikely(!__atomic_load_n(&object->loaded, __ATOMIC_ACQUIRE)))
		load_once(objects, object);
	return unlikely(object->withdrawn) ? NULL : object->symtab;
}

u32 objects_symbol(struct objects *objects, struct location location)
{
	struct object *object = &objects->list.items[location.object];

	if (object->kind == OBJECT_KSYMBOL)
		return 1;
	const struct symtab *symtab = symtab_of(objects, object);

	return symtab_find(symtab, location.address + object->symtab_bias);
}

struct symbol_range objects_symbol_range(struct objects *objects, struct location location)
{
	struct object *object = &objects->list.items[location.object];

	if (object->kind == OBJECT_KSYMBOL)
		return (struct symbol_range){ 0, UINT64_MAX, 1 };
	const struct symtab *symtab = symtab_of(objects, object);
	const u64 bias = object->symtab_bias;
	const struct symbol_range range = symtab_find_range(symtab, location.address + bias);

	return (struct symbol_range){ range.first - bias, range.last - bias, range.symbol };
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

	if (object->withdrawn)
		return "[unknown]";
	return object->kind == OBJECT_KSYMBOL ? object->name : symtab_name(object->symtab, symbol);
}

/* The symbols come first, as they settle which file was mapped. */
static void seek_binary(struct objects *objects, struct object *object)
{
	load_once(objects, object);
	pthread_mutex_lock(&objects->load_lock);
	if (!object->binary_sought) {
		object->binary = object->kind == OBJECT_KERNEL
					 ? kernel_symbols_open_binary(objects->kernel_symbols,
								      &objects->sources)
					 : object_files_open_binary(objects, object);
		__atomic_store_n(&object->binary_sought, true, __ATOMIC_RELEASE);
	}
	pthread_mutex_unlock(&objects->load_lock);
}

struct binary *objects_binary(struct objects *objects, u32 number)
{
	struct object *object = &objects->list.items[number];

	if (object->kind != OBJECT_FILE && object->kind != OBJECT_MODULE &&
	    object->kind != OBJECT_KERNEL)
		return NULL;
	if (unlikely(!__atomic_load_n(&object->binary_sought, __ATOMIC_ACQUIRE)))
		seek_binary(objects, object);
	return object->withdrawn ? NULL : object->binary;
}

void objects_append_line(struct buffer *out, struct objects *objects, struct location location,
			 struct source_line line, bool full_path)
{
	u32 symbol = line.file ? 0 : objects_symbol(objects, location);

	if (line.file || !location.object) {
		source_line_append(out, line, full_path);
	} else if (symbol) {
		const u64 start = objects_symbol_extent(objects, location.object, symbol).start;

		buffer_append_text(out, objects_symbol_name(objects, location.object, symbol));
		buffer_append_text(out, "+");
		buffer_append_decimal(out, location.address - start);
	} else {
		struct binary *binary = objects_binary(objects, location.object);

		buffer_append_text(out, objects_get(objects, location.object)->name);
		buffer_append_text(out, "[");
		buffer_append_hex(out, binary_link_address(binary, location.address), 1);
		buffer_append_text(out, "]");
	}
}
