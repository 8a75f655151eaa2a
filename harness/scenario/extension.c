#include "scenario/extension.h"

#include <ctype.h>

#include "scenario/extension_parts.h"
#include "scenario/names.h"

enum {
	NAME_LENGTH_LIMIT = 64,
	NAMED_VALUE_LIMIT = 4096,
	RECORD_KIND_LIMIT = 256,
	SPE_CORE_LIMIT = 256,
	SPE_PART_LAST = 0xfff,
	WORD_BITS = 64,
};

struct loader {
	struct parser parser;
	struct sample_field *sample_fields; /* with room for every bit, and the row of zeros */
	size_t sample_field_count;
};

static bool is_identifier(const char *name)
{
	size_t length = 0;

	while (isalnum((u8)name[length]) || name[length] == '_')
		length++;
	return length && length <= NAME_LENGTH_LIMIT && !name[length] && !isdigit((u8)*name);
}

const char *extension_name(struct parser *parser, const struct yaml *node)
{
	const char *name = parser_text(parser, node, "");

	if (node && !is_identifier(name))
		parser_fail(parser, node,
			    "'%s' is not a name: use up to %d letters, digits and _, and no digit "
			    "first",
			    name, NAME_LENGTH_LIMIT);
	return name;
}

static void refuse_reserved(struct parser *parser, const struct yaml *place, const char *name)
{
	if (name_is_reserved(name))
		parser_fail(parser, place, "'%s' clashes with a word of the scenario language",
			    name);
}

u64 extension_number(struct parser *parser, const struct yaml *map, const char *key, u64 least,
		     u64 most)
{
	const struct yaml *node = parser_require(parser, map, key);
	u64 number = parser_word(parser, node, NUMBER(64), least);

	if (number >= least && number <= most)
		return number;
	parser_fail(parser, node, "'%s' must be from %" PRIu64 " to %" PRIu64, key, least, most);
	return least;
}

void extension_add_names(struct parser *parser, struct bit_field *field, const struct yaml *node)
{
	u64 limit = field->flags
			    ? field->width
			    : MIN(bits_get(UINT64_MAX, 0, field->width), NAMED_VALUE_LIMIT - 1) + 1;
	const char **names = arena_allocate(parser->arena, limit, sizeof(*names));
	bool listed = node->kind == YAML_LIST;

	for (size_t i = 0; i < field->name_count; i++)
		names[i] = field->names[i];
	field->names = names;
	parser_each(item, parser, listed ? node : parser_map(parser, node, NULL)) {
		struct yaml key = parser_key(item);
		const char *name = extension_name(parser, listed ? item : &key);
		u64 index = listed ? (u64)(item - node->items)
				   : parser_word(parser, item, NUMBER(64), 0);

		for (size_t i = 0; i < field->name_count; i++)
			if (names[i] && (i == index || !strcasecmp(names[i], name)))
				parser_fail(parser, item,
					    "%s (%" PRIu64 ") clashes with %s (%zu) of '%s'", name,
					    index, names[i], i, field->name);
		if (index >= limit) {
			parser_fail(parser, item, "the %s of '%s' can be named only up to %" PRIu64,
				    field->flags ? "bits" : "values", field->name, limit - 1);
			return;
		}
		names[index] = name;
		field->name_count = MAX(field->name_count, index + 1);
	}
}

/* Fills the row of zeros at the end of the table, unless the new field clashes. */
static void place_bit_field(struct parser *parser, const struct yaml *node, const char *name,
			    struct bit_field *table)
{
	struct bit_field field = { name,
				   extension_number(parser, node, "shift", 0, WORD_BITS - 1) };

	field.width = extension_number(parser, node, "width", 1, WORD_BITS - field.shift);
	field.flags = parser_get(node, "flags");
	refuse_reserved(parser, node, name);
	for (; table->name; table++)
		if (bit_field_mask(table) & bit_field_mask(&field))
			parser_fail(parser, node, "'%s' clashes with '%s', which has bits %u to %u",
				    name, table->name, table->shift,
				    table->shift + table->width - 1);
	if (!parser->error)
		*table = field;
}

