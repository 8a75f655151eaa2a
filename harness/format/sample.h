/* Finding the fields of a sample, and of the trailer that other records have. */
#pragma once

#include "format/schema.h"

/* A last field that is a count and that many items, when all before it are fixed: the usual case.
 */
struct counted_tail {
	u16 at[SAMPLE_BIT_COUNT]; /* with that field */
	u32 start, item_size;	  /* of its items. The size is 0 if the layout has no such tail */
	bool narrow;		  /* the count is a u32 */
};

/* Where an event's fields lie, worked out once. Offsets count from the record's header. */
struct sample_layout {
	u16 at[SAMPLE_BIT_COUNT]; /* of the fields before any of varying size; else 0 */
	u32 fixed_size;		  /* where those end */
	u8 fixed_count, field_count;
	struct counted_tail tail;
	const struct sample_field *fields[SAMPLE_BIT_COUNT];   /* in wire order */
	u64 unknown_bits;				       /* of sample_type */
	u8 trailer_size;				       /* 0 without sample_id_all */
	u8 trailer_time, trailer_id, trailer_tid, trailer_cpu; /* bytes before the end, or 0 */
	bool swapped, branch_counters;
	const struct bit_field *branch_flags; /* the schema's */
	struct attr attr;
};

/* `branch_counters`: the event, or a member of its group, asks for them. */
void sample_layout_create(struct sample_layout *layout, const struct schema *schema,
			  const struct attr *attr, bool swapped, bool branch_counters);

/* A view of one SAMPLE record. It points into itself, so it must not be copied. */
struct sample {
	const u8 *bytes;
	const struct sample_layout *layout;
	const u16 *at; /* by sample bit: where the field starts, or 0 */
	u32 end;       /* where the last field ends. Any bytes after that are surplus */
	bool swapped;
	u16 own_at[SAMPLE_BIT_COUNT];
};

/* The general case of sample_locate(). */
const struct sample_field *sample_walk(struct sample *sample, u16 size);

/* Where a sample ends, if its layout is one of the usual two. Else a size that no record has. */
static inline u64 sample_usual_end(const struct sample_layout *layout, const u8 *bytes, u16 size)
{
	const struct counted_tail *tail = &layout->tail;
	const u8 *field = bytes + layout->fixed_size;

	if (layout->fixed_count == layout->field_count)
		return layout->fixed_size;
	if (unlikely(!tail->item_size || size < tail->start))
		return UINT64_MAX;
	u64 count =
		tail->narrow ? load_u32(field, layout->swapped) : load_u64(field, layout->swapped);
	return tail->start + MIN(count, RECORD_SIZE_LIMIT) * tail->item_size;
}

/*
 * Checks every field against the record's size. Gives the first that does not fit, or NULL. If it
 * gives one, only the fields before that may be read, and `end` is where the missing part starts.
 */
static inline const struct sample_field *
sample_locate(struct sample *sample, const struct sample_layout *layout, const u8 *bytes, u16 size)
{
	u64 end = sample_usual_end(layout, bytes, size);

	sample->bytes = bytes;
	sample->layout = layout;
	sample->at = layout->tail.item_size ? layout->tail.at : layout->at;
	sample->end = end;
	sample->swapped = layout->swapped;
	return likely(end <= size) ? NULL : sample_walk(sample, size);
}

/* Whether sample_locate() would find every field. */
static inline bool sample_fits(const struct sample_layout *layout, const u8 *bytes, u16 size)
{
	struct sample sample;

	return likely(sample_usual_end(layout, bytes, size) <= size) ||
	       !sample_locate(&sample, layout, bytes, size);
}

/* For the field that sample_locate() gave: at least how many bytes it lacks. */
u64 sample_shortfall(const struct sample *sample, const struct sample_field *missing, u16 size);

static inline bool sample_has(const struct sample *sample, enum sample_bit bit)
{
	return sample->at[bit];
}

