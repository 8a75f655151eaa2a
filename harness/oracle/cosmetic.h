/* Tells a difference in wording from one in numbers. */
#pragma once

#include "oracle/parsed.h"

/*
 * Says whether the rows that are not matched agree once names are erased, and columns that only
 * one report has. It edits both reports.
 */
bool cosmetic_only(struct parsed_report *a, struct parsed_report *b);
