#include "format/sample.h"

#define BRANCH_ENTRY_SIZE (3 * sizeof(u64))

static void lay_out_trailer(struct sample_layout *layout)
{
	static const enum sample_bit from_the_end[] = { SAMPLE_IDENTIFIER, SAMPLE_CPU,
							SAMPLE_STREAM_ID,  SAMPLE_ID,
							SAMPLE_TIME,	   SAMPLE_TID };

	for (size_t i = 0; i < ARRAY_SIZE(from_the_end); i++) {
		enum sample_bit bit = from_the_end[i];

		if (!(layout->attr.sample_type & BIT(bit)))
			continue;
		layout->trailer_size += sizeof(u64);
		if (bit == SAMPLE_TIME)
			layout->trailer_time = layout->trailer_size;
		else if (bit == SAMPLE_CPU)
			layout->trailer_cpu = layout->trailer_size;
		else if (bit == SAMPLE_TID)
			layout->trailer_tid = layout->trailer_size;
		else if ((bit == SAMPLE_IDENTIFIER || bit == SAMPLE_ID) && !layout->trailer_id)
			layout->trailer_id = layout->trailer_size;
	}
}

/* An entry's counters, if it has any, lie after all the entries. */
static size_t branch_size(const struct sample_layout *layout)
{
	return BRANCH_ENTRY_SIZE + (layout->branch_counters ? sizeof(u64) : 0);
}

static void lay_out_tail(struct sample_layout *layout, const struct sample_field *field)
{
	struct counted_tail *tail = &layout->tail;
	bool indexed = layout->attr.branch_sample_type & BRANCH_HW_INDEX;

	memcpy(tail->at, layout->at, sizeof(tail->at));
	tail->at[field->bit] = layout->fixed_size;
	tail->narrow = field->shape == SHAPE_RAW;
	tail->start = layout->fixed_size + (tail->narrow ? sizeof(u32) : sizeof(u64));
	if (field->shape == SHAPE_RAW || field->shape == SHAPE_COUNTED)
		tail->item_size = tail->narrow ? 1 : field->size;
	if (field->shape == SHAPE_BRANCHES) {
		tail->start += indexed * sizeof(u64);
		tail->item_size = branch_size(layout);
	}
}

void sample_layout_create(struct sample_layout *layout, const struct schema *schema,
			  const struct attr *attr, bool swapped, bool branch_counters)
{
	*layout = (struct sample_layout){ .fixed_size = RECORD_HEADER_SIZE,
					  .unknown_bits = attr->sample_type,
					  .swapped = swapped,
					  .branch_counters = branch_counters,
					  .branch_flags = schema->branch_flags,
					  .attr = *attr };
	for (const struct sample_field *field = schema->sample_fields; field->name; field++) {
		if (!(layout->unknown_bits & BIT(field->bit)))
			continue;
		layout->unknown_bits &= ~BIT(field->bit);
		/* The two forms of weight are one word. */
		if (field->bit == SAMPLE_WEIGHT && layout->unknown_bits & BIT(SAMPLE_WEIGHT_STRUCT))
			continue;
		if (layout->fixed_count == layout->field_count && field->shape == SHAPE_FIXED &&
		    layout->fixed_size + field->size < RECORD_SIZE_LIMIT) {
			layout->at[field->bit] = layout->fixed_size;
			layout->fixed_size += field->size;
			layout->fixed_count++;
		}
		layout->fields[layout->field_count++] = field;
	}
	if (layout->field_count == layout->fixed_count + 1)
		lay_out_tail(layout, layout->fields[layout->fixed_count]);
	if (attr_has(&layout->attr, ATTR_SAMPLE_ID_ALL))
		lay_out_trailer(layout);
}

/* The words of a READ field that come once, and those that come for each counter. */
static size_t read_time_words(u64 format)
{
	return !!(format & READ_ENABLED) + !!(format & READ_RUNNING);
}

static size_t read_counter_words(u64 format)
{
	return 1 + !!(format & READ_ID) + !!(format & READ_LOST);
}

void sample_skip_read(struct cursor *cursor, u64 format)
{
	u64 count = format & READ_GROUP ? cursor_u64(cursor) : 1;

	cursor_take(cursor, read_time_words(format), sizeof(u64));
	cursor_take(cursor, count, read_counter_words(format) * sizeof(u64));
}

static void skip_branches(struct cursor *cursor, const struct sample_layout *layout)
{
	u64 count = cursor_u64(cursor);

	if (layout->attr.branch_sample_type & BRANCH_HW_INDEX)
		cursor_u64(cursor);
	cursor_take(cursor, count, branch_size(layout));
}

static void skip_registers(struct cursor *cursor, u64 mask)
{
	u64 abi = cursor_u64(cursor);

	if (abi)
		cursor_take(cursor, __builtin_popcountll(mask), sizeof(u64));
	if (abi & REGISTERS_SIMD) {
		u64 sizes[4]; /* vectors and the words of each; predicates and the words of each */

		for (size_t i = 0; i < ARRAY_SIZE(sizes); i++) {
			u64 size = cursor_u64(cursor);

			sizes[i] = MIN(size, RECORD_SIZE_LIMIT);
		}
		cursor_take(cursor, sizes[0] * sizes[1] + sizes[2] * sizes[3], sizeof(u64));
	}
}

