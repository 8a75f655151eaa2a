#include "scenario/parser.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"

bool parser_check(struct parser *parser, struct error *error)
{
	if (parser->error)
		error_destroy(error);
	else
		parser->error = error;
	return !parser->error;
}

bool parser_within(struct parser *parser, const struct yaml *node, u64 count, u64 limit,
		   const char *what)
{
	if (count <= limit)
		return true;
	return parser_check(parser, error_at_line(ERROR_LIMIT, node->path, node->line,
						  "the limit is %" PRIu64 " %s", limit, what));
}

static bool is_absent(const struct yaml *node)
{
	return !node || (node->kind == YAML_TEXT && !*node->text);
}

const struct yaml *parser_list(struct parser *parser, const struct yaml *node)
{
	return !is_absent(node) && parser_check(parser, yaml_expect(node, YAML_LIST)) ? node : NULL;
}

const struct yaml *parser_map(struct parser *parser, const struct yaml *node,
			      const char *const *keys)
{
	if (is_absent(node))
		return NULL;
	return parser_check(parser,
			    keys ? yaml_check_keys(node, keys) : yaml_expect(node, YAML_MAP))
		       ? node
		       : NULL;
}

const struct yaml *parser_get(const struct yaml *map, const char *key)
{
	return map ? yaml_get(map, key) : NULL;
}

const struct yaml *parser_require(struct parser *parser, const struct yaml *map, const char *key)
{
	const struct yaml *value = NULL;

	return map && parser_check(parser, yaml_require(map, key, &value)) ? value : NULL;
}

struct yaml parser_key(const struct yaml *value)
{
	return (struct yaml){ YAML_TEXT, value->line, value->path, .text = value->key };
}

static const char *scalar(struct parser *parser, const struct yaml *node, const char *fallback)
{
	parser_check(parser, yaml_text(node, &fallback));
	return fallback;
}

const char *parser_text(struct parser *parser, const struct yaml *node, const char *fallback)
{
	const struct yaml *hex = parser_get(node, "hex");

	if (hex && node->count == 1)
		return (const char *)parser_hex(parser, hex).bytes;
	return scalar(parser, node, node && !fallback ? "" : fallback);
}

struct span parser_hex(struct parser *parser, const struct yaml *node)
{
	const char *text = scalar(parser, node, "");
	size_t digits = 0;

	if (!*text)
		return (struct span){ (const u8 *)"", 0 };

	u8 *bytes = arena_allocate(parser->arena, strlen(text) / 2 + 2, 1);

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
		parser_fail(parser, node, "expected pairs of hex digits");
	return (struct span){ bytes, digits / 2 };
}

bool parser_bool(struct parser *parser, const struct yaml *node, bool fallback)
{
	parser_check(parser, yaml_bool(node, &fallback));
	return fallback;
}

static size_t find_name(struct parser *parser, const struct yaml *node, const char *name,
			const char *const *names, size_t count, const char *what)
{
	struct nearest nearest = { name };

	for (size_t i = 0; i < count; i++)
		if (names[i] && !strcasecmp(names[i], name))
			return i;
	for (size_t i = 0; i < count; i++)
		if (names[i])
			nearest_offer(&nearest, names[i]);
	parser_check(parser, yaml_place(node, nearest_error(&nearest, what)));
	return 0;
}

size_t parser_choice(struct parser *parser, const struct yaml *node, const char *const *choices)
{
	size_t count = 0;

	while (choices[count])
		count++;
	return node ? find_name(parser, node, scalar(parser, node, ""), choices, count,
				node->key ?: "name")
		    : 0;
}

static size_t find_interned(struct parser *parser, const struct yaml *node, const char *name,
			    const struct interner *names, const char *what)
{
	struct nearest nearest = { name };
	size_t found = interner_find_text(names, name);

	if (found || parser->error)
		return found ? found - 1 : 0;
	for (size_t id = 1; id <= names->entries.count; id++)
		nearest_offer(&nearest, interner_text(names, id));
	parser_check(parser, yaml_place(node, nearest_error(&nearest, what)));
	return 0;
}

size_t parser_index(struct parser *parser, const struct yaml *node, const struct interner *names,
		    const char *what)
{
	return node ? find_interned(parser, node, parser_text(parser, node, ""), names, what) : 0;
}

void parser_define(struct parser *parser, const char *name, u64 first, u64 last)
{
	size_t index = interner_add_text(&parser->names, name) - 1;

	if (2 * index < parser->addresses.count) {
		/* No range runs backwards. */
		parser->addresses.items[2 * index] = 1;
		parser->addresses.items[2 * index + 1] = 0;
		return;
	}
	vector_push(&parser->addresses, first);
	vector_push(&parser->addresses, last);
}

