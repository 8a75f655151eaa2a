#include "analysis/report/tasks.h"

#include "base/text.h"

#define MAP_MARGIN 32

/* Deeper threads are indented no further, so that the text grows only as their number does. */
#define INDENT_LIMIT 1024

/* The latest thread that had a tid. Tasks are counted from 1, and 0 is the end of a list. */
struct task {
	s32 tid;
	u32 thread, space;
	u32 first_child, next_sibling;
	u32 depth;
	bool shown;
};

struct task_tree {
	struct job *job;
	struct machine *machine;
	bool with_maps;
	struct VECTOR(struct task) tasks; /* by tid. The first stands above all the others */
	struct buffer line;
	struct interner paths;				  /* of the header's build ids... */
	struct VECTOR(const struct build_id *) build_ids; /* ...and the first id of each */
};

enum task_column {
	AT_PID,
	AT_TID,
	AT_PARENT,
	AT_DEPTH,
	AT_COMM,
	AT_START,
	AT_END,
	AT_ACCESS,
	AT_OFFSET,
	AT_INODE,
	AT_PATH,
};

static const struct column columns[] = {
	[AT_PID] = { "pid", COLUMN_SIGNED, COLUMN_DERIVED },
	[AT_TID] = { "tid", COLUMN_SIGNED, COLUMN_KEY },
	[AT_PARENT] = { "ppid", COLUMN_SIGNED, COLUMN_DERIVED },
	[AT_DEPTH] = { "depth", COLUMN_UNSIGNED, COLUMN_DERIVED },
	[AT_COMM] = { "comm", COLUMN_TEXT, COLUMN_DERIVED },
	[AT_START] = { "start", COLUMN_ADDRESS, COLUMN_KEY },
	[AT_END] = { "end", COLUMN_ADDRESS, COLUMN_DERIVED },
	[AT_ACCESS] = { "access", COLUMN_TEXT, COLUMN_DERIVED },
	[AT_OFFSET] = { "offset", COLUMN_ADDRESS, COLUMN_DERIVED },
	[AT_INODE] = { "inode", COLUMN_UNSIGNED, COLUMN_DERIVED },
	[AT_PATH] = { "path", COLUMN_TEXT, COLUMN_DERIVED },
};

static void task_tree_destroy(struct task_tree *tree)
{
	vector_destroy(&tree->tasks);
	buffer_destroy(&tree->line);
	interner_destroy(&tree->paths);
	vector_destroy(&tree->build_ids);
}

static int compare_tasks(const void *a, const void *b)
{
	return COMPARE(((const struct task *)a)->tid, ((const struct task *)b)->tid);
}

static void list_tasks(struct task_tree *tree)
{
	const struct threads *threads = &tree->machine->threads;

	vector_push(&tree->tasks, { 0 });
	for (u32 number = 1; number < threads->list.count; number++) {
		const struct thread *thread = threads_get(threads, number);
		struct thread_view view = threads_find(threads, thread->tid, threads->version);

		if (view.thread == number)
			vector_push(&tree->tasks, { thread->tid, number, view.space });
	}
	qsort(tree->tasks.items + 1, tree->tasks.count - 1, sizeof(struct task), compare_tasks);
}

static void link_tasks(struct task_tree *tree)
{
	struct task *tasks = tree->tasks.items;

	for (size_t i = tree->tasks.count - 1; i; i--) {
		const struct task wanted = {
			threads_get(&tree->machine->threads, tasks[i].thread)->parent_tid
		};
		struct task *parent = wanted.tid > 0
					      ? bsearch(&wanted, tasks + 1, tree->tasks.count - 1,
							sizeof(*tasks), compare_tasks)
					      : NULL;

		parent = parent ?: tasks;
		tasks[i].next_sibling = parent->first_child;
		parent->first_child = i;
	}
}

static const char *comm_of(const struct task_tree *tree, const struct task *task)
{
	struct threads *threads = &tree->machine->threads;

	return threads_name(threads, threads_last_name(threads, task->thread));
}

static struct cell *add_row(const struct task_tree *tree, const struct task *task)
{
	const struct thread *thread = threads_get(&tree->machine->threads, task->thread);
	struct cell *row = table_add_row(tree->job->table);

	row[AT_PID] = cell_integer(thread->pid);
	row[AT_TID] = cell_integer(thread->tid);
	row[AT_PARENT] = cell_integer(thread->parent_tid);
	row[AT_DEPTH] = cell_number(task->depth);
	row[AT_COMM] = cell_text(tree->job->table, comm_of(tree, task));
	return row;
}

static void end_line(struct task_tree *tree, const char *name)
{
	text_append_printable(&tree->line, name);
	fprintf(tree->job->text, "%s\n", buffer_text(&tree->line));
	tree->line.count = 0;
}

static void list_build_ids(struct task_tree *tree)
{
	vector_each(recorded, &tree->machine->capture->build_ids)
		if (interner_add_text(&tree->paths, recorded->path) > tree->build_ids.count)
			vector_push(&tree->build_ids, &recorded->id);
}

