/* The DWARF expressions of call frame information. */
#pragma once

#include "symbols/unwind_state.h"

/*
 * With a `cfa`, the expression is a register's location, and the result is what lies there.
 * Without, it computes the CFA. False if it is malformed, runs too long or needs what is not known.
 */
bool cfi_evaluate(struct unwind_state *state, struct cfi_expression expression, const u64 *cfa,
		  u64 *result);
