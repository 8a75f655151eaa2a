/* `report --header`: what a capture says about itself, in perf's words. */
#pragma once

#include <stdio.h>

#include "format/capture.h"
#include "table/table.h"

/* In full, it also describes the machine, as -I asks. */
void header_write_text(const struct capture *capture, bool in_full, FILE *out);

/* A row for each line of the text. */
void header_fill_table(const struct capture *capture, bool in_full, struct table *table);
