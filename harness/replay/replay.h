/* Replays a capture: puts its records in order, and gives an analysis each sample in context. */
#pragma once

#include "machine/spaces.h"
#include "machine/threads.h"
#include "replay/losses.h"

/* A sample, borrowed for one call. A `:S` read becomes one of these for each counter that moved. */
struct replay_sample {
	const struct event *event;
	enum cpu_mode mode;
	s32 pid, tid;
	u64 ip, period;
	u64 time;  /* 0 if it has none */
	u64 order; /* lower for an earlier sample, whether or not there are times */
	u32 thread, comm;
	u32 spaces[MISC_MODE + 1]; /* by mode: empty for all but the user's and the kernel's */
	u32 parallelism;	   /* threads running, at least 1 */
	struct word_array chain;   /* with its deferred part */
	struct sample fields;	   /* but for `end` */
};

struct replay_totals {
	u64 samples, period;
};

static inline void totals_add(struct replay_totals *sum, struct replay_totals more)
{
	sum->samples += more.samples;
	sum->period = add_saturating(sum->period, more.period);
}

/* One word for each sample of a stretch, in the host's byte order. With a step of 0 it is constant.
 */
struct stretch_column {
	const u8 *first;
	size_t step;
};

#define STRETCH_LIMIT 128

/*
 * Samples that lie end to end and share their event, size, thread and moment. They have no fields
 * of varying size, and none is a guest's.
 */
struct replay_stretch {
	/* Of the first sample. Only its event, thread, comm, spaces and parallelism are filled in.
	 */
	const struct replay_sample *shared;
	size_t count;
	struct stretch_column headers, periods, orders;
};

static inline u64 stretch_word(struct stretch_column column, size_t index)
{
	return load_u64(column.first + index * column.step, false);
}

static inline enum cpu_mode stretch_mode(struct stretch_column headers, size_t index)
{
	return record_at(headers.first + index * headers.step, false, 0).misc & MISC_MODE;
}

/* The first word of a field. It is 0 if the event lacks the field. */
static inline struct stretch_column stretch_field(const struct replay_stretch *stretch,
						  enum sample_bit bit)
{
	static const u8 zero[sizeof(u64)];
	size_t at = stretch->shared->event->layout.at[bit];

	return at ? (struct stretch_column){ stretch->headers.first + at, stretch->headers.step }
		  : (struct stretch_column){ zero, 0 };
}

struct replay_request {
	/* Samples come in time order. Without this they come in any order, which is faster. */
	bool ordered;
	/* Follow context switches. Without this, `parallelism` is 1. */
	bool parallelism;
	/* Forget a thread at its EXIT, as perf does in all its tools but `report`. */
	bool forget_exited;
	void (*sample)(void *context, const struct replay_sample *sample);
	/* If set, it is called in place of `sample` for runs that allow that. */
	void (*stretch)(void *context, const struct replay_stretch *stretch);
	void *context;
};

struct replay_options {
	struct capture_options capture;
	struct symbol_sources symbols;
	/* Called now and then, if set. `total` is 0 if it is not known. */
	void (*progress)(void *context, u64 done, u64 total);
	void *progress_context;
};

struct replay {
	struct capture *capture;
	struct objects objects;
	struct spaces spaces;
	struct threads threads;
	struct replay_options options;
	struct replay_totals given; /* to the analysis */
	struct replay_losses losses;
	u32 kernel_space;
	u64 kernel_maps;
	struct record ahead;	   /* in pipe mode, the record at which opening stopped */
	struct words types_before; /* and the types of those before it */
};

/* In pipe mode this reads up to the first kernel record, so that the events are known. */
struct error *replay_open(const char *path, const struct replay_options *options,
			  struct replay **replay);
void replay_destroy(struct replay *replay);
DEFINE_CLEANUP(replay)

/* Once for each replay. Damage is no error here: it is left in the capture. */
struct error *replay_run(struct replay *replay, const struct replay_request *request);

/*
 * Fails, naming the bit, if an event has an unknown sample field that may have moved this one.
 * Only the fields up to the period are trusted then: new ones have always come after those.
 */
struct error *replay_trust(const struct replay *replay, enum sample_bit bit);

/* The same; and fails, naming the field and how to record it, unless some event samples it. */
struct error *replay_require(const struct replay *replay, enum sample_bit bit, const char *needer);

/* The mode picks the space, and there is no fallback from one to the other. */
static inline const struct space_hit *replay_find(struct replay *replay,
						  const struct replay_sample *sample,
						  enum cpu_mode mode, u64 address)
{
	return spaces_find(&replay->spaces, sample->spaces[mode], address);
}

static inline struct location replay_locate(struct replay *replay,
					    const struct replay_sample *sample, enum cpu_mode mode,
					    u64 address)
{
	const struct space_hit *hit = replay_find(replay, sample, mode, address);

	return (struct location){ hit->object, address - hit->bias };
}

/* The letter between the brackets before a symbol. */
static inline char cpu_mode_letter(enum cpu_mode mode)
{
	return "Hk.HguHH"[mode];
}
