#include "replay/timeline.h"

void timeline_create(struct timeline *timeline)
{
	*timeline = (struct timeline){ 0 };
	vector_push(&timeline->moments, { .running = 1 });
}

void timeline_destroy(struct timeline *timeline)
{
	vector_destroy(&timeline->moments);
	vector_destroy(&timeline->epoch_starts);
}

void timeline_begin_epoch(struct timeline *timeline, u64 epoch, bool keep)
{
	if (!keep) {
		timeline->moments.items[0] = *vector_last(&timeline->moments);
		timeline->moments.count = 1;
		timeline->epoch_starts.count = 0;
	}
	timeline->first_epoch = epoch - timeline->epoch_starts.count;
	vector_push(&timeline->epoch_starts, timeline->moments.count);
	timeline->unchanged.count = 0;
}

struct moment *timeline_add(struct timeline *timeline, u64 time, u64 sequence)
{
	struct moment last = *vector_last(&timeline->moments);

	return vector_push(&timeline->moments,
			   { time, sequence, last.version + 1, last.kernel_space, last.running });
}

const struct moment *timeline_search(struct timeline *timeline, u64 epoch, u64 time, u64 sequence)
{
	const struct moment *moments = timeline->moments.items;
	const struct words *starts = &timeline->epoch_starts;
	/* An epoch past the last can only come from a file that grew between two readings. */
	size_t index = MIN(epoch - timeline->first_epoch, starts->count - 1);
	size_t start = starts->items[index], low = start;
	size_t end = index + 1 < starts->count ? starts->items[index + 1] : timeline->moments.count;

	for (size_t high = end; low < high;) {
		size_t middle = (low + high) / 2;

		if (moments[middle].time < time ||
		    (moments[middle].time == time && moments[middle].sequence < sequence))
			low = middle + 1;
		else
			high = middle;
	}
	timeline->found_epoch = epoch;
	timeline->unchanged = time_range_of(low > start ? moments[low - 1].time + 1 : 1,
					    low < end ? moments[low].time : UINT64_MAX);
	return timeline->found = &moments[low - 1];
}
