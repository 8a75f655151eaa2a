#include "scenario/compiler.h"

/* Bytes in one list of data, which `repeat` could otherwise make huge. */
#define DATA_SIZE_LIMIT MIB

void template_patch_piece(struct compiler *compiler, struct patch patch, struct value value)
{
	struct encoder *out = &compiler->out;
	struct cursor at = { buffer_span(&out->bytes), patch.offset,
			     out->big_endian != HOST_BIG_ENDIAN };

	patch.draw = value.draw;
	if (value.draw)
		vector_push(&compiler->patches, patch);
	else
		encode_at(out->bytes.items + patch.offset, patch.size,
			  cursor_number(&at, patch.size) | patch_bits(&patch, value.constant),
			  out->big_endian);
}

void template_patch(struct compiler *compiler, size_t offset, size_t size, unsigned shift,
		    struct value value)
{
	template_patch_piece(compiler, (struct patch){ NULL, offset, size, shift, 0, 64 }, value);
}

void template_put(struct compiler *compiler, size_t size, struct value value)
{
	encode_number(&compiler->out, size, 0);
	template_patch(compiler, compiler->out.bytes.count - size, size, 0, value);
}

void template_put_node(struct compiler *compiler, size_t size, const struct yaml *node,
		       struct syntax syntax, struct value fallback)
{
	struct parser *parser = &compiler->parser;
	size_t offset = compiler->out.bytes.count;

	syntax.width = MIN(syntax.width, 8 * size);
	if (!node || !syntax.fields || node->kind != YAML_MAP || value_is_drawn(node)) {
		template_put(compiler, size, value_read(parser, node, syntax, fallback));
		return;
	}
	encode_number(&compiler->out, size, 0);
	parser_each(item, parser, node) {
		const struct bit_field *field = parser_field(parser, item, syntax.fields);

		template_patch(
			compiler, offset, size, field ? field->shift : 0,
			value_read(parser, item, field ? NAMED(field) : NUMBER(64), CONSTANT(0)));
	}
}

/* An item of a list of data is a u64, unless it is a map from another type to the value. */
static void put_item(struct compiler *compiler, const struct yaml *item)
{
	enum {
		U8,
		U16,
		U32,
		HEX,
		TEXT,
		STRING
	};
	static const char *const types[] = { "u8", "u16", "u32", "hex", "text", "string", NULL };
	struct parser *parser = &compiler->parser;

	if (item->kind != YAML_MAP || item->count != 1 || value_is_drawn(item)) {
		template_put_node(compiler, sizeof(u64), item, ADDRESS, CONSTANT(0));
		return;
	}

	const struct yaml *value = item->items, key = parser_key(value);
	size_t type = parser_choice(parser, &key, types);

	if (type <= U32)
		template_put_node(compiler, BIT(type), value, ADDRESS, CONSTANT(0));
	else if (type == HEX)
		encode_span(&compiler->out, parser_hex(parser, value));
	else if (type == TEXT)
		encode_text(&compiler->out, parser_text(parser, value, ""), sizeof(u64));
	else
		encode_feature_string(&compiler->out, parser_text(parser, value, ""));
}

void template_put_data(struct compiler *compiler, const struct yaml *node)
{
	CLEANUP(vector_destroy) struct items items = { 0 };

	if (!node || node->kind != YAML_LIST) {
		encode_span(&compiler->out, parser_hex(&compiler->parser, node));
		return;
	}
	template_expand(compiler, node, &items);
	vector_each(item, &items) {
		put_item(compiler, *item);
		if (!parser_within(&compiler->parser, node, compiler->out.bytes.count,
				   DATA_SIZE_LIMIT, "bytes of data"))
			break;
	}
}

void template_expand(struct compiler *compiler, const struct yaml *list, struct items *items)
{
	struct parser *parser = &compiler->parser;

	parser_each(item, parser, parser_list(parser, list)) {
		if (!parser_get(item, "items")) {
			vector_push(items, item);
			continue;
		}

		u64 repeat = parser_number(parser, item, "repeat", 32, 1);
		size_t first = items->count;

		parser_map(parser, item, KEYS("items", "repeat"));
		template_expand(compiler, parser_get(item, "items"), items);

		size_t length = items->count - first, end = first + length * repeat;

		if (!parser_within(parser, item, end, RECORD_SIZE_LIMIT, "items in one record"))
			return;
		while (items->count < end)
			vector_push(items, items->items[items->count - length]);
		items->count = end;
	}
}

bool template_charge(struct compiler *compiler, const struct yaml *place, u64 bytes)
{
	compiler->charged = add_saturating(compiler->charged, bytes);
	return parser_within(&compiler->parser, place, compiler->charged, SCENARIO_MEMORY_LIMIT,
			     "bytes of distinct records, attrs and symbols");
}

struct step template_finish(struct compiler *compiler, const struct yaml *place,
			    struct template template)
{
	struct arena *arena = compiler->parser.arena;
	struct buffer *bytes = &compiler->out.bytes;
	size_t patch_bytes = compiler->patches.count * sizeof(struct patch);

	template_charge(compiler, place,
			bytes->count + sizeof(template) + template.payload.size + patch_bytes +
				compiler->patches.count * sizeof(struct draw));
	template.bytes =
		(struct span){ arena_copy(arena, buffer_text(bytes), bytes->count), bytes->count };
	template.patch_count = compiler->patches.count;
	if (patch_bytes)
		template.patches = arena_copy(arena, compiler->patches.items, patch_bytes);
	bytes->count = compiler->patches.count = 0;
	return (struct step){ STEP_RECORD, .repeat = 1, .records = 1,
			      .bytes = template.bytes.size + template.payload.size,
			      .template = arena_copy(arena, &template, sizeof(template)) };
}

struct span template_finish_constant(struct compiler *compiler, const struct yaml *place)
{
	if (compiler->patches.count)
		parser_fail(&compiler->parser, place, "only records have values that vary");
	return template_finish(compiler, place, (struct template){ 0 }).template->bytes;
}

static void put_filled(struct compiler *compiler, size_t size, const struct yaml *node,
		       struct span bytes)
{
	if (!parser_within(&compiler->parser, node, bytes.size, size, "bytes in this field"))
		bytes.size = 0;
	encode_span(&compiler->out, bytes);
	buffer_repeat(&compiler->out.bytes, 0, size - bytes.size);
}

void template_put_text(struct compiler *compiler, size_t size, const struct yaml *node)
{
	const char *text = parser_text(&compiler->parser, node, "");

	put_filled(compiler, size, node, (struct span){ (const u8 *)text, strlen(text) });
}

void template_put_bytes(struct compiler *compiler, size_t size, const struct yaml *node)
{
	put_filled(compiler, size, node, parser_hex(&compiler->parser, node));
}
