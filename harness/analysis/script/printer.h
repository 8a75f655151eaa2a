/* What the text and the table of `script` are both made from. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/script/fields.h"
#include "analysis/script/put.h"
#include "analysis/script/settings.h"
#include "analysis/script/sites.h"
#include "analysis/script/source_text.h"
#include "callchain/addresses.h"
#include "tracepoint/printer.h"

struct event_view {
	u64 fields; /* none if its samples are hidden */
	bool chains, traces_branches;
	struct span label; /* "NAME: ", aligned; padded for put_padded() */
	const struct trace_format *format;
	bool is_usual; /* a line has the fields below, perhaps pid and cpu, and nothing else */
};

#define USUAL_FIELDS \
	(BIT(SHOW_COMM) | BIT(SHOW_TID) | BIT(SHOW_TIME) | BIT(SHOW_PERIOD) | BIT(SHOW_EVENT) | \
	 BIT(SHOW_IP) | BIT(SHOW_SYM) | BIT(SHOW_SYMOFF) | BIT(SHOW_DSO))

#define FLAGS_WIDTH 21
#define LINE_STARTS 256

/* The command and the thread, as a recent line had them. */
struct line_start {
	const struct event *event;
	u32 comm;
	s32 pid, tid;
	struct buffer text;
};

/* The fields that both samples and other records have. */
struct stamp {
	const struct event *event;
	const struct sample_context *thread; /* for its name */
	s32 pid, tid, cpu;
	u64 time;
	const char *misc;
};

/* Each worker has one. */
struct script {
	struct job *job;
	const struct script_settings *settings;
	const struct capture *capture;
	struct machine *machine;
	struct VECTOR(struct event_view) events;
	u64 renamings;	 /* the capture's, when those were made */
	int label_width; /* that they were made for */

	struct sites sites;
	u64 max_stack;
	bool shows_inlines;
	struct interner stop_at;
	struct chain_addresses chain;

	struct trace_printer *tracer;
	struct kernel_view kernel;

	size_t source_width;
	struct source_texts sources;

	u64 columns; /* the fields that the table has */
	bool chain_column;

	u64 rows; /* so far */

	u64 time_base; /* what --reltime or --deltatime subtracts; 0 before the first line */
	u64 wall_clock_shift;
	struct line_start starts[LINE_STARTS];
	struct steady_column seconds, period;
	struct buffer text, scratch;
	struct arena arena;
};

static inline const struct event_view *script_view(const struct script *script,
						   const struct event *event)
{
	return &script->events.items[event->index];
}

/* values.c: the texts of fields. Each lasts until the next call of any. */

const char *script_comm(struct script *script, const struct sample_context *context);

/* NULL if the event is no tracepoint with a format and a payload. */
const char *script_payload(struct script *script, const struct sample_batch *batch, size_t index);
const char *script_data_source(struct script *script, u64 source);
const char *script_cgroup(const struct script *script, u64 id);
const char *script_flags(struct script *script, u8 jump);
const char *script_mode(enum cpu_mode mode);

/* The time that a line shows. It must be asked once for each line, in their order. */
static inline u64 script_time(struct script *script, u64 time)
{
	const struct script_settings *settings = script->settings;

	if (likely(!settings->relative_time && !settings->delta_time))
		return time;

	u64 base = script->time_base ?: time;
	script->time_base = settings->delta_time ? time : base;
	return time - base;
}

void script_append_time_of_day(const struct script *script, struct buffer *out, u64 time);

/* registers.c */
void script_append_registers(struct buffer *out, const char *arch, struct span field, u64 mask,
			     bool swapped);

/* places.c: addresses, with those of sym, symoff, dso, dsoff and srcline that `fields` has. */
void script_append_site(struct script *script, struct buffer *out, const struct site *site,
			u64 fields);
void script_append_line(struct script *script, struct buffer *out, struct location location);

/* For srccode. Its text is NULL if there is none to show. */
struct source_code {
	u32 number;
	const char *text;
};

struct source_code script_source_code(struct script *script, const struct sample_context *context,
				      struct location location);
void script_append_chain(struct script *script, struct buffer *out,
			 const struct sample_batch *batch, size_t index, u64 fields);
void script_append_branches(struct script *script, struct buffer *out,
			    const struct sample_batch *batch, size_t index, u64 fields);

/* line.c and records.c: these append to `text`. */
void script_print_stamp(struct script *script, const struct stamp *stamp);
void script_print_samples(struct script *script, const struct sample_batch *batch,
			  const struct location_columns *code, const u8 *actions);
void script_print_record(struct script *script, const struct sample_context *context,
			 const struct record *record);

/* The CPU in the trailer of a record that is no sample, or -1. */
s32 script_record_cpu(const struct event *event, const struct record *record);

/* typed.c */
void script_add_columns(struct script *script, struct table *table);
void script_add_row(struct script *script, const struct sample_batch *batch, size_t index,
		    struct location code);
