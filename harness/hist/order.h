/* Puts a section's entries in the order that they are shown. */
#pragma once

#include "hist/hist.h"

void order_section(struct hist *hist, const struct hist_section *section);
