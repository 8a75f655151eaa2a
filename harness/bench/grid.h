/* A table for people to read. Its text must be printable. */
#pragma once

#include <stdio.h>

#include "table/table.h"

void grid_write_text(const struct table *table, FILE *out);
void grid_write_markdown(const struct table *table, FILE *out);
void grid_write_html(const struct table *table, FILE *out);

/* Escapes what HTML or Markdown would take for markup. */
void grid_write_escaped(const char *text, FILE *out);

typedef void grid_writer(const struct table *table, FILE *out);

/* The writer for text, markdown, tsv, csv or json. */
struct error *grid_find_writer(const char *format, grid_writer **writer);
