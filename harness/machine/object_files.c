#include "machine/object_files.h"

#include "machine/objects.h"
#include "symbols/host.h"

/* Real tables have one or two for a path. This keeps the search for repeats short. */
#define BUILD_IDS_PER_PATH 256

void object_files_destroy(struct object_files *files)
{
	vector_each(path, &files->paths)
		vector_destroy(&path->build_ids);
	vector_destroy(&files->paths);
	interner_destroy(&files->path_ids);
	wordmap_destroy(&files->newest_by_inode);
	wordmap_destroy(&files->last_code_by_pid);
}

/* Valid until the next call. */
static struct recorded_path *intern_path(struct object_files *files, const char *path)
{
	u32 id = interner_add_text(&files->path_ids, path);

	if (id > files->paths.count)
		vector_push(&files->paths, (struct recorded_path){ 0 });
	return &files->paths.items[id - 1];
}

static bool lists_build_id(const struct recorded_path *path, const struct build_id *id)
{
	vector_each(listed, &path->build_ids)
		if (build_id_equal(listed, id))
			return true;
	return false;
}

/* In pipe mode the build id table grows as the capture is read, so this catches up with it. */
static struct recorded_path *find_path(struct objects *objects, const char *name)
{
	struct object_files *files = &objects->files;

	while (files->build_ids_indexed < objects->capture->build_ids.count) {
		const struct recorded_build_id *recorded =
			&objects->capture->build_ids.items[files->build_ids_indexed++];
		struct recorded_path *path = intern_path(files, recorded->path);

		if (path->build_ids.count < BUILD_IDS_PER_PATH &&
		    !lists_build_id(path, &recorded->id))
			vector_push(&path->build_ids, recorded->id);
	}
	return intern_path(files, name);
}

/* The device is not compared: on overlayfs and btrfs, records disagree about it for one file. */
static bool is_same_file(const struct object *a, const struct object *b)
{
	return a->file.inode == b->file.inode && (!a->file.generation || !b->file.generation ||
						  a->file.generation == b->file.generation);
}

static u64 inode_key(const struct objects *objects, const struct recorded_path *path, u64 inode)
{
	return hash_word(path - objects->files.paths.items + 1) ^ inode;
}

u32 object_files_find(struct objects *objects, const struct object *description)
{
	const struct file_identity *file = &description->file;

	if (!file->inode)
		return 0;
	u64 key = inode_key(objects, find_path(objects, description->path), file->inode);
	u32 number = wordmap_get(&objects->files.newest_by_inode, key);
	struct object *known = &objects->list.items[number];

	if (!is_same_file(known, description) || known->file.major != file->major ||
	    known->file.minor != file->minor)
		return 0;
	known->file.generation = known->file.generation ?: file->generation;
	return number;
}

const char *object_files_name_vdso(struct objects *objects, const struct object *vdso)
{
	const char *arch = objects->capture->arch ?: "";

	if (vdso->start > UINT32_MAX || (!strstr(arch, "64") && strcmp(arch, "s390x") != 0))
		return "[vdso]";

	/* A process maps its program and its loader before its vdso. */
	u32 code = wordmap_get(&objects->files.last_code_by_pid, vdso->pid);
	struct file_on_disk file = { 0 };

	if (code)
		file = symbols_probe_file(&objects->sources, objects_get(objects, code)->path);
	if (file.is_32_bit && file.machine == EM_X86_64)
		return "[vdsox32]";
	if (file.is_32_bit || find_path(objects, "[vdso32]")->build_ids.count)
		return "[vdso32]";
	return find_path(objects, "[vdsox32]")->build_ids.count ? "[vdsox32]" : "[vdso]";
}

/* The last file that was mapped under the path with this inode, or NULL. Inodes are reused. */
static const struct object *newest_with_inode(const struct objects *objects,
					      const struct recorded_path *path, u64 inode)
{
	u32 number = wordmap_get(&objects->files.newest_by_inode, inode_key(objects, path, inode));

	return inode && number ? objects_get(objects, number) : NULL;
}

/*
 * The build id table knows only paths. With several files under one, the file on disk belongs to
 * the object that has its inode. Failing that, a table with one id describes the last of files
 * that replaced each other, since perf reads the ids when the recording ends.
 */
static bool identify_among_several(struct objects *objects, const struct recorded_path *path,
				   const struct object *object, struct build_id *id)
{
	struct file_on_disk file = symbols_probe_file(&objects->sources, object->path);
	const struct object *owner = newest_with_inode(objects, path, file.inode);

	if (owner && host_is_source(&objects->sources) &&
	    (!path->build_ids.count || lists_build_id(path, &file.build_id))) {
		*id = file.build_id;
		return is_same_file(object, owner);
	}
	if (path->build_ids.count != 1 || path->concurrent)
		return false;
	*id = path->build_ids.items[0];
	return is_same_file(object, objects_get(objects, path->newest));
}

