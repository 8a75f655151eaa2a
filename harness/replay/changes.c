#include "replay/changes.h"

#include "base/text.h"

/* As the recorded kernel defines them, whatever this host does. */
enum {
	RECORDED_PROT_EXEC = 4,
	RECORDED_MAP_SHARED = 1,
	RECORDED_MAP_HUGETLB = 0x40000,
	KSYMBOL_UNREGISTER = 1,
};

/* Each walks over all modules. A real capture has one. */
#define KERNEL_MAP_LIMIT 64

#define KERNEL_PREFIX "[kernel.kallsyms"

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

static void read_file_identity(struct mapping *mapping, struct cursor *body, bool build_id)
{
	struct map *map = &mapping->map;

	map->has_build_id = build_id;
	if (build_id) {
		struct build_id *id = &mapping->object.build_id;
		const u8 *field = cursor_take(body, 1, sizeof(u32) + BUILD_ID_BYTES);

		id->size = MIN(field[0], BUILD_ID_BYTES);
		memcpy(id->bytes, field + sizeof(u32), id->size);
	} else {
		map->major = cursor_u32(body);
		map->minor = cursor_u32(body);
		map->inode = cursor_u64(body);
		map->generation = cursor_u64(body);
	}
	mapping->executable = cursor_u32(body) & RECORDED_PROT_EXEC;
	u32 flags = cursor_u32(body);
	map->shared = flags & RECORDED_MAP_SHARED;
	mapping->huge = flags & RECORDED_MAP_HUGETLB;
}

static void read_mapping(struct mapping *mapping, const struct record *record, struct cursor *body)
{
	mapping->pid = (s32)cursor_u32(body);
	mapping->tid = (s32)cursor_u32(body);
	mapping->map.start = cursor_u64(body);
	mapping->map.size = cursor_u64(body);
	mapping->map.file_offset = cursor_u64(body);
	mapping->executable = !(record->misc & MISC_MMAP_DATA);
	if (record->type == RECORD_MMAP2)
		read_file_identity(mapping, body, record->misc & MISC_MMAP_BUILD_ID);
	struct span path = cursor_text(body, cursor_left(body));
	buffer_append(&mapping->path, path.bytes, path.size);
	mapping->object.path = buffer_text(&mapping->path);
	mapping->object.name = text_base_name(mapping->object.path);
}

static void mapping_destroy(struct mapping *mapping)
{
	buffer_destroy(&mapping->path);
	buffer_destroy(&mapping->name);
}

static u32 lay_over(struct replay *replay, u32 space, struct mapping *mapping)
{
	struct map *map = &mapping->map;

	if (!map->size)
		return space;
	map->object = objects_add(&replay->objects, &mapping->object);
	return spaces_change(&replay->spaces, space, map->start,
			     last_address(map->start, map->size), map);
}

static bool is_anonymous(const char *path)
{
	static const char *const prefixes[] = { "/dev/zero", "/anon_hugepage", "[stack", "/SYSV" };

	for (size_t i = 0; i < ARRAY_SIZE(prefixes); i++)
		if (text_starts_with(path, prefixes[i]))
			return true;
	return !strcmp(path, "//anon") || !strcmp(path, "[heap]");
}

