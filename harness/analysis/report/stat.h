/* `report --stat`: records by type, then samples and lost samples by event. */
#pragma once

#include "analysis/analysis.h"

struct error *stat_run(struct job *job, bool skip_empty);