static struct bit_field *extend_bit_fields(struct parser *parser, const struct bit_field *known,
					   const struct yaml *list)
{
	struct bit_field *table = arena_allocate(parser->arena, WORD_BITS + 1, sizeof(*table));

	for (size_t i = 0; known && known[i].name; i++)
		table[i] = known[i];
	parser_each(node, parser, parser_list(parser, list)) {
		const struct yaml *flags = parser_get(node, "flags");
		const struct yaml *values = parser_get(node, "values");
		struct bit_field *field = table;

		parser_map(parser, node, KEYS("name", "shift", "width", "values", "flags"));

		const char *name = extension_name(parser, parser_require(parser, node, "name"));

		while (field->name && strcasecmp(field->name, name) != 0)
			field++;
		if (!field->name)
			place_bit_field(parser, node, name, table);
		else if (parser_get(node, "shift") || parser_get(node, "width"))
			parser_fail(parser, node, "'%s' clashes with a bit field of that name",
				    name);
		if (field->flags ? values : flags)
			parser_fail(parser, node, "'%s' has %s", name,
				    field->flags ? "flags, not values" : "values, not flags");
		if ((flags || values) && !parser->error)
			extension_add_names(parser, field, flags ?: values);
	}
	return table;
}

/* `not_taken` stays only if the extension has left its bit and its name free. */
static const struct bit_field *read_branch_flags(struct parser *parser, const struct yaml *list)
{
	const struct bit_field *not_taken = &branch_flag_fields[BRANCH_NOT_TAKEN];
	struct bit_field kernels[BRANCH_NOT_TAKEN + 1] = { 0 };

	memcpy(kernels, branch_flag_fields, BRANCH_NOT_TAKEN * sizeof(*kernels));

	struct bit_field *table = extend_bit_fields(parser, kernels, list), *field = table;

	for (; field->name; field++)
		if (!strcasecmp(field->name, not_taken->name) ||
		    bit_field_mask(field) & bit_field_mask(not_taken))
			return table;
	*field = *not_taken;
	return table;
}

/* The node is a map from names to free bits. */
static const struct bit_field *extend_flags(struct parser *parser, const struct bit_field *known,
					    const struct yaml *node)
{
	struct bit_field *field = arena_copy(parser->arena, known, sizeof(*field));

	if (parser_map(parser, node, NULL))
		extension_add_names(parser, field, node);
	return field;
}

/* Sample fields and the bit fields of declared ones are all sort keys, so they share their names.
 */
static void refuse_taken(struct loader *loader, const struct yaml *place, const char *name)
{
	for (const struct sample_field *field = loader->sample_fields; field->name; field++) {
		bool taken = !strcasecmp(field->name, name);

		for (const struct bit_field *bits = field->bits;
		     field->declared && bits && bits->name; bits++)
			taken |= !strcasecmp(bits->name, name);
		if (taken)
			parser_fail(&loader->parser, place,
				    "'%s' clashes with a name of the sample field '%s'", name,
				    field->name);
	}
}

static size_t read_position(struct loader *loader, const struct yaml *node)
{
	const struct yaml *after = parser_get(node, "after"), *before = parser_get(node, "before");
	const char *names[SAMPLE_BIT_COUNT + 1] = { 0 };
	size_t position = loader->sample_field_count, least = 0;

	for (size_t i = 0; i < loader->sample_field_count; i++) {
		names[i] = loader->sample_fields[i].name;
		if (loader->sample_fields[i].bit == SAMPLE_ID)
			least = i + 1;
	}
	if (after && before)
		parser_fail(&loader->parser, node, "give either 'after' or 'before'");
	if (after || before)
		position = parser_choice(&loader->parser, after ?: before, names) + (after != NULL);
	if (position < least)
		parser_fail(&loader->parser, node,
			    "a new field must come after 'id', whose place tells events apart");
	return position;
}

static void add_sample_field(struct loader *loader, const struct yaml *node)
{
	struct parser *parser = &loader->parser;
	struct sample_field field = { .size = sizeof(u64), .declared = true };

	parser_map(parser, node, KEYS("name", "bit", "after", "before", "size", "counted", "bits"));
	field.name = extension_name(parser, parser_require(parser, node, "name"));
	field.bit = extension_number(parser, node, "bit", 0, SAMPLE_BIT_COUNT - 1);
	field.shape = parser_bool(parser, parser_get(node, "counted"), false) ? SHAPE_COUNTED
									      : SHAPE_FIXED;
	if (parser_get(node, "size"))
		field.size = extension_number(parser, node, "size", 1, FIELD_SIZE_LIMIT);
	if (field.shape == SHAPE_FIXED && field.size % sizeof(u64))
		parser_fail(parser, node,
			    "a fixed size must be a multiple of 8, to keep samples aligned");
	if (parser_get(node, "bits") && field.size % sizeof(u64))
		parser_fail(parser, node, "'bits' needs a size that is a multiple of 8");
	if (parser_get(node, "bits"))
		field.bits = extend_bit_fields(parser, NULL, parser_get(node, "bits"));
	refuse_taken(loader, node, field.name);
	refuse_reserved(parser, node, field.name);
	for (const struct bit_field *bits = field.bits; bits && bits->name; bits++) {
		refuse_taken(loader, node, bits->name);
		if (!strcasecmp(bits->name, field.name))
			parser_fail(parser, node, "'%s' clashes with its own bit field",
				    field.name);
	}
	for (const struct sample_field *other = loader->sample_fields; other->name; other++)
		if (other->bit == field.bit)
			parser_fail(parser, node, "bit %u clashes with the sample field '%s'",
				    field.bit, other->name);

	size_t position = read_position(loader, node);
	struct sample_field *slot = &loader->sample_fields[position];

	if (parser->error)
		return;
	memmove(slot + 1, slot, (loader->sample_field_count++ - position) * sizeof(*slot));
	*slot = field;
}

