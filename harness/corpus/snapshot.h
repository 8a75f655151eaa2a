/* A whole table in a file: TSV, after comment lines that give the format and the summary. */
#pragma once

#include "table/table.h"

#define SNAPSHOT_FORMAT 1
#define SNAPSHOT_SIZE_LIMIT (256 * MIB)
#define SNAPSHOT_COLUMN_LIMIT 4096 /* and as many summary figures */

struct error *snapshot_write(const char *path, const struct table *table);

/*
 * The file holds no types: a column or figure takes those of its namesake in `model`, or else is
 * text. The table is to be destroyed, whatever the outcome.
 */
struct error *snapshot_read(const char *path, const struct table *model, struct table *table);