/* Where an object's symbols are to be looked for. */
struct origin {
	struct container container;
	bool contained;
	struct build_id build_id; /* that the file must have, if it is known */
};

/* False if it cannot be known which file was mapped. */
static bool find_origin(struct objects *objects, const struct object *object, struct origin *origin)
{
	const struct recorded_path *path = find_path(objects, object->path);
	struct symbol_sources inside = objects->sources;

	*origin = (struct origin){ .build_id = object->build_id };
	origin->contained =
		*object->path == '/' &&
		(host_find_container(&objects->sources, object->pid, &origin->container) ||
		 host_find_container(&objects->sources, object->last_pid, &origin->container));
	if (object->build_id.size)
		return true;

	if (origin->contained && object->file.inode) {
		inside.root = origin->container.root;
		struct file_on_disk file = symbols_probe_file(&inside, object->path);

		/* Not the table's id: a perf that cannot enter a container lists the host's file.
		 */
		if (file.inode == object->file.inode) {
			origin->build_id = file.build_id;
			return true;
		}
		/* The pid may have been reused, or the file mapped before entering the container.
		 */
		origin->contained = symbols_probe_file(&objects->sources, object->path).inode !=
				    object->file.inode;
	}
	if (path->ambiguous ||
	    (objects_get(objects, path->newest)->older && path->build_ids.count > 1))
		return identify_among_several(objects, path, object, &origin->build_id);
	if (path->build_ids.count)
		origin->build_id = *vector_last(&path->build_ids);
	return true;
}

static void note_ambiguity(const struct objects *objects, const struct object *object)
{
	if (object->executable)
		notes_add(objects->sources.notes,
			  "no symbols for one of the files that were mapped as %s: record with "
			  "--buildid-mmap to tell them apart",
			  object->path);
}

struct symtab *object_files_load(struct objects *objects, struct object *object)
{
	struct symbol_sources sources = objects->sources;
	struct origin origin;

	if (!find_origin(objects, object, &origin)) {
		note_ambiguity(objects, object);
		return NULL;
	}
	if (!object->build_id.size)
		object->build_id = origin.build_id;
	if (origin.contained)
		sources.root = origin.container.root;

	const struct kernel_identity recorded_on = *sources.recorded_on;

	sources.recorded_on = &recorded_on;
	pthread_mutex_unlock(&objects->load_lock);
	struct symtab *symtab = symbols_load_file(&sources, object->path, &origin.build_id);
	pthread_mutex_lock(&objects->load_lock);
	return symtab;
}

struct binary *object_files_open_binary(struct objects *objects, const struct object *object)
{
	struct symbol_sources sources = objects->sources;
	struct origin origin;

	if (!find_origin(objects, object, &origin))
		return NULL;
	if (origin.contained)
		sources.root = origin.container.root;
	return object->kind == OBJECT_MODULE
		       ? binary_open_module(&sources, object->path, &origin.build_id)
		       : binary_open(&sources, object->path, &origin.build_id);
}

/* Call chains and filters load symbols during the replay, before later maps are known. */
static void withdraw_if_misnamed(struct objects *objects, u32 number)
{
	struct object *object = &objects->list.items[number], recorded = *object;
	struct origin origin;

	if (!object->symtab || object->withdrawn)
		return;
	recorded.build_id = (struct build_id){ 0 };
	object->withdrawn =
		!find_origin(objects, &recorded, &origin) ||
		(object->build_id.size && !build_id_equal(&origin.build_id, &object->build_id));
	objects->withdrawals += object->withdrawn;
	if (object->withdrawn)
		note_ambiguity(objects, object);
}

/* One file may be several objects in a row, as its records differ in device. */
static void review_file(struct objects *objects, u32 newest)
{
	for (u32 number = newest;
	     number && is_same_file(objects_get(objects, number), objects_get(objects, newest));
	     number = objects_get(objects, number)->older)
		withdraw_if_misnamed(objects, number);
}

void object_files_add_map(struct objects *objects, u32 number)
{
	struct object_files *files = &objects->files;
	struct object *object = &objects->list.items[number];

	if (object->executable && *object->path == '/')
		wordmap_set(&files->last_code_by_pid, object->last_pid, number);
	if (!object->file.inode)
		return;

	struct recorded_path *path = find_path(objects, object->path);
	u32 previous = path->newest;
	bool other = previous && !is_same_file(object, objects_get(objects, previous));

	if (other)
		objects_announce_change(objects);
	path->ambiguous |= other;
	if (number > previous) {
		u64 key = inode_key(objects, path, object->file.inode);
		u32 same_inode = wordmap_get(&files->newest_by_inode, key);

		object->older = previous;
		path->newest = number;
		wordmap_set(&files->newest_by_inode, key, number);
		if (other) {
			review_file(objects, previous);
			withdraw_if_misnamed(objects, same_inode);
		}
	} else if (other && !path->concurrent) {
		path->concurrent = true;
		review_file(objects, previous);
	}
}
