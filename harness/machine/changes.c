#include "machine/changes.h"

#include "base/text.h"
#include "format/decode.h"

/* Each walks over all modules. A real capture has one. */
#define KERNEL_MAP_LIMIT 64

#define KERNEL_PREFIX "[kernel.kallsyms"
#define ENTRY_TRAMPOLINE "__entry_SYSCALL_64_trampoline"

struct mapping {
	s32 pid, tid;
	struct map map;
	struct object object;
	bool executable, huge;
	struct buffer path, name;
};

static u64 last_address(u64 start, u64 size)
{
	return add_saturating(start, size - 1);
}

static void set_path(struct mapping *mapping, struct span path)
{
	buffer_append(&mapping->path, path.bytes, path.size);
	mapping->object.path = buffer_text(&mapping->path);
}

static void describe_mapping(struct mapping *mapping, const struct mmap_record *mmap)
{
	mapping->pid = mmap->pid;
	mapping->tid = mmap->tid;
	mapping->map = (struct map){ mmap->start,
				     mmap->size,
				     mmap->file_offset,
				     .inode = mmap->inode,
				     .generation = mmap->generation,
				     .major = mmap->major,
				     .minor = mmap->minor,
				     .shared = mmap->shared,
				     .access = mmap->access,
				     .has_inode = mmap->has_inode,
				     .has_build_id = mmap->has_build_id };
	mapping->executable = mmap->executable;
	mapping->huge = mmap->huge;
	mapping->object.build_id = mmap->build_id;
	set_path(mapping, mmap->path);
	mapping->object.name = text_base_name(mapping->object.path);
}

static void mapping_destroy(struct mapping *mapping)
{
	buffer_destroy(&mapping->path);
	buffer_destroy(&mapping->name);
}

static u32 lay_over(struct machine *machine, u32 space, struct mapping *mapping)
{
	struct map *map = &mapping->map;

	if (!map->size)
		return space;
	map->object = objects_add(&machine->objects, &mapping->object);
	return spaces_change(&machine->spaces, space, map->start,
			     last_address(map->start, map->size), map);
}

bool changes_path_is_anonymous(const char *path)
{
	static const char *const prefixes[] = { "/dev/zero", "/anon_hugepage", "[stack", "/SYSV" };

	for (size_t i = 0; i < ARRAY_SIZE(prefixes); i++)
		if (text_starts_with(path, prefixes[i]))
			return true;
	return !strcmp(path, "//anon") || !strcmp(path, "[heap]");
}

static void map_for_user(struct machine *machine, struct mapping *mapping, u64 version)
{
	struct thread_view view =
		threads_view(&machine->threads, mapping->pid, mapping->tid, version);
	struct object *object = &mapping->object;
	struct map *map = &mapping->map;

	if (!mapping->huge && !changes_path_is_anonymous(object->path)) {
		object->kind = OBJECT_FILE;
		object->pid = mapping->pid;
		object->start = map->start;
		object->file = (struct file_identity){ map->major, map->minor, map->inode,
						       map->generation };
		object->executable = mapping->executable;
		object->file_offset = map->file_offset;
		map->bias = map->start - (strcmp(object->path, "[vdso]") ? map->file_offset : 0);
	} else if (mapping->executable && threads_get(&machine->threads, view.thread)->pid) {
		object->kind = OBJECT_JIT;
		object->pid = threads_get(&machine->threads, view.thread)->pid;
		mapping->path.count = 0;
		buffer_format(&mapping->path, "/tmp/perf-%d.map", object->pid);
		buffer_format(&mapping->name, "[JIT] tid %d", object->pid);
		object->path = buffer_text(&mapping->path);
		object->name = buffer_text(&mapping->name);
	} else {
		object->kind = OBJECT_ANONYMOUS;
	}
	threads_set_space(&machine->threads, view.thread, lay_over(machine, view.space, mapping),
			  version);
}

/* "/lib/snd-hda.ko.xz" is "[snd_hda]". */
static const char *name_module(struct mapping *mapping)
{
	static const char *const endings[] = { ".ko", ".ko.gz", ".ko.xz" };
	const char *base = mapping->object.name;

	if (*base == '[')
		return base;
	for (size_t i = 0; i < ARRAY_SIZE(endings); i++)
		if (text_ends_with(base, endings[i]))
			buffer_format(&mapping->name, "[%.*s]",
				      (int)(strlen(base) - strlen(endings[i])), base);
	if (!mapping->name.count)
		buffer_append_text(&mapping->name, base);
	vector_each(c, &mapping->name)
		*c = *c == '-' ? '_' : *c;
	return buffer_text(&mapping->name);
}

/* Old recorders let the kernel's range span the modules', so the kernel takes only the gaps. */
static void map_kernel(struct machine *machine, struct mapping *mapping)
{
	struct map *map = &mapping->map;
	const char *bracket = strchr(mapping->object.path, ']');
	u64 last = last_address(map->start, map->size);
	struct space_hit hit;

	map->object =
		objects_add_kernel(&machine->objects, bracket ? bracket + 1 : "", map->file_offset);
	if (mapping->object.build_id.size)
		machine->objects.kernel_identity.build_id = mapping->object.build_id;
	if (++machine->kernel_maps > KERNEL_MAP_LIMIT)
		return;
	for (u64 address = map->start;; address = hit.last + 1) {
		spaces_search(&machine->spaces, machine->kernel_space, address, &hit);
		if (!hit.map)
			machine->kernel_space =
				spaces_change(&machine->spaces, machine->kernel_space, address,
					      MIN(hit.last, last), map);
		if (hit.last >= last)
			break;
	}
}

