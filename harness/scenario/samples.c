/* The body of a `sample`. */
#include "scenario/pmus.h"

void scenario_samples_add_keys(const struct compiler *compiler, struct strings *keys)
{
	for (const struct sample_field *field = compiler->schema->sample_fields; field->name;
	     field++)
		vector_push(keys, field->name);
	for (const struct sample_alias *alias = sample_aliases; alias->key; alias++)
		vector_push(keys, alias->key);
}

static u64 bits_of_key(const struct compiler *compiler, const char *key)
{
	for (const struct sample_field *field = compiler->schema->sample_fields; field->name;
	     field++)
		if (!strcasecmp(field->name, key))
			return BIT(field->bit);
	for (const struct sample_alias *alias = sample_aliases; alias->key; alias++)
		if (!strcasecmp(alias->key, key))
			return BIT(alias->bit);
	return 0;
}

u64 scenario_samples_fields_used(const struct compiler *compiler, const struct yaml *body)
{
	u64 bits = 0;

	parser_each(item, &compiler->parser, body)
		bits |= bits_of_key(compiler, item->key);
	return bits;
}

static void check_fields_recorded(struct compiler *compiler, const struct yaml *body, u64 recorded)
{
	if (recorded & BIT(SAMPLE_WEIGHT_STRUCT))
		recorded |= BIT(SAMPLE_WEIGHT);
	if (recorded & BIT(SAMPLE_IDENTIFIER))
		recorded |= BIT(SAMPLE_ID);
	parser_each(item, &compiler->parser, body)
		if (bits_of_key(compiler, item->key) & ~recorded)
			parser_fail(&compiler->parser, item,
				    "the event's sample_type has no field for '%s'", item->key);
}

bool scenario_samples_put_identity(struct compiler *compiler, enum sample_bit bit,
				   const struct record_subject *subject)
{
	switch (bit) {
	case SAMPLE_TID:
		template_put(compiler, sizeof(u32), subject->pid);
		template_put(compiler, sizeof(u32), subject->tid);
		return true;
	case SAMPLE_CPU:
		template_put(compiler, sizeof(u32), subject->cpu);
		encode_u32(&compiler->out, subject->cpu_reserved);
		return true;
	case SAMPLE_TIME:
		template_put(compiler, sizeof(u64), subject->time);
		return true;
	case SAMPLE_ID:
		template_put(compiler, sizeof(u64), subject->id);
		return true;
	case SAMPLE_IDENTIFIER:
		template_put(compiler, sizeof(u64), subject->identifier);
		return true;
	case SAMPLE_STREAM_ID:
		template_put(compiler, sizeof(u64), subject->stream_id);
		return true;
	default:
		return false;
	}
}

/* Leaves room for a count, which is patched in when it is known. */
static size_t put_blank(struct compiler *compiler, size_t size)
{
	encode_number(&compiler->out, size, 0);
	return compiler->out.bytes.count - size;
}

/* Patches in how many items have been appended since the blank, and gives that number. */
static u64 fill_blank(struct compiler *compiler, size_t blank, size_t size, size_t item_size)
{
	u64 count = (compiler->out.bytes.count - blank - size) / item_size;

	template_patch(compiler, blank, size, 0, CONSTANT(count));
	return count;
}

struct value scenario_samples_put_chain(struct compiler *compiler, const struct yaml *body)
{
	CLEANUP(vector_destroy) struct items frames = { 0 };
	const struct yaml *stack = parser_get(body, "stack");
	size_t blank = put_blank(compiler, sizeof(u64));
	struct value leaf = { 0 };
	u64 context = 0;
	bool marked = !stack;

	if (stack && parser_get(body, "callchain"))
		parser_fail(&compiler->parser, stack, "give either 'stack' or 'callchain'");
	template_expand(compiler, stack ?: parser_get(body, "callchain"), &frames);
	vector_each(node, &frames) {
		struct value frame = value_read(&compiler->parser, *node, ADDRESS, CONSTANT(0));
		u64 wanted = frame.constant >> 63 ? CONTEXT_KERNEL : CONTEXT_USER;

		marked |= frame.constant >= CONTEXT_FIRST;
		if (frame.constant < CONTEXT_FIRST && !leaf.constant)
			leaf = frame;
		if (!marked && wanted != context)
			encode_u64(&compiler->out, context = wanted);
		template_put(compiler, sizeof(u64), frame);
	}
	fill_blank(compiler, blank, sizeof(u64), sizeof(u64));
	return leaf;
}

