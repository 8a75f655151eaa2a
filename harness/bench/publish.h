#pragma once

#include "bench/bench.h"
#include "bench/grid.h"

#define PUBLISHED_RESULT "result.json"
#define PUBLISHED_PAGE "index.html"

/* Writes the result, then the charts with their scripts, then a page that holds them all. */
struct error *publish_folder(struct bench *bench, const char *folder);

/* Writes a table for each part of the result. */
void publish_tables(const struct result *result, grid_writer *write, FILE *out);
