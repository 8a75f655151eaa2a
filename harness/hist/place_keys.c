#include "hist/place_keys.h"

#include "hist/hist.h"

#define ADDRESS_DIGITS 16

/* In the number of a symbol's identity. */
#define SYMBOL_IS_DATA 1
#define SYMBOL_IS_INLINED 2
#define SYMBOL_FLAG_BITS 2

static struct objects *objects_of(const struct key_input *input)
{
	return &input->hist->replay->machine.objects;
}

u32 symbol_of(const struct key_input *input)
{
	const struct place *place = &input->place;

	return place->frame ? place->frame->symbol
			    : objects_symbol(objects_of(input), place->location);
}

u64 offset_in_symbol(const struct key_input *input, u32 symbol)
{
	struct location location = input->place.location;

	return location.address -
	       objects_symbol_extent(objects_of(input), location.object, symbol).start;
}

struct identity identify_object(const struct key_input *input)
{
	return (struct identity){ names_of_object(&input->hist->names,
						  input->place.location.object) };
}

void show_object(struct buffer *out, const struct key_input *input, struct identity identity)
{
	buffer_append_text(out, identity.name ? names_text(&input->hist->names, identity.name)
					      : objects_get(objects_of(input), NO_OBJECT)->name);
}

/* perf goes by the address in the object, but by the virtual one for a frame or a branch. */
static u64 bare_address(const struct key_input *input)
{
	if (input->place.frame)
		return input->place.frame->runtime;
	return input->key->dimension == DIMENSION_ADDRESS ? input->place.location.address
							  : input->value;
}

/*
 * A symbol is its name, its extent and its object's short name, so copies of one binary share
 * rows. An inlined function has the extent of the one that it is in. An address without a symbol is
 * just that, whatever the object.
 */
struct identity identify_symbol(const struct key_input *input)
{
	struct names *names = &input->hist->names;
	struct location location = input->place.location;
	u32 symbol = symbol_of(input);

	if (!symbol)
		return (struct identity){ 0, bare_address(input) };
	struct symbol extent = objects_symbol_extent(objects_of(input), location.object, symbol);
	u64 number = hash_word(hash_word(extent.start) + extent.end) +
		     ((u64)names_of_object(names, location.object) << SYMBOL_FLAG_BITS);
	const struct inlined_call *inlined =
		input->place.frame ? frames_inlined(&input->hist->chains.frames, input->place.frame)
				   : NULL;
	return (struct identity){ inlined ? names_of_inlined(names, inlined)
					  : names_of_symbol(names, location.object, symbol),
				  (number & -BIT(SYMBOL_FLAG_BITS)) |
					  (inlined ? SYMBOL_IS_INLINED : extent.data) };
}

void show_address(struct buffer *out, u64 address)
{
	buffer_append_text(out, address ? "0x" : "");
	buffer_append_hex(out, address, ADDRESS_DIGITS);
}

static void show_resolved(struct buffer *out, const struct key_input *input, u32 symbol)
{
	u32 object = input->place.location.object;

	buffer_append_text(out, objects_symbol_name(objects_of(input), object, symbol));
	if (objects_symbol_extent(objects_of(input), object, symbol).data)
		buffer_format(out, "+0x%" PRIx64, offset_in_symbol(input, symbol));
}

bool symbol_needs_no_place(const struct key *key, struct identity identity)
{
	return key->show == show_symbol && key->place == PLACE_CODE &&
	       !(identity.name && identity.number & SYMBOL_IS_DATA);
}

const char *symbol_mark(const struct key *key, struct identity identity)
{
	return key->show == show_symbol && identity.name && identity.number & SYMBOL_IS_INLINED
		       ? INLINED_MARK
		       : "";
}

void show_symbol(struct buffer *out, const struct key_input *input, struct identity identity)
{
	u32 data = identity.name && identity.number & SYMBOL_IS_DATA ? symbol_of(input) : 0;

	if (data)
		show_resolved(out, input, data);
	else if (identity.name)
		buffer_append_text(out, names_text(&input->hist->names, identity.name));
	else if (input->key->place == PLACE_CODE)
		show_address(out, identity.number);
	else
		show_address(out, input->place.location.address); /* so two rows can read alike */
}

void show_data_symbol(struct buffer *out, const struct key_input *input, struct identity identity)
{
	u32 symbol = symbol_of(input);

	if (symbol)
		show_resolved(out, input, symbol);
	else
		show_address(out, identity.number);
}

/* perf takes a frame and a sample at one place to be the same only if the object is not moved. */
static bool is_apart(const struct key_input *input)
{
	const struct frame *frame = input->place.frame;

	return frame && frame->runtime != frame->address;
}

static struct source_line line_of(const struct key_input *input)
{
	const struct frame *frame = input->place.frame;

	return frame ? frames_line(&input->hist->chains.frames, frame)
		     : objects_line(objects_of(input), input->place.location);
}

/* Without a line, a row that a frame began does not name its function. */
void show_line(struct buffer *out, const struct key_input *input, struct identity identity)
{
	const char *text = names_text(&input->hist->names, identity.name);
	bool is_offset = input->place.frame && symbol_of(input) && !line_of(input).file;

	buffer_append_text(out, is_offset ? strrchr(text, '+') ?: text : text);
}

struct identity identify_source_file(const struct key_input *input)
{
	return (struct identity){ names_add(
		&input->hist->names,
		source_line_file(line_of(input), input->hist->settings->full_source_path)) };
}

struct identity identify_line(const struct key_input *input)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	struct source_line line = line_of(input);

	if (!line.file && is_apart(input) && symbol_of(input))
		buffer_format(&text, "+%" PRIu64, offset_in_symbol(input, symbol_of(input)));
	else
		objects_append_line(&text, objects_of(input), input->place.location, line,
				    input->hist->settings->full_source_path);
	return (struct identity){ names_add(&input->hist->names, buffer_text(&text)) };
}

struct identity identify_parent(const struct key_input *input)
{
	return (struct identity){ input->value ? names_of_symbol(&input->hist->names,
								 input->value >> 32, input->value)
					       : 0 };
}

void show_parent(struct buffer *out, const struct key_input *input, struct identity identity)
{
	buffer_append_text(out, identity.name ? names_text(&input->hist->names, identity.name)
					      : "[other]");
}

/* The objects of branches and of data fall by name. */
struct rank rank_object(const struct key_input *input, struct identity identity)
{
	return (struct rank){ { ~(u64)names_rank_of(&input->hist->names, identity.name) } };
}

/* perf compares addresses as signed numbers, which puts the kernel's first. */
static u64 signed_order(u64 address)
{
	return address ^ BIT(63);
}

struct rank rank_address(UNUSED const struct key_input *input, struct identity identity)
{
	return (struct rank){ { signed_order(identity.number) } };
}

/* Symbols go by their extents in their objects, and bare addresses come after them. */
struct rank rank_branch_end(const struct key_input *input, struct identity identity)
{
	u32 object = input->place.location.object, symbol = symbol_of(input);

	if (!symbol)
		return (struct rank){ { UINT64_MAX, signed_order(identity.number) } };
	struct symbol extent = objects_symbol_extent(objects_of(input), object, symbol);
	return (struct rank){ { signed_order(extent.start), extent.end } };
}
