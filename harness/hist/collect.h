/* The first aggregation, and the only code of a report that runs for every sample. */
#pragma once

#include "hist/hist.h"

/* Replays the capture into the hist's raw rows. */
struct error *collect_samples(struct hist *hist);
