/* For loops that take a run of records straight from the reader's buffer. */
#pragma once

#include "format/capture.h"

/*
 * What is in memory after the record that capture_next() last gave. It lies right after that
 * record, and may be empty or end inside a record. Only kernel records may be taken from it.
 */
static inline struct span capture_peek(const struct capture *capture)
{
	return (struct span){ capture->next, capture->end - capture->next };
}

/* Takes whole records from what capture_peek() gave. */
static inline void capture_skip(struct capture *capture, size_t size)
{
	if (!size)
		return;
	capture->next += size;
	capture->next_offset += capture->inflated ? 0 : size;
}

/* The size of a whole SAMPLE of at least `least` bytes at the start of `left` bytes, or else 0. */
static inline size_t sample_size_at(const u8 *bytes, size_t left, size_t least, bool swapped)
{
	if (unlikely(left < RECORD_HEADER_SIZE))
		return 0;
	struct record record = record_at(bytes, swapped, 0);
	return likely(record.type == RECORD_SAMPLE && record.size >= least && record.size <= left)
		       ? record.size
		       : 0;
}

/* A word of a sample that can be read without asking whether the event has it. */
struct fixed_word {
	size_t at;
	u64 mask, if_absent;
};

/* The field must be absent, or among the layout's fixed ones. */
static inline struct fixed_word fixed_word_of(const struct sample_layout *layout,
					      enum sample_bit bit, u64 if_absent)
{
	if (layout->at[bit])
		return (struct fixed_word){ layout->at[bit], UINT64_MAX, 0 };
	return (struct fixed_word){ 0, 0, if_absent };
}

static inline u64 fixed_word_read(struct fixed_word word, const u8 *sample, bool swapped)
{
	return (load_u64(sample + word.at, swapped) & word.mask) | word.if_absent;
}

/* Samples in which this word is equal belong to one event. */
static inline struct fixed_word fixed_word_of_id(const struct capture *capture)
{
	if (capture->events.count > 1)
		return (struct fixed_word){ capture->sample_id_offset, UINT64_MAX, 0 };
	return (struct fixed_word){ 0 };
}
