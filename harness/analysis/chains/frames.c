/*
 * The table is keyed by object and address. Where a frame's virtual address matters, the first
 * load address that is met takes that slot, and each other one gets a slot of its own.
 */
#include "analysis/chains/frames.h"

#define FIRST_BITS 8

void frames_create(struct frames *frames, struct replay *replay,
		   const struct chain_options *options)
{
	*frames =
		(struct frames){ replay, options->by_address,
				 options->by_address || options->exact_frames, .bits = FIRST_BITS };
	frames->slots = memory_allocate(BIT(frames->bits), sizeof(*frames->slots));
	vector_push(&frames->list, { 0 });
}

void frames_destroy(struct frames *frames)
{
	vector_destroy(&frames->list);
	wordmap_destroy(&frames->by_symbol);
	free(frames->slots);
}

/* The key's slot, or the free one where it would go. */
static inline struct frame_key *probe(const struct frames *frames, struct frame_key key)
{
	bool other = key.place & OTHER_BIAS;
	u32 place = key.place & ~ANY_BIAS;
	struct frame_key *slot = frames_home(
		frames, frame_hash(key.address + (other ? hash_word(key.bias) : 0), place));
	struct frame_key *end = frames->slots + BIT(frames->bits);

	while (slot->frame && (slot->address != key.address || (slot->place & ~ANY_BIAS) != place ||
			       (other && slot->bias != key.bias)))
		slot = slot + 1 == end ? frames->slots : slot + 1;
	return slot;
}

static void grow(struct frames *frames)
{
	AUTO_FREE struct frame_key *old = frames->slots;
	size_t count = BIT(frames->bits++);

	frames->slots = memory_allocate(2 * count, sizeof(*frames->slots));
	for (size_t i = 0; i < count; i++)
		if (old[i].frame)
			*probe(frames, old[i]) = old[i];
}

static u32 add_frame(struct frames *frames, struct frame frame)
{
	vector_push(&frames->list, frame);
	return frames->list.count - 1;
}

static u32 frame_of_function(struct frames *frames, struct frame frame)
{
	u64 function =
		(u64)frame.mode << (32 + OBJECT_BITS) | (u64)frame.object << 32 | frame.symbol;

	if (!wordmap_get(&frames->by_symbol, function)) {
		frame.address =
			objects_symbol_extent(&frames->replay->objects, frame.object, frame.symbol)
				.start;
		wordmap_set(&frames->by_symbol, function, add_frame(frames, frame));
	}
	return wordmap_get(&frames->by_symbol, function);
}

static u32 fill(struct frames *frames, struct frame_key *slot, struct frame_key key)
{
	struct objects *objects = &frames->replay->objects;
	enum cpu_mode mode = key.place >> OBJECT_BITS & MISC_MODE;
	struct location location = objects_settle(
		objects, mode,
		(struct location){ bits_get(key.place, 0, OBJECT_BITS), key.address });
	struct frame frame = { location.address, key.address + key.bias, location.object, mode,
			       objects_symbol(objects, location) };

	if (frame.symbol && !frames->by_address) {
		frame.runtime = 0;
		key.place |= ANY_BIAS;
	}
	key.frame = frame.symbol && !frames->exact ? frame_of_function(frames, frame)
						   : add_frame(frames, frame);
	*slot = key;
	if (++frames->used * 3 > 2 * BIT(frames->bits))
		grow(frames);
	return key.frame;
}

u32 frames_search(struct frames *frames, struct frame_key key)
{
	struct frame_key *slot = probe(frames, key);

	if (slot->frame && slot->bias != key.bias && !(slot->place & ANY_BIAS)) {
		key.place |= OTHER_BIAS;
		slot = probe(frames, key);
	}
	return likely(slot->frame) ? slot->frame : fill(frames, slot, key);
}

u64 frames_node_address(const struct frames *frames, const struct frame *frame)
{
	if (!frame->symbol || frames->by_address)
		return frame->runtime;
	return objects_symbol_extent(&frames->replay->objects, frame->object, frame->symbol).start;
}

void frames_append_label(struct buffer *out, const struct frames *frames, u32 number)
{
	struct objects *objects = &frames->replay->objects;
	const struct frame *frame = frames_get(frames, number);

	if (!frame->symbol) {
		buffer_append_text(out, frame->runtime ? "0x" : "");
		buffer_append_hex(out, frame->runtime, 1);
		return;
	}
	buffer_append_text(out, objects_symbol_name(objects, frame->object, frame->symbol));
	if (frames->by_address) {
		buffer_append_text(out, " +");
		buffer_append_decimal(
			out,
			frame->address -
				objects_symbol_extent(objects, frame->object, frame->symbol).start);
	}
}
