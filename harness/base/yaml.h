/*
 * A YAML file as a tree of text, with line numbers. Scalars stay text until they are asked for as
 * something else, so `32` and `"32"` are the same. Every error names the file and the line.
 */
#pragma once

#include "base/arena.h"
#include "base/error.h"

#define YAML_SIZE_LIMIT (64 * MIB)
#define YAML_DEPTH_LIMIT 64

enum yaml_kind {
	YAML_TEXT,
	YAML_LIST,
	YAML_MAP,
};

struct yaml {
	enum yaml_kind kind;
	u32 line; /* for a value in a map, its key's; 0 for a node that no file holds */
	const char *path;
	const char *key;    /* for a value in a map */
	const char *text;   /* for YAML_TEXT */
	struct yaml *items; /* of a list, or the values of a map, in file order */
	size_t count;
};

/* The tree lives in the arena. A repeated key, an alias or a second document is an error. */
struct error *yaml_load(const char *path, struct arena *arena, const struct yaml **root);
struct error *yaml_parse(struct span text, const char *path, struct arena *arena,
			 const struct yaml **root);

/* An error at the node's line. The second puts that place before another error's message. */
NEW_ERROR PRINTF(2, 3) struct error *yaml_error(const struct yaml *node, const char *format, ...);
struct error *yaml_place(const struct yaml *node, struct error *error);

/* The value of a key, whatever its letter case. NULL if it is absent, or `map` is not a map. */
const struct yaml *yaml_get(const struct yaml *map, const char *key);

/* The same, for a key that must be there. */
struct error *yaml_require(const struct yaml *map, const char *key, const struct yaml **value);

/* Fails unless the node is a map with no keys but these, which end with NULL. */
struct error *yaml_check_keys(const struct yaml *map, const char *const *keys);

/* Fails unless the top-level map has `format: N`, with N from 1 to `newest`. */
struct error *yaml_check_format(const struct yaml *root, u64 newest);

/*
 * With NULL for the node, each of these succeeds and leaves the value as it was. A key with nothing
 * after it is empty text, and also passes for a list or a map without items.
 */
struct error *yaml_expect(const struct yaml *node, enum yaml_kind kind);
struct error *yaml_text(const struct yaml *node, const char **value);
struct error *yaml_u64(const struct yaml *node, u64 *value);
struct error *yaml_bool(const struct yaml *node, bool *value);
