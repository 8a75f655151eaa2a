/* --tasks and --mmaps: the tree of threads as the capture leaves it, and what each has mapped. */
#pragma once

#include "analysis/analysis.h"

struct error *tasks_run(struct job *job, bool with_maps);
