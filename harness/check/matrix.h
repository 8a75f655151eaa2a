#pragma once

#include "check/reporter.h"

/*
 * Prints, as TAP comments, each case's worst verdict from each perf. The builds are named as the
 * outcomes' subjects name them.
 */
void matrix_write(const struct reporter *reporter, const struct strings *builds);
