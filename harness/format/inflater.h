/*
 * The compressed records of one file. Their payloads join into one zstd stream that is never
 * finished, and a record may straddle two of them. Memory does not depend on how far they expand:
 * it is one window of ours, and zstd's own, of at most 128 MiB.
 */
#pragma once

#include <zstd.h>

#include "format/window.h"

/* All zeros is ready for a file. */
struct inflater {
	struct window window;
	ZSTD_DCtx *decoder;
	ZSTD_inBuffer input;
	bool pending;	     /* the payload may have more to give */
	const char *failure; /* what zstd said, or NULL */
};

/* The payload is borrowed until inflater_need() gives false. */
void inflater_feed(struct inflater *inflater, struct span payload);

/* Decodes until the window holds `size` bytes. False if the payload runs out, or on failure. */
bool inflater_need(struct inflater *inflater, size_t size);

/* Leaves it ready for another file. */
void inflater_destroy(struct inflater *inflater);
