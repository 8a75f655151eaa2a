#include "replay/queue.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/file.h"

#define SPILLED (-1)

/* How much more than the size of its files a capture may have in memory. */
#define INFLATED_BYTES_LIMIT GIB

/* A smaller piece is copied, so that it does not keep a whole buffer in memory. */
#define LEAST_SHARED_BYTES (WINDOW_SIZE / 4)

_Static_assert(WINDOW_SIZE >= RECORD_SIZE_LIMIT, "any record fits a block");
_Static_assert(WINDOW_SIZE / RECORD_HEADER_SIZE <= UINT16_MAX, "a run's count fits its field");

static void leave_block(struct queue *queue, struct queue_block *block)
{
	if (!block || --block->users)
		return;
	queue->held_bytes -= block->used;
	vector_push(&queue->finished, block);
}

/* Takes over a use of the buffer. */
static void replace_block(struct queue *queue, struct queue_block **block,
			  struct window_buffer *buffer, size_t used)
{
	leave_block(queue, *block);
	*block = memory_resize(NULL, 1, sizeof(**block));
	**block = (struct queue_block){ buffer, used, 1 };
	queue->held_bytes += used;
}

/* Room in the block that the queue fills. */
static u8 *take_room(struct queue *queue, size_t size)
{
	if (!queue->filling || queue->filling->used + size > WINDOW_SIZE)
		replace_block(queue, &queue->filling, window_buffer_create(), 0);
	queue->filling->used += size;
	queue->held_bytes += size;
	return queue->filling->buffer->bytes + queue->filling->used - size;
}

static void move_items(struct queued_list *to, struct queued_list *from, const u8 *original,
		       const u8 *kept, struct queue_block *block)
{
	vector_each(item, from) {
		if (item->bytes) {
			item->bytes = kept + (item->bytes - original);
			item->block = block;
			block->users++;
		}
		vector_push(to, *item);
	}
	from->count = 0;
}

static bool is_in(const struct queue_block *block, struct queue_piece piece)
{
	return block && block->buffer == piece.buffer;
}

void queue_hold(struct queue *queue, struct queue_piece piece, struct queued_items *items)
{
	const u8 *original = piece.bytes.bytes, *kept = original;

	if (!is_in(queue->filling, piece) && !is_in(queue->shared, piece)) {
		if (piece.bytes.size < LEAST_SHARED_BYTES)
			kept = memcpy(take_room(queue, piece.bytes.size), original,
				      piece.bytes.size);
		else
			replace_block(queue, &queue->shared, window_buffer_share(piece.buffer),
				      WINDOW_SIZE);
	}

	struct queue_block *block = is_in(queue->shared, piece) ? queue->shared : queue->filling;

	move_items(&queue->held.changes, &items->changes, original, kept, block);
	move_items(&queue->held.samples, &items->samples, original, kept, block);
}

static void drop_items(struct queued_list *list, struct queue_key *earliest)
{
	vector_each(item, list)
		if (queue_key_before(item->key, *earliest))
			*earliest = item->key;
	list->count = 0;
}

static struct error *spill_error(const struct queue *queue)
{
	return error_from_errno("cannot sort the records of %s in a temporary file",
				queue->capture->path);
}

static struct error *spill(struct queue *queue, struct span bytes, struct queue_extent *extent)
{
	if (!queue->spill)
		queue->spill = file_temporary_stream();
	if (!queue->spill || !fwrite(bytes.bytes, bytes.size, 1, queue->spill) ||
	    fflush(queue->spill))
		return spill_error(queue);
	extent->part = SPILLED;
	extent->offset = queue->spill_size;
	queue->spill_size += bytes.size;
	return NULL;
}

struct error *queue_add(struct queue *queue, struct queue_piece piece, struct queued_items *items)
{
	const struct capture *capture = queue->capture;

	if (!items->changes.count && !items->samples.count)
		return NULL;
	if (queue_memory(queue) <= queue->byte_limit) {
		queue_hold(queue, piece, items);
		return NULL;
	}
	struct queue_extent extent = { QUEUE_END, piece.position, piece.offset, piece.bytes.size,
				       (s32)capture_part(capture) };

	drop_items(&items->changes, &extent.earliest);
	drop_items(&items->samples, &extent.earliest);
	if (!capture->seekable || capture->inflated)
		TRY(spill(queue, piece.bytes, &extent));
	vector_push(&queue->extents, extent);
	return NULL;
}