/* The first u64 of a field. */
static inline u64 sample_word(const struct sample *sample, enum sample_bit bit, u64 if_absent)
{
	return sample->at[bit] ? load_u64(sample->bytes + sample->at[bit], sample->swapped)
			       : if_absent;
}

/* The first or second u32 of a field, or -1. */
static inline s32 sample_half(const struct sample *sample, enum sample_bit bit, size_t half)
{
	const u8 *bytes = sample->bytes + sample->at[bit] + half * sizeof(u32);

	return sample->at[bit] ? (s32)load_u32(bytes, sample->swapped) : -1;
}

struct sample_weights {
	u64 weight;
	u16 instruction_latency, stage_cycles;
};

static inline struct sample_weights sample_weights(const struct sample *sample)
{
	u64 parts = sample_word(sample, SAMPLE_WEIGHT_STRUCT, 0);

	return (struct sample_weights){ sample_word(sample, SAMPLE_WEIGHT, (u32)parts), parts >> 32,
					parts >> 48 };
}

/* A word of a record's trailer, by one of the layout's trailer offsets. */
static inline u64 sample_trailer_word(const struct sample_layout *layout,
				      const struct record *record, u8 from_end, u64 if_absent)
{
	if (!from_end || record->size < RECORD_HEADER_SIZE + from_end)
		return if_absent;
	return load_u64(record->bytes + record->size - from_end, layout->swapped);
}

/* u64s that are not aligned, in the file's byte order. */
struct word_array {
	const u8 *bytes;
	size_t count;
	bool swapped;
};

static inline u64 word_array_at(const struct word_array *array, size_t index)
{
	return load_u64(array->bytes + index * sizeof(u64), array->swapped);
}

/* Values from CONTEXT_FIRST up in a call chain are markers, not frames. */
#define CONTEXT_HYPERVISOR ((u64)-32)	  /* PERF_CONTEXT_HV */
#define CONTEXT_KERNEL ((u64)-128)	  /* PERF_CONTEXT_KERNEL */
#define CONTEXT_USER ((u64)-512)	  /* PERF_CONTEXT_USER */
#define CONTEXT_USER_DEFERRED ((u64)-640) /* PERF_CONTEXT_USER_DEFERRED */
#define CONTEXT_GUEST ((u64)-2048)	  /* PERF_CONTEXT_GUEST */
#define CONTEXT_GUEST_KERNEL ((u64)-2176) /* PERF_CONTEXT_GUEST_KERNEL */
#define CONTEXT_GUEST_USER ((u64)-2560)	  /* PERF_CONTEXT_GUEST_USER */
#define CONTEXT_FIRST ((u64)-4095)	  /* PERF_CONTEXT_MAX */

/* Empty if the field is absent, as for the next two. */
static inline struct word_array sample_chain(const struct sample *sample)
{
	return (struct word_array){ sample->bytes + sample->at[SAMPLE_CALLCHAIN] + sizeof(u64),
				    sample_word(sample, SAMPLE_CALLCHAIN, 0), sample->swapped };
}

/* The word before a set of registers: 0 for none, else one of the ABIs, perhaps with SIMD. */
enum {
	REGISTERS_ABI_32 = 1, /* PERF_SAMPLE_REGS_ABI_32 */
	REGISTERS_ABI_64 = 2, /* PERF_SAMPLE_REGS_ABI_64 */
	REGISTERS_SIMD = 4,
};

/* What unwinding starts from. */
struct user_stack {
	u64 abi;		     /* 0 if the sample has no user registers */
	struct word_array registers; /* one for each bit of the attr's sample_regs_user */
	struct span bytes;	     /* the part of the copy that the kernel filled */
};

struct user_stack sample_user_stack(const struct sample *sample);

/* SAMPLE_REGS_USER or SAMPLE_REGS_INTR: the ABI, then the values. Empty if there are none. */
static inline struct span sample_registers(const struct sample *sample, enum sample_bit bit)
{
	const struct attr *attr = &sample->layout->attr;
	u64 mask = bit == SAMPLE_REGS_USER ? attr->sample_regs_user : attr->sample_regs_intr;

	return (struct span){ sample->bytes + sample->at[bit],
			      sample_word(sample, bit, 0)
				      ? (1 + __builtin_popcountll(mask)) * sizeof(u64)
				      : 0 };
}