static void put_number(struct compiler *compiler, const struct yaml *map, const char *key,
		       u64 fallback)
{
	template_put_node(compiler, sizeof(u64), parser_get(map, key), NUMBER(64),
			  CONSTANT(fallback));
}

static bool is_plain_map(const struct yaml *node)
{
	return node && node->kind == YAML_MAP && !value_is_drawn(node);
}

/*
 * Without a group, the enabled and running times lie between the value and the id. They are then
 * read from `times`.
 */
static void put_counter(struct compiler *compiler, const struct yaml *node, u64 format,
			size_t event, const struct yaml *times)
{
	const struct yaml *map = is_plain_map(node) ? node : NULL;
	const struct words *ids =
		event < compiler->events.count ? &compiler->events.items[event].ids : NULL;

	parser_map(&compiler->parser, map, KEYS("value", "id", "lost"));
	template_put_node(compiler, sizeof(u64), map ? parser_get(map, "value") : node, NUMBER(64),
			  CONSTANT(0));
	if (format & READ_ENABLED)
		put_number(compiler, times, "enabled", 0);
	if (format & READ_RUNNING)
		put_number(compiler, times, "running", 0);
	if (format & READ_ID)
		put_number(compiler, map, "id", ids && ids->count ? ids->items[0] : 0);
	if (format & READ_LOST)
		put_number(compiler, map, "lost", 0);
}

static void put_read(struct compiler *compiler, const struct yaml *node,
		     const struct scenario_event *event)
{
	const struct yaml *map = is_plain_map(node) ? node : NULL;
	const struct yaml *values = map ? parser_get(map, "values") : node;
	size_t count = values != NULL;
	u64 format = event->attr.read_format;

	parser_map(&compiler->parser, map, KEYS("values", "enabled", "running"));
	if (values && values->kind == YAML_LIST) {
		count = values->count;
		values = values->items;
	}
	if (!(format & READ_GROUP)) {
		if (count > 1)
			parser_fail(&compiler->parser, node, "several values need a group");
		put_counter(compiler, count ? values : NULL, format, event - compiler->events.items,
			    map);
		return;
	}
	encode_u64(&compiler->out, count);
	if (format & READ_ENABLED)
		put_number(compiler, map, "enabled", 0);
	if (format & READ_RUNNING)
		put_number(compiler, map, "running", 0);
	for (size_t i = 0; i < count; i++)
		put_counter(compiler, &values[i], format & (READ_ID | READ_LOST), event->leader + i,
			    NULL);
}

static void put_branch_flags(struct compiler *compiler, const struct yaml *branch)
{
	const struct bit_field *fields = compiler->schema->branch_flags;
	bool big_endian = compiler->out.big_endian;
	u64 other = parser_number(&compiler->parser, branch, OTHER_BITS, 64, 0);
	size_t offset = compiler->out.bytes.count;

	encode_u64(&compiler->out, big_endian ? bit_fields_to_big_endian(fields, other) : other);
	for (const struct bit_field *field = fields; field->name; field++)
		template_patch(compiler, offset, sizeof(u64),
			       big_endian ? 64 - field->shift - field->width : field->shift,
			       value_read(&compiler->parser, parser_get(branch, field->name),
					  NAMED(field), CONSTANT(0)));
}

/* A list of the counters, or their word. */
static void put_branch_counters(struct compiler *compiler, const struct yaml *branch)
{
	const struct yaml *list = parser_get(branch, "counters");

	if (!list || list->kind != YAML_LIST) {
		put_number(compiler, branch, "counters", 0);
		return;
	}

	const size_t blank = put_blank(compiler, sizeof(u64));

	parser_within(&compiler->parser, list, list->count, LISTED_COUNTERS, "counters in a list");
	parser_each(item, &compiler->parser, list)
		template_patch(compiler, blank, sizeof(u64),
			       (item - list->items) * LISTED_COUNTER_BITS,
			       value_read(&compiler->parser, item, NUMBER(LISTED_COUNTER_BITS),
					  CONSTANT(0)));
}

