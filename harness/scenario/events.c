/* `events`: each gets the smallest attr that holds what its records use. */
#include "base/text.h"
#include "scenario/pmus.h"

enum {
	BRANCH_ANY = 1 << 3,
	NAMED_CONFIGS = 16, /* no generic event or cache has a higher number */
};

/* The sizes that kernels have had. */
static const u32 attr_sizes[] = { 64, 72, 80, 96, 104, 112, 120, 128, 136, 144, 176 };

/* The flags that ask the kernel for each type of record. */
static const struct {
	u32 type;
	const char *flag;
} record_flags[] = {
	{ RECORD_SWITCH, "context_switch" }, { RECORD_SWITCH_CPU_WIDE, "context_switch" },
	{ RECORD_NAMESPACES, "namespaces" }, { RECORD_KSYMBOL, "ksymbol" },
	{ RECORD_BPF_EVENT, "bpf_event" },   { RECORD_CGROUP, "cgroup" },
	{ RECORD_TEXT_POKE, "text_poke" },   { RECORD_CALLCHAIN_DEFERRED, "defer_callchain" },
};

static void set_flag(struct attr *attr, const char *name)
{
	for (const struct bit_field *field = attr_flag_fields; field->name; field++)
		if (!strcmp(field->name, name))
			attr->flags |= BIT(field->shift);
}

static bool try_config(struct attr *attr, const char *name, u32 type, u64 config)
{
	CLEANUP(buffer_destroy) struct buffer known = { 0 };
	struct attr candidate = { type, .config = config };

	attr_append_name(&known, &candidate);
	if (known.count != strcspn(name, ":") || !text_starts_with(name, buffer_text(&known)))
		return false;
	attr->type = type;
	attr->config = config;
	return true;
}

/* A generic event is known by its name. */
static void guess_config(struct attr *attr, const char *name)
{
	for (u64 id = 0; id < NAMED_CONFIGS; id++) {
		if (try_config(attr, name, ATTR_HARDWARE, id) ||
		    try_config(attr, name, ATTR_SOFTWARE, id))
			return;
		for (u64 kind = 0; kind < 3 * 2; kind++)
			if (try_config(attr, name, ATTR_HW_CACHE,
				       id | kind / 2 << 8 | kind % 2 << 16))
				return;
	}
}

static void add_label(struct compiler *compiler, const struct yaml *place, const char *label)
{
	if (interner_add_text(&compiler->event_labels, label) != compiler->events.count)
		parser_fail(&compiler->parser, place,
			    "another event is called '%s': give one of them a label", label);
}

static void join_group(struct compiler *compiler, struct scenario_event *event)
{
	const struct yaml *name = parser_get(event->node, "leader");
	size_t index = event - compiler->events.items;

	event->leader = index;
	if (!name)
		return;
	event->leader = parser_index(&compiler->parser, name, &compiler->event_labels, "event");

	struct scenario_event *leader = &compiler->events.items[event->leader];

	leader->group_size = MAX(leader->group_size, 1) + 1;
	if (!index || event[-1].leader != event->leader)
		parser_fail(&compiler->parser, name, "members must come right after their leader");
}

static void read_event(struct compiler *compiler, const struct yaml *node, const char *const *keys)
{
	struct parser *parser = &compiler->parser;
	struct scenario_event *event = vector_push(&compiler->events, (struct scenario_event){ 0 });
	const struct yaml *map = node && node->kind == YAML_MAP ? node : NULL;

	event->node = parser_map(parser, map, keys);
	event->name =
		parser_text(parser, map ? parser_require(parser, map, "name") : node, "cycles");
	add_label(compiler, node, parser_text(parser, parser_get(map, "label"), event->name));
	event->attr = (struct attr){ ATTR_RAW, .config = compiler->events.count };
	if (!parser_get(map, "type"))
		guess_config(&event->attr, event->name);
	scenario_tracing_read_event(compiler, event);
	join_group(compiler, event);
	if (!parser_get(map, "ids"))
		vector_push(&event->ids, compiler->events.count);
	parser_each(id, parser, parser_list(parser, parser_get(map, "ids")))
		vector_push(&event->ids, parser_word(parser, id, NUMBER(64), 0));
}

