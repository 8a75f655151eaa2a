/* The `registers` of an extension. */
#include "scenario/extension_parts.h"
#include "scenario/names.h"

enum {
	LAYOUT_LIMIT = 64,
	TRAIT_LIMIT = 64,
	CONDITION_LENGTH_LIMIT = 1024,
	PATTERN_LENGTH_LIMIT = 256,
};

/* Text, or a list of its clauses. NULL if there is none. */
static const char *read_condition(struct parser *parser, const struct yaml *node)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	if (!node)
		return NULL;
	if (node->kind != YAML_LIST)
		buffer_append_text(&text, parser_text(parser, node, ""));
	else
		parser_each(clause, parser, node)
			buffer_format(&text, "%s%s", text.count ? ", " : "",
				      parser_text(parser, clause, ""));
	parser_within(parser, node, text.count, CONDITION_LENGTH_LIMIT, "bytes in a condition");
	return arena_copy_text(parser->arena, buffer_text(&text));
}

static void check_condition(struct parser *parser, const struct register_layout *layout,
			    const struct yaml *map, const char *condition)
{
	if (condition && !parser->error)
		parser_check(parser, yaml_place(parser_get(map, "if"),
						register_condition_check(layout, condition)));
}

static struct register_piece read_piece(struct parser *parser, const struct yaml *map,
					unsigned bits)
{
	const u8 shift = extension_number(parser, map, "shift", 0, bits - 1);

	return (struct register_piece){ shift,
					extension_number(parser, map, "width", 1, bits - shift) };
}

static void read_place(struct parser *parser, const struct yaml *node, struct register_field *field)
{
	const struct yaml *high =
		parser_map(parser, parser_get(node, "high"), KEYS("shift", "width"));
	const u64 size = parser_number(parser, node, "size", 64, sizeof(u64));
	const u64 unit = parser_number(parser, node, "unit", 64, 1);

	if (!is_number_size(size))
		parser_fail(parser, node, "'size' must be 1, 2, 4 or 8");
	if (!unit || !powerof2(unit))
		parser_fail(parser, node, "'unit' must be a power of 2");
	if (parser->error)
		return;
	field->size = size;
	field->scale = __builtin_ctzll(unit);
	field->at = extension_number(parser, node, "at", 0, FIELD_SIZE_LIMIT - size);
	field->low = parser_get(node, "shift") || parser_get(node, "width")
			     ? read_piece(parser, node, 8 * size)
			     : (struct register_piece){ 0, 8 * size };
	if (high)
		field->high = read_piece(parser, high, 8 * size);
	if (__builtin_popcountll(register_field_mask(field)) !=
	    field->low.width + field->high.width)
		parser_fail(parser, node, "the two pieces of '%s' overlap", field->value.name);
	if (register_field_width(field) > 64)
		parser_fail(parser, node, "'%s' does not fit in 64 bits", field->value.name);
}

static struct register_field read_field(struct parser *parser, const struct yaml *node)
{
	const struct yaml *flags = parser_get(node, "flags"), *values = parser_get(node, "values");
	struct register_field field = { .value.flags = flags };

	parser_map(parser, node,
		   KEYS("name", "at", "size", "shift", "width", "high", "unit", "if", "address",
			"default", "values", "flags"));
	field.value.name = extension_name(parser, parser_require(parser, node, "name"));
	if (name_is_among(field.value.name, KEYS(OTHER_BITS, "not", "or")))
		parser_fail(parser, node, "'%s' clashes with a word of the scenario language",
			    field.value.name);
	read_place(parser, node, &field);
	field.value.width = register_field_width(&field);
	field.condition = read_condition(parser, parser_get(node, "if"));
	field.address = parser_bool(parser, parser_get(node, "address"), false);
	if (flags && values)
		parser_fail(parser, node, "give either 'values' or 'flags'");
	if ((flags || values) && !parser->error)
		extension_add_names(parser, &field.value, flags ?: values);
	field.usual = parser_word(parser, parser_get(node, "default"), NAMED(&field.value), 0);
	return field;
}

/* Whether they share a bit, in a little-endian file. */
static bool overlap(const struct register_field *a, const struct register_field *b)
{
	const struct register_field *first = a->at < b->at ? a : b, *second = a->at < b->at ? b : a;
	const unsigned distance = second->at - first->at;

	return distance < sizeof(u64) &&
	       register_field_mask(first) >> 8 * distance & register_field_mask(second);
}

/* Fields may share a name or bits only if a condition chooses between them. */
static void refuse_clashes(struct parser *parser, const struct yaml *node,
			   const struct register_field *fields, const struct register_field *field)
{
	for (const struct register_field *other = fields; other < field; other++) {
		if (!other->condition && !strcasecmp(other->value.name, field->value.name))
			parser_fail(parser, node, "'%s' clashes with a field of that name",
				    field->value.name);
		if (!other->condition && !field->condition && overlap(other, field))
			parser_fail(parser, node, "'%s' clashes with the bits of '%s'",
				    field->value.name, other->value.name);
	}
}