static void put_branches(struct compiler *compiler, const struct yaml *body,
			 const struct scenario_event *event)
{
	CLEANUP(vector_destroy) struct items branches = { 0 };
	CLEANUP(vector_destroy) struct strings keys = { 0 };
	bool counted = compiler->events.items[event->leader].group_counts_branches;

	parser_add_keys(&keys, KEYS("from", "to", OTHER_BITS, counted ? "counters" : NULL));
	for (const struct bit_field *field = compiler->schema->branch_flags; field->name; field++)
		vector_push(&keys, field->name);
	vector_push(&keys, NULL);
	template_expand(compiler, parser_get(body, "branch_stack"), &branches);
	encode_u64(&compiler->out, branches.count);
	if (event->attr.branch_sample_type & BRANCH_HW_INDEX)
		put_number(compiler, body, "hw_index", 0);
	else if (parser_get(body, "hw_index"))
		parser_fail(&compiler->parser, body,
			    "the event's branch_sample_type lacks hw_index");
	vector_each(branch, &branches) {
		const struct yaml *map = parser_map(&compiler->parser, *branch, keys.items);

		template_put_node(compiler, sizeof(u64), parser_get(map, "from"), ADDRESS,
				  CONSTANT(0));
		template_put_node(compiler, sizeof(u64), parser_get(map, "to"), ADDRESS,
				  CONSTANT(0));
		put_branch_flags(compiler, map);
	}
	for (size_t i = 0; counted && i < branches.count; i++)
		put_branch_counters(compiler, branches.items[i]);
}

static void put_registers(struct compiler *compiler, const struct yaml *node, u64 mask)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *map = parser_map(parser, node, KEYS("abi", "values", "simd"));
	const struct yaml *values = parser_list(parser, parser_get(map, "values"));
	u64 abi = parser_number(parser, map, "abi", 64, values ? REGISTERS_ABI_64 : 0);
	size_t count = abi ? __builtin_popcountll(mask) : 0;

	encode_u64(&compiler->out, abi);
	if (values && values->count > count)
		parser_fail(parser, values, "the event and abi allow %zu registers", count);
	for (size_t i = 0; i < count; i++)
		template_put_node(compiler, sizeof(u64),
				  values && i < values->count ? &values->items[i] : NULL, ADDRESS,
				  CONSTANT(0));
	template_put_data(compiler, parser_get(map, "simd"));
}

static void put_user_stack(struct compiler *compiler, const struct yaml *node)
{
	const struct yaml *map = parser_map(&compiler->parser, node, KEYS("data", "used"));
	size_t blank = put_blank(compiler, sizeof(u64));

	template_put_data(compiler, parser_get(map, "data"));

	u64 size = fill_blank(compiler, blank, sizeof(u64), 1);

	if (size)
		put_number(compiler, map, "used", size);
}

static void put_raw(struct compiler *compiler, const struct yaml *body,
		    const struct record_subject *subject)
{
	const struct yaml *raw = parser_get(body, "raw");
	size_t blank = put_blank(compiler, sizeof(u32));

	if (raw && raw->kind == YAML_MAP)
		scenario_registers_put(compiler, raw, subject->event);
	else if (raw)
		template_put_data(compiler, raw);
	else
		scenario_tracing_put_fields(compiler, parser_get(body, "fields"), subject);
	encode_padding(&compiler->out, 8);
	fill_blank(compiler, blank, sizeof(u32), 1);
}

