/* Decides whether a failure is real and new, and if so makes a finding of it. */
#pragma once

#include "hunt/hunt.h"

/* For trial `index` of capture `number`, which failed with the symptom. */
struct error *triage_failure(struct hunt *hunt, u64 number, size_t index, const char *symptom);

/* Makes a finding of the first clause of the contract that the engine breaks, if there is one. */
struct error *triage_contract(struct hunt *hunt);
