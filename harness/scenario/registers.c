/* A sample's `raw`, as a map of register fields. */
#include "format/pmus.h"
#include "scenario/pmus.h"

void scenario_registers_bind(struct compiler *compiler)
{
	const bool swapped = compiler->file.big_endian != HOST_BIG_ENDIAN;

	for (const struct register_layout *layout = compiler->schema->register_layouts;
	     layout->name; layout++) {
		struct register_binding binding =
			register_binding_create(layout, compiler->features, swapped);

		vector_each(event, &compiler->events)
			if (layout->area == AREA_RAW && !event->registers)
				event->registers = register_binding_apply(&binding, event->name,
									  event->attr.type,
									  compiler->parser.arena);
	}
}

static void refuse_field(struct parser *parser, const struct yaml *item,
			 const struct register_layout *layout)
{
	const struct register_field *lacked = register_layout_find(layout, item->key);
	struct nearest nearest = { item->key };

	if (lacked) {
		parser_fail(parser, item, "the scenario's machine lacks '%s', which needs: %s",
			    lacked->value.name, lacked->condition ?: layout->condition);
		return;
	}
	for (const struct register_field *field = layout->fields; field->value.name; field++)
		nearest_offer(&nearest, field->value.name);
	parser_check(parser, yaml_place(item, nearest_error(&nearest, "register field")));
}

static void put_field(struct compiler *compiler, size_t start, const struct register_field *field,
		      const struct yaml *node)
{
	struct parser *parser = &compiler->parser;
	const struct syntax syntax = { register_field_width(field), field->address, &field->value };
	const struct value value = value_read(parser, node, syntax, CONSTANT(field->usual));

	if (!register_field_fits(field, compiler->out.bytes.count - start)) {
		if (node)
			parser_fail(parser, node, "'%s' lies past the end of '%s'",
				    field->value.name, OTHER_BITS);
		return;
	}
	if (node && !value.draw && value.constant % BIT(field->scale))
		parser_fail(parser, node, "'%s' must be a multiple of %" PRIu64, field->value.name,
			    BIT(field->scale));
	template_patch_piece(compiler,
			     (struct patch){ NULL, start + field->at, field->size, field->low.shift,
					     field->scale, field->low.width },
			     value);
	if (field->high.width)
		template_patch_piece(
			compiler,
			(struct patch){ NULL, start + field->at, field->size, field->high.shift,
					field->scale + field->low.width, field->high.width },
			value);
}

void scenario_registers_put(struct compiler *compiler, const struct yaml *map,
			    const struct scenario_event *event)
{
	struct parser *parser = &compiler->parser;
	const struct register_set *set = event->registers;
	const size_t start = compiler->out.bytes.count;

	if (!set) {
		parser_fail(parser, map,
			    "no registers are declared for the event '%s': name it after its PMU, "
			    "as in ibs_op//, or give bytes",
			    event->name);
		return;
	}
	parser_each(item, parser, map)
		if (strcasecmp(item->key, OTHER_BITS) != 0 && !register_set_find(set, item->key))
			refuse_field(parser, item, set->layout);
	if (parser_get(map, OTHER_BITS))
		encode_span(&compiler->out, parser_hex(parser, parser_get(map, OTHER_BITS)));
	else
		buffer_repeat(&compiler->out.bytes, 0, set->layout->size);
	for (const struct bound_field *bound = set->fields; bound < set->fields + set->count;
	     bound++)
		put_field(compiler, start, bound->field, parser_get(map, bound->field->value.name));
}
