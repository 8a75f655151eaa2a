/* The first aggregation, and the only code of a report that runs for every sample. */
#pragma once

#include "analysis/report/hist.h"

/* Replays the capture into the hist's tally. */
struct error *collect_samples(struct hist *hist);
