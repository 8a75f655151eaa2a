/* The commands that are analyses: `report`, `futex` and `c2c report`. */
#pragma once

#include "cli/command.h"

/* The words start with the analysis's name. */
struct error *analyse_run(struct option_list words, struct invocation *invocation);
