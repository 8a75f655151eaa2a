#pragma once

#include "engine.h"

/*
 * Keeps every row, sorts them with qsort() and folds neighbours. It shares no code with the
 * engines, not even the helpers in engine.h, so that it can judge them.
 */
extern const struct engine engine_reference;
