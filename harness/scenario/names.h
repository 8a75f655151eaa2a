/* The words of the scenario language that both compiling and dumping need. */
#pragma once

#include "base/text.h"
#include "format/schema.h"
#include "scenario/parser.h"

extern const struct bit_field cpu_mode_names, protection_names;

/* `sample_type` is from sample_type_names(). */
struct syntax attr_field_syntax(const struct schema *schema, const struct attr_field *field,
				const struct bit_field *sample_type);

/*
 * The first finds a kind by name, ignoring case, or gives NULL. The second offers every name as a
 * correction.
 */
const struct record_kind *record_kind_named(const struct schema *schema, const char *name);
void record_kinds_offer(const struct schema *schema, struct arena *arena, struct nearest *nearest);

/* Choices for keys of `file`. Each list ends with NULL. */
extern const char *const byte_order_names[], *const compression_names[];

/*
 * The keys of every record; the further keys of kernel records; the verbs of list items that are
 * not records.
 */
extern const char *const record_keys[], *const kernel_record_keys[], *const script_verbs[];

/* A key of a sample that is not named after the field that it fills. The table ends with zeros. */
struct sample_alias {
	const char *key;
	enum sample_bit bit;
};

extern const struct sample_alias sample_aliases[];

/*
 * Both ignore letter case. A reserved name belongs to the language, so no extension may declare it.
 */
bool name_is_among(const char *name, const char *const *names);
bool name_is_reserved(const char *name);

/* A named bit of a record's `misc`. The table ends with a row of zeros. */
struct misc_flag {
	const char *name;
	u32 type;
	u16 mask;
};

extern const struct misc_flag misc_flags[];

/* A marker in a call chain. The table ends with a row of zeros. */
struct chain_marker {
	const char *name;
	u64 value;
};

extern const struct chain_marker chain_markers[];

/* The fields that a record's trailer can have, in order. */
#define TRAILER_BITS \
	SAMPLE_TID, SAMPLE_TIME, SAMPLE_ID, SAMPLE_STREAM_ID, SAMPLE_CPU, SAMPLE_IDENTIFIER

/* The names of the bits of `sample_type`. The result points at `names`. */
struct bit_field sample_type_names(const struct schema *schema,
				   const char *names[SAMPLE_BIT_COUNT]);

static inline bool is_address_field(enum sample_bit bit)
{
	return bit == SAMPLE_IP || bit == SAMPLE_ADDR || bit == SAMPLE_PHYS_ADDR;
}

/* The bytes of MMAP2 that hold either a device and inode or a build id. */
#define MMAP2_IDENTITY_SIZE 24
#define MMAP2_IDENTITY_FIELDS 4
#define MMAP2_IDENTITY_FIRST "major"

static inline bool is_number_size(size_t size)
{
	return size && size <= sizeof(u64) && powerof2(size);
}

/* For the fields of a tracepoint, or of a declared record. */
#define FIELD_LIMIT 256
#define FIELD_SIZE_LIMIT 4096

/* Sets the kind and size from u8 to u64, s8 to s64, address, text, textN, bytes or bytesN. */
bool field_type_parse(const char *type, struct record_field *field);
