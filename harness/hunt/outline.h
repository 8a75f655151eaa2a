/* A YAML document from which parts can be hidden, and that prints as a person would write it. */
#pragma once

#include "base/buffer.h"
#include "base/yaml.h"

struct outline {
	enum yaml_kind kind;
	const char *key, *text;
	struct outline *items;
	size_t count;
	bool hidden;
};

struct outlines VECTOR(struct outline *);

/* Loops over the items that are not hidden. `parent` may be NULL. */
#define outline_each(item, parent) \
	for (struct outline *item = (parent) ? (parent)->items : NULL; \
	     item && item < (parent)->items + (parent)->count; item++) \
		if (!item->hidden)

/* The tree lives in the arena. `name` is for messages. */
struct error *outline_parse(const char *text, const char *name, struct arena *arena,
			    struct outline **root);

/* NULL if the map is, or if the key is absent or hidden. */
struct outline *outline_get(const struct outline *map, const char *key);

/* Appends all that shows below a node, parents first. */
void outline_list(const struct outline *node, struct outlines *below);

/* Appends a top-level key with its value: a list has an item on each line. */
void outline_print(const char *key, const struct outline *value, struct buffer *out);

/* Appends a scalar, in quotes if it needs them. */
void outline_print_text(const char *text, struct buffer *out);
