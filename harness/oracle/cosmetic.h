/* Tells another spelling of a name from another name. */
#pragma once

#include "oracle/parsed.h"

/*
 * Says whether the rows that are not matched agree once their names are spelt alike, and columns
 * that only `tested` has are taken out. With `may_lack`, so are those that only `reference` has.
 * It edits both reports.
 */
bool cosmetic_only(struct parsed_report *reference, struct parsed_report *tested, bool may_lack);
