/* SPE records: the packets of one sampled operation, up to a timestamp or an end packet. */
#pragma once

#include "spe/packet.h"

/* A record's values by the kind of their packet. A later packet replaces one of its kind. */
struct spe_record {
	u64 value[SPE_KIND_COUNT]; /* 0 if absent */
	u32 present;		   /* a bit for each kind */
	u8 class;		   /* of the operation */
};

static inline bool spe_record_has(const struct spe_record *record, enum spe_packet_kind kind)
{
	return record->present >> kind & 1;
}

/* The payloads of one stream go through one decoder. All zeros is its start. */
struct spe_decoder {
	struct spe_record record; /* so far; or the one just given */
	bool given;
	bool broken;  /* the record has lost a packet, and is skipped up to its end */
	bool resumes; /* the last payload ended inside a packet */
};

/* A payload, or a part of one. */
struct spe_input {
	struct span bytes;
	size_t position;
	u64 origin; /* where the bytes start in the payload */
	bool more;  /* the payload goes on after them */
};

enum spe_outcome {
	SPE_DECODED,	/* the decoder has a record */
	SPE_NEEDS_MORE, /* what is left of the input, if anything, must be given again */
	SPE_BAD_HEADER, /* at `*fault`, which is a position in the input */
	SPE_CUT_PACKET, /* likewise: the payload ends inside it */
};

/* Reads on to the end of a record or to a fault. A record with a fault in it is left out. */
enum spe_outcome spe_decode(struct spe_decoder *decoder, struct spe_input *input, size_t *fault);

/* Whether a record has begun and not ended, with no fault found in it. */
static inline bool spe_decoder_is_midway(const struct spe_decoder *decoder)
{
	return decoder->record.present && !decoder->given && !decoder->broken;
}

/* A payload is a series of these: records or parts of them, and what lies between records. */
struct spe_piece {
	size_t start, end;
	bool is_record;
	bool complete; /* it has the packet that ends a record */
	bool damaged;  /* it has a bad or a cut packet */
};

/* Moves to the next piece, from all zeros to the first. False after the last. */
bool spe_piece_next(struct span payload, struct spe_piece *piece);
