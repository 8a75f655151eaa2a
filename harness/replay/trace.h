/*
 * A capture's hardware trace. Arm SPE is a source of samples: its streams are merged by time, and
 * each record is given the thread that it belongs to.
 *
 * A payload may lie anywhere in the file, long after the records of its time. So the first reading
 * only notes where each is, and nothing is released until it ends. Each stream is then read through
 * a small buffer of its own.
 */
#pragma once

#include <stdio.h>

#include "format/auxtrace.h"
#include "machine/threads.h"
#include "spe/info.h"
#include "spe/itrace.h"

/* The time of what is due only at the end. */
#define TRACE_LAST_TIME (UINT64_MAX - 1)

struct trace_payload {
	u64 offset, size;
	u64 spool_offset; /* if it came through a pipe */
	size_t part;
	const char *path;
};

struct trace_stream {
	s32 cpu, tid;	 /* the thread is that of the record in hand */
	s32 switched_to; /* by the last switch on its CPU */
	const struct spe_cpu *model;
	struct spe_decoder decoder; /* it holds the next record */
	u64 time;		    /* of that record */
	u64 due;		    /* the latest time so far: a stream is never reordered */
	u64 records, to_skip;

	struct VECTOR(struct trace_payload) payloads;
	size_t next_payload;
	struct spe_input input;
	struct buffer buffer;
	struct trace_stream *next_alike; /* of the same CPU or, without times, the same thread */
};

/* All zeros is a capture without trace. */
struct trace {
	struct capture *capture;
	struct buffer info_bytes;
	struct record info_record; /* `bytes` is NULL if there is none */
	u32 kind;
	bool has_payloads;
	bool wanted; /* the query would use the trace */

	/* The rest is for a trace that is being decoded. */
	bool decoding;
	struct spe_info info;
	struct itrace itrace;
	const struct event *events[ITRACE_EVENT_LIMIT]; /* those of `itrace` */
	bool timed, converts;
	struct time_conversion conversion;
	u64 kernel_start;
	bool has_contexts; /* a context packet has been seen, so switches no longer count */

	struct VECTOR(struct trace_stream *) streams, heap;
	struct wordmap by_index, alike;
	FILE *spool;
	u64 spool_size;
	struct error *failure;
};

void trace_destroy(struct trace *trace);

/* Takes a copy of the first AUXTRACE_INFO. */
void trace_set_info(struct trace *trace, const struct record *info);

/* Adds the events that `itrace` selects to the capture, if the trace is Arm SPE. */
struct error *trace_start_decoding(struct trace *trace, const char *itrace);

/* Whether the query would use a trace that is of another kind. */
static inline bool trace_is_opaque(const struct trace *trace)
{
	return trace->wanted && trace->info_record.bytes && trace->kind != AUXTRACE_ARM_SPE;
}

NEW_ERROR struct error *trace_refuse(const struct trace *trace);

/* In the first reading: takes any of the recorder's records. */
struct error *trace_take_record(struct trace *trace, const struct record *record);

/* After the first reading: decodes the first record of each stream. */
void trace_start_streams(struct trace *trace);

/* The stream whose record is next, or NULL. */
static inline struct trace_stream *trace_first(const struct trace *trace)
{
	return trace->heap.count ? trace->heap.items[0] : NULL;
}

/* Sets the stream's thread from its record. False if --itrace leaves the record out. */
bool trace_accept(struct trace *trace, struct trace_stream *stream);

/* Moves the first stream on to its next record. */
void trace_advance(struct trace *trace);

/* Without times, before a thread's EXIT is applied: makes its streams due at time 0. */
void trace_meet_exit(struct trace *trace, const struct record *exit);

/* With a change that is being applied: follows switches, and the kernel's map. */
void trace_follow(struct trace *trace, const struct record *record, struct threads *threads,
		  u64 version);

/* Gives any failure of reading, and adds the notes. */
struct error *trace_finish(struct trace *trace);
