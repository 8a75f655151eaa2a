/* `perf record --off-cpu` puts the real sample in the RAW field of another. Private to replay/. */
#pragma once

#include "replay/batch.h"

struct off_cpu_sample {
	u64 thread; /* the pid and the tid, as the file has their bytes */
	u64 period;
	struct word_array chain;
};

bool off_cpu_is_event(const struct event *event);

/* False if the field is too short. The outer sample then counts as it stands. */
bool off_cpu_decode(struct span raw, bool swapped, struct off_cpu_sample *sample);

/* Puts the inner samples in the place of the outer. The batch must have SAMPLE_RAW. */
void off_cpu_unwrap(struct sample_batch *batch);
