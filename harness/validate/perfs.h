/* What each build of perf will make of a capture, from what those builds were seen to do. */
#pragma once

#include "format/capture.h"
#include "oracle/series.h"

/* Masks of series. */
enum {
	PERFS_ALL = (1 << SERIES_COUNT) - 1,
	PERFS_STRICT = 1 << SERIES_7_3, /* checks features and alignment */
	PERFS_LENIENT = PERFS_ALL & ~PERFS_STRICT,
};

/* From best to worst. */
enum compatibility {
	PERF_READS,
	PERF_MISREADS, /* it prints rows, but part of the file is lost or taken wrongly */
	PERF_REFUSES,  /* it prints none, whatever its exit status */
};

struct prediction {
	enum compatibility compatibility;
	char *reason; /* the first one given at that level, or NULL */
};

/* All zeros says that every build reads the capture. */
struct perfs {
	struct prediction of[SERIES_COUNT];
};

const char *perfs_compatibility_name(enum compatibility compatibility);

/* Records a prediction for each of the builds, unless it already has one at least as bad. */
PRINTF(4, 5)
void perfs_predict(struct perfs *perfs, unsigned builds, enum compatibility compatibility,
		   const char *format, ...);

/* Appends, say, "perf 5.10 and 6.1". */
void perfs_append_builds(struct buffer *out, unsigned builds);

/* The builds that stop at these. */
unsigned perfs_refusing_attr(u64 size);
unsigned perfs_refusing_record(u32 type);
unsigned perfs_refusing_feature_record(u64 feature, bool empty);

/* For an event that has samples: the fields that a build does not know. */
void perfs_judge_samples(struct perfs *perfs, const struct sample_layout *layout);

/* For a capture that holds hardware trace. `checked`: its packets are. */
void perfs_judge_trace(struct perfs *perfs, bool pipe, bool checked);

void perfs_destroy(struct perfs *perfs);
