/* Feature sections: from `machine`, from the events and objects, and as `features` gives them. */
#include "base/text.h"
#include "scenario/pmus.h"

enum {
	MEMORY_TOPOLOGY_VERSION = 1,
	NODE_LIMIT = 1024,
	BLOCK_LIMIT = 1 << 20,
	DEFAULT_BLOCK_SIZE = 128 << 20,
	DEFAULT_NODE_KIB = 1 << 20,
};

struct machine {
	struct compiler *compiler;
	struct parser *parser;
	const struct yaml *map, *nodes, *sockets;
	u32 cpus;
	u64 sample_types;
};

/* A feature is made from a key of `machine`, by a function that says whether it is wanted. */
struct feature_maker {
	enum feature feature;
	const char *key, *fallback;
	bool (*encode)(struct machine *machine, const struct feature_maker *maker,
		       struct encoder *out);
};

#define ENCODER(name) \
	static bool name(struct machine *machine, const struct feature_maker *maker UNUSED, \
			 struct encoder *out UNUSED)

ENCODER(encode_string)
{
	const char *text =
		parser_text(machine->parser, parser_get(machine->map, maker->key), maker->fallback);

	encode_feature_string(out, text ?: "");
	return text;
}

ENCODER(encode_cpus)
{
	encode_u32(out, machine->cpus);
	encode_u32(out, machine->cpus);
	return true;
}

ENCODER(encode_size)
{
	size_t size = maker->feature == FEATURE_TOTAL_MEM ? sizeof(u64) : sizeof(u32);

	encode_number(out, size,
		      parser_number(machine->parser, machine->map, maker->key, 8 * size, 0));
	return parser_get(machine->map, maker->key);
}

ENCODER(encode_command)
{
	const struct yaml *words =
		parser_list(machine->parser, parser_get(machine->map, maker->key));

	encode_u32(out, words ? words->count : 0);
	parser_each(word, machine->parser, words)
		encode_feature_string(out, parser_text(machine->parser, word, ""));
	return words;
}

ENCODER(encode_tracing)
{
	return scenario_tracing_encode(machine->compiler, out);
}

ENCODER(encode_build_ids)
{
	vector_each(object, &machine->compiler->objects) {
		size_t size = BUILD_ID_ENTRY_SIZE + strlen(object->path) + 1;

		if (!object->build_id.size || !parser_within(machine->parser, object->node, size,
							     PATH_MAX, "bytes in a path"))
			continue;
		encode_header(out, 0,
			      MISC_BUILD_ID_SIZE |
				      (object_in_kernel(object) ? MODE_KERNEL : MODE_USER),
			      roundup(size, 8));
		encode_u32(out, -1);
		buffer_append(&out->bytes, object->build_id.bytes, BUILD_ID_BYTES);
		encode_number(out, 1, object->build_id.size);
		encode_padding(out, sizeof(u32));
		encode_text(out, object->path, 1);
		encode_padding(out, 8);
	}
	return out->bytes.count;
}

ENCODER(encode_events)
{
	size_t attr_size = machine->compiler->events.items[0].attr_bytes.size;

	encode_u32(out, machine->compiler->events.count);
	encode_u32(out, attr_size);
	vector_each(event, &machine->compiler->events) {
		encode_attr(out, &event->attr, attr_size);
		encode_u32(out, event->ids.count);
		encode_feature_string(out, event->name);
		vector_each(id, &event->ids)
			encode_u64(out, *id);
	}
	return true;
}

ENCODER(encode_groups)
{
	size_t count = 0;

	vector_each(event, &machine->compiler->events)
		count += event->group_size != 0;
	encode_u32(out, count);
	vector_each(event, &machine->compiler->events) {
		if (!event->group_size)
			continue;
		encode_feature_string(out, parser_text(machine->parser,
						       parser_get(event->node, "group_name"),
						       "{anon_group}"));
		encode_u32(out, event->leader);
		encode_u32(out, event->group_size);
	}
	return count;
}

/* It is empty. Branches that stand for a call stack do not count. */
ENCODER(encode_branch_mode)
{
	vector_each(event, &machine->compiler->events)
		if (event->attr.sample_type & BIT(SAMPLE_BRANCH_STACK) &&
		    !(event->attr.branch_sample_type & BRANCH_CALL_STACK))
			return true;
	return false;
}

