/* `threads`, and the COMM and MMAP records that a recorder would make up for them at its start. */
#include "scenario/compiler.h"

static void imply(struct compiler *compiler, u32 type, const struct yaml *place,
		  struct record_subject subject)
{
	if (compiler->implied && !compiler->parser.error)
		vector_push(&compiler->implied_steps,
			    scenario_records_compile_implied(compiler, type, place, subject));
}

static bool is_mapped(struct compiler *compiler, const struct scenario_object *object)
{
	return parser_bool(&compiler->parser, parser_get(object->node, "mapped"), true);
}

static void add_thread(struct compiler *compiler, const struct yaml *node, u32 tid,
		       const struct words *default_maps)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *maps = parser_list(parser, parser_get(node, "maps"));
	u32 pid = parser_number(parser, node, "pid", 32, tid);
	struct record_subject subject = { .pid = CONSTANT(pid), .tid = CONSTANT(tid) };

	wordmap_set(&compiler->state.pid_by_tid, tid, (u64)pid + 1);
	subject.comm = parser_text(parser, parser_get(node, "comm"), NULL);
	if (subject.comm)
		imply(compiler, RECORD_COMM, node, subject);
	parser_each(name, parser, maps) {
		subject.object = scenario_objects_find(compiler, name);
		imply(compiler, RECORD_MMAP2, node, subject);
	}
	if (maps || pid != tid || !compiler->implied)
		return;
	vector_each(index, default_maps) {
		subject.object = &compiler->objects.items[*index];
		imply(compiler, RECORD_MMAP2, node, subject);
	}
}

void scenario_threads_compile(struct compiler *compiler)
{
	struct parser *parser = &compiler->parser;
	CLEANUP(vector_destroy) struct words default_maps = { 0 };
	u64 total = 0;

	vector_each(object, &compiler->objects) {
		if (!is_mapped(compiler, object))
			continue;
		if (object_in_kernel(object))
			imply(compiler, RECORD_MMAP, object->node,
			      (struct record_subject){ .pid = CONSTANT(UINT32_MAX),
						       .object = object });
		else
			vector_push(&default_maps, object - compiler->objects.items);
	}
	parser_each(node, parser, parser_list(parser, parser_get(compiler->root, "threads"))) {
		parser_map(parser, node, KEYS("tid", "pid", "comm", "maps", "count"));

		u32 tid = parser_word(parser, parser_require(parser, node, "tid"), NUMBER(32), 0);
		u64 count = parser_number(parser, node, "count", 32, 1);

		if (!total)
			compiler->first_tid = tid;
		total += count;
		parser_within(parser, node, total, SCENARIO_NAME_LIMIT, "threads");
		for (u64 i = 0; i < count && !parser->error; i++)
			add_thread(compiler, node, tid + i, &default_maps);
	}
}
