/* For loops that take a run of records straight from the reader's buffer. */
#pragma once

#include "format/capture.h"
#include "format/window.h"

/*
 * What is in memory after the record that capture_next() last gave. It lies right after that
 * record, and may be empty or end inside a record. Only kernel records may be taken from it.
 */
static inline struct span capture_peek(const struct capture *capture)
{
	return (struct span){ capture->next, capture->end - capture->next };
}

/* What holds those bytes, and that record if it is the kernel's. Share it to keep them. */
struct window_buffer *capture_buffer(struct capture *capture);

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

/* What a record must share with a SAMPLE to be another of the same event and size. */
struct sample_model {
	size_t size;
	u64 header, header_mask;
	size_t id_at;
	u64 id, id_mask;
};

/* The sample must be long enough to have its id. Of its `misc`, only these bits must be shared. */
static inline struct sample_model sample_model_of(const struct capture *capture, const u8 *bytes,
						  u16 misc_bits)
{
	const u16 mask[] = { UINT16_MAX, UINT16_MAX, load_u16(&misc_bits, capture->swapped),
			     UINT16_MAX };
	const struct fixed_word id = fixed_word_of_id(capture);

	return (struct sample_model){ record_at(bytes, capture->swapped, 0).size,
				      load_u64(bytes, false),
				      load_u64(mask, false),
				      id.at,
				      load_u64(bytes + id.at, false),
				      id.mask };
}

/*
 * As many bytes as the model has must be in memory. A loop that holds to one size can read the next
 * header before this one has arrived.
 */
static inline bool sample_is_like(const struct sample_model *model, const u8 *bytes)
{
	return likely(!(((load_u64(bytes, false) ^ model->header) & model->header_mask) |
			((load_u64(bytes + model->id_at, false) ^ model->id) & model->id_mask)));
}