/* Sets the bits of a list such as 0-3,8, and gives the highest + 1. */
static u64 read_set(struct parser *parser, const struct yaml *node, u64 limit, struct words *bits)
{
	CLEANUP(vector_destroy) struct strings ranges = { 0 };
	u64 end = 0, first, last;

	text_split(parser_text(parser, node, ""), ", ", parser->arena, &ranges);
	vector_each(range, &ranges) {
		const char *dash = strchr(*range, '-');

		if (!text_to_u64(arena_copy(parser->arena, *range, strcspn(*range, "-")), &first) ||
		    !text_to_u64(dash ? dash + 1 : *range, &last) || first < end || last < first ||
		    last >= limit) {
			parser_fail(parser, node,
				    "expected rising ranges such as \"0-3,8\", below %" PRIu64,
				    limit);
			break;
		}
		while (bits->count <= last / 64)
			vector_push(bits, 0);
		for (u64 i = first; i <= last; i++)
			bits->items[i / 64] |= BIT(i % 64);
		end = last + 1;
	}
	return end;
}

/* Each CPU is a core of its own. One that no socket lists is on the first. */
ENCODER(encode_sockets)
{
	struct parser *parser = machine->parser;

	if (!machine->sockets ||
	    !parser_within(parser, machine->map, machine->cpus, CAPTURE_CPU_LIMIT, "CPUs"))
		return false;

	AUTO_FREE u32 *socket_of = memory_allocate(machine->cpus, sizeof(*socket_of));

	encode_u32(out, machine->sockets->count);
	parser_each(socket, parser, machine->sockets) {
		CLEANUP(vector_destroy) struct words bits = { 0 };
		u64 end = read_set(parser, socket, machine->cpus, &bits);

		for (u64 cpu = 0; cpu < end; cpu++)
			if (bits.items[cpu / 64] & BIT(cpu % 64))
				socket_of[cpu] = socket - machine->sockets->items;
		encode_feature_string(out, parser_text(parser, socket, ""));
	}
	encode_u32(out, machine->cpus);
	for (u32 cpu = 0; cpu < machine->cpus; cpu++)
		encode_feature_string(out, arena_format(parser->arena, "%u", cpu));
	for (u32 cpu = 0; cpu < machine->cpus; cpu++) {
		encode_u32(out, cpu);
		encode_u32(out, socket_of[cpu]);
	}
	return true;
}

static void encode_node(struct machine *machine, const struct yaml *node, u32 index,
			const char *cpus, struct encoder *out)
{
	u64 memory = parser_number(machine->parser, node, "memory", 64, DEFAULT_NODE_KIB);

	encode_u32(out, parser_number(machine->parser, node, "number", 32, index));
	encode_u64(out, memory);
	encode_u64(out, memory); /* free */
	encode_feature_string(out, parser_text(machine->parser, parser_get(node, "cpus"), cpus));
}

/* c2c needs nodes, so memory samples imply one. */
ENCODER(encode_nodes)
{
	encode_u32(out, machine->nodes ? machine->nodes->count : 1);
	parser_each(node, machine->parser, machine->nodes)
		encode_node(machine, node, node - machine->nodes->items, "", out);
	if (!machine->nodes)
		encode_node(machine, NULL, 0,
			    arena_format(machine->parser->arena, "0-%u", machine->cpus - 1), out);
	return machine->nodes || machine->sample_types & BIT(SAMPLE_DATA_SRC);
}

ENCODER(encode_memory_blocks)
{
	struct parser *parser = machine->parser;
	bool any = false;

	encode_u64(out, MEMORY_TOPOLOGY_VERSION);
	encode_u64(out, parser_number(parser, machine->map, maker->key, 64, DEFAULT_BLOCK_SIZE));
	encode_u64(out, machine->nodes ? machine->nodes->count : 0);
	parser_each(node, parser, machine->nodes) {
		CLEANUP(vector_destroy) struct words bits = { 0 };
		u64 count = read_set(parser, parser_get(node, "blocks"), BLOCK_LIMIT, &bits);

		encode_u64(out,
			   parser_number(parser, node, "number", 32, node - machine->nodes->items));
		encode_u64(out, count);
		encode_u64(out, count);
		vector_each(word, &bits)
			encode_u64(out, *word);
		any |= count != 0;
	}
	return any;
}

