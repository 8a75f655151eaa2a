/* `events`: each gets the smallest attr that holds what its records use. */
#include "base/text.h"
#include "scenario/compiler.h"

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
		source_fail(&compiler->source, place,
			    "another event is called '%s': give one of them a label", label);
}

static void join_group(struct compiler *compiler, struct scenario_event *event)
{
	const struct yaml *name = source_get(event->node, "leader");
	size_t index = event - compiler->events.items;

	event->leader = index;
	if (!name)
		return;
	event->leader = source_index(&compiler->source, name, &compiler->event_labels, "event");

	struct scenario_event *leader = &compiler->events.items[event->leader];

	leader->group_size = MAX(leader->group_size, 1) + 1;
	if (!index || event[-1].leader != event->leader)
		source_fail(&compiler->source, name, "members must come right after their leader");
}

static void read_event(struct compiler *compiler, const struct yaml *node, const char *const *keys)
{
	struct source *source = &compiler->source;
	struct scenario_event *event = vector_push(&compiler->events, (struct scenario_event){ 0 });
	const struct yaml *map = node && node->kind == YAML_MAP ? node : NULL;

	event->node = source_map(source, map, keys);
	event->name =
		source_text(source, map ? source_require(source, map, "name") : node, "cycles");
	add_label(compiler, node, source_text(source, source_get(map, "label"), event->name));
	event->attr = (struct attr){ ATTR_RAW, .config = compiler->events.count };
	if (!source_get(map, "type"))
		guess_config(&event->attr, event->name);
	tracing_read_event(compiler, event);
	join_group(compiler, event);
	if (!source_get(map, "ids"))
		vector_push(&event->ids, compiler->events.count);
	source_each(id, source, source_list(source, source_get(map, "ids")))
		vector_push(&event->ids, source_word(source, id, NUMBER(64), 0));
}

void events_read(struct compiler *compiler)
{
	struct source *source = &compiler->source;
	const struct yaml *list = source_list(source, source_get(compiler->root, "events"));
	CLEANUP(vector_destroy) struct strings keys = { 0 };

	for (const struct attr_field *field = attr_fields; field->name; field++)
		vector_push(&keys, field->name);
	source_add_keys(&keys, KEYS("name", "label", "period", "ids", "leader", "group_name",
				    "fields", "tail"));
	vector_push(&keys, NULL);
	if (list)
		source_within(source, list, list->count, CAPTURE_EVENT_LIMIT, "events");
	source_each(node, source, list) read_event(compiler, node, keys.items);
	if (!compiler->events.count)
		read_event(compiler, NULL, keys.items);
}

struct scenario_event *events_find(struct compiler *compiler, const struct yaml *map)
{
	return &compiler->events.items[source_index(&compiler->source, source_get(map, "event"),
						    &compiler->event_labels, "event")];
}

static u64 register_mask(const struct yaml *registers)
{
	const struct yaml *values = source_get(registers, "values");

	return values && values->count ? bits_get(UINT64_MAX, 0, MIN(values->count, 64)) : 1;
}

static void note_sample(struct compiler *compiler, struct attr *attr, const struct yaml *body)
{
	const struct yaml *read = source_get(body, "read");
	const struct yaml *branches = source_get(body, "branch_stack");

	attr->sample_type |= samples_fields_used(compiler, body);
	if (source_get(body, "regs_user"))
		attr->sample_regs_user |= register_mask(source_get(body, "regs_user"));
	if (source_get(body, "regs_intr"))
		attr->sample_regs_intr |= register_mask(source_get(body, "regs_intr"));
	attr->read_format |= source_get(read, "enabled") ? READ_ENABLED : 0;
	attr->read_format |= source_get(read, "running") ? READ_RUNNING : 0;
	attr->branch_sample_type |= source_get(body, "hw_index") ? BRANCH_HW_INDEX : 0;
	source_each(branch, &compiler->source, branches) attr->branch_sample_type |=
		source_get(branch, "counters") ? BRANCH_COUNTERS : 0;
}

void events_note_record(struct compiler *compiler, u32 type, const struct yaml *body)
{
	if (type >= RECORD_FIRST_OF_RECORDER)
		return;

	struct attr *attr = &events_find(compiler, body)->attr;

	if (type == RECORD_SAMPLE)
		note_sample(compiler, attr, body);
	else if (source_get(body, "cpu"))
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
		source_number(&compiler->source, event->node, "period", 64, attr->sample_period);
	for (const struct attr_field *field = attr_fields; field->name; field++) {
		struct syntax syntax = NUMBER(8 * field->size);

		if (field->offset == offsetof(struct attr, sample_type))
			syntax.names = &sample_type;
		if (field->offset == offsetof(struct attr, flags))
			syntax.fields = attr_flag_fields;
		syntax.names = syntax.names ?: attr_field_names(field);
		attr_set(attr, field,
			 source_word(&compiler->source, source_get(event->node, field->name),
				     syntax, attr_get(attr, field)));
	}
}

static u32 smallest_size(struct compiler *compiler, const struct scenario_event *event)
{
	size_t tail = source_hex(&compiler->source, source_get(event->node, "tail")).size;
	size_t needed = 0, i = 0;

	if (tail)
		return MIN(ATTR_SIZE_KNOWN + roundup(tail, 8), UINT32_MAX);
	for (const struct attr_field *field = attr_fields; field->name; field++)
		if (attr_get(&event->attr, field))
			needed = field->offset + field->size;
	while (attr_sizes[i] < needed)
		i++;
	return attr_sizes[i];
}

static void encode_event(struct compiler *compiler, struct scenario_event *event, u32 common_size)
{
	struct source *source = &compiler->source;
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = compiler->file.big_endian };
	struct span tail = source_hex(source, source_get(event->node, "tail"));
	const struct yaml *place = event->node ?: compiler->root;

	if (!source_get(event->node, "size"))
		event->attr.size = common_size;

	u32 size = event->attr.size ?: ATTR_SIZE_FIRST;

	if (size < smallest_size(compiler, event))
		source_fail(source, place, "the event needs an attr of %u bytes",
			    smallest_size(compiler, event));
	if (!source_within(source, place, size, RECORD_SIZE_LIMIT, "bytes in an attr") ||
	    source->error)
		return;
	encode_attr(&out, &event->attr, size);
	if (tail.size)
		memcpy(out.bytes.items + ATTR_SIZE_KNOWN, tail.bytes, tail.size);
	event->attr_bytes = (struct span){ arena_copy(source->arena, out.bytes.items, size), size };
}

void events_settle(struct compiler *compiler)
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

		u32 size = MAX(event->attr.size, smallest_size(compiler, event));

		shared.size = MAX(shared.size, size);
	}
	vector_each(event, &compiler->events) {
		encode_event(compiler, event, shared.size);
		if (event->attr.branch_sample_type & BRANCH_COUNTERS)
			compiler->events.items[event->leader].group_counts_branches = true;
	}
}
