/* Reading and writing JSON with json-c. */
#pragma once

#include <json.h>

#include "base/error.h"

#define JSON_FILE_LIMIT (64 * MIB)

/* The caller owns the tree: see json_cleanup(). */
struct error *json_load(const char *path, json_object **root);

/* A string, made printable: json-c would pass bytes that are not UTF-8 through. NULL is null. */
json_object *json_text(const char *text);

/* Laid out for people, without a last newline. The text lasts as long as the tree. */
const char *json_print(json_object *root);

static inline void json_cleanup(json_object **root)
{
	json_object_put(*root);
}

/* The length of a list, and 0 for anything else. */
static inline size_t json_length(const json_object *list)
{
	return json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
}
