/* A table as TSV, CSV or JSON. Whatever its text holds, the output is well formed. */
#pragma once

#include <stdio.h>

#include "table/table.h"

/* The caller looks for write errors on the stream. */
void export_tsv(const struct table *table, FILE *out);
void export_csv(const struct table *table, FILE *out);
void export_json(const struct table *table, FILE *out);
