/* The text of c2c, as perf lays it out. */
#pragma once

#include "analysis/c2c/sharing.h"

/* The title has its own spaces, as perf centres no two alike. */
void c2c_write_title(const char *title, FILE *out);

void c2c_write_summaries(const struct sharing *sharing, FILE *out);
void c2c_write_tables(const struct sharing *sharing, FILE *out);
