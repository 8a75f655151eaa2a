/* `report --header`: what a capture says about itself, in perf's words. */
#pragma once

#include <stdio.h>

#include "format/capture.h"
#include "table/table.h"

void header_write_text(const struct capture *capture, FILE *out);

/* A row for each line of the text. */
void header_fill_table(const struct capture *capture, struct table *table);
