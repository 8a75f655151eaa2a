/* The symbols that a capture's samples touch, and freezing just those. */
#pragma once

#include "replay/replay.h"

struct hits {
	struct replay *replay;
	struct wordmap seen;
	struct words symbols; /* each is an object's number, then a symbol's, in one word */
	u64 samples;
};

/*
 * Replays the capture, and notes the symbol at every address of every sample: its own, its data's,
 * its call chain's and its branches'. So the result serves any query, not only today's.
 */
struct error *hits_gather(struct hits *hits, struct replay *replay);

/* Gives the path under which a recorded file is to be frozen. */
typedef const char *hits_rename(void *context, const char *path);

struct error *hits_freeze(struct hits *hits, const char *folder, hits_rename *rename,
			  void *context);

void hits_destroy(struct hits *hits);
