#include "scenario/source.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"

bool source_check(struct source *source, struct error *error)
{
	if (source->error)
		error_destroy(error);
	else
		source->error = error;
	return !source->error;
}

bool source_within(struct source *source, const struct yaml *node, u64 count, u64 limit,
		   const char *what)
{
	if (count <= limit)
		return true;
	return source_check(source, error_at_line(ERROR_LIMIT, node->path, node->line,
						  "the limit is %" PRIu64 " %s", limit, what));
}

static bool is_absent(const struct yaml *node)
{
	return !node || (node->kind == YAML_TEXT && !*node->text);
}

const struct yaml *source_list(struct source *source, const struct yaml *node)
{
	return !is_absent(node) && source_check(source, yaml_expect(node, YAML_LIST)) ? node : NULL;
}

const struct yaml *source_map(struct source *source, const struct yaml *node,
			      const char *const *keys)
{
	if (is_absent(node))
		return NULL;
	return source_check(source,
			    keys ? yaml_check_keys(node, keys) : yaml_expect(node, YAML_MAP))
		       ? node
		       : NULL;
}

const struct yaml *source_get(const struct yaml *map, const char *key)
{
	return map ? yaml_get(map, key) : NULL;
}

const struct yaml *source_require(struct source *source, const struct yaml *map, const char *key)
{
	const struct yaml *value = NULL;

	return map && source_check(source, yaml_require(map, key, &value)) ? value : NULL;
}

struct yaml source_key(const struct yaml *value)
{
	return (struct yaml){ YAML_TEXT, value->line, value->path, .text = value->key };
}

static const char *scalar(struct source *source, const struct yaml *node, const char *fallback)
{
	source_check(source, yaml_text(node, &fallback));
	return fallback;
}

const char *source_text(struct source *source, const struct yaml *node, const char *fallback)
{
	const struct yaml *hex = source_get(node, "hex");

	if (hex && node->count == 1)
		return (const char *)source_hex(source, hex).bytes;
	return scalar(source, node, node && !fallback ? "" : fallback);
}

struct span source_hex(struct source *source, const struct yaml *node)
{
	const char *text = scalar(source, node, "");
	size_t digits = 0;

	if (!*text)
		return (struct span){ (const u8 *)"", 0 };

	u8 *bytes = arena_allocate(source->arena, strlen(text) / 2 + 2, 1);

	for (text += strncasecmp(text, "0x", 2) ? 0 : 2; *text; text++) {
		int letter = tolower((u8)*text);

		if (isspace(letter) || letter == '_')
			continue;
		if (!isxdigit(letter))
			break;
		bytes[digits / 2] = bytes[digits / 2] << 4 |
				    (isdigit(letter) ? letter - '0' : letter - 'a' + 10);
		digits++;
	}
	if (*text || digits % 2)
		source_fail(source, node, "expected pairs of hex digits");
	return (struct span){ bytes, digits / 2 };
}

bool source_bool(struct source *source, const struct yaml *node, bool fallback)
{
	source_check(source, yaml_bool(node, &fallback));
	return fallback;
}

static size_t find_name(struct source *source, const struct yaml *node, const char *name,
			const char *const *names, size_t count, const char *what)
{
	struct nearest nearest = { name };

	for (size_t i = 0; i < count; i++)
		if (names[i] && !strcasecmp(names[i], name))
			return i;
	for (size_t i = 0; i < count; i++)
		if (names[i])
			nearest_offer(&nearest, names[i]);
	source_check(source, yaml_place(node, nearest_error(&nearest, what)));
	return 0;
}

size_t source_choice(struct source *source, const struct yaml *node, const char *const *choices)
{
	size_t count = 0;

	while (choices[count])
		count++;
	return node ? find_name(source, node, scalar(source, node, ""), choices, count,
				node->key ?: "name")
		    : 0;
}

static size_t find_interned(struct source *source, const struct yaml *node, const char *name,
			    const struct interner *names, const char *what)
{
	struct nearest nearest = { name };
	size_t found = interner_find_text(names, name);

	if (found || source->error)
		return found ? found - 1 : 0;
	for (size_t id = 1; id <= names->entries.count; id++)
		nearest_offer(&nearest, interner_text(names, id));
	source_check(source, yaml_place(node, nearest_error(&nearest, what)));
	return 0;
}

size_t source_index(struct source *source, const struct yaml *node, const struct interner *names,
		    const char *what)
{
	return node ? find_interned(source, node, source_text(source, node, ""), names, what) : 0;
}

void source_define(struct source *source, const char *name, u64 first, u64 last)
{
	size_t index = interner_add_text(&source->names, name) - 1;

	if (2 * index < source->addresses.count) {
		/* No range runs backwards. */
		source->addresses.items[2 * index] = 1;
		source->addresses.items[2 * index + 1] = 0;
		return;
	}
	vector_push(&source->addresses, first);
	vector_push(&source->addresses, last);
}

