/* The options that choose samples: -c, -d, -S, -C, -U, --pid, --tid, --time and --parallelism. */
#pragma once

#include "hist/settings.h"
#include "hist/time_spans.h"
#include "replay/replay.h"

enum filter_action {
	FILTER_KEEP,
	FILTER_HIDE, /* it has no row, but stays in the total */
	FILTER_DROP,
};

/* A set or a list is empty if its option was not given. */
struct filter {
	struct replay *replay;
	bool active, hide_unresolved;
	struct interner comms, dsos, symbols;
	struct ranges addresses, pids, tids, cpus, levels, times;
};

/* All zeros may be destroyed, and so may a filter that failed. */
struct error *filter_create(struct filter *filter, struct replay *replay,
			    const struct report_settings *settings);
void filter_destroy(struct filter *filter);

/* The sample fields that filter_apply() reads. */
u64 filter_fields(const struct filter *filter);

/*
 * Sets the actions of the samples that are not kept. `code` is where they were taken. `answers` is
 * the worker's cache of those about comms, objects and symbols.
 */
void filter_apply(const struct filter *filter, struct wordmap *answers,
		  const struct sample_batch *batch, const struct location_columns *code,
		  u8 *actions);

bool filter_keeps_time(const struct filter *filter, const struct sample_batch *batch, size_t index);
bool filter_keeps_cpu(const struct filter *filter, s32 cpu);

/* The one name that the filter lets through in the column of a key, or NULL. */
const char *filter_only_value(const struct filter *filter, const char *key);
