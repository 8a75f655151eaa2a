/*
 * A report on its way from samples to rows, in two aggregations:
 *
 *   collect.c   samples -> `raw`: by raw dimensions, such as (comm, object, file offset)
 *   rollup.c    `raw` -> `rollup`: by the keys' identities, such as (comm, dso, symbol)
 *   order.c     `rollup` -> `entries`, in the order that they are shown
 *
 * So symbols are looked up, and chains expanded, once for each distinct raw row.
 */
#pragma once

#include "callchain/chains.h"
#include "hist/filter.h"
#include "hist/names.h"
#include "hist/packing.h"
#include "hist/plan.h"

/*
 * A raw row's first word holds the dimensions that nearly every report has. The other key words are
 * the other dimensions and a chain's key. Then come the sums, the order of its first sample, its
 * chain's position and, for annotations, the order of its last sample.
 */
enum {
	HEAD_COMM_SHIFT = 0,
	HEAD_MODE_SHIFT = HEAD_COMM_SHIFT + COMM_BITS,
	HEAD_MODE_BITS = 3,
	HEAD_EVENT_SHIFT = HEAD_MODE_SHIFT + HEAD_MODE_BITS,
	HEAD_EVENT_BITS = 14,
	HEAD_OBJECT_SHIFT = HEAD_EVENT_SHIFT + HEAD_EVENT_BITS,

	/* In place of a mode, for samples that have no row. Only the hidden count in the total. */
	MODE_DROPPED = MISC_MODE - 1,
	MODE_HIDDEN,

	/* In DIMENSION_SOURCE_OBJECT, after the object. */
	SOURCE_MODE_SHIFT = OBJECT_BITS,
	TARGET_MODE_SHIFT = SOURCE_MODE_SHIFT + HEAD_MODE_BITS,
};

_Static_assert(HEAD_OBJECT_SHIFT + OBJECT_BITS <= 64, "the head is one word");
_Static_assert(CAPTURE_EVENT_LIMIT <= 1 << HEAD_EVENT_BITS, "every event has a number");

struct raw_hist {
	struct rows rows;
	u8 word_of[DIMENSION_COUNT]; /* 0 for a dimension without a word */
};

/* A rollup row's key is its table and its keys' identities, packed; then, in groups, its event. */
struct rollup {
	struct rows rows;
	struct packed height; /* see hist/hierarchy.h */
	struct packed table, names[PLAN_KEY_LIMIT], numbers[PLAN_KEY_LIMIT];
	u32 entry_words; /* the key without the event */
	/* In the row's minimum: where its earliest sample is found, and that sample's mode. */
	struct packed raw_row, position, mode;
};

/* The rollup keys that raw rows and frames give. They are kept only if call trees are shown. */
struct rollup_keys {
	size_t words;
	u64 *of_rows;
	u64 frame_mask[ENGINE_MAX_WORDS]; /* the parts of a key that a frame decides */
	u64 *of_frames;			  /* those parts, and then the frame's mode */
};

/* A line of the report: the rollup rows of one key, one for each event of a group. */
struct entry {
	u32 first_row, row_count;
};

/* The events that share a table. */
struct hist_section {
	u32 first_event, event_count;
	struct words members; /* those of them that have columns */
	size_t first_row, first_entry, entry_count;
	u64 samples, period; /* for the heading */
};

struct hist {
	const struct hist_request *request;
	struct replay *replay;
	const struct report_settings *settings;
	struct hist_plan plan;
	struct filter filter;
	struct chains chains;
	struct names names;
	struct cpu_topology cpus;
	u32 line_size;	  /* of a cache line, if a key needs it */
	unsigned workers; /* that had samples */

	/* The sums that are in use, in the order of their words. Raw rows have the first few. */
	u8 sums[SUM_COUNT], sum_at[SUM_COUNT];
	u32 sum_count, raw_sum_count;

	struct raw_hist raw;
	struct rollup_keys keys;
	struct rollup rollup;
	u64 (*event_sums)[SUM_COUNT];	  /* what percentages are of */
	struct replay_totals *unfiltered; /* by event */
	u32 *table_of;			  /* by event: the first event of its section */
	bool grouped;
	struct control_totals totals;
	u64 branch_classes[CLASS_COUNT];

	struct VECTOR(struct entry) entries;
	struct VECTOR(struct hist_section) sections;
};

/* A raw row, or one frame of its chain, as the keys see it. */
struct origin {
	const u64 *row;
	const struct frame *frame; /* NULL for the samples' own address */
};

/* Replays the capture and does all of the above. All zeros may be destroyed. */
struct error *hist_create(struct hist *hist, const struct hist_request *request);
void hist_destroy(struct hist *hist);

static inline u32 raw_event(const u64 *row)
{
	return bits_get(row[0], HEAD_EVENT_SHIFT, HEAD_EVENT_BITS);
}

static inline enum cpu_mode raw_mode(const u64 *row)
{
	return bits_get(row[0], HEAD_MODE_SHIFT, HEAD_MODE_BITS);
}

static inline bool raw_is_filtered(const u64 *row)
{
	return raw_mode(row) >= (enum cpu_mode)MODE_DROPPED;
}

/* 0 for a dimension that the report does not use. */
static inline u64 raw_dimension(const struct raw_hist *raw, const u64 *row,
				enum dimension dimension)
{
	if (dimension == DIMENSION_COMM)
		return bits_get(row[0], HEAD_COMM_SHIFT, COMM_BITS);
	return raw->word_of[dimension] ? row[raw->word_of[dimension]] : 0;
}

/* The report must have chains. */
static inline struct chain hist_chain(const struct hist *hist, const u64 *raw_row)
{
	return chains_get(&hist->chains, raw_row);
}

/* Position 1 is the first frame of the row's chain. */
static inline const struct frame *hist_frame(const struct hist *hist, const u64 *raw_row,
					     size_t position)
{
	return frames_get(&hist->chains.frames,
			  hist_chain(hist, raw_row).steps[(position - 1) * hist->chains.stride]);
}

/* Position 0 is the samples' own address. */
static inline struct origin hist_origin(const struct hist *hist, size_t raw_row, size_t position)
{
	const u64 *row = rows_at(&hist->raw.rows, raw_row);

	return (struct origin){ row, position ? hist_frame(hist, row, position) : NULL };
}

static inline u64 hist_key_value(const struct hist *hist, const u64 *row, const struct key *key)
{
	u64 value = raw_dimension(&hist->raw, row, key->dimension);

	return key->bits ? bit_field_get(key->bits, value) : value;
}

/* Changes `place` from that of a row's code to its branch's target or source, or its data. */
void hist_move_place(struct hist *hist, const u64 *row, enum place_kind kind, struct place *place);

/* Fills in `input` through a pointer: a returned struct would stall on store forwarding. */
static inline void hist_key_input(struct hist *hist, struct origin origin, size_t index,
				  struct key_input *input)
{
	const struct key *key = &hist->plan.keys[index];
	const struct frame *frame = origin.frame;
	struct place *place = &input->place;

	input->hist = hist;
	input->key = key;
	input->row = origin.row;
	input->value = hist_key_value(hist, origin.row, key);
	place->frame = frame;
	place->mode = frame ? frame->mode : raw_mode(origin.row);
	place->location.object = frame ? frame->object : origin.row[0] >> HEAD_OBJECT_SHIFT;
	place->location.address =
		frame ? frame->address : raw_dimension(&hist->raw, origin.row, DIMENSION_ADDRESS);
	if (key->place > PLACE_CODE)
		hist_move_place(hist, origin.row, key->place, place);
}