static const struct sample_field *read_sample_fields(struct loader *loader, const struct yaml *root)
{
	struct parser *parser = &loader->parser;

	loader->sample_fields =
		arena_allocate(parser->arena, SAMPLE_BIT_COUNT + 1, sizeof(*loader->sample_fields));
	for (const struct sample_field *known = schema_builtin.sample_fields; known->name;
	     known++) {
		struct sample_field *field = &loader->sample_fields[loader->sample_field_count++];

		*field = *known;
		if (field->bit == SAMPLE_DATA_SRC)
			field->bits = extend_bit_fields(parser, known->bits,
							parser_get(root, "data_src"));
	}
	parser_each(node, parser, parser_list(parser, parser_get(root, "sample_fields")))
		add_sample_field(loader, node);
	return loader->sample_fields;
}

static const struct record_field *read_record_fields(struct parser *parser, const struct yaml *node)
{
	const struct yaml *map = parser_map(parser, node, NULL);
	size_t count = map ? map->count : 0, total = RECORD_HEADER_SIZE;
	struct record_field *fields = arena_allocate(parser->arena, count + 1, sizeof(*fields));

	parser_within(parser, map, count, FIELD_LIMIT, "fields");
	parser_each(item, parser, map) {
		struct record_field *field = &fields[item - map->items];
		struct yaml key = parser_key(item);

		if (!field_type_parse(parser_text(parser, item, ""), field))
			parser_fail(parser, item,
				    "expected u8 to u64, s8 to s64, address, text, textN, bytes or "
				    "bytesN");
		field->name = extension_name(parser, &key);
		if (!name_is_among(field->name, KEYS("pid", "tid")))
			refuse_reserved(parser, item, field->name);
		else if (field->size != sizeof(u32) || field->kind > FIELD_SIGNED ||
			 isupper((u8)*field->name))
			parser_fail(parser, item, "write the thread as 'pid: s32' and 'tid: s32'");
		if (!field->size && field != &fields[count - 1])
			parser_fail(parser, item, "only the last field can be without a size");
		parser_within(parser, item, total += field->size, RECORD_SIZE_LIMIT,
			      "bytes in a record");
	}
	return fields;
}

static int compare_kinds(const void *a, const void *b)
{
	return COMPARE(((const struct record_kind *)a)->type,
		       ((const struct record_kind *)b)->type);
}

static const struct record_kind *read_record_kinds(struct parser *parser, const struct yaml *list)
{
	struct record_kind *kinds = arena_allocate(
		parser->arena, RECORD_TYPE_COUNT + RECORD_KIND_LIMIT, sizeof(*kinds));
	size_t count = 0;

	for (; record_kinds[count].name; count++)
		kinds[count] = record_kinds[count];
	parser_within(parser, list, list ? list->count : 0, RECORD_KIND_LIMIT, "new record types");
	parser_each(node, parser, list) {
		parser_map(parser, node, KEYS("name", "type", "fields"));

		char *name = arena_copy_text(
			parser->arena,
			extension_name(parser, parser_require(parser, node, "name")));
		u32 type = extension_number(parser, node, "type", 1, UINT32_MAX);

		for (char *letter = name; *letter; letter++)
			*letter = toupper((u8)*letter);
		refuse_reserved(parser, node, name);
		for (size_t i = 0; i < count; i++)
			if (kinds[i].type == type || !strcmp(kinds[i].name, name))
				parser_fail(parser, node,
					    "%s (%u) clashes with the record type %s (%u)", name,
					    type, kinds[i].name, kinds[i].type);
		kinds[count++] = (struct record_kind){
			type, name, read_record_fields(parser, parser_get(node, "fields"))
		};
	}
	qsort(kinds, count, sizeof(*kinds), compare_kinds);
	return kinds;
}

