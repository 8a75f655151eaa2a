#pragma once

#include "bench/bench.h"
#include "table/render.h"

#define PUBLISHED_RESULT "result.json"
#define PUBLISHED_PAGE "index.html"

/* Fails if publish_folder() could not write there. It makes nothing. */
struct error *publish_check(const struct bench *bench, const char *folder);

/* Writes the result, then the charts with their scripts, then a page that holds them all. In place
 * of a folder, "-" or a device gets the result alone. */
struct error *publish_folder(struct bench *bench, const char *folder);

/* Writes a table for each part of the result. */
void publish_tables(const struct result *result, table_renderer *write, FILE *out);
