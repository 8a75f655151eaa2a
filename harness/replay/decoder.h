/* From SAMPLE records to the columns of a batch. Private to replay/. */
#pragma once

#include "format/bulk.h"
#include "replay/batch.h"

#define DECODER_CACHE_SIZE 256

/* How far ahead a run is prefetched. Held for a round, its bytes have left the cache. */
#define PREFETCH_BYTES (2 * KIB)

/* How to read one event's samples. */
struct sample_decoder {
	const struct event *event;
	u64 period;		  /* if the samples do not give it */
	struct fixed_word thread; /* the pid and the tid */
	struct fixed_word time;	  /* that orders it: 0 in a capture that goes by file order */
	/* Where its fields lie, or NULL if that varies. Neighbouring events share equal tables. */
	const u16 *at;
	bool fixed_size;
	bool off_cpu; /* its RAW field holds the real sample */
};

/* One for each of a capture's events. Decoders never move. */
struct decoders {
	const struct capture *capture;
	struct VECTOR(struct sample_decoder *) by_event;
	bool file_order; /* for the caller to set: times are not to order the records */
	bool timed;	 /* else records count in file order */
	struct fixed_word id;
	struct decoder_slot {
		u64 id;
		const struct sample_decoder *decoder;
	} cache[DECODER_CACHE_SIZE];
};

/* Makes decoders for the events that have none: a pipe may describe more as it goes. */
void decoders_update(struct decoders *decoders, const struct capture *capture);
void decoders_destroy(struct decoders *decoders);

/* For a sample that is long enough to hold its id. NULL if that is no event's. */
static inline const struct sample_decoder *decoders_find(struct decoders *decoders,
							 const u8 *sample, bool swapped)
{
	u64 id = fixed_word_read(decoders->id, sample, swapped);
	struct decoder_slot *slot = &decoders->cache[id % DECODER_CACHE_SIZE];

	if (unlikely(slot->id != id || !slot->decoder)) {
		const struct event *event = capture_event_by_id(decoders->capture, id);

		*slot = (struct decoder_slot){ id, event ? decoders->by_event.items[event->index]
							 : NULL };
	}
	return slot->decoder;
}

/* 0 for a sample without a time. */
static inline u64 decoder_time(const struct sample_decoder *decoder, const u8 *sample, bool swapped)
{
	u64 time = fixed_word_read(decoder->time, sample, swapped);

	return time == UINT64_MAX ? 0 : time;
}

/* The general case of decoder_thread(). */
u64 decoder_off_cpu_thread(const struct sample_decoder *decoder, const u8 *sample);

/* The pid and the tid, as the file has their bytes. */
static inline u64 decoder_thread(const struct sample_decoder *decoder, const u8 *sample)
{
	return unlikely(decoder->off_cpu) ? decoder_off_cpu_thread(decoder, sample)
					  : fixed_word_read(decoder->thread, sample, false);
}

static inline s32 thread_word_pid(u64 thread, bool swapped)
{
	return (s32)load_u32(&thread, swapped);
}

static inline s32 thread_word_tid(u64 thread, bool swapped)
{
	return (s32)load_u32((const u8 *)&thread + sizeof(u32), swapped);
}

/* Samples that lie end to end and share a context. With a count of 0, one record of another type.
 */
struct sample_run {
	struct sample_context context;
	const struct sample_decoder *decoder;
	const u8 *bytes;
	u32 count;
	/* A sample's order is `order` plus its time times this; with 0, plus its index in the run.
	 */
	u32 time_scale;
	u64 order;
};

/* A batch being filled. All zeros is an empty one without fields. */
struct batch_builder {
	struct sample_batch batch;
	const u8 *record[BATCH_SAMPLES];
	const u16 *at[BATCH_SAMPLES];
	bool mixed;   /* the samples differ in `at` */
	size_t taken; /* from a run that the last batch ended in */
	const u8 *next_record;
	u16 own_at[BATCH_SAMPLES][SAMPLE_BIT_COUNT];
};

/*
 * Adds samples until the batch is full, the runs end, or one is no run of samples. Gives the run to
 * go on with: if the batch ended inside it, the builder knows where. The batch borrows the runs.
 */
const struct sample_run *batch_builder_add(struct batch_builder *builder,
					   const struct sample_run *run,
					   const struct sample_run *end, bool swapped);

/* Decodes the batch's fields. To start the next batch, set its count to 0. */
void batch_builder_finish(struct batch_builder *builder, bool swapped);
