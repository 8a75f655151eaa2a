/*
 * A cache is keyed by placement and address. A frame that is a function serves every load address
 * of its object, and gets slots for the first alone: else they would grow with the processes.
 */
#include "callchain/frames.h"

#include <xxhash.h>

#define FIRST_BITS 8
#define MODE_BITS 3

struct frame_slot {
	u64 runtime;
	u32 place;
	u32 frame; /* 0 in a free slot */
};

/* An object at one load address. Many maps may share it. */
struct placement {
	u64 bias, object;
	u64 map_size; /* as for a frame */
};

static struct frame *add_block(struct frames *frames)
{
	/* They would fill 40 GiB by now. */
	if (frames_end(frames) == FRAME_GROUP)
		memory_require(NULL);
	return *vector_push(&frames->blocks, memory_allocate(BLOCK_FRAMES, sizeof(struct frame)));
}

void frames_create(struct frames *frames, struct objects *objects,
		   const struct chain_options *options)
{
	*frames = (struct frames){ objects, options,
				   options->key != CHAIN_BY_FUNCTION || options->exact_frames,
				   .lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP };
	add_block(frames);
}

void frames_destroy(struct frames *frames)
{
	vector_each(block, &frames->blocks)
		free(*block);
	vector_destroy(&frames->blocks);
	free(frames->line_hashes);
	wordmap_destroy(&frames->by_function);
}

void frame_cache_create(struct frame_cache *cache, struct frames *frames)
{
	*cache = (struct frame_cache){ frames, .bits = FIRST_BITS };
	cache->slots = memory_allocate(BIT(cache->bits), sizeof(*cache->slots));
	cache->recent = memory_allocate(BIT(RECENT_FRAME_BITS), sizeof(*cache->recent));
}

void frame_cache_destroy(struct frame_cache *cache)
{
	wordmap_destroy(&cache->by_function);
	vector_destroy(&cache->groups);
	wordmap_destroy(&cache->groups_by_call);
	interner_destroy(&cache->placements);
	vector_destroy(&cache->placement_by_map);
	wordmap_destroy(&cache->first_placements);
	vector_destroy(&cache->waiting);
	free(cache->slots);
	free(cache->recent);
	*cache = (struct frame_cache){ 0 };
}

void frame_cache_begin(struct frame_cache *cache, struct resolver *resolver)
{
	if (cache->compactions != resolver->compactions)
		memset(cache->recent, 0, sizeof(*cache->recent) << RECENT_FRAME_BITS);
	cache->compactions = resolver->compactions;
	cache->resolver = resolver;
	cache->waiting.count = 0;
}

static inline u32 hash_of(u64 address, u32 place)
{
	return hash_word(address + ((u64)place << 32)) >> 32;
}

/* By the top bits, so that growing goes through the new slots in order. */
static inline struct frame_slot *home_of(const struct frame_cache *cache, u32 hash)
{
	return &cache->slots[hash >> (32 - cache->bits)];
}

static inline struct frame_slot *next_slot(const struct frame_cache *cache, struct frame_slot *slot)
{
	return slot + 1 == cache->slots + BIT(cache->bits) ? cache->slots : slot + 1;
}

/* The key's slot, or the free one where it would go. */
static inline struct frame_slot *probe(const struct frame_cache *cache, u64 runtime, u32 place,
				       u32 hash)
{
	struct frame_slot *slot = home_of(cache, hash);

	while (slot->frame && (slot->runtime != runtime || slot->place != place))
		slot = next_slot(cache, slot);
	return slot;
}

static void grow(struct frame_cache *cache)
{
	AUTO_FREE struct frame_slot *old = cache->slots;
	size_t count = BIT(cache->bits++);

	cache->slots = memory_allocate(2 * count, sizeof(*cache->slots));
	for (const struct frame_slot *kept = old; kept < old + count; kept++)
		if (kept->frame)
			*probe(cache, kept->runtime, kept->place,
			       hash_of(kept->runtime, kept->place)) = *kept;
}

static u32 add_frame(struct frame_cache *cache, struct frame frame)
{
	struct frames *frames = cache->frames;

	if (cache->next_number % BLOCK_FRAMES == 0) {
		pthread_mutex_lock(&frames->lock);
		cache->next_number = frames_end(frames);
		cache->block = add_block(frames);
		pthread_mutex_unlock(&frames->lock);
	}
	cache->block[cache->next_number % BLOCK_FRAMES] = frame;
	return cache->next_number++;
}

