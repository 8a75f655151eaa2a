/* Puts a section's entries in the order that they are shown. */
#pragma once

#include "analysis/report/hist.h"

void order_section(struct hist *hist, const struct section *section);