static int compare_latest_first(const void *left, const void *right)
{
	const struct queue_extent *a = left, *b = right;

	return queue_key_before(a->earliest, b->earliest) -
	       queue_key_before(b->earliest, a->earliest);
}

void queue_sort_extents(struct queue *queue)
{
	vector_sort(&queue->extents, compare_latest_first);
}

struct error *queue_reread(struct queue *queue, struct queue_piece *piece)
{
	const struct queue_extent extent = queue->extents.items[--queue->extents.count];

	if (queue->held_bytes > capture_progress(queue->capture) + INFLATED_BYTES_LIMIT)
		return error_create(
			ERROR_LIMIT,
			"%s: more than the limit of %zu MiB of compressed records overlap in "
			"time, with no FINISHED_ROUND between them",
			queue->capture->path, INFLATED_BYTES_LIMIT / MIB);
	u8 *bytes = take_room(queue, extent.size);
	*piece = (struct queue_piece){
		{ bytes, extent.size }, extent.position, extent.offset, queue->filling->buffer
	};
	if (extent.part != SPILLED)
		return capture_read_again(queue->capture, extent.part, extent.offset, bytes,
					  extent.size);
	if (pread(fileno(queue->spill), bytes, extent.size, (off_t)extent.offset) != extent.size)
		return spill_error(queue);
	/* This only gives the space back early, so a failure is no matter. */
	fallocate(fileno(queue->spill), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE,
		  (off_t)extent.offset, extent.size);
	return NULL;
}

static const struct queued *end_of_rise(const struct queued *item, const struct queued *end)
{
	if (item < end)
		for (item++; item < end && queue_key_before(item[-1].key, item->key);)
			item++;
	return item;
}

/* Merges neighbouring rises in pairs. Gives how many it made. */
static size_t merge_rises(const struct queued *from, size_t count, struct queued *to)
{
	size_t rises = 0;

	for (const struct queued *end = from + count; from < end; rises++) {
		const struct queued *middle = end_of_rise(from, end),
				    *stop = end_of_rise(middle, end);
		const struct queued *second = middle;

		while (from < middle && second < stop)
			*to++ = queue_key_before(second->key, from->key) ? *second++ : *from++;
		to = mempcpy(to, from, (middle - from) * sizeof(*to));
		to = mempcpy(to, second, (stop - second) * sizeof(*to));
		from = stop;
	}
	return rises;
}

/* Each CPU's records are in order already, so there are few rises to merge. */
void queue_sort_changes(struct queue *queue)
{
	struct queued_list *list = &queue->held.changes;

	if (list->count < 2 || end_of_rise(list->items, vector_last(list) + 1) > vector_last(list))
		return;
	vector_reserve(&queue->scratch, list->count);
	for (size_t rises = SIZE_MAX; rises > 1;) {
		struct queued_list merged = queue->scratch;

		rises = merge_rises(list->items, list->count, merged.items);
		merged.count = list->count;
		queue->scratch = *list;
		queue->scratch.count = 0;
		*list = merged;
	}
}

static void remove_used(struct queue *queue, struct queued_list *list)
{
	size_t kept = 0;

	vector_each(item, list)
		if (item->count)
			list->items[kept++] = *item;
		else
			leave_block(queue, item->block);
	list->count = kept;
}

void queue_remove_used(struct queue *queue)
{
	remove_used(queue, &queue->held.changes);
	remove_used(queue, &queue->held.samples);
}

void queued_items_destroy(struct queued_items *items)
{
	vector_destroy(&items->changes);
	vector_destroy(&items->samples);
}

void queue_blocks_free(struct queue_blocks *blocks)
{
	vector_each(block, blocks) {
		window_buffer_release((*block)->buffer);
		free(*block);
	}
	vector_destroy(blocks);
}

void queue_destroy(struct queue *queue)
{
	vector_each(item, &queue->held.changes)
		leave_block(queue, item->block);
	vector_each(item, &queue->held.samples)
		leave_block(queue, item->block);
	leave_block(queue, queue->filling);
	leave_block(queue, queue->shared);
	queue_blocks_free(&queue->finished);
	queued_items_destroy(&queue->held);
	vector_destroy(&queue->extents);
	vector_destroy(&queue->scratch);
	if (queue->spill)
		fclose(queue->spill);
}
