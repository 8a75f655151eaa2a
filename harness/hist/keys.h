/*
 * Sort keys. A key names a dimension: one word that is taken from each sample and aggregated as it
 * is. Only afterwards, for each distinct set of dimensions, does the key work out an identity from
 * it. Samples whose identities are all equal share a row.
 */
#pragma once

#include "callchain/frames.h"
#include "table/table.h"

#define PLAN_KEY_LIMIT 24

/* The numbers below SAMPLE_BIT_COUNT stand for the first word of that sample field. */
enum dimension {
	DIMENSION_HEAD = SAMPLE_BIT_COUNT, /* see struct hist */
	DIMENSION_ADDRESS,
	DIMENSION_THREAD,
	DIMENSION_PARALLELISM,
	DIMENSION_SIMD,
	DIMENSION_DATA_MAP,
	DIMENSION_DATA_OWNER, /* that map, above the pid */
	DIMENSION_MAP_SIZE,   /* of the code */
	DIMENSION_TIME_SLICE,
	DIMENSION_CGROUP_NAMESPACE,
	DIMENSION_PARENT, /* an object above a symbol, or 0. See hist/chain_patterns.h */
	DIMENSION_BRANCH_FLAGS,
	DIMENSION_BRANCH_CLASSES,
	DIMENSION_BRANCH_SOURCE, /* these two are virtual addresses */
	DIMENSION_BRANCH_TARGET,
	DIMENSION_SOURCE_OBJECT, /* with the modes of both ends of the branch */
	DIMENSION_SOURCE_ADDRESS,
	DIMENSION_PAYLOAD, /* see hist/trace_keys.h */
	DIMENSION_BRANCH_COUNTERS,
	DIMENSION_UNREAD, /* a bit for each key whose reader found no value */
	DIMENSION_WORDS_END,

	DIMENSION_READ = DIMENSION_WORDS_END, /* plus the index of a key that has a reader */

	DIMENSION_OBJECT = DIMENSION_READ + PLAN_KEY_LIMIT, /* these two are parts of the head */
	DIMENSION_COMM,
	DIMENSION_NONE, /* always 0 */
	DIMENSION_COUNT,
};

#define OWNER_MAP_SHIFT 32

enum place_kind {
	PLACE_NONE,
	PLACE_CODE,   /* the sample's address */
	PLACE_TARGET, /* the same word, in branch mode */
	PLACE_SOURCE,
	PLACE_DATA,
};

struct place {
	struct location location;
	enum cpu_mode mode;
	const struct frame *frame; /* if it is one of a chain's, and not a sample's own */
};

/* Rows go by name, bytewise with 0 last, and then by number. */
struct identity {
	u32 name; /* in the hist's names, or 0 */
	u64 number;
};

/* Rows rise by the first word, and then by the second. */
struct rank {
	u64 words[2];
};

enum key_style {
	STYLE_PLAIN,
	STYLE_SYMBOL, /* [k] before the text */
	STYLE_THREAD, /* the number before the text */
};

struct hist;
struct key;
struct sample_batch;
struct trace_keys;

/* For a key whose value is found by a declaration, and which a sample may lack. */
struct key_reader {
	/* False, with a value of 0, if the sample has none. */
	bool (*read)(const struct key_reader *reader, const struct sample_batch *batch,
		     size_t index, u64 *value);
	u64 fields; /* of a sample, that it reads */
};

/* What a key is asked about: its dimension's value, or its place. */
struct key_input {
	struct hist *hist;
	const struct key *key;
	u64 value;
	struct place place;
	const u64 *row; /* the raw one */
};

struct key {
	const char *name, *title;
	enum dimension dimension;
	enum place_kind place;
	const struct bit_field *bits; /* the part of the dimension that counts, or NULL for all */

	/* With NULL, the number is the value, and there is no name. */
	struct identity (*identify)(const struct key_input *input);
	/* The input is that of the row's first sample. With NULL, the name or the number shows. */
	void (*show)(struct buffer *out, const struct key_input *input, struct identity identity);
	/*
	 * perf's order, where it is not that of the identity. It applies if the key comes before
	 * every measure; ties of a measure go by the identity, as stored snapshots have them.
	 */
	struct rank (*rank)(const struct key_input *input, struct identity identity);
	/* For the style of a symbol. With NULL, the letter is that of the mode. */
	char (*letter)(const struct key_input *input);

	const struct trace_column *trace; /* if it is a field of tracepoints */
	const struct key_reader *reader;  /* or NULL */

	const char *column;    /* in the typed table; NULL for `name` */
	const char *scales;    /* the key whose value this shows multiplied by the row's samples */
	const char *ppc_title; /* on PowerPC */
	enum column_type type;
	enum key_style style;
	u8 width; /* at least */
	bool right_aligned;
	bool measured;		/* it has no name, yet its column is as wide as its longest text */
	bool named, unnumbered; /* which halves of the identity are in use */
	bool narrow;		/* `identify` gives numbers of at most 32 bits */
	bool falling;		/* the order of numbers */
	bool exact;		/* it tells apart the addresses within a function */
	bool mapped;		/* it reads a frame's virtual address, or the size of its map */
	bool stage_cycles;	/* only x86 and PowerPC have it */
	bool memory;		/* it needs --mem-mode */
};

/* Then a row of zeros. */
extern const struct key report_keys[];

/* The value of a key whose column is signed. */
s64 key_signed_number(struct identity identity);
struct identity key_signed_identity(s64 number);

/* For a key with a reader: whether the row has no value, and the identity of such a row. */
bool key_lacks_value(const struct key_input *input);
struct identity key_no_value(const struct key_input *input);

/* The letter between the brackets, for the style of a symbol. */
char key_letter(const struct key_input *input);

/* Whether it shows a thread's name as it is. */
static inline bool key_is_comm(const struct key *key)
{
	return key->dimension == DIMENSION_COMM && !key->show;
}

/* Whether the row's first sample can be replaced by a frame of its chain for this key. */
static inline bool key_follows_frames(const struct key *key)
{
	return key->place == PLACE_CODE;
}
