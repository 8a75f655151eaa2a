/*
 * Counts a capture's records and samples in a plain walk. It shares no code with replay/, so the
 * conservation line can hold a replay against it.
 */
#pragma once

#include "format/capture.h"
#include "replay/totals.h"
#include "spe/itrace.h"

struct recount {
	u64 records;
	struct replay_totals samples; /* as a replay must give them to an analysis */
};

/* Opens the files of a capture again, with the same schema. `itrace` is NULL to leave trace out. */
struct error *recount_capture(const struct capture *original, const struct itrace *itrace,
			      struct recount *recount);
