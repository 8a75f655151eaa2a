/* Tables for tests, written as text. */
#pragma once

#include "table/table.h"

/*
 * Lines end with a semicolon and fields with a bar. The first line names the columns, each after a
 * letter for its type: `t`ext, `u`nsigned, `s`igned, `a`ddress or `r`eal; a capital makes it a key.
 * A line such as `=ulost|3` is a summary figure.
 */
struct table test_table(const char *text);