/* Workers agree on the number of a function, or their equal chains would not merge. */
static u32 add_function(struct frame_cache *cache, struct frame frame, u64 function)
{
	struct frames *frames = cache->frames;
	const u32 own = add_frame(cache, frame);

	pthread_mutex_lock(&frames->lock);
	const u32 known = wordmap_get(&frames->by_function, function);
	if (!known)
		wordmap_set(&frames->by_function, function, own);
	pthread_mutex_unlock(&frames->lock);
	return known ?: own;
}

static u32 frame_of_function(struct frame_cache *cache, struct frame frame)
{
	u64 function =
		(u64)frame.mode << (32 + OBJECT_BITS) | (u64)frame.object << 32 | frame.symbol;

	if (frame.inlined)
		function = hash_word(function) ^ frame.inlined->name_hash;
	u32 number = wordmap_get(&cache->by_function, function);

	if (number)
		return number;
	frame.address =
		objects_symbol_extent(cache->frames->objects, frame.object, frame.symbol).start;
	number = add_function(cache, frame, function);
	wordmap_set(&cache->by_function, function, number);
	return number;
}

/* The frames of an address that lies in an inlined call. */
static u32 add_group(struct frame_cache *cache, struct frame frame, const struct inlined_call *call)
{
	const bool exact = cache->frames->exact;
	const u64 key = (uintptr_t)call ^ hash_word((u64)frame.symbol << MODE_BITS | frame.mode);
	const u32 known = exact ? 0 : wordmap_get(&cache->groups_by_call, key);
	const size_t start = cache->groups.count;

	if (known)
		return known;
	if (start >= FRAME_GROUP)
		memory_require(NULL);
	vector_push(&cache->groups, 0);
	for (const char *real =
		     objects_symbol_name(cache->frames->objects, frame.object, frame.symbol);
	     ; call = call->outer) {
		/* As in perf, a function that was inlined into itself is the real one. */
		frame.inlined = call && strcmp(call->name, real) != 0 ? call : NULL;
		vector_push(&cache->groups,
			    exact ? add_frame(cache, frame) : frame_of_function(cache, frame));
		if (!call)
			break;
		frame.callee = call;
	}
	cache->groups.items[start] = cache->groups.count - start - 1;
	if (!exact)
		wordmap_set(&cache->groups_by_call, key, FRAME_GROUP | start);
	return FRAME_GROUP | start;
}

/* A frame's number, or that of a group. */
static u32 add_address(struct frame_cache *cache, struct frame frame)
{
	struct frames *frames = cache->frames;

	if (!frame.symbol)
		return frames->options->hide_unresolved ? FRAME_HIDDEN : add_frame(cache, frame);
	if (frames->options->key != CHAIN_BY_ADDRESS && !frames->options->mapped_frames)
		frame.runtime = 0;

	const struct inlined_call *call =
		frames->options->inlines
			? binary_inlined(objects_binary(frames->objects, frame.object),
					 frame.address)
			: NULL;
	if (call)
		return add_group(cache, frame, call);
	return frames->exact || frame.in_data ? add_frame(cache, frame)
					      : frame_of_function(cache, frame);
}

static u32 fill(struct frame_cache *cache, struct frame_slot *slot, const struct frame_key *key)
{
	struct frames *frames = cache->frames;
	struct objects *objects = frames->objects;
	enum cpu_mode mode = bits_get(key->place, 0, MODE_BITS);
	u32 placed = key->place >> MODE_BITS;
	const struct placement *placement =
		(const void *)interner_span(&cache->placements, placed).bytes;
	struct location location = objects_settle(
		objects, mode,
		(struct location){ placement->object, key->runtime - placement->bias });
	struct frame frame = {
		location.address, key->runtime, placement->map_size,
		location.object,  mode,		.symbol = objects_symbol(objects, location)
	};

	frame.in_data =
		frame.symbol && objects_symbol_extent(objects, frame.object, frame.symbol).data;
	bool function = frame.symbol && !frames->exact && !frame.in_data;
	u32 number = add_address(cache, frame);

	if (function && wordmap_get(&cache->first_placements, placement->object) != placed)
		return number;
	*slot = (struct frame_slot){ key->runtime, key->place, number };
	if (++cache->used * 4 > 3 * BIT(cache->bits))
		grow(cache);
	return number;
}

