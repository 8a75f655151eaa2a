/*
 * The table is keyed by placement and address. A frame that is a function serves every load address
 * of its object, and gets slots for the first alone: else they would grow with the processes.
 */
#include "callchain/frames.h"

#define FIRST_BITS 8
#define MODE_BITS 3

void frames_create(struct frames *frames, struct replay *replay,
		   const struct chain_options *options)
{
	*frames =
		(struct frames){ replay, options->by_address,
				 options->by_address || options->exact_frames, .bits = FIRST_BITS };
	frames->slots = memory_allocate(BIT(frames->bits), sizeof(*frames->slots));
	frames->recent = memory_allocate(BIT(RECENT_FRAME_BITS), sizeof(*frames->recent));
	vector_push(&frames->list, { 0 });
}

void frames_close(struct frames *frames)
{
	wordmap_destroy(&frames->by_symbol);
	interner_destroy(&frames->placements);
	vector_destroy(&frames->placement_by_map);
	wordmap_destroy(&frames->first_placements);
	vector_destroy(&frames->waiting);
	free(TAKE(frames->slots));
	free(TAKE(frames->recent));
}

void frames_destroy(struct frames *frames)
{
	frames_close(frames);
	vector_destroy(&frames->list);
}

static inline u32 hash_of(u64 address, u32 place)
{
	return hash_word(address + ((u64)place << 32)) >> 32;
}

/* By the top bits, so that growing goes through the new slots in order. */
static inline struct frame_slot *home_of(const struct frames *frames, u32 hash)
{
	return &frames->slots[hash >> (32 - frames->bits)];
}

static inline struct frame_slot *next_slot(const struct frames *frames, struct frame_slot *slot)
{
	return slot + 1 == frames->slots + BIT(frames->bits) ? frames->slots : slot + 1;
}

/* The key's slot, or the free one where it would go. */
static inline struct frame_slot *probe(const struct frames *frames, u64 runtime, u32 place,
				       u32 hash)
{
	struct frame_slot *slot = home_of(frames, hash);

	while (slot->frame && (slot->runtime != runtime || slot->place != place))
		slot = next_slot(frames, slot);
	return slot;
}

static void grow(struct frames *frames)
{
	AUTO_FREE struct frame_slot *old = frames->slots;
	size_t count = BIT(frames->bits++);

	frames->slots = memory_allocate(2 * count, sizeof(*frames->slots));
	for (const struct frame_slot *kept = old; kept < old + count; kept++)
		if (kept->frame)
			*probe(frames, kept->runtime, kept->place,
			       hash_of(kept->runtime, kept->place)) = *kept;
}

static u32 add_frame(struct frames *frames, struct frame frame)
{
	/* They would fill 48 GiB by now. */
	if (frames->list.count == FRAME_WAITING)
		memory_require(NULL);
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

static u32 fill(struct frames *frames, struct frame_slot *slot, const struct frame_key *key)
{
	struct objects *objects = &frames->replay->objects;
	enum cpu_mode mode = bits_get(key->place, 0, MODE_BITS);
	u32 placed = key->place >> MODE_BITS;
	const struct placement *placement =
		(const void *)interner_span(&frames->placements, placed).bytes;
	struct location location = objects_settle(
		objects, mode,
		(struct location){ placement->object, key->runtime - placement->bias });
	struct frame frame = { location.address, key->runtime, location.object, mode,
			       objects_symbol(objects, location) };
	bool function = frame.symbol && !frames->exact;

	if (frame.symbol && !frames->by_address)
		frame.runtime = 0;
	u32 number = function ? frame_of_function(frames, frame) : add_frame(frames, frame);
	if (function && wordmap_get(&frames->first_placements, placement->object) != placed)
		return number;
	*slot = (struct frame_slot){ key->runtime, key->place, number };
	if (++frames->used * 4 > 3 * BIT(frames->bits))
		grow(frames);
	return number;
}

static u32 add_placement(struct frames *frames, const struct space_hit *hit)
{
	const struct placement placement = { hit->bias, hit->object };
	u32 placed = interner_add(&frames->placements, &placement, sizeof(placement));

	if (!wordmap_get(&frames->first_placements, hit->object))
		wordmap_set(&frames->first_placements, hit->object, placed);
	while (frames->placement_by_map.count <= hit->map)
		vector_push(&frames->placement_by_map, 0);
	return frames->placement_by_map.items[hit->map] = placed;
}

u32 frames_queue(struct frames *frames, const struct replay_sample *sample, enum cpu_mode mode,
		 u64 runtime)
{
	const struct space_hit *hit = replay_find(frames->replay, sample, mode, runtime);
	u32 placed = hit->map < frames->placement_by_map.count
			     ? frames->placement_by_map.items[hit->map]
			     : 0;

	vector_reserve(&frames->waiting, 1);
	struct frame_key *key = &frames->waiting.items[frames->waiting.count];
	key->runtime = runtime;
	key->place = (placed ?: add_placement(frames, hit)) << MODE_BITS | mode;
	key->hash = hash_of(runtime, key->place);
	key->space = hit->map ? hit->space : EMPTY_SPACE;
	fetch(home_of(frames, key->hash));
	fetch(next_slot(frames, next_slot(frames, home_of(frames, key->hash))));
	return FRAME_WAITING | frames->waiting.count++;
}

void frames_find_waiting(struct frames *frames)
{
	struct recent_frame nowhere;

	vector_each(key, &frames->waiting) {
		struct frame_slot *slot = probe(frames, key->runtime, key->place, key->hash);
		struct recent_frame *recent =
			&frames->recent[frames_recent_place(key->space, key->runtime)];

		key->frame = slot->frame ?: fill(frames, slot, key);
		*(key->space == EMPTY_SPACE ? &nowhere : recent) =
			(struct recent_frame){ key->runtime, key->space, key->frame };
	}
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
