#include "replay/queue.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/file.h"

#define SPILLED (-1)

/* How much more than the size of its files a capture may have in memory. */
#define INFLATED_BYTES_LIMIT GIB

size_t queue_room(const struct queue *queue, size_t record_size)
{
	size_t room = queue->filling ? QUEUE_BLOCK_SIZE - queue->filling->used : 0;

	return room >= record_size && queue_memory(queue) <= queue->byte_limit ? room
									       : QUEUE_BLOCK_SIZE;
}

static void leave_block(struct queue *queue, struct queue_block *block)
{
	if (!block || --block->users)
		return;
	queue->held_bytes -= block->used;
	vector_push(&queue->finished, block);
}

static void move_items(struct queued_list *to, struct queued_list *from, const u8 *original,
		       struct queue_block *block)
{
	vector_each(item, from) {
		if (item->bytes) {
			item->bytes = block->bytes + block->used + (item->bytes - original);
			item->block = block;
			block->users++;
		}
		vector_push(to, *item);
	}
	from->count = 0;
}

void queue_hold(struct queue *queue, struct queue_piece piece, struct queued_items *items)
{
	struct queue_block *block = queue->filling;

	if (!block || block->used + piece.bytes.size > QUEUE_BLOCK_SIZE) {
		leave_block(queue, block);
		block = queue->filling = memory_resize(NULL, 1, sizeof(*block));
		block->used = 0;
		block->users = 1;
	}
	memcpy(block->bytes + block->used, piece.bytes.bytes, piece.bytes.size);
	move_items(&queue->held.changes, &items->changes, piece.bytes.bytes, block);
	move_items(&queue->held.samples, &items->samples, piece.bytes.bytes, block);
	block->used += piece.bytes.size;
	queue->held_bytes += piece.bytes.size;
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

struct error *queue_reread(struct queue *queue, struct buffer *buffer, struct queue_piece *piece)
{
	const struct queue_extent extent = queue->extents.items[--queue->extents.count];

	if (queue->held_bytes > capture_progress(queue->capture) + INFLATED_BYTES_LIMIT)
		return error_create(
			ERROR_LIMIT,
			"%s: more than the limit of %zu MiB of compressed records overlap in "
			"time, with no FINISHED_ROUND between them",
			queue->capture->path, INFLATED_BYTES_LIMIT / MIB);
	buffer->count = 0;
	u8 *bytes = buffer_extend(buffer, extent.size);
	*piece = (struct queue_piece){ buffer_span(buffer), extent.position, extent.offset };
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
	vector_each(block, blocks)
		free(*block);
	vector_destroy(blocks);
}

void queue_destroy(struct queue *queue)
{
	vector_each(item, &queue->held.changes)
		leave_block(queue, item->block);
	vector_each(item, &queue->held.samples)
		leave_block(queue, item->block);
	leave_block(queue, queue->filling);
	queue_blocks_free(&queue->finished);
	queued_items_destroy(&queue->held);
	vector_destroy(&queue->extents);
	vector_destroy(&queue->scratch);
	if (queue->spill)
		fclose(queue->spill);
}