void scenario_events_read(struct compiler *compiler)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *list = parser_list(parser, parser_get(compiler->root, "events"));
	CLEANUP(vector_destroy) struct strings keys = { 0 };

	for (const struct attr_field *field = attr_fields; field->name; field++)
		vector_push(&keys, field->name);
	parser_add_keys(&keys, KEYS("name", "label", "period", "ids", "leader", "group_name",
				    "fields", "print", "tail"));
	vector_push(&keys, NULL);
	if (list)
		parser_within(parser, list, list->count, CAPTURE_EVENT_LIMIT, "events");
	parser_each(node, parser, list)
		read_event(compiler, node, keys.items);
	if (!compiler->events.count)
		read_event(compiler, NULL, keys.items);
}

struct scenario_event *scenario_events_find(struct compiler *compiler, const struct yaml *map)
{
	return &compiler->events.items[parser_index(&compiler->parser, parser_get(map, "event"),
						    &compiler->event_labels, "event")];
}

static u64 register_mask(const struct yaml *registers)
{
	const struct yaml *values = parser_get(registers, "values");

	return values && values->count ? bits_get(UINT64_MAX, 0, MIN(values->count, 64)) : 1;
}

static void note_sample(struct compiler *compiler, struct scenario_event *event,
			const struct yaml *body)
{
	struct attr *attr = &event->attr;
	const struct yaml *read = parser_get(body, "read");
	CLEANUP(vector_destroy) struct items branches = { 0 };

	attr->sample_type |= scenario_samples_fields_used(compiler, body);
	if (parser_get(body, "regs_user"))
		attr->sample_regs_user |= register_mask(parser_get(body, "regs_user"));
	if (parser_get(body, "regs_intr"))
		attr->sample_regs_intr |= register_mask(parser_get(body, "regs_intr"));
	attr->read_format |= parser_get(read, "enabled") ? READ_ENABLED : 0;
	attr->read_format |= parser_get(read, "running") ? READ_RUNNING : 0;
	attr->branch_sample_type |= parser_get(body, "hw_index") ? BRANCH_HW_INDEX : 0;
	template_expand(compiler, parser_get(body, "branch_stack"), &branches);
	vector_each(branch, &branches) {
		const struct yaml *counters = parser_get(*branch, "counters");

		attr->branch_sample_type |= counters ? BRANCH_COUNTERS : 0;
		compiler->lists_counters |= counters && counters->kind == YAML_LIST;
	}
	scenario_pmus_note_raw(compiler, event, parser_get(body, "raw"));
}

void scenario_events_note_record(struct compiler *compiler, u32 type, const struct yaml *body)
{
	if (type >= RECORD_FIRST_OF_RECORDER)
		return;

	struct scenario_event *event = scenario_events_find(compiler, body);
	struct attr *attr = &event->attr;

	if (type == RECORD_SAMPLE)
		note_sample(compiler, event, body);
	else if (parser_get(body, "cpu"))
		attr->sample_type |= BIT(SAMPLE_CPU);
	for (size_t i = 0; i < ARRAY_SIZE(record_flags); i++)
		if (record_flags[i].type == type)
			set_flag(attr, record_flags[i].flag);
}

/* `shared` has what all events must agree on. */
static void imply_attr(struct compiler *compiler, struct attr *attr, const struct attr *shared)
{
	attr->sample_period = 1;
	attr->sample_type |= BIT(SAMPLE_IP) | BIT(SAMPLE_TID) | BIT(SAMPLE_TIME);
	if (compiler->events.count > 1)
		attr->sample_type |= BIT(SAMPLE_IDENTIFIER);
	if (attr->sample_type & BIT(SAMPLE_WEIGHT_STRUCT))
		attr->sample_type &= ~BIT(SAMPLE_WEIGHT);
	if (attr->sample_type & BIT(SAMPLE_BRANCH_STACK))
		attr->branch_sample_type |= BRANCH_ANY;
	attr->read_format = shared->read_format;
	attr->flags |= BIT(ATTR_SAMPLE_ID_ALL);
	if (attr->sample_type & BIT(SAMPLE_CALLCHAIN))
		attr->flags |= shared->flags & BIT(ATTR_DEFER_CALLCHAIN);
}

