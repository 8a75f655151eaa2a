/* Extension files (docs/extensions.md): what new hardware adds to the format's tables. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "format/schema.h"

#define EXTENSION_FORMAT 1

/*
 * Gives the built-in schema with the file's declarations added; with NULL for the path, the
 * built-in one itself. It lives in the arena. New sample fields are `declared`, and their names and
 * those of their `bits` differ from each other and from all sample fields. New values and bit
 * fields of `data_src` are in that field's `bits`, after the known ones, and those of branches in
 * `branch_flags`.
 */
struct error *extension_load(const char *path, struct arena *arena, const struct schema **schema);
