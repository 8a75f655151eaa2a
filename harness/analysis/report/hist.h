/*
 * A report on its way from samples to rows, in two aggregations:
 *
 *   collect.c   samples -> `tally`: by raw facets, such as (comm, object, file offset)
 *   rollup.c    `tally` -> `rollup`: by the keys' identities, such as (comm, dso, symbol)
 *   order.c     `rollup` -> `entries`, in the order that they are shown
 *
 * So symbols are looked up, and chains expanded, once for each distinct tally row.
 */
#pragma once

#include "analysis/report/filter.h"
#include "analysis/report/names.h"
#include "analysis/report/packing.h"
#include "analysis/report/plan.h"
#include "callchain/chains.h"

/*
 * A tally row's first word holds the facets that nearly every report has. The other key words are
 * the other facets and a chain's key. Then come the sums, the order of its first sample, its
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

	/* In FACET_SOURCE_OBJECT, after the object. */
	SOURCE_MODE_SHIFT = OBJECT_BITS,
	TARGET_MODE_SHIFT = SOURCE_MODE_SHIFT + HEAD_MODE_BITS,
};

_Static_assert(HEAD_OBJECT_SHIFT + OBJECT_BITS <= 64, "the head is one word");
_Static_assert(CAPTURE_EVENT_LIMIT <= 1 << HEAD_EVENT_BITS, "every event has a number");

struct tally {
	struct rows rows;
	u8 word_of[FACET_COUNT]; /* 0 for a facet without a slot */
};

/* A rollup row's key is its table and its keys' identities, packed; then, in groups, its event. */
struct rollup {
	struct rows rows;
	struct packed table, names[PLAN_KEY_LIMIT], numbers[PLAN_KEY_LIMIT];
	u32 entry_words; /* the key without the event */
	/* In the row's minimum: where its earliest sample is found, and that sample's mode. */
	struct packed tally_row, position, mode;
};

/* A line of the report: the rollup rows of one key, one for each event of a group. */
struct entry {
	u32 first_row, row_count;
};

/* The events that share a table. */
struct section {
	u32 first_event, event_count;
	struct words members; /* those of them that have columns */
	size_t first_row, first_entry, entry_count;
	u64 samples, period; /* for the heading */
};

struct hist {
	struct job *job;
	struct replay *replay;
	const struct report_settings *settings;
	struct plan plan;
	struct filter filter;
	struct chains chains;
	struct names names;
	unsigned workers; /* that had samples */

	/* The sums that are in use, in the order of their words. Tally rows have the first few. */
	u8 sums[SUM_COUNT], sum_at[SUM_COUNT];
	u32 sum_count, tally_sum_count;

	struct tally tally;
	struct rollup rollup;
	u64 (*event_sums)[SUM_COUNT]; /* what percentages are of */
	u64 *unfiltered_periods;      /* by event */
	u32 *table_of;		      /* by event: the first event of its section */
	bool grouped;
	u64 branch_classes[CLASS_COUNT];

	struct VECTOR(struct entry) entries;
	struct VECTOR(struct section) sections;
};

/* A tally row, or one frame of its chain, as the keys see it. */
struct subject {
	const u64 *row;
	const struct frame *frame; /* NULL for the samples' own address */
};

/* Replays the capture and does all of the above. All zeros may be destroyed. */
struct error *hist_create(struct hist *hist, struct job *job);
void hist_destroy(struct hist *hist);

static inline u32 tally_event(const u64 *row)
{
	return bits_get(row[0], HEAD_EVENT_SHIFT, HEAD_EVENT_BITS);
}

static inline enum cpu_mode tally_mode(const u64 *row)
{
	return bits_get(row[0], HEAD_MODE_SHIFT, HEAD_MODE_BITS);
}

static inline bool tally_is_filtered(const u64 *row)
{
	return tally_mode(row) >= (enum cpu_mode)MODE_DROPPED;
}

/* 0 for a facet that the report does not use. */
static inline u64 tally_facet(const struct tally *tally, const u64 *row, enum facet facet)
{
	if (facet == FACET_COMM)
		return bits_get(row[0], HEAD_COMM_SHIFT, COMM_BITS);
	return tally->word_of[facet] ? row[tally->word_of[facet]] : 0;
}

/* The report must have chains. */
static inline struct chain hist_chain(const struct hist *hist, const u64 *tally_row)
{
	return chains_get(&hist->chains, tally_row);
}

/* Position 1 is the first frame of the row's chain. */
static inline const struct frame *hist_frame(const struct hist *hist, const u64 *tally_row,
					     size_t position)
{
	return frames_get(&hist->chains.frames,
			  hist_chain(hist, tally_row).steps[(position - 1) * hist->chains.stride]);
}

/* Position 0 is the samples' own address. */
static inline struct subject hist_subject(const struct hist *hist, size_t tally_row,
					  size_t position)
{
	const u64 *row = rows_at(&hist->tally.rows, tally_row);

	return (struct subject){ row, position ? hist_frame(hist, row, position) : NULL };
}

static inline u64 hist_key_value(const struct hist *hist, const u64 *row, const struct key *key)
{
	u64 value = tally_facet(&hist->tally, row, key->facet);

	return key->bits ? bit_field_get(key->bits, value) : value;
}

/* Turns the place of a row's code into one of the kinds after PLACE_CODE. */
void hist_move_place(struct hist *hist, const u64 *row, enum place_kind kind, struct place *place);

/* It is filled in where it lies: a copy would have to wait for each member to be stored. */
static inline void hist_key_input(struct hist *hist, struct subject subject, size_t index,
				  struct key_input *input)
{
	const struct key *key = &hist->plan.keys[index];
	const struct frame *frame = subject.frame;
	struct place *place = &input->place;

	input->hist = hist;
	input->key = key;
	input->value = hist_key_value(hist, subject.row, key);
	place->frame = frame;
	place->mode = frame ? frame->mode : tally_mode(subject.row);
	place->location.object = frame ? frame->object : subject.row[0] >> HEAD_OBJECT_SHIFT;
	place->location.address =
		frame ? frame->address : tally_facet(&hist->tally, subject.row, FACET_ADDRESS);
	if (key->place > PLACE_CODE)
		hist_move_place(hist, subject.row, key->place, place);
}
