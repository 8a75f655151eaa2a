#include "replay/losses.h"

#include "format/decode.h"

/* perf warns when more than this share of the samples is lost. */
#define TOLERATED_LOSS 0.05

void losses_count(struct replay_losses *losses, const struct record *record, bool swapped)
{
	if (record->type == RECORD_LOST) {
		losses->lost_chunks++;
	} else if (record->type == RECORD_LOST_SAMPLES) {
		struct lost_samples_record lost = decode_lost_samples(record, swapped);
		u64 *total = lost.by_bpf ? &losses->dropped_by_bpf : &losses->lost_samples;

		*total = add_saturating(*total, lost.count);
	} else if (record->type == RECORD_AUX) {
		struct aux_record aux = decode_aux(record, swapped);

		losses->aux++;
		losses->aux_truncated += aux.truncated;
		losses->aux_partial += aux.partial;
		losses->aux_collisions += aux.collision;
	}
}

static void warn_of_aux(struct buffer *out, const char *what, u64 count, u64 total,
			const char *hint)
{
	if (count)
		buffer_format(out,
			      "Warning:\nAUX data %s %" PRIu64 " times out of %" PRIu64 "!\n\n%s",
			      what, count, total, hint);
}

void losses_append_warnings(struct buffer *out, const struct replay_losses *losses)
{
	u64 taken = add_saturating(losses->sample_records, losses->lost_samples);

	if (losses->lost_chunks)
		buffer_format(out,
			      "Warning:\nProcessed %" PRIu64 " events and lost %" PRIu64
			      " chunks!\n\nCheck IO/CPU overload!\n\n",
			      losses->records, losses->lost_chunks);
	if (taken && (double)losses->lost_samples / (double)taken > TOLERATED_LOSS)
		buffer_format(out, "Warning:\nProcessed %" PRIu64 " samples and lost %.2f%%!\n\n",
			      taken, percent_of(losses->lost_samples, taken));
	warn_of_aux(out, "lost", losses->aux_truncated, losses->aux, "");
	warn_of_aux(out, "had gaps in it", losses->aux_partial, losses->aux,
		    "Are you running a KVM guest in the background?\n\n");
	warn_of_aux(out, "detected collision ", losses->aux_collisions, losses->aux, "");
	if (losses->out_of_order)
		buffer_format(out, "Warning:\n%" PRIu64 " out of order events recorded.\n",
			      losses->out_of_order);
}