bool parser_lookup(const struct parser *parser, const char *name, u64 *first, u64 *last)
{
	size_t id = interner_find_text(&parser->names, name);

	if (id) {
		*first = parser->addresses.items[2 * id - 2];
		*last = parser->addresses.items[2 * id - 1];
	}
	return id;
}

static u64 read_address(struct parser *parser, const struct yaml *node)
{
	AUTO_FREE char *name = memory_copy_text(node->text);
	char *plus = strrchr(name, '+');
	u64 first = 0, last = 0, offset = 0;

	if (plus && !interner_find_text(&parser->names, name) &&
	    text_to_u64(plus + 1 + strspn(plus + 1, " "), &offset)) {
		while (plus > name && plus[-1] == ' ')
			plus--;
		*plus = '\0';
	}
	if (text_to_u64(name, &first))
		return first + offset;
	find_interned(parser, node, name, &parser->names, "symbol");
	if (parser_lookup(parser, name, &first, &last) && first > last)
		parser_fail(parser, node, "'%s' is defined twice: write OBJECT:%s", name, name);
	return first + offset;
}

/* One name of a value, or names of flags with `|` between them. */
static u64 read_names(struct parser *parser, const struct yaml *node, const struct bit_field *field)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	u64 word = 0, number;

	if (!field->flags)
		return find_name(parser, node, node->text, field->names, field->name_count,
				 field->name);
	text_split(node->text, "| ", parser->arena, &names);
	vector_each(name, &names)
		word |= text_to_u64(*name, &number)
				? number
				: BIT(find_name(parser, node, *name, field->names,
						field->name_count, field->name));
	return word;
}

static const struct bit_field *find_field(struct parser *parser, const struct yaml *node,
					  const char *name, const struct bit_field *fields)
{
	struct nearest nearest = { name };

	for (const struct bit_field *field = fields; field->name; field++)
		if (!strcasecmp(field->name, name))
			return field;
	for (const struct bit_field *field = fields; field->name; field++)
		nearest_offer(&nearest, field->name);
	parser_check(parser, yaml_place(node, nearest_error(&nearest, "bit field")));
	return NULL;
}

const struct bit_field *parser_field(struct parser *parser, const struct yaml *value,
				     const struct bit_field *fields)
{
	return strcasecmp(value->key, OTHER_BITS) ? find_field(parser, value, value->key, fields)
						  : NULL;
}

static u64 read_fields(struct parser *parser, const struct yaml *node,
		       const struct bit_field *fields, u64 word)
{
	parser_each(item, parser, node) {
		bool listed = node->kind == YAML_LIST;
		const struct bit_field *field =
			listed ? find_field(parser, item, scalar(parser, item, ""), fields)
			       : parser_field(parser, item, fields);

		if (field)
			word = (word & ~bit_field_mask(field)) |
			       (listed ? 1 : parser_word(parser, item, NAMED(field), 0))
				       << field->shift;
		else
			word |= parser_word(parser, item, NUMBER(64), 0);
	}
	return word;
}

static u64 read_scalar(struct parser *parser, const struct yaml *node, struct syntax syntax)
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
		return read_address(parser, node);
	if (syntax.names && syntax.names->names)
		return read_names(parser, node, syntax.names);
	if (syntax.width == 1)
		return parser_bool(parser, node, false);
	parser_check(parser, yaml_u64(node, &number));
	return number;
}

u64 parser_word(struct parser *parser, const struct yaml *node, struct syntax syntax, u64 fallback)
{
	u64 word = 0;

	if (!node || parser->error)
		return fallback;
	if (node->kind != YAML_TEXT && syntax.fields) {
		word = read_fields(parser, node, syntax.fields, fallback);
	} else if (node->kind == YAML_LIST && syntax.names && syntax.names->flags) {
		parser_each(item, parser, node)
			word |= parser_word(parser, item, syntax, 0);
	} else if (parser_check(parser, yaml_expect(node, YAML_TEXT))) {
		word = read_scalar(parser, node, syntax);
	}
	if (word != bits_get(word, 0, syntax.width))
		parser_fail(parser, node, "'%s' does not fit in %u bits", node->text ?: "the value",
			    syntax.width);
	return parser->error ? fallback : word;
}

void parser_destroy(struct parser *parser)
{
	error_destroy(parser->error);
	interner_destroy(&parser->names);
	vector_destroy(&parser->addresses);
}
