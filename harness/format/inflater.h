/*
 * The compressed records of one file. Their payloads join into one zstd stream that is never
 * finished, and a record may straddle two of them.
 */
#pragma once

#include <zstd.h>

#include "format/window.h"

/* Real captures expand less than 100 times. Past both of these, a file is refused. */
#define INFLATER_FREE_BYTES (64 * MIB)
#define INFLATER_RATIO_LIMIT 1000

/* All zeros is ready for a file. */
struct inflater {
	struct window window;
	ZSTD_DCtx *decoder;
	ZSTD_inBuffer input;
	bool pending; /* the payload may have more to give */
	u64 bytes_in, bytes_out;
	const char *failure; /* what zstd said, or NULL */
};

/* The payload is borrowed until inflater_need() gives false. */
void inflater_feed(struct inflater *inflater, struct span payload);

/* Decodes until the window holds `size` bytes. False if the payload runs out, or on failure. */
bool inflater_need(struct inflater *inflater, size_t size);

static inline bool inflater_past_limit(const struct inflater *inflater)
{
	return inflater->bytes_out >
	       INFLATER_FREE_BYTES + inflater->bytes_in * INFLATER_RATIO_LIMIT;
}

/* Leaves it ready for another file. */
void inflater_destroy(struct inflater *inflater);