static void skip_field(struct cursor *cursor, const struct sample_layout *layout,
		       const struct sample_field *field)
{
	const struct attr *attr = &layout->attr;
	u64 count;

	switch (field->shape) {
	case SHAPE_FIXED:
		cursor_take(cursor, 1, field->size);
		break;
	case SHAPE_COUNTED:
		cursor_take(cursor, cursor_u64(cursor), field->size);
		break;
	case SHAPE_RAW:
		cursor_take(cursor, cursor_u32(cursor), 1);
		break;
	case SHAPE_READ:
		sample_skip_read(cursor, attr->read_format);
		break;
	case SHAPE_BRANCHES:
		skip_branches(cursor, layout);
		break;
	case SHAPE_REGISTERS:
		skip_registers(cursor, field->bit == SAMPLE_REGS_USER ? attr->sample_regs_user
								      : attr->sample_regs_intr);
		break;
	case SHAPE_STACK:
		count = cursor_u64(cursor);
		cursor_take(cursor, count, 1);
		if (count)
			cursor_u64(cursor);
		break;
	}
}

u64 sample_shortfall(const struct sample *sample, const struct sample_field *missing, u16 size)
{
	struct cursor cursor = { { sample->bytes, size },
				 sample->at[missing->bit],
				 sample->swapped };
	u64 count = cursor_number(&cursor, missing->shape == SHAPE_RAW ? sizeof(u32) : sizeof(u64));
	u64 item = missing->shape == SHAPE_BRANCHES  ? BRANCH_ENTRY_SIZE
		   : missing->shape == SHAPE_COUNTED ? missing->size
						     : 1,
	    wanted;

	if (missing->shape == SHAPE_FIXED)
		wanted = missing->size;
	else if (cursor.failed || missing->shape == SHAPE_READ || missing->shape == SHAPE_REGISTERS)
		wanted = sizeof(u64);
	else if (__builtin_mul_overflow(count, item, &wanted))
		wanted = UINT64_MAX;
	return MAX(wanted, (u64)size - sample->end + 1) - (size - sample->end);
}

const struct sample_field *sample_walk(struct sample *sample, u16 size)
{
	const struct sample_layout *layout = sample->layout;
	bool whole = size >= layout->fixed_size;
	struct cursor cursor = { { sample->bytes, size },
				 whole ? layout->fixed_size : RECORD_HEADER_SIZE,
				 layout->swapped };

	sample->at = memcpy(sample->own_at, layout->at, sizeof(layout->at));
	for (size_t i = whole ? layout->fixed_count : 0; i < layout->field_count; i++) {
		const struct sample_field *field = layout->fields[i];

		sample->own_at[field->bit] = cursor.position;
		skip_field(&cursor, layout, field);
		sample->end = cursor.position;
		if (cursor.failed)
			return field;
	}
	return NULL;
}

struct user_stack sample_user_stack(const struct sample *sample)
{
	const u8 *copy = sample->bytes + sample->at[SAMPLE_STACK_USER] + sizeof(u64);
	const u64 size = sample_word(sample, SAMPLE_STACK_USER, 0);
	const u64 filled = size ? load_u64(copy + size, sample->swapped) : 0;
	const u64 abi = sample_word(sample, SAMPLE_REGS_USER, 0);

	return (struct user_stack){
		abi,
		{ sample->bytes + sample->at[SAMPLE_REGS_USER] + sizeof(u64),
		  abi ? __builtin_popcountll(sample->layout->attr.sample_regs_user) : 0,
		  sample->swapped },
		{ copy, MIN(size, filled) },
	};
}

struct span sample_read_values(const struct sample *sample)
{
	u64 format = sample->layout->attr.read_format;
	bool group = format & READ_GROUP;
	u64 count = group ? sample_word(sample, SAMPLE_READ, 0) : 1;
	size_t words = group + read_time_words(format) + count * read_counter_words(format);

	return (struct span){ sample->bytes + sample->at[SAMPLE_READ],
			      sample_has(sample, SAMPLE_READ) ? words * sizeof(u64) : 0 };
}

size_t read_values_count(const struct sample_layout *layout, struct span field)
{
	if (!field.size)
		return 0;
	return layout->attr.read_format & READ_GROUP ? load_u64(field.bytes, layout->swapped) : 1;
}

struct counter_value read_values_at(const struct sample_layout *layout, struct span field,
				    size_t index)
{
	u64 format = layout->attr.read_format;
	struct word_array words = { field.bytes, .swapped = layout->swapped };
	size_t value = 0, id = 1 + read_time_words(format);

	if (format & READ_GROUP) {
		value = 1 + read_time_words(format) + index * read_counter_words(format);
		id = value + 1;
	}
	return (struct counter_value){ word_array_at(&words, value),
				       format & READ_ID ? word_array_at(&words, id) : 0 };
}
