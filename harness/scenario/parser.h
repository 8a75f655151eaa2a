/*
 * Reading a scenario or an extension. As with a cursor, the first error is kept and later reads
 * give harmless values, so a parser reads a whole structure and tests once. Any node may be NULL.
 */
#pragma once

#include "base/interner.h"
#include "base/yaml.h"
#include "format/bit_fields.h"

struct parser {
	struct arena *arena;
	struct error *error;
	struct interner names;	/* of symbols and objects */
	struct words addresses; /* by name id - 1: the first address, then the last */
};

#define KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static inline void parser_add_keys(struct strings *keys, const char *const *more)
{
	while (*more)
		vector_push(keys, *more++);
}

/* Loops with `item` pointing at each item of a list or value of a map, until there is an error. */
#define parser_each(item, parser, node) \
	for (const struct yaml *parent_##item = (node), \
			       *item = parent_##item ? parent_##item->items : NULL; \
	     item && item < parent_##item->items + parent_##item->count && !(parser)->error; \
	     item++)

/* Takes an error or NULL. Gives true if there has been none so far. */
bool parser_check(struct parser *parser, struct error *error);

#define parser_fail(parser, node, ...) parser_check(parser, yaml_error(node, __VA_ARGS__))

/* Fails with ERROR_LIMIT, and gives false, if `count` is more than `limit`. */
bool parser_within(struct parser *parser, const struct yaml *node, u64 count, u64 limit,
		   const char *what);

/* These give the node if it is of that kind, and else NULL. An empty scalar counts as absent. */
const struct yaml *parser_list(struct parser *parser, const struct yaml *node);
const struct yaml *parser_map(struct parser *parser, const struct yaml *node,
			      const char *const *keys /* NULL allows any */);

const struct yaml *parser_get(const struct yaml *map, const char *key);
const struct yaml *parser_require(struct parser *parser, const struct yaml *map, const char *key);

/* A map's key as a scalar, so that it can be read like a value. */
struct yaml parser_key(const struct yaml *value);

/* A scalar, or {hex: BYTES}. */
const char *parser_text(struct parser *parser, const struct yaml *node, const char *fallback);
struct span parser_hex(struct parser *parser, const struct yaml *node);
bool parser_bool(struct parser *parser, const struct yaml *node, bool fallback);

/* The index of a word among the choices, which end with NULL. 0 if the node is absent. */
size_t parser_choice(struct parser *parser, const struct yaml *node, const char *const *choices);

/* The same among interned names, where letter case counts: the id - 1. */
size_t parser_index(struct parser *parser, const struct yaml *node, const struct interner *names,
		    const char *what);

/* What may stand for a number in some place. */
struct syntax {
	unsigned width;			/* in bits */
	bool address;			/* symbols and objects, with an offset */
	const struct bit_field *names;	/* the names of this field's values or flags */
	const struct bit_field *fields; /* a map of these fields, or a list of those to set */
};

#define NUMBER(bits) ((struct syntax){ bits })
#define ADDRESS ((struct syntax){ 64, true })
#define NAMED(field) ((struct syntax){ (field)->width, .names = (field) })
#define FIELDS(table) ((struct syntax){ 64, .fields = (table) })

/* The key for a word's bits that lie in none of its fields. */
#define OTHER_BITS "other_bits"

/* A negative number is cut to the width. With `fields`, those not named keep the fallback's. */
u64 parser_word(struct parser *parser, const struct yaml *node, struct syntax syntax, u64 fallback);

static inline u64 parser_number(struct parser *parser, const struct yaml *map, const char *key,
				unsigned width, u64 fallback)
{
	return parser_word(parser, parser_get(map, key), NUMBER(width), fallback);
}

/* The field that a map's value is for. NULL, with an error unless it is OTHER_BITS, if none. */
const struct bit_field *parser_field(struct parser *parser, const struct yaml *value,
				     const struct bit_field *fields);

/* Gives a name to some addresses. One that is given twice becomes ambiguous. */
void parser_define(struct parser *parser, const char *name, u64 first, u64 last);

/* False if the text is not exactly a name. */
bool parser_lookup(const struct parser *parser, const char *name, u64 *first, u64 *last);

void parser_destroy(struct parser *parser);
