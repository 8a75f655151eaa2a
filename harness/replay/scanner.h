/* Checks the kernel's records, and lists those that the replay needs. Private to replay/. */
#pragma once

#include "replay/decoder.h"
#include "replay/queue.h"
#include "replay/replay.h"
#include "replay/rounds.h"

#define RECENT_THREADS 256

/* An entry of `earliest_times`. */
struct recent_thread {
	u64 thread, met_before;
};

struct scanner {
	struct replay *replay;
	const struct replay_request *request;
	struct decoders *decoders;
	bool keeps_deferred_chains;
	struct rounds rounds;
	struct queued_items found; /* they point into the piece */

	bool again;		       /* the piece has been scanned before */
	struct wordmap earliest_times; /* plus one, by pid and tid */
	struct recent_thread recent_threads[RECENT_THREADS];
	u16 fixed_sizes[RECORD_FIRST_OF_RECORDER];
};

void scanner_create(struct scanner *scanner, struct replay *replay,
		    const struct replay_request *request, struct decoders *decoders);
void scanner_destroy(struct scanner *scanner);

/*
 * Scans the whole kernel records at the start of a piece, and gives their size. It counts them,
 * their times, their losses and their damage, unless it scans them `again`.
 */
size_t scanner_scan(struct scanner *scanner, struct queue_piece piece, bool again);
