/* What a capture itself says was lost while recording, and perf's warnings about that. */
#pragma once

#include "base/buffer.h"
#include "format/record.h"

struct replay_losses {
	u64 records; /* of all types */
	u64 sample_records, lost_chunks, lost_samples, dropped_by_bpf;
	u64 aux, aux_truncated, aux_partial, aux_collisions;
	u64 out_of_order;
};

/* Counts a LOST, LOST_SAMPLES or AUX record. Others count for nothing. */
void losses_count(struct replay_losses *losses, const struct record *record, bool swapped);

/* In perf's words. */
void losses_append_warnings(struct buffer *out, const struct replay_losses *losses);
