/* Replays a capture: puts its records in order, and gives an analysis its samples in batches. */
#pragma once

#include "replay/batch.h"
#include "replay/losses.h"
#include "replay/stack_counts.h"
#include "replay/totals.h"
#include "replay/trace.h"

#define REPLAY_WORKER_LIMIT 256

struct replay_request {
	/* A bit for each sample field that is to be decoded, beyond those that every batch has. */
	u64 fields;
	/* Stack dumps are unwound into the call chains, to this many frames. With 0 they are not.
	 */
	u64 unwound_frames;
	bool stitches_call_stacks; /* see replay/stitching.h */
	/*
	 * Samples come in time order: to worker 0, or with `concurrent` and `emit` in pieces that
	 * follow one another. Without this they come in any order, which is faster.
	 */
	bool ordered;
	/* Several workers may call at once. Without this all batches go to worker 0. */
	bool concurrent;
	/* Without `concurrent`: a sample is less work than its way to another core, so none is
	 * used. */
	bool light;
	/* Follow context switches. Without this, `parallelism` is 1. */
	bool parallelism;
	/* Follow CGROUP and NAMESPACES records. Without this, the machine has no cgroups. */
	bool cgroups;
	bool without_maps;	 /* pass over MMAP and MMAP2 records */
	bool without_namespaces; /* and over NAMESPACES */
	/* Forget a thread at its EXIT, as perf does in all its tools but `report`. */
	bool forget_exited;
	/* It may read the machine, and look symbols up. It may be called on any thread. */
	/* With NULL, samples are passed over, and so are the threads that only they name. */
	void (*batch)(void *context, const struct sample_batch *batch);

	/*
	 * With `ordered`: a bit for each type of kernel record that is to be given too, in its
	 * place among the samples. The context is that of the thread that it is about, once it has
	 * acted.
	 */
	u64 record_types;
	/* All comes in the file's order, with each FINISHED_ROUND. That has no context. */
	bool rounds;
	void (*record)(void *context, unsigned worker, const struct sample_context *thread,
		       const struct record *record);
	/*
	 * If set, passes on what a worker has made of its piece so far. Calls come one at a time,
	 * in the order of the pieces: at the end of each, and after a batch if the worker
	 * `is_full`.
	 */
	void (*emit)(void *context, unsigned worker);
	bool (*is_full)(void *context, unsigned worker);
	/* If set, is asked now and then, on the caller's thread. True ends the replay early. */
	bool (*is_abandoned)(void *context);
	void *context;
};

struct replay_options {
	struct capture_options capture;
	struct symbol_sources symbols;
	/* Called now and then, if set. `total` is 0 if it is not known. */
	void (*progress)(void *context, u64 done, u64 total);
	void *progress_context;
	unsigned workers; /* at most. 0 means 1 */
	/* For tests: a small capture then takes the paths of a large one. */
	bool tiny_buffers;
};

struct replay {
	struct capture *capture;
	struct machine machine;
	struct replay_options options;
	unsigned workers;	    /* 1 for a small capture */
	bool has_run;		    /* with a request for samples */
	struct replay_totals given; /* to the analysis */
	struct replay_losses losses;
	struct stack_counts stacks;
	struct trace trace;
	struct record ahead;	   /* in pipe mode, the record at which opening stopped */
	struct words types_before; /* and the types of those before it */
};

/* In pipe mode this reads up to the first kernel record, so that the events are known. */
struct error *replay_open(const char *path, const struct replay_options *options,
			  struct replay **replay);
void replay_destroy(struct replay *replay);
DEFINE_CLEANUP(replay)

/*
 * For an analysis that would use hardware trace, before it looks at the events. An Arm SPE trace
 * then gives samples of the events that `itrace` selects: see spe/itrace.h. A trace of another kind
 * is refused if the query is `named` for it, or finds nothing else to answer from.
 */
struct error *replay_use_trace(struct replay *replay, const char *itrace, bool named);

/* Once for each replay. Damage is no error here: it is left in the capture. */
struct error *replay_run(struct replay *replay, const struct replay_request *request);

/*
 * Fails, naming the bit, if an event has an unknown sample field that may have moved this one.
 * Only the fields up to the period are trusted then: new ones have always come after those.
 */
struct error *replay_trust(const struct replay *replay, enum sample_bit bit);

/* The same; and fails, naming the field and how to record it, unless some event samples it. */
struct error *replay_require(const struct replay *replay, enum sample_bit bit, const char *needer);

/* The letter between the brackets before a symbol. */
static inline char cpu_mode_letter(enum cpu_mode mode)
{
	return "Hk.HguHH"[mode];
}
