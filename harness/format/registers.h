/*
 * Hardware registers that a PMU copies into a sample, and the named bit fields in them. A layout
 * declares the fields. A register set is a layout as it applies to one capture's machine.
 */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "format/bit_fields.h"
#include "format/features.h"

/* The sample field that holds the registers. */
enum register_area {
	AREA_RAW,
	AREA_REGS_USER, /* in these two, offsets count from the first register */
	AREA_REGS_INTR,
	AREA_COUNT,
};

struct register_piece {
	u8 shift, width;
};

/*
 * A condition is clauses between commas, which must all hold. A clause is terms between `or`s. A
 * term is a trait, a field that is not 0, or FIELD=NUMBER, perhaps after `not`. It reads a field's
 * stored bits, whether or not that field is valid.
 */
struct register_field {
	struct bit_field value; /* its name, and the names of its values */
	u16 at;			/* the offset of a number in the file's byte order */
	u8 size;		/* of that number */
	struct register_piece low, high;
	const char *condition; /* for it to be valid, or NULL */
	u8 scale;	       /* the value is the pieces, shifted left by this */
	bool address;
	u64 usual; /* in a scenario that gives none */
};

/* Something that a machine has or lacks. */
struct register_trait {
	const char *name;
	const char *cpuid; /* shell patterns, with | between them; NULL for a capability */
	const char *pmu;   /* that has the capability; NULL for the layout's own */
};

/* Each table ends with a row of zeros. */
struct register_layout {
	const char *name; /* of the PMU or the event that it is for */
	bool by_event;
	enum register_area area;
	u16 size; /* that a scenario writes */
	/* Of fields with one name, the first that the machine's traits allow counts. */
	const struct register_field *fields;
	const struct register_trait *traits;
	const char *condition; /* for any field to be valid, or NULL */
	const char *cpuid;     /* for a scenario that gives none, or NULL */
};

/* AMD's IBS. */
extern const struct register_layout register_layouts[];

struct register_term;

/* A field that the machine has, with what is left of its condition. */
struct bound_field {
	const struct register_field *field;
	const struct register_term *terms;
	size_t term_count;
};

struct register_set {
	const struct register_layout *layout;
	const struct bound_field *fields;
	size_t count;
	bool swapped;
};

/* Fails if the text is not a condition about this layout's fields and traits. */
struct error *register_condition_check(const struct register_layout *layout, const char *condition);

/* Whether a condition has a clause that is this trait alone. */
bool register_condition_needs(const char *condition, const char *trait);

/* A layout on its way to a capture's events. */
struct register_binding {
	const struct register_layout *layout;
	const struct feature_section *features; /* the capture's, by number */
	bool swapped, has_pmu;
	u32 type;
	const struct register_set *set; /* once an event has needed it */
};

struct register_binding register_binding_create(const struct register_layout *layout,
						const struct feature_section *features,
						bool swapped);

/* The set for an event of this name and `type`, or NULL if the layout is not for it. */
const struct register_set *register_binding_apply(struct register_binding *binding,
						  const char *event, u32 type, struct arena *arena);

/* These ignore letter case, and give NULL if there is none. */
const struct register_field *register_layout_find(const struct register_layout *layout,
						  const char *name);
const struct bound_field *register_set_find(const struct register_set *set, const char *name);

static inline bool register_field_fits(const struct register_field *field, size_t size)
{
	return (size_t)field->at + field->size <= size;
}

/* The width of its value. */
static inline unsigned register_field_width(const struct register_field *field)
{
	return field->low.width + field->high.width + field->scale;
}

/* The bits that it takes of the number at its offset. */
u64 register_field_mask(const struct register_field *field);

/* These change bytes that the field fits in. The second takes its bits from other bytes. */
void register_field_clear(const struct register_field *field, u8 *bytes, bool swapped);
void register_field_copy(const struct register_field *field, u8 *bytes, const u8 *from,
			 bool swapped);

/* Its value, valid or not. 0 if the bytes end before it. */
u64 register_field_stored(const struct register_field *field, struct span bytes, bool swapped);

/* False, with a value of 0, if the field is NULL, not valid, or past the end of the bytes. */
bool register_read(const struct register_set *set, const struct bound_field *bound,
		   struct span bytes, u64 *value);

/* The part of a sample_registers() span that offsets count from. */
static inline struct span registers_after_abi(struct span registers)
{
	size_t abi = MIN(registers.size, sizeof(u64));

	return abi ? (struct span){ registers.bytes + abi, registers.size - abi } : registers;
}
