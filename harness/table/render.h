/* A table for people to read. Its text must be printable. */
#pragma once

#include <stdio.h>

#include "table/table.h"

void render_text(const struct table *table, FILE *out);
void render_markdown(const struct table *table, FILE *out);
void render_html(const struct table *table, FILE *out);

/* Escapes what HTML or Markdown would take for markup. */
void render_escaped(const char *text, FILE *out);

typedef void table_renderer(const struct table *table, FILE *out);

/* The renderer for text, markdown, tsv, csv or json. */
struct error *render_find_format(const char *format, table_renderer **renderer);