static void read_attr(struct compiler *compiler, struct scenario_event *event)
{
	const char *names[SAMPLE_BIT_COUNT];
	const struct bit_field sample_type = sample_type_names(compiler->schema, names);
	struct attr *attr = &event->attr;

	attr->sample_period =
		parser_number(&compiler->parser, event->node, "period", 64, attr->sample_period);
	for (const struct attr_field *field = attr_fields; field->name; field++)
		attr_set(attr, field,
			 parser_word(&compiler->parser, parser_get(event->node, field->name),
				     attr_field_syntax(compiler->schema, field, &sample_type),
				     attr_get(attr, field)));
}

static u32 needed_size(struct compiler *compiler, const struct scenario_event *event)
{
	size_t tail = parser_hex(&compiler->parser, parser_get(event->node, "tail")).size;
	size_t needed = 0;

	if (tail)
		return MIN(ATTR_SIZE_KNOWN + tail, UINT32_MAX / 2);
	for (const struct attr_field *field = attr_fields; field->name; field++)
		if (attr_get(&event->attr, field))
			needed = field->offset + field->size;
	return needed;
}

static u32 standard_size(u32 needed)
{
	for (size_t i = 0; i < ARRAY_SIZE(attr_sizes); i++)
		if (attr_sizes[i] >= needed)
			return attr_sizes[i];
	return roundup(needed, 8);
}

static void encode_event(struct compiler *compiler, struct scenario_event *event, u32 common_size)
{
	struct parser *parser = &compiler->parser;
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = compiler->file.big_endian };
	struct span tail = parser_hex(parser, parser_get(event->node, "tail"));
	const struct yaml *place = event->node ?: compiler->root;

	if (!parser_get(event->node, "size"))
		event->attr.size = common_size;

	u32 size = event->attr.size ?: ATTR_SIZE_FIRST;

	if (size < needed_size(compiler, event))
		parser_fail(parser, place, "the event needs an attr of %u bytes",
			    needed_size(compiler, event));
	if (!parser_within(parser, place, size, RECORD_SIZE_LIMIT, "bytes in an attr") ||
	    !template_charge(compiler, place, size) || parser->error)
		return;
	encode_attr(&out, &event->attr, size);
	if (tail.size)
		memcpy(out.bytes.items + ATTR_SIZE_KNOWN, tail.bytes, tail.size);
	event->attr_bytes = (struct span){ arena_copy(parser->arena, out.bytes.items, size), size };
}

void scenario_events_settle(struct compiler *compiler)
{
	struct attr shared = { 0 };

	vector_each(event, &compiler->events) {
		shared.flags |= event->attr.flags;
		if (event->attr.sample_type & BIT(SAMPLE_READ))
			shared.read_format |= event->attr.read_format | READ_ID |
					      (event->group_size ? READ_GROUP : 0);
	}
	vector_each(event, &compiler->events) {
		if (compiler->implied)
			imply_attr(compiler, &event->attr, &shared);
		else
			event->attr = (struct attr){ event->attr.type, 0, event->attr.config };
		read_attr(compiler, event);

		u32 size = event->attr.size ?: standard_size(needed_size(compiler, event));

		shared.size = MAX(shared.size, size);
	}
	vector_each(event, &compiler->events) {
		encode_event(compiler, event, shared.size);
		if (event->attr.branch_sample_type & BRANCH_COUNTERS)
			compiler->events.items[event->leader].group_counts_branches = true;
	}
}
