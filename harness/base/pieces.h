/*
 * Writes a text that workers make in pieces, side by side. The pieces come out in order, and memory
 * holds only a few for each worker, and only the start of a long one.
 */
#pragma once

#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"

#define PIECE_HELD_BYTES MIB

struct piece {
	struct buffer text; /* what has not been written yet */
	size_t index, worker;

	struct piece_writer *writer;
	enum {
		PIECE_FREE,
		PIECE_TAKEN,
		PIECE_MADE
	} state;
	struct error *error;
};

typedef struct error *piece_maker(void *context, struct piece *piece);

/* It stops after the first piece whose maker fails, and once `out` has an error. */
struct error *pieces_write(size_t count, size_t workers, piece_maker *make, void *context,
			   FILE *out);

/* Waits for the pieces before this one, and writes its text so far. */
void piece_flush(struct piece *piece);

/* For the maker of a piece that may be of any size to call as it goes. */
static inline void piece_bound(struct piece *piece)
{
	if (unlikely(piece->text.count >= PIECE_HELD_BYTES))
		piece_flush(piece);
}