/* Writes an item as one number if its size allows, else as a list of u64s, else as bytes. */
static void put_item(struct compiler *compiler, const struct sample_field *field,
		     const struct yaml *node, u64 fallback)
{
	struct syntax syntax = { 64, is_address_field(field->bit), .fields = field->bits };
	const struct yaml *words;

	if (is_number_size(field->size)) {
		template_put_node(compiler, field->size, node, syntax, CONSTANT(fallback));
		return;
	}
	if (field->size % sizeof(u64)) {
		template_put_bytes(compiler, field->size, node);
		return;
	}
	words = parser_list(&compiler->parser, node);
	if (words)
		parser_within(&compiler->parser, words, words->count, field->size / sizeof(u64),
			      "words in this field");
	for (size_t i = 0; i < field->size / sizeof(u64); i++)
		template_put_node(compiler, sizeof(u64),
				  words && i < words->count ? &words->items[i] : NULL,
				  i ? NUMBER(64) : syntax, CONSTANT(0));
}

static void put_counted(struct compiler *compiler, const struct sample_field *field,
			const struct yaml *node)
{
	CLEANUP(vector_destroy) struct items items = { 0 };
	size_t blank = put_blank(compiler, sizeof(u64));

	if (field->size == 1)
		template_put_data(compiler, node);
	else
		template_expand(compiler, node, &items);
	for (size_t i = 0; i < items.count && compiler->out.bytes.count <= RECORD_SIZE_LIMIT; i++)
		put_item(compiler, field, items.items[i], 0);
	fill_blank(compiler, blank, sizeof(u64), field->size);
}

/* The parts of a weight_struct may stand in the sample itself. */
static void patch_weights(struct compiler *compiler, const struct yaml *body)
{
	for (const struct bit_field *part = weight_fields; part->name; part++)
		template_patch(compiler, compiler->out.bytes.count - sizeof(u64), sizeof(u64),
			       part->shift,
			       value_read(&compiler->parser, parser_get(body, part->name),
					  NAMED(part), CONSTANT(0)));
}

static void put_field(struct compiler *compiler, const struct sample_field *field,
		      const struct yaml *body, const struct record_subject *subject)
{
	const struct yaml *node = parser_get(body, field->name);
	const struct attr *attr = &subject->event->attr;

	switch (field->shape) {
	case SHAPE_FIXED:
		put_item(compiler, field, node,
			 field->bit == SAMPLE_PERIOD ? attr->sample_period : 0);
		if (field->bit == SAMPLE_WEIGHT_STRUCT)
			patch_weights(compiler, body);
		break;
	case SHAPE_COUNTED:
		put_counted(compiler, field, node);
		break;
	case SHAPE_RAW:
		put_raw(compiler, body, subject);
		break;
	case SHAPE_READ:
		put_read(compiler, node, subject->event);
		break;
	case SHAPE_BRANCHES:
		put_branches(compiler, body, subject->event);
		break;
	case SHAPE_REGISTERS:
		put_registers(compiler, node,
			      field->bit == SAMPLE_REGS_USER ? attr->sample_regs_user
							     : attr->sample_regs_intr);
		break;
	case SHAPE_STACK:
		put_user_stack(compiler, node);
		break;
	}
}

struct value scenario_samples_put(struct compiler *compiler, const struct yaml *body,
				  const struct record_subject *subject)
{
	u64 sample_type = subject->event->attr.sample_type;
	struct value ip = { 0 };
	size_t ip_offset = 0;

	check_fields_recorded(compiler, body, sample_type);
	/* The two forms of weight are one word. */
	if (sample_type & BIT(SAMPLE_WEIGHT_STRUCT))
		sample_type &= ~BIT(SAMPLE_WEIGHT);
	for (const struct sample_field *field = compiler->schema->sample_fields; field->name;
	     field++) {
		if (!(sample_type & BIT(field->bit)) ||
		    scenario_samples_put_identity(compiler, field->bit, subject))
			continue;
		if (field->bit == SAMPLE_IP)
			ip_offset = put_blank(compiler, sizeof(u64));
		else if (field->bit == SAMPLE_CALLCHAIN)
			ip = scenario_samples_put_chain(compiler, body);
		else
			put_field(compiler, field, body, subject);
	}
	ip = value_read(&compiler->parser, parser_get(body, "ip"), ADDRESS, ip);
	if (ip_offset)
		template_patch(compiler, ip_offset, sizeof(u64), 0, ip);
	return value_derive(compiler->parser.arena, &compiler->state, DRAW_MODE_OF, ip);
}
