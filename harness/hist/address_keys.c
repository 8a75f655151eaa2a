#include "hist/address_keys.h"

#include "hist/hist.h"
#include "hist/place_keys.h"

/* What is left of the title's width after "[.] ". */
#define BARE_OFFSET_DIGITS 9

static struct objects *objects_of(const struct key_input *input)
{
	return &input->hist->replay->machine.objects;
}

static struct symbol extent_of(const struct key_input *input, u32 symbol)
{
	return objects_symbol_extent(objects_of(input), input->place.location.object, symbol);
}

static void append_symbol(struct buffer *out, const struct key_input *input, u32 symbol)
{
	buffer_append_text(
		out, objects_symbol_name(objects_of(input), input->place.location.object, symbol));
}

struct identity identify_address(const struct key_input *input)
{
	return (struct identity){ .number = input->place.frame ? input->place.frame->runtime
							       : input->value };
}

void show_plain_address(struct buffer *out, UNUSED const struct key_input *input,
			struct identity identity)
{
	buffer_format(out, "%#" PRIx64, identity.number);
}

void show_physical_address(struct buffer *out, UNUSED const struct key_input *input,
			   struct identity identity)
{
	show_address(out, identity.number);
}

/* Offsets and bare addresses are inverted, to fall as in perf. The upper half tells namesakes
 * apart. */
struct identity identify_symbol_offset(const struct key_input *input)
{
	struct identity identity = identify_symbol(input);

	if (identity.name)
		identity.number = (hash_word(identity.number) & ~(u64)UINT32_MAX) |
				  (u32)~offset_in_symbol(input, symbol_of(input));
	else
		identity.number = ~identity.number;
	return identity;
}

void show_symbol_offset(struct buffer *out, const struct key_input *input, struct identity identity)
{
	if (identity.name)
		buffer_format(out, "%s+0x%" PRIx64, names_text(&input->hist->names, identity.name),
			      offset_in_symbol(input, symbol_of(input)));
	else
		buffer_format(out, "%#.*" PRIx64, BARE_OFFSET_DIGITS, ~identity.number);
}

struct identity identify_branch_address(const struct key_input *input)
{
	return (struct identity){ identify_object(input).name, input->value };
}

void show_branch_address(struct buffer *out, const struct key_input *input,
			 UNUSED struct identity identity)
{
	u32 symbol = symbol_of(input);

	if (!symbol) {
		show_address(out, input->place.location.address);
		return;
	}
	append_symbol(out, input, symbol);
	if (offset_in_symbol(input, symbol))
		buffer_format(out, "+0x%" PRIx64, offset_in_symbol(input, symbol));
}

struct rank rank_branch_address(const struct key_input *input, struct identity identity)
{
	return (struct rank){ { rank_object(input, identity).words[0],
				rank_address(input, identity).words[0] } };
}

/*
 * A line is a position in some memory: a file, whoever maps it, or what is private to a process.
 * The name stands for that memory. It is never shown, and is spelt so that it sorts as perf does.
 */
struct identity identify_cache_line(const struct key_input *input)
{
	CLEANUP(buffer_destroy) struct buffer memory = { 0 };
	const struct map *map =
		spaces_map(&input->hist->replay->machine.spaces, input->value >> OWNER_MAP_SHIFT);
	const struct build_id *id = &objects_get(objects_of(input), map->object)->build_id;
	bool is_private = input->place.location.object && input->place.mode != MODE_KERNEL &&
			  !map->shared && !map->major && !map->minor && !map->has_build_id;

	buffer_format(&memory, "%d%d", input->place.mode, !input->place.location.object);
	buffer_append_hex(&memory, (u64)map->major << 32 | map->minor, 16);
	buffer_append_hex(&memory, map->inode, 16);
	buffer_append_hex(&memory, map->generation, 16);
	for (size_t i = 0; map->has_build_id && i < id->size; i++)
		buffer_append_hex(&memory, id->bytes[i], 2);
	buffer_append_hex(&memory, is_private ? (u32)input->value : 0, 8);
	return (struct identity){ names_add(&input->hist->names, buffer_text(&memory)),
				  input->place.location.address & -(u64)input->hist->line_size };
}

void show_cache_line(struct buffer *out, const struct key_input *input, struct identity identity)
{
	u32 symbol = symbol_of(input);

	if (!symbol) {
		show_address(out, identity.number);
		return;
	}
	append_symbol(out, input, symbol);
	if (extent_of(input, symbol).data)
		buffer_format(out, "+0x%" PRIx64, identity.number - extent_of(input, symbol).start);
}

char cache_line_letter(const struct key_input *input)
{
	return input->place.location.object ? cpu_mode_letter(input->place.mode) : 'X';
}

struct identity identify_symbol_size(const struct key_input *input)
{
	u32 symbol = symbol_of(input);

	if (!symbol)
		return (struct identity){ 0 };
	struct symbol extent = extent_of(input, symbol);
	return (struct identity){ .number = extent.end - extent.start };
}

/* As in perf, the kernel's map reaches from its first symbol to the end of its last. */
struct identity identify_map_size(const struct key_input *input)
{
	const struct object *object = objects_get(objects_of(input), input->place.location.object);
	u64 size = input->place.frame ? input->place.frame->map_size : input->value;

	if (object->kind == OBJECT_KERNEL) {
		symbol_of(input); /* which loads the symbols */
		if (symtab_count(object->symtab))
			size = extent_of(input, symtab_count(object->symtab)).end -
			       extent_of(input, 1).start;
	}
	return (struct identity){ .number = size };
}

void show_byte_count(struct buffer *out, UNUSED const struct key_input *input,
		     struct identity identity)
{
	if (identity.number)
		buffer_append_decimal(out, identity.number);
	else
		buffer_append_text(out, "unknown");
}
