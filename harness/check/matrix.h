#pragma once

#include "check/tally.h"

/*
 * Prints, as TAP comments, each case's worst verdict from each perf. The builds are named as the
 * outcomes' subjects name them.
 */
void matrix_write(const struct tally *tally, const struct strings *builds);