bool source_lookup(const struct source *source, const char *name, u64 *first, u64 *last)
{
	size_t id = interner_find_text(&source->names, name);

	if (id) {
		*first = source->addresses.items[2 * id - 2];
		*last = source->addresses.items[2 * id - 1];
	}
	return id;
}

static u64 read_address(struct source *source, const struct yaml *node)
{
	AUTO_FREE char *name = memory_copy_text(node->text);
	char *plus = strrchr(name, '+');
	u64 first = 0, last = 0, offset = 0;

	if (plus && !interner_find_text(&source->names, name) &&
	    text_to_u64(plus + 1 + strspn(plus + 1, " "), &offset)) {
		while (plus > name && plus[-1] == ' ')
			plus--;
		*plus = '\0';
	}
	if (text_to_u64(name, &first))
		return first + offset;
	find_interned(source, node, name, &source->names, "symbol");
	if (source_lookup(source, name, &first, &last) && first > last)
		source_fail(source, node, "'%s' is defined twice: write OBJECT:%s", name, name);
	return first + offset;
}

/* One name of a value, or names of flags with `|` between them. */
static u64 read_names(struct source *source, const struct yaml *node, const struct bit_field *field)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	u64 word = 0, number;

	if (!field->flags)
		return find_name(source, node, node->text, field->names, field->name_count,
				 field->name);
	text_split(node->text, "| ", source->arena, &names);
	vector_each(name, &names)
		word |= text_to_u64(*name, &number)
				? number
				: BIT(find_name(source, node, *name, field->names,
						field->name_count, field->name));
	return word;
}

static const struct bit_field *find_field(struct source *source, const struct yaml *node,
					  const char *name, const struct bit_field *fields)
{
	struct nearest nearest = { name };

	for (const struct bit_field *field = fields; field->name; field++)
		if (!strcasecmp(field->name, name))
			return field;
	for (const struct bit_field *field = fields; field->name; field++)
		nearest_offer(&nearest, field->name);
	source_check(source, yaml_place(node, nearest_error(&nearest, "bit field")));
	return NULL;
}

const struct bit_field *source_field(struct source *source, const struct yaml *value,
				     const struct bit_field *fields)
{
	return strcasecmp(value->key, OTHER_BITS) ? find_field(source, value, value->key, fields)
						  : NULL;
}

static u64 read_fields(struct source *source, const struct yaml *node,
		       const struct bit_field *fields, u64 word)
{
	source_each(item, source, node)
	{
		bool listed = node->kind == YAML_LIST;
		const struct bit_field *field =
			listed ? find_field(source, item, scalar(source, item, ""), fields)
			       : source_field(source, item, fields);

		if (field)
			word = (word & ~bit_field_mask(field)) |
			       (listed ? 1 : source_word(source, item, NAMED(field), 0))
				       << field->shift;
		else
			word |= source_word(source, item, NUMBER(64), 0);
	}
	return word;
}

static u64 read_scalar(struct source *source, const struct yaml *node, struct syntax syntax)
{
	u64 number = 0;
	s64 negative;

	if (text_to_u64(node->text, &number))
		return number;
	if (text_to_s64(node->text, &negative)) {
		bool fits = syntax.width == 64 || negative >= -(s64)BIT(syntax.width - 1);

		return fits ? bits_get(negative, 0, syntax.width) : (u64)negative;
	}
	if (syntax.address)
		return read_address(source, node);
	if (syntax.names && syntax.names->names)
		return read_names(source, node, syntax.names);
	if (syntax.width == 1)
		return source_bool(source, node, false);
	source_check(source, yaml_u64(node, &number));
	return number;
}

u64 source_word(struct source *source, const struct yaml *node, struct syntax syntax, u64 fallback)
{
	u64 word = 0;

	if (!node || source->error)
		return fallback;
	if (node->kind != YAML_TEXT && syntax.fields) {
		word = read_fields(source, node, syntax.fields, fallback);
	} else if (node->kind == YAML_LIST && syntax.names && syntax.names->flags) {
		source_each(item, source, node) word |= source_word(source, item, syntax, 0);
	} else if (source_check(source, yaml_expect(node, YAML_TEXT))) {
		word = read_scalar(source, node, syntax);
	}
	if (word != bits_get(word, 0, syntax.width))
		source_fail(source, node, "'%s' does not fit in %u bits", node->text ?: "the value",
			    syntax.width);
	return source->error ? fallback : word;
}

void source_destroy(struct source *source)
{
	error_destroy(source->error);
	interner_destroy(&source->names);
	vector_destroy(&source->addresses);
}