static u32 add_placement(struct frame_cache *cache, const struct space_hit *hit)
{
	const bool sized = cache->frames->options->mapped_frames;
	const struct placement placement = { hit->bias, hit->object,
					     sized ? machine_map_size(cache->resolver->machine, hit)
						   : 0 };
	u32 placed = interner_add(&cache->placements, &placement, sizeof(placement));

	if (!wordmap_get(&cache->first_placements, hit->object))
		wordmap_set(&cache->first_placements, hit->object, placed);
	/* Later maps may have cut one into pieces of several sizes. */
	if (sized)
		return placed;
	while (cache->placement_by_map.count <= hit->map)
		vector_push(&cache->placement_by_map, 0);
	return cache->placement_by_map.items[hit->map] = placed;
}

u32 frame_cache_queue(struct frame_cache *cache, u32 space, enum cpu_mode mode, u64 runtime)
{
	const struct space_hit *hit = resolver_find(cache->resolver, space, runtime);
	u32 placed = hit->map < cache->placement_by_map.count
			     ? cache->placement_by_map.items[hit->map]
			     : 0;

	vector_reserve(&cache->waiting, 1);
	struct frame_key *key = &cache->waiting.items[cache->waiting.count];
	key->runtime = runtime;
	key->place = (placed ?: add_placement(cache, hit)) << MODE_BITS | mode;
	key->hash = hash_of(runtime, key->place);
	key->space = hit->map ? hit->space : EMPTY_SPACE;
	prefetch(home_of(cache, key->hash));
	prefetch(next_slot(cache, next_slot(cache, home_of(cache, key->hash))));
	return FRAME_WAITING | cache->waiting.count++;
}

void frame_cache_find_waiting(struct frame_cache *cache)
{
	struct recent_frame nowhere;

	vector_each(key, &cache->waiting) {
		struct frame_slot *slot = probe(cache, key->runtime, key->place, key->hash);
		struct recent_frame *recent =
			&cache->recent[recent_frame_index(key->space, key->runtime)];

		key->frame = slot->frame ?: fill(cache, slot, key);
		*(key->space == EMPTY_SPACE ? &nowhere : recent) =
			(struct recent_frame){ key->runtime, key->space, key->frame };
	}
}

struct source_line frames_line(const struct frames *frames, const struct frame *frame)
{
	struct binary *binary = objects_binary(frames->objects, frame->object);

	return frame->callee ? binary_call_site(binary, frame->callee)
			     : binary_line(binary, frame->address);
}

void frames_finish(struct frames *frames)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	if (frames->options->key != CHAIN_BY_LINE)
		return;
	frames->line_hashes = memory_allocate(frames_end(frames), sizeof(*frames->line_hashes));
	for (size_t i = 0; i < frames_end(frames); i++, text.count = 0) {
		source_line_append(&text, frames_line(frames, frames_get(frames, i)),
				   frames->options->full_source_path);
		frames->line_hashes[i] = XXH3_64bits(text.items, text.count);
	}
}

static void append_place(struct buffer *out, const struct frames *frames, const struct frame *frame)
{
	const struct source_line line = frames_line(frames, frame);

	buffer_append_text(out, " ");
	if (line.file || frames->options->key == CHAIN_BY_LINE) {
		source_line_append(out, line, frames->options->full_source_path);
		return;
	}
	buffer_append_text(out, "+");
	buffer_append_decimal(
		out,
		frame->address -
			objects_symbol_extent(frames->objects, frame->object, frame->symbol).start);
}

void frames_append_label(struct buffer *out, const struct frames *frames, u32 number)
{
	const struct frame *frame = frames_get(frames, number);

	if (!frame->symbol) {
		buffer_append_text(out, frame->runtime ? "0x" : "");
		buffer_append_hex(out, frame->runtime, 1);
		return;
	}
	buffer_append_text(
		out, frames_inlined(frames, frame)
			     ? frame->inlined->name
			     : objects_symbol_name(frames->objects, frame->object, frame->symbol));
	if (frames->options->key != CHAIN_BY_FUNCTION)
		append_place(out, frames, frame);
	if (frame->inlined)
		buffer_append_text(out, INLINED_MARK);
}
