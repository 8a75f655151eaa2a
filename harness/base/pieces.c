#include "base/pieces.h"

#include <pthread.h>

#include "base/parallel.h"

/* How far a worker may run ahead of a slow piece. */
#define PIECES_PER_WORKER 8

struct piece_writer {
	size_t count;
	piece_maker *make;
	void *context;
	FILE *out;

	pthread_mutex_t lock; /* over the rest, and each piece's state */
	pthread_cond_t has_written;
	struct piece **in_use; /* a ring, by index */
	size_t ring_size, taken, written;
	bool stopped; /* pieces are dropped from here on */
	struct error *error;
};

/* Only in the piece's turn. */
static void write_text(struct piece *piece)
{
	if (piece->text.count && !piece->writer->stopped)
		fwrite(piece->text.items, 1, piece->text.count, piece->writer->out);
	piece->text.count = 0;
}

void piece_flush(struct piece *piece)
{
	struct piece_writer *writer = piece->writer;

	pthread_mutex_lock(&writer->lock);
	while (writer->written < piece->index)
		pthread_cond_wait(&writer->has_written, &writer->lock);
	pthread_mutex_unlock(&writer->lock);
	write_text(piece);
}

/* With the lock held: writes the pieces whose turn has come, unless another worker is at it. */
static void write_made(struct piece_writer *writer)
{
	while (writer->written < writer->taken) {
		struct piece *piece = writer->in_use[writer->written % writer->ring_size];

		if (piece->state != PIECE_MADE)
			return;
		piece->state = PIECE_TAKEN;
		pthread_mutex_unlock(&writer->lock);
		write_text(piece);
		pthread_mutex_lock(&writer->lock);
		if (writer->stopped)
			error_destroy(TAKE(piece->error));
		else
			writer->error = TAKE(piece->error);
		writer->stopped |= writer->error || ferror(writer->out);
		piece->state = PIECE_FREE;
		writer->written++;
		pthread_cond_broadcast(&writer->has_written);
	}
}

/* The first that is free, which is the likeliest to be in the cache; or NULL. */
static struct piece *find_free(struct piece *own)
{
	for (size_t i = 0; i < PIECES_PER_WORKER; i++)
		if (own[i].state == PIECE_FREE)
			return &own[i];
	return NULL;
}

static void work(void *context, size_t worker)
{
	struct piece_writer *writer = context;
	struct piece own[PIECES_PER_WORKER] = { 0 };

	pthread_mutex_lock(&writer->lock);
	while (writer->taken < writer->count && !writer->stopped) {
		struct piece *piece = find_free(own);

		if (!piece) {
			pthread_cond_wait(&writer->has_written, &writer->lock);
			continue;
		}
		*piece =
			(struct piece){ piece->text, writer->taken++, worker, writer, PIECE_TAKEN };
		writer->in_use[piece->index % writer->ring_size] = piece;
		pthread_mutex_unlock(&writer->lock);
		piece->error = writer->make(writer->context, piece);
		pthread_mutex_lock(&writer->lock);
		piece->state = PIECE_MADE;
		write_made(writer);
	}
	for (size_t i = 0; i < PIECES_PER_WORKER; i++) {
		while (own[i].state != PIECE_FREE)
			pthread_cond_wait(&writer->has_written, &writer->lock);
		buffer_destroy(&own[i].text);
	}
	pthread_mutex_unlock(&writer->lock);
}

struct error *pieces_write(size_t count, size_t workers, piece_maker *make, void *context,
			   FILE *out)
{
	AUTO_FREE struct piece **in_use =
		memory_allocate(workers * PIECES_PER_WORKER, sizeof(void *));
	struct piece_writer writer = { count,
				       make,
				       context,
				       out,
				       PTHREAD_MUTEX_INITIALIZER,
				       PTHREAD_COND_INITIALIZER,
				       in_use,
				       workers * PIECES_PER_WORKER };

	parallel_run(MIN(workers, count), work, &writer);
	return writer.error;
}