static const struct build_id *build_id_of(const struct task_tree *tree, const struct object *object)
{
	u32 path = interner_find_text(&tree->paths, object->path);

	return path && !object->build_id.size ? tree->build_ids.items[path - 1] : &object->build_id;
}

static bool is_vdso(const struct object *object)
{
	return !strcmp(object->path, "[vdso]");
}

/* The vdso is no file, whatever simpleperf leaves in its record. */
static u64 inode_of(const struct map *map, const struct object *object)
{
	return is_vdso(object) ? 0 : map->inode;
}

static void append_file_identity(struct buffer *out, const struct map *map,
				 const struct object *object, const struct build_id *id)
{
	const bool shows_inode = !id->size || (map->has_inode && !is_vdso(object));

	if (shows_inode)
		buffer_append_decimal(out, inode_of(map, object));
	for (size_t i = 0; !shows_inode && i < id->size; i++)
		buffer_append_hex(out, id->bytes[i], 2);
	buffer_append_text(out, " ");
}

static void show_map(struct task_tree *tree, const struct task *task, const struct space_hit *hit)
{
	const struct map *map = spaces_map(&tree->machine->spaces, hit->map);
	const struct object *object = objects_get(&tree->machine->objects, hit->object);
	const u64 offset = object->kind == OBJECT_FILE
				   ? hit->first - map->bias
				   : map->file_offset + (hit->first - map->start);
	const char access[] = { map->access & ACCESS_READ ? 'r' : '-',
				map->access & ACCESS_WRITE ? 'w' : '-',
				map->access & ACCESS_EXECUTE ? 'x' : '-', map->shared ? 's' : 'p',
				'\0' };

	if (!tree->job->table) {
		buffer_repeat(&tree->line, ' ', MAP_MARGIN + MIN(task->depth, INDENT_LIMIT));
		buffer_format(&tree->line, "%" PRIx64 "-%" PRIx64 " %s %08" PRIx64 " ", hit->first,
			      hit->last + 1, access, offset);
		append_file_identity(&tree->line, map, object, build_id_of(tree, object));
		end_line(tree, object->path);
		return;
	}
	struct cell *row = add_row(tree, task);
	row[AT_START] = cell_number(hit->first);
	row[AT_END] = cell_number(hit->last + 1);
	row[AT_ACCESS] = cell_text(tree->job->table, access);
	row[AT_OFFSET] = cell_number(offset);
	row[AT_INODE] = cell_number(inode_of(map, object));
	row[AT_PATH] = cell_text(tree->job->table, object->path);
}

static void show_task(struct task_tree *tree, const struct task *task)
{
	const struct thread *thread = threads_get(&tree->machine->threads, task->thread);
	struct space_hit hit;

	if (tree->job->table) {
		add_row(tree, task);
	} else {
		buffer_format(&tree->line, "  %8d %8d %8d |%*s", thread->pid, thread->tid,
			      thread->parent_tid, (int)MIN(task->depth, INDENT_LIMIT), "");
		end_line(tree, comm_of(tree, task));
	}
	for (u64 address = 0; tree->with_maps; address = hit.last + 1) {
		spaces_search(&tree->machine->spaces, task->space, address, &hit);
		if (hit.map)
			show_map(tree, task, &hit);
		if (hit.last == UINT64_MAX)
			break;
	}
}

/* Shows a task and its descendants, but for those that are shown already. */
static void show_family(struct task_tree *tree, u32 root)
{
	CLEANUP(vector_destroy) struct VECTOR(u32) pending = { 0 }; /* a task for each depth */

	for (vector_push(&pending, root); pending.count;) {
		u32 number = pending.items[--pending.count];
		struct task *task = &tree->tasks.items[number];

		if (!number)
			continue;
		vector_push(&pending, number == root ? 0 : task->next_sibling);
		if (task->shown)
			continue;
		task->shown = true;
		task->depth = task->tid ? pending.count : 0;
		show_task(tree, task);
		vector_push(&pending, task->first_child);
	}
}

struct error *tasks_run(struct job *job, bool with_maps)
{
	CLEANUP(task_tree_destroy)
	struct task_tree tree = { job, &job->replay->machine, with_maps };

	TRY(replay_run(job->replay, &(struct replay_request){ .without_maps = !with_maps,
							      .without_namespaces = true }));
	list_tasks(&tree);
	link_tasks(&tree);
	list_build_ids(&tree);
	for (size_t i = 0; job->table && i < (with_maps ? ARRAY_SIZE(columns) : AT_START); i++)
		table_add_column(job->table, columns[i]);
	if (job->text)
		fprintf(job->text, "# %8s %8s %8s  %s\n", "pid", "tid", "ppid", "comm");
	for (u32 root = tree.tasks.items[0].first_child; root;
	     root = tree.tasks.items[root].next_sibling)
		show_family(&tree, root);
	/* A reused tid can make a thread its own ancestor. */
	for (u32 root = 1; root < tree.tasks.count; root++)
		show_family(&tree, root);
	return NULL;
}