static void map_for_user(struct replay *replay, struct mapping *mapping, u64 version)
{
	struct thread_view view =
		threads_view(&replay->threads, mapping->pid, mapping->tid, version);
	struct object *object = &mapping->object;
	struct map *map = &mapping->map;

	if (!mapping->huge && !is_anonymous(object->path)) {
		object->kind = OBJECT_FILE;
		object->pid = mapping->pid;
		object->start = map->start;
		object->file = (struct file_identity){ map->major, map->minor, map->inode,
						       map->generation };
		object->executable = mapping->executable;
		object->file_offset = map->file_offset;
		map->bias = map->start - (strcmp(object->path, "[vdso]") ? map->file_offset : 0);
	} else if (mapping->executable) {
		object->kind = OBJECT_JIT;
		object->pid = threads_get(&replay->threads, view.thread)->pid;
		mapping->path.count = 0;
		buffer_format(&mapping->path, "/tmp/perf-%d.map", object->pid);
		buffer_format(&mapping->name, "[JIT] tid %d", object->pid);
		object->path = buffer_text(&mapping->path);
		object->name = buffer_text(&mapping->name);
	} else {
		object->kind = OBJECT_ANONYMOUS;
	}
	threads_set_space(&replay->threads, view.thread, lay_over(replay, view.space, mapping),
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
static void map_kernel(struct replay *replay, struct mapping *mapping)
{
	struct map *map = &mapping->map;
	const char *bracket = strchr(mapping->object.path, ']');
	u64 last = last_address(map->start, map->size);
	struct space_hit hit;

	map->object =
		objects_add_kernel(&replay->objects, bracket ? bracket + 1 : "", map->file_offset);
	if (mapping->object.build_id.size)
		replay->objects.kernel_identity.build_id = mapping->object.build_id;
	if (++replay->kernel_maps > KERNEL_MAP_LIMIT)
		return;
	for (u64 address = map->start;; address = hit.last + 1) {
		spaces_search(&replay->spaces, replay->kernel_space, address, &hit);
		if (!hit.map)
			replay->kernel_space = spaces_change(&replay->spaces, replay->kernel_space,
							     address, MIN(hit.last, last), map);
		if (hit.last >= last)
			break;
	}
}

static void map_for_kernel(struct replay *replay, struct mapping *mapping)
{
	struct object *object = &mapping->object;

	if (text_starts_with(object->path, KERNEL_PREFIX)) {
		map_kernel(replay, mapping);
	} else if (*object->path == '/' || *object->path == '[') {
		object->kind = OBJECT_MODULE;
		object->name = name_module(mapping);
		object->start = mapping->map.bias = mapping->map.start;
		object->size = mapping->map.size;
		replay->kernel_space = lay_over(replay, replay->kernel_space, mapping);
	}
}

static void apply_mmap(struct replay *replay, const struct record *record, struct cursor *body,
		       u64 version)
{
	CLEANUP(mapping_destroy) struct mapping mapping = { 0 };
	enum cpu_mode mode = record->misc & MISC_MODE;

	read_mapping(&mapping, record, body);
	if (mode == MODE_KERNEL)
		map_for_kernel(replay, &mapping);
	else if (mode != MODE_GUEST_KERNEL && mode != MODE_GUEST_USER)
		map_for_user(replay, &mapping, version);
}

static void apply_ksymbol(struct replay *replay, struct cursor *body)
{
	CLEANUP(mapping_destroy) struct mapping mapping = { .object.kind = OBJECT_KSYMBOL };
	struct space_hit hit;

	mapping.object.start = mapping.map.start = mapping.map.bias = cursor_u64(body);
	mapping.object.size = mapping.map.size = cursor_u32(body);
	cursor_u16(body);
	bool unregister = cursor_u16(body) & KSYMBOL_UNREGISTER;
	struct span name = cursor_text(body, cursor_left(body));
	buffer_append(&mapping.path, name.bytes, name.size);
	mapping.object.name = mapping.object.path = buffer_text(&mapping.path);

	spaces_search(&replay->spaces, replay->kernel_space, mapping.map.start, &hit);
	if (!unregister && !hit.map)
		replay->kernel_space = lay_over(replay, replay->kernel_space, &mapping);
	else if (unregister && objects_get(&replay->objects, hit.object)->kind == OBJECT_KSYMBOL)
		replay->kernel_space = spaces_change(&replay->spaces, replay->kernel_space,
						     hit.first, hit.last, NULL);
}

static void apply_comm(struct threads *threads, struct cursor *body, u64 version)
{
	s32 pid = (s32)cursor_u32(body), tid = (s32)cursor_u32(body);

	threads_rename(threads, threads_view(threads, pid, tid, version).thread,
		       cursor_text(body, cursor_left(body)), version);
}

static void apply_task(struct threads *threads, const struct record *record, struct cursor *body,
		       u64 version)
{
	struct fork fork = { .copy_maps = !(record->misc & MISC_FORK_EXEC) };

	fork.pid = (s32)cursor_u32(body);
	fork.parent_pid = (s32)cursor_u32(body);
	fork.tid = (s32)cursor_u32(body);
	fork.parent_tid = (s32)cursor_u32(body);
	if (record->type == RECORD_FORK)
		threads_fork(threads, &fork, version);
	else
		threads_forget(threads, fork.pid, fork.tid, version);
}

void changes_apply(struct replay *replay, const struct record *record, u64 version)
{
	struct cursor body = record_body(record, replay->capture->swapped);

	switch (record->type) {
	case RECORD_MMAP:
	case RECORD_MMAP2:
		apply_mmap(replay, record, &body, version);
		break;
	case RECORD_KSYMBOL:
		apply_ksymbol(replay, &body);
		break;
	case RECORD_COMM:
		apply_comm(&replay->threads, &body, version);
		break;
	case RECORD_FORK:
	case RECORD_EXIT:
		apply_task(&replay->threads, record, &body, version);
		break;
	default:
		break;
	}
}

struct error *changes_check_limits(const struct replay *replay)
{
	const struct threads *threads = &replay->threads;

	if (replay->kernel_maps > KERNEL_MAP_LIMIT)
		return error_create(
			ERROR_LIMIT,
			"%s: the kernel is mapped more often than the limit of %d times",
			replay->capture->path, KERNEL_MAP_LIMIT);
	if (replay->objects.list.count > BIT(OBJECT_BITS))
		return error_create(ERROR_LIMIT,
				    "%s: more mapped objects than the limit of %" PRIu64,
				    replay->capture->path, BIT(OBJECT_BITS));
	if (MAX(threads->list.count, threads->names.entries.count) >= COMM_PENDING)
		return error_create(ERROR_LIMIT, "%s: more threads or names than the limit of %u",
				    replay->capture->path, COMM_PENDING);
	return NULL;
}
