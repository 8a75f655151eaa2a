/* The text of c2c, as perf lays it out. */
#pragma once

#include "analysis/c2c/sharing.h"

/* The caller indents the title, because perf centres each one differently. */
void c2c_write_title(const char *title, FILE *out);

void c2c_write_summaries(const struct sharing *sharing, FILE *out);
void c2c_write_tables(const struct sharing *sharing, FILE *out);
