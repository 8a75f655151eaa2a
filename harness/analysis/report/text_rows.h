/* The rows of a report's text, which workers format side by side. */
#pragma once

#include "callchain/text.h"
#include "hist/entry_chains.h"
#include "hist/stdio_columns.h"

/* Writes the layout's section, each row with its call tree. It stops early if `out` fails. */
struct error *text_rows_write(const struct stdio_columns *layout, const struct entry_chains *chains,
			      const struct tree_style *style, FILE *out);
