/* What a reader or writer knows of the format: the built-in tables, or those with an extension. */
#pragma once

#include "format/attr.h"
#include "format/bit_fields.h"
#include "format/record.h"
#include "format/registers.h"
#include "format/spe_cores.h"

/* Bit numbers in an attr's `sample_type`. */
enum sample_bit {
	SAMPLE_IP,	       /* PERF_SAMPLE_IP */
	SAMPLE_TID,	       /* PERF_SAMPLE_TID */
	SAMPLE_TIME,	       /* PERF_SAMPLE_TIME */
	SAMPLE_ADDR,	       /* PERF_SAMPLE_ADDR */
	SAMPLE_READ,	       /* PERF_SAMPLE_READ */
	SAMPLE_CALLCHAIN,      /* PERF_SAMPLE_CALLCHAIN */
	SAMPLE_ID,	       /* PERF_SAMPLE_ID */
	SAMPLE_CPU,	       /* PERF_SAMPLE_CPU */
	SAMPLE_PERIOD,	       /* PERF_SAMPLE_PERIOD */
	SAMPLE_STREAM_ID,      /* PERF_SAMPLE_STREAM_ID */
	SAMPLE_RAW,	       /* PERF_SAMPLE_RAW */
	SAMPLE_BRANCH_STACK,   /* PERF_SAMPLE_BRANCH_STACK */
	SAMPLE_REGS_USER,      /* PERF_SAMPLE_REGS_USER */
	SAMPLE_STACK_USER,     /* PERF_SAMPLE_STACK_USER */
	SAMPLE_WEIGHT,	       /* PERF_SAMPLE_WEIGHT */
	SAMPLE_DATA_SRC,       /* PERF_SAMPLE_DATA_SRC */
	SAMPLE_IDENTIFIER,     /* PERF_SAMPLE_IDENTIFIER */
	SAMPLE_TRANSACTION,    /* PERF_SAMPLE_TRANSACTION */
	SAMPLE_REGS_INTR,      /* PERF_SAMPLE_REGS_INTR */
	SAMPLE_PHYS_ADDR,      /* PERF_SAMPLE_PHYS_ADDR */
	SAMPLE_AUX,	       /* PERF_SAMPLE_AUX */
	SAMPLE_CGROUP,	       /* PERF_SAMPLE_CGROUP */
	SAMPLE_DATA_PAGE_SIZE, /* PERF_SAMPLE_DATA_PAGE_SIZE */
	SAMPLE_CODE_PAGE_SIZE, /* PERF_SAMPLE_CODE_PAGE_SIZE */
	SAMPLE_WEIGHT_STRUCT,  /* PERF_SAMPLE_WEIGHT_STRUCT */
	SAMPLE_BIT_COUNT = 64,
};

static inline enum sample_bit register_area_field(enum register_area area)
{
	return area == AREA_RAW		? SAMPLE_RAW
	       : area == AREA_REGS_USER ? SAMPLE_REGS_USER
					: SAMPLE_REGS_INTR;
}

enum field_shape {
	SHAPE_FIXED,   /* `size` bytes */
	SHAPE_COUNTED, /* a u64 count, then that many items of `size` bytes */
	SHAPE_RAW,
	SHAPE_READ,
	SHAPE_BRANCHES,
	SHAPE_REGISTERS,
	SHAPE_STACK,
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that tables read best */
struct sample_field {
	const char *name;
	enum sample_bit bit;
	enum field_shape shape;
	u16 size;
	const char *recorded_by;      /* the option of `perf record` that asks for it, or NULL */
	const struct bit_field *bits; /* of its first word, or NULL */
	bool declared;		      /* by an extension */
};

/* Each table ends with a row of zeros. */
struct schema {
	const struct sample_field *sample_fields; /* in wire order */
	const struct record_kind *record_kinds;
	const struct bit_field *branch_flags;
	u32 attr_size; /* the bytes of an attr that have a meaning */
	const struct spe_core *spe_cores;
	const struct bit_field *spe_events; /* one field, not a table, as is the next */
	const struct bit_field *branch_sample_types;
	const struct register_layout *register_layouts;
};

extern const struct schema schema_builtin;

/* NULL if there is none. */
const struct sample_field *schema_sample_field(const struct schema *schema, unsigned bit);
const struct record_kind *schema_record_kind(const struct schema *schema, u32 type);
