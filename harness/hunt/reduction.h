/* Makes a failing trial smaller: its records, its query, and then the rest of its scenario. */
#pragma once

#include "hunt/examine.h"

/*
 * Hides parts of the outline and rewrites the query, for as long as the symptom stays. The folder
 * is for scratch, and new texts live in the arena.
 */
struct error *reduce_trial(const struct readers *readers, struct trial *trial,
			   struct examination *failure, const char *folder, struct arena *arena);
