/* Seeded tapes. They use no floating point, so a seed gives the same tape on every machine. */
#pragma once

#include "aggregate/tape.h"

#define GENERATOR_KEY_LIMIT 100000000
#define GENERATOR_BYTE_LIMIT (UINT64_C(16) << 30) /* of a tape */

#define SHAPE_KEY_WORD_LIMIT 8

struct shape_word {
	enum word_kind {
		WORD_IDS,   /* packed, such as a command and an object */
		WORD_SMALL, /* such as a weight, a data source or a CPU */
		WORD_ADDRESS,
		WORD_HASH,
	} kind;
	/*
	 * How many values it takes among keys that agree in the words before it. One word of a
	 * shape has 0, and takes as many as the number of keys requires.
	 */
	u32 values;
};

/*
 * The rows that a query makes of its samples. bench/captures.h has the query under the same name,
 * and a test holds the shape to it.
 */
struct shape {
	const char *name;
	struct engine_layout layout;
	struct shape_word key[SHAPE_KEY_WORD_LIMIT];
};

enum arrival {
	ARRIVAL_UNIFORM,
	ARRIVAL_ZIPF,
	ARRIVAL_ASCENDING,
	ARRIVAL_BURSTY,
	ARRIVAL_COUNT,
};

/* These end with a row of zeros, and with NULL. */
extern const struct shape generator_shapes[];
extern const char *const generator_arrivals[];

struct generator {
	const struct shape *shape;
	enum arrival arrival;
	u64 keys; /* exactly this many are distinct */
	u64 rows;
	u64 seed;
};

struct error *generator_find_shape(const char *name, const struct shape **shape);
struct error *generator_find_arrival(const char *name, enum arrival *arrival);

/* Enough rows for a measurable time, and for each key to repeat. */
u64 generator_usual_rows(u64 keys);

struct error *generator_check(const struct generator *generator);

/* "SHAPE/ARRIVAL/KEYS/ROWS". The caller frees it. */
char *generator_name(const struct generator *generator);

/* For a generator that passed the check. `expected` is what folding the tape must give. */
void generator_run(const struct generator *generator, struct tape *tape, struct rows *expected);
