/*
 * The engine contract as named checks. They run in the caller's process, so run a plugin's in a
 * child: it may crash or hang.
 */
#pragma once

#include "aggregate/fold.h"

size_t contract_count(void);
const char *contract_name(size_t index);

/* NULL if the engine keeps that part of the contract. It is named as for aggregator_create(). */
struct error *contract_run(size_t index, const char *engine_name);

/* NULL if the rows are the same. Else the error shows the first that differs. */
struct error *contract_compare(const struct rows *expected, const struct rows *actual);
