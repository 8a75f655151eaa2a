/* The forms that a finished report takes. */
#pragma once

#include "hist/hist.h"

/* text.c: as `perf report --stdio` prints it. */
struct error *report_write_text(struct hist *hist, bool quiet, FILE *out);

/* typed.c */
struct error *report_fill_table(struct hist *hist, struct table *table);

/* folded.c: collapsed stacks, as flame graph tools read them. */
struct error *report_write_folded(struct hist *hist, FILE *out);
