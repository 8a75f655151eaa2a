/* The spans of --time, in seconds or in percent of the capture, and the length of --time-quantum.
 */
#pragma once

#include "format/capture.h"

/* Both ends are included. */
struct range {
	u64 first, last;
};

struct ranges VECTOR(struct range);

/* In nanoseconds. NULL has no spans. */
struct error *time_spans_read(struct ranges *spans, const char *text,
			      const struct capture *capture);

/* A whole number with s, ms, us or ns after it. Without a unit it is in nanoseconds. */
struct error *time_quantum_read(const char *text, u64 *nanoseconds);