static inline struct span sample_raw(const struct sample *sample)
{
	const u8 *field = sample->bytes + sample->at[SAMPLE_RAW];

	if (!sample_has(sample, SAMPLE_RAW))
		return (struct span){ field, 0 };
	return (struct span){ field + sizeof(u32), load_u32(field, sample->swapped) };
}

static inline struct span sample_register_area(const struct sample *sample, enum register_area area)
{
	if (area == AREA_RAW)
		return sample_raw(sample);
	return registers_after_abi(sample_registers(sample, register_area_field(area)));
}

struct branch {
	u64 from, to, flags; /* the flags are laid out as the schema's branch_flags say */
};

static inline size_t sample_branch_count(const struct sample *sample)
{
	return sample_word(sample, SAMPLE_BRANCH_STACK, 0);
}

/* Where an entry starts in the record. Entry 0 is the newest. */
static inline size_t sample_branch_position(const struct sample *sample, size_t index)
{
	bool indexed = sample->layout->attr.branch_sample_type & BRANCH_HW_INDEX;

	return sample->at[SAMPLE_BRANCH_STACK] + (1 + indexed) * sizeof(u64) +
	       index * sizeof(struct branch);
}

/* For a loop over the entries: what sample_branch() would work out for each. */
struct branch_stack {
	const u8 *bytes;
	u32 count;
	bool swapped;
	bool counted; /* a word of counters for each entry follows the entries */
	u16 stitched; /* how many of the last entries come from earlier samples */
	const struct bit_field *flags;
};

static inline struct branch_stack sample_branches(const struct sample *sample)
{
	return (struct branch_stack){ sample->bytes + sample_branch_position(sample, 0),
				      sample_branch_count(sample), sample->swapped,
				      sample->layout->branch_counters,
				      .flags = sample->layout->branch_flags };
}

static inline size_t branch_stack_size(struct branch_stack stack)
{
	return stack.count * (sizeof(struct branch) + stack.counted * sizeof(u64));
}

/* 0 if the stack has none. */
static inline u64 branch_stack_counters(struct branch_stack stack, size_t index)
{
	const u8 *words = stack.bytes + stack.count * sizeof(struct branch);

	return stack.counted ? load_u64(words + index * sizeof(u64), stack.swapped) : 0;
}

static inline struct branch branch_stack_at(struct branch_stack stack, size_t index)
{
	struct word_array words = { stack.bytes + index * sizeof(struct branch),
				    .swapped = stack.swapped };
	u64 flags = word_array_at(&words, 2);

	if (unlikely(stack.swapped != HOST_BIG_ENDIAN))
		flags = bit_fields_from_big_endian(stack.flags, flags);
	return (struct branch){ word_array_at(&words, 0), word_array_at(&words, 1), flags };
}

static inline struct branch sample_branch(const struct sample *sample, size_t index)
{
	return branch_stack_at(sample_branches(sample), index);
}

/* One value of the READ field. The id is 0 if the event does not record it. */
struct counter_value {
	u64 value, id;
};

/* Steps over a READ field, or the like part of a READ record. */
void sample_skip_read(struct cursor *cursor, u64 format);

/* The READ field, which is empty if it is absent; and the values in one. */
struct span sample_read_values(const struct sample *sample);
size_t read_values_count(const struct sample_layout *layout, struct span field);
struct counter_value read_values_at(const struct sample_layout *layout, struct span field,
				    size_t index);

static inline size_t sample_counter_count(const struct sample *sample)
{
	return read_values_count(sample->layout, sample_read_values(sample));
}

static inline struct counter_value sample_counter(const struct sample *sample, size_t index)
{
	return read_values_at(sample->layout, sample_read_values(sample), index);
}