static const struct feature_maker makers[] = {
	{ FEATURE_TRACING_DATA, .encode = encode_tracing },
	{ FEATURE_BUILD_ID, .encode = encode_build_ids },
	{ FEATURE_HOSTNAME, "host", SCENARIO_HOST, encode_string },
	{ FEATURE_OSRELEASE, "release", SCENARIO_RELEASE, encode_string },
	{ FEATURE_VERSION, "perf_version", NULL, encode_string },
	{ FEATURE_ARCH, "arch", "x86_64", encode_string },
	{ FEATURE_NRCPUS, "cpus", NULL, encode_cpus },
	{ FEATURE_CPUDESC, "cpu_description", NULL, encode_string },
	{ FEATURE_CPUID, "cpuid" }, /* see pmus.c */
	{ FEATURE_TOTAL_MEM, "memory", NULL, encode_size },
	{ FEATURE_CMDLINE, "command", NULL, encode_command },
	{ FEATURE_EVENT_DESC, .encode = encode_events },
	{ FEATURE_CPU_TOPOLOGY, "sockets", NULL, encode_sockets },
	{ FEATURE_NUMA_TOPOLOGY, "nodes", NULL, encode_nodes },
	{ FEATURE_BRANCH_STACK, .encode = encode_branch_mode },
	{ FEATURE_GROUP_DESC, .encode = encode_groups },
	{ FEATURE_MEM_TOPOLOGY, "block_size", NULL, encode_memory_blocks },
	{ FEATURE_CLN_SIZE, "line_size", NULL, encode_size },
};

static void read_machine(struct machine *machine)
{
	struct compiler *compiler = machine->compiler;
	struct parser *parser = machine->parser;
	CLEANUP(vector_destroy) struct strings keys = { 0 };
	u64 cpus = MAX(compiler->cpus_used, 1);

	for (size_t i = 0; i < ARRAY_SIZE(makers); i++)
		if (makers[i].key)
			vector_push(&keys, makers[i].key);
	vector_push(&keys, NULL);
	machine->map = parser_map(parser, parser_get(compiler->root, "machine"), keys.items);
	machine->nodes = parser_list(parser, parser_get(machine->map, "nodes"));
	if (machine->nodes)
		parser_within(parser, machine->nodes, machine->nodes->count, NODE_LIMIT, "nodes");
	parser_each(node, parser, machine->nodes) {
		CLEANUP(vector_destroy) struct words bits = { 0 };
		u64 end = read_set(parser, parser_get(node, "cpus"), CAPTURE_CPU_LIMIT, &bits);

		parser_map(parser, node, KEYS("number", "cpus", "memory", "blocks"));
		cpus = MAX(cpus, end);
	}
	machine->sockets = parser_list(parser, parser_get(machine->map, "sockets"));
	if (machine->sockets)
		parser_within(parser, machine->sockets, machine->sockets->count, NODE_LIMIT,
			      "sockets");
	parser_each(socket, parser, machine->sockets) {
		CLEANUP(vector_destroy) struct words bits = { 0 };
		u64 end = read_set(parser, socket, CAPTURE_CPU_LIMIT, &bits);

		cpus = MAX(cpus, end);
	}
	machine->cpus = parser_number(parser, machine->map, "cpus", 32, cpus);
	vector_each(event, &compiler->events)
		machine->sample_types |= event->attr.sample_type;
}

static void keep_feature(struct compiler *compiler, const struct yaml *place, unsigned feature,
			 bool present)
{
	compiler->features[feature] =
		(struct feature_section){ present, 0, template_finish_constant(compiler, place) };
}

void scenario_features_read(struct compiler *compiler, bool only_pmus)
{
	struct parser *parser = &compiler->parser;
	const char *names[FEATURE_KNOWN_COUNT];
	const struct bit_field field = { "feature", 0, 8, false, names, ARRAY_SIZE(names) };

	for (unsigned i = 0; i < ARRAY_SIZE(names); i++)
		names[i] = feature_name(i);
	parser_each(item, parser,
		    parser_map(parser, parser_get(compiler->root, "features"), NULL)) {
		struct yaml key = parser_key(item);
		bool removed = item->kind == YAML_TEXT && !strcasecmp(item->text, "none");
		const unsigned feature = parser_word(parser, &key, NAMED(&field), 0);
		const bool of_pmus = pmu_feature_has_names(feature);

		if (only_pmus && !of_pmus && feature != FEATURE_CPUID)
			continue;
		if (of_pmus && item->kind == YAML_MAP && !parser_get(item, "text"))
			scenario_pmus_put(compiler, feature, item);
		else if (item->kind == YAML_MAP && parser_map(parser, item, KEYS("text")))
			encode_feature_string(&compiler->out,
					      parser_text(parser, parser_get(item, "text"), ""));
		else if (!removed)
			template_put_data(compiler, item);
		keep_feature(compiler, item, feature, !removed);
	}
}

void scenario_machine_compile(struct compiler *compiler)
{
	struct machine machine = { compiler, &compiler->parser };

	read_machine(&machine);
	for (const struct feature_maker *maker = makers;
	     maker < makers + ARRAY_SIZE(makers) && !compiler->parser.error; maker++)
		if (maker->encode &&
		    (compiler->implied || (maker->key && parser_get(machine.map, maker->key))))
			keep_feature(compiler, compiler->root, maker->feature,
				     maker->encode(&machine, maker, &compiler->out));
	scenario_features_read(compiler, false);
}