/* x86's page table isolation gave each CPU an alias of the kernel code at the map's offset. */
static void map_trampoline(struct machine *machine, struct map *map)
{
	map->object = machine->objects.kernel;
	map->bias = map->start - map->file_offset;
	if (map->object && map->size)
		machine->kernel_space =
			spaces_change(&machine->spaces, machine->kernel_space, map->start,
				      last_address(map->start, map->size), map);
}

static void map_for_kernel(struct machine *machine, struct mapping *mapping)
{
	struct object *object = &mapping->object;

	if (text_starts_with(object->path, KERNEL_PREFIX)) {
		map_kernel(machine, mapping);
	} else if (!strcmp(object->path, ENTRY_TRAMPOLINE)) {
		map_trampoline(machine, &mapping->map);
	} else if (*object->path == '/' || *object->path == '[') {
		object->kind = OBJECT_MODULE;
		object->name = name_module(mapping);
		object->start = mapping->map.bias = mapping->map.start;
		object->size = mapping->map.size;
		machine->kernel_space = lay_over(machine, machine->kernel_space, mapping);
	}
}

static void apply_mmap(struct machine *machine, struct mmap_record mmap, u64 version)
{
	CLEANUP(mapping_destroy) struct mapping mapping = { 0 };

	describe_mapping(&mapping, &mmap);
	if (mmap.mode == MODE_KERNEL)
		map_for_kernel(machine, &mapping);
	else if (mmap.mode != MODE_GUEST_KERNEL && mmap.mode != MODE_GUEST_USER)
		map_for_user(machine, &mapping, version);
}

static void apply_ksymbol(struct machine *machine, struct ksymbol_record ksymbol)
{
	CLEANUP(mapping_destroy) struct mapping mapping = { .object.kind = OBJECT_KSYMBOL };
	struct space_hit hit;

	mapping.object.start = mapping.map.start = mapping.map.bias = ksymbol.start;
	mapping.object.size = mapping.map.size = ksymbol.size;
	mapping.object.out_of_line = ksymbol.out_of_line;
	set_path(&mapping, ksymbol.name);
	mapping.object.name = mapping.object.path;

	spaces_search(&machine->spaces, machine->kernel_space, ksymbol.start, &hit);
	if (!ksymbol.unregister && !hit.map)
		machine->kernel_space = lay_over(machine, machine->kernel_space, &mapping);
	else if (ksymbol.unregister &&
		 objects_get(&machine->objects, hit.object)->kind == OBJECT_KSYMBOL)
		machine->kernel_space = spaces_change(&machine->spaces, machine->kernel_space,
						      hit.first, hit.last, NULL);
}

static void apply_comm(struct threads *threads, struct comm_record comm, u64 version)
{
	threads_rename(threads, threads_view(threads, comm.pid, comm.tid, version).thread,
		       comm.name, version);
}

static void apply_fork(struct threads *threads, struct task_record task, u64 version)
{
	const struct fork fork = { task.pid, task.parent_pid, task.tid, task.parent_tid,
				   .copy_maps = !task.synthesized };

	threads_fork(threads, &fork, version);
}

static void apply_exit(struct threads *threads, struct task_record task, u64 version)
{
	threads_forget(threads, task.tid, version);
}

static void apply_namespaces(struct machine *machine, struct namespaces_record record, u64 version)
{
	struct threads *threads = &machine->threads;

	threads_set_cgroup_namespace(
		threads, threads_view(threads, record.pid, record.tid, version).thread,
		cgroups_add_namespace(&machine->cgroups, record.cgroup), version);
}

void changes_apply(struct machine *machine, const struct record *record, u64 version)
{
	const bool swapped = machine->capture->swapped;

	switch (record->type) {
	case RECORD_MMAP:
	case RECORD_MMAP2:
		apply_mmap(machine, decode_mmap(record, swapped), version);
		break;
	case RECORD_KSYMBOL:
		apply_ksymbol(machine, decode_ksymbol(record, swapped));
		break;
	case RECORD_CGROUP:
		cgroups_add(&machine->cgroups, decode_cgroup(record, swapped));
		break;
	case RECORD_NAMESPACES:
		apply_namespaces(machine, decode_namespaces(record, swapped), version);
		break;
	case RECORD_COMM:
		apply_comm(&machine->threads, decode_comm(record, swapped), version);
		break;
	case RECORD_FORK:
		apply_fork(&machine->threads, decode_task(record, swapped), version);
		break;
	case RECORD_EXIT:
		apply_exit(&machine->threads, decode_task(record, swapped), version);
		break;
	default:
		break;
	}
}

struct error *changes_check_limits(const struct machine *machine)
{
	const struct threads *threads = &machine->threads;

	if (machine->kernel_maps > KERNEL_MAP_LIMIT)
		return error_create(
			ERROR_LIMIT,
			"%s: the kernel is mapped more often than the limit of %d times",
			machine->capture->path, KERNEL_MAP_LIMIT);
	if (machine->objects.list.count > BIT(OBJECT_BITS))
		return error_create(ERROR_LIMIT,
				    "%s: more mapped objects than the limit of %" PRIu64,
				    machine->capture->path, BIT(OBJECT_BITS));
	if (MAX(threads->list.count, threads->names.entries.count) >= COMM_PENDING)
		return error_create(ERROR_LIMIT, "%s: more threads or names than the limit of %u",
				    machine->capture->path, COMM_PENDING);
	return NULL;
}