static void read_fields(struct parser *parser, const struct yaml *list,
			struct register_layout *layout)
{
	const size_t count = list ? MIN(list->count, FIELD_LIMIT) : 0;
	struct register_field *fields = arena_allocate(parser->arena, count + 1, sizeof(*fields));

	layout->fields = fields;
	if (!list || !parser_within(parser, list, list->count, FIELD_LIMIT, "fields"))
		return;
	parser_each(node, parser, list) {
		struct register_field *field = &fields[node - list->items];

		*field = read_field(parser, node);
		refuse_clashes(parser, node, fields, field);
		layout->size = MAX(layout->size, field->at + field->size);
	}
}

static const char *read_pattern(struct parser *parser, const struct yaml *node)
{
	const char *pattern = parser_text(parser, node, "");

	parser_within(parser, node, strlen(pattern), PATTERN_LENGTH_LIMIT, "bytes in a pattern");
	return pattern;
}

static void read_traits(struct parser *parser, const struct yaml *map,
			struct register_layout *layout)
{
	const struct yaml *listed = parser_list(parser, parser_get(map, "capabilities"));
	const struct yaml *cpus = parser_map(parser, parser_get(map, "cpus"), NULL);
	struct register_trait *traits =
		arena_allocate(parser->arena, TRAIT_LIMIT + 1, sizeof(*traits));

	layout->traits = traits;
	parser_within(parser, map, (listed ? listed->count : 0) + (cpus ? cpus->count : 0),
		      TRAIT_LIMIT, "capabilities and CPUs");
	if (listed && layout->by_event)
		parser_fail(parser, listed, "'capabilities' needs 'pmu'");
	parser_each(item, parser, listed)
		*traits++ = (struct register_trait){ extension_name(parser, item) };
	parser_each(item, parser, cpus) {
		const struct yaml key = parser_key(item);

		*traits++ = (struct register_trait){ extension_name(parser, &key),
						     read_pattern(parser, item) };
	}
	for (const struct register_trait *trait = layout->traits; trait < traits; trait++)
		if (register_layout_find(layout, trait->name))
			parser_fail(parser, map, "'%s' clashes with a field of that name",
				    trait->name);
}

static struct register_layout read_layout(struct parser *parser, const struct yaml *node)
{
	const struct yaml *pmu = parser_get(node, "pmu"), *event = parser_get(node, "event");
	struct register_layout layout = { parser_text(parser, pmu ?: event, ""), !pmu };

	parser_check(parser, yaml_check_keys(node, KEYS("pmu", "event", "in", "capabilities",
							"cpus", "if", "fields")));
	if (!pmu == !event)
		parser_fail(parser, node, "give either 'pmu' or 'event'");
	layout.area = parser_choice(parser, parser_get(node, "in"),
				    KEYS("raw", "regs_user", "regs_intr"));

	const struct yaml *fields = parser_list(parser, parser_require(parser, node, "fields"));

	read_fields(parser, fields, &layout);
	/* Raw data and its 32-bit size fill whole words. */
	layout.size = roundup(layout.size + sizeof(u32), sizeof(u64)) - sizeof(u32);
	read_traits(parser, node, &layout);
	layout.condition = read_condition(parser, parser_get(node, "if"));
	check_condition(parser, &layout, node, layout.condition);
	parser_each(item, parser, fields)
		check_condition(parser, &layout, item,
				layout.fields[item - fields->items].condition);
	return layout;
}

/* Declared layouts come first, so one may stand in for a known one. */
const struct register_layout *extension_read_registers(struct parser *parser,
						       const struct yaml *list)
{
	size_t known = 1, count = 0;

	if (!list || !parser_within(parser, list, list->count, LAYOUT_LIMIT, "sets of registers"))
		return register_layouts;
	while (register_layouts[known - 1].name)
		known++;

	struct register_layout *layouts =
		arena_allocate(parser->arena, list->count + known, sizeof(*layouts));

	parser_each(node, parser, list) {
		const struct register_layout layout = read_layout(parser, node);

		for (size_t i = 0; i < count; i++)
			if (layouts[i].area == layout.area &&
			    layouts[i].by_event == layout.by_event &&
			    !strcmp(layouts[i].name, layout.name))
				parser_fail(parser, node,
					    "the registers of '%s' are declared twice",
					    layout.name);
		layouts[count++] = layout;
	}
	memcpy(layouts + count, register_layouts, known * sizeof(*layouts));
	return layouts;
}