static const struct spe_source_table *find_source_table(struct parser *parser,
							const struct yaml *node)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };

	for (const struct spe_source_table *const *table = spe_source_tables; *table; table++)
		vector_push(&names, (*table)->name);
	vector_push(&names, NULL);
	return spe_source_tables[parser_choice(parser, node, names.items)];
}

static struct spe_core read_spe_core(struct parser *parser, const struct yaml *node,
				     const struct bit_field *data_source)
{
	struct spe_source_table *table = arena_allocate(parser->arena, 1, sizeof(*table));
	const struct yaml *like = parser_get(node, "like");

	parser_map(parser, node, KEYS("name", "implementer", "part", "like", "sources"));
	if (like)
		*table = *find_source_table(parser, like);
	else
		parser_require(parser, node, "sources");
	table->name = parser_text(parser, parser_require(parser, node, "name"), "");
	parser_each(item, parser, parser_map(parser, parser_get(node, "sources"), NULL)) {
		const struct yaml key = parser_key(item);
		const u64 word = parser_word(parser, item, FIELDS(data_source), 0);

		if (data_source_get(word, SOURCE_OP))
			parser_fail(parser, item,
				    "'op' comes from the record, not from its source");
		table->data_src[parser_word(parser, &key, NUMBER(SPE_SOURCE_BITS), 0)] = word;
	}
	return (struct spe_core){ extension_number(parser, node, "implementer", 0, UINT8_MAX),
				  extension_number(parser, node, "part", 0, SPE_PART_LAST), table };
}

/* Declared cores come first, so one may stand in for a known one. */
static void read_spe(struct parser *parser, const struct yaml *node, struct schema *schema)
{
	const struct yaml *map = parser_map(parser, node, KEYS("cores", "events"));
	const struct yaml *list = parser_list(parser, parser_get(map, "cores"));
	size_t known = 1, count = 0;

	schema->spe_events = extend_flags(parser, &spe_event_names, parser_get(map, "events"));
	if (!list || !parser_within(parser, list, list->count, SPE_CORE_LIMIT, "cores"))
		return;
	while (spe_cores[known - 1].table)
		known++;

	struct spe_core *cores = arena_allocate(parser->arena, list->count + known, sizeof(*cores));

	parser_each(item, parser, list) {
		const struct spe_core core = read_spe_core(
			parser, item, schema_sample_field(schema, SAMPLE_DATA_SRC)->bits);

		for (size_t i = 0; i < count; i++)
			if (cores[i].implementer == core.implementer && cores[i].part == core.part)
				parser_fail(parser, item,
					    "'%s' has the implementer and part of '%s'",
					    core.table->name, cores[i].table->name);
		cores[count++] = core;
	}
	memcpy(cores + count, spe_cores, known * sizeof(*cores));
	schema->spe_cores = cores;
}

struct error *extension_load(const char *path, struct arena *arena, const struct schema **result)
{
	struct loader loader = { { arena } };
	struct parser *parser = &loader.parser;
	struct schema schema = schema_builtin;
	const struct yaml *root;

	*result = &schema_builtin;
	if (!path)
		return NULL;
	TRY(yaml_load(path, arena, &root));
	TRY(yaml_check_format(root, EXTENSION_FORMAT));
	parser_map(parser, root,
		   KEYS("format", "sample_fields", "data_src", "branch_flags", "attr_size",
			"records", "spe", "branch_sample_type", "registers"));
	schema.sample_fields = read_sample_fields(&loader, root);
	schema.branch_flags = read_branch_flags(parser, parser_get(root, "branch_flags"));
	schema.branch_sample_types = extend_flags(parser, schema.branch_sample_types,
						  parser_get(root, "branch_sample_type"));
	schema.register_layouts = extension_read_registers(
		parser, parser_list(parser, parser_get(root, "registers")));
	schema.record_kinds =
		read_record_kinds(parser, parser_list(parser, parser_get(root, "records")));
	read_spe(parser, parser_get(root, "spe"), &schema);
	if (parser_get(root, "attr_size"))
		schema.attr_size = extension_number(parser, root, "attr_size", ATTR_SIZE_KNOWN + 1,
						    ATTR_SIZE_LIMIT);
	if (!parser->error)
		*result = arena_copy(arena, &schema, sizeof(schema));
	return parser->error;
}
