#pragma once

#include "check/reporter.h"

/* Prints, as TAP comments, each case's worst verdict from each perf. */
void matrix_write(const struct reporter *reporter);
