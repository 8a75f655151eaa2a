/* Tells a difference in wording from one in numbers. */
#pragma once

#include "oracle/sheet.h"

/*
 * Says whether the rows that are not settled agree once names are erased, and columns that only
 * one sheet has. It edits both sheets.
 */
bool cosmetic_only(struct sheet *a, struct sheet *b);
