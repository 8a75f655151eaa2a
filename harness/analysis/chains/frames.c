#include "analysis/chains/frames.h"

void frames_create(struct frames *frames, struct replay *replay,
		   const struct chain_options *options)
{
	*frames = (struct frames){ replay, options->by_address,
				   options->by_address || options->exact_frames };
	frames->cache = memory_allocate(BIT(FRAME_CACHE_BITS), sizeof(*frames->cache));
}

void frames_destroy(struct frames *frames)
{
	interner_destroy(&frames->list);
	free(frames->cache);
}

static u32 add_frame(struct frames *frames, struct location location, enum cpu_mode mode,
		     u64 runtime)
{
	struct objects *objects = &frames->replay->objects;

	location = objects_settle(objects, mode, location);
	struct frame frame = { location.address, runtime, location.object,
			       objects_symbol(objects, location), mode };
	if (frame.symbol && !frames->by_address)
		frame.runtime = 0;
	if (frame.symbol && !frames->exact)
		frame.address = objects_symbol_extent(objects, frame.object, frame.symbol).start;
	return interner_add(&frames->list, &frame, sizeof(frame));
}

u32 frames_find(struct frames *frames, const struct replay_sample *sample, enum cpu_mode mode,
		u64 runtime)
{
	struct location location = replay_locate(frames->replay, sample, mode, runtime);
	u32 place = location.object | (u32)mode << OBJECT_BITS;
	struct cached_frame *cached =
		&frames->cache[hash_word(location.address + place) >> (64 - FRAME_CACHE_BITS)];

	/* A frame without a run-time address serves every process that maps the object. */
	if (cached->address != location.address || cached->place != place || !cached->frame ||
	    (cached->runtime && cached->runtime != runtime)) {
		u32 frame = add_frame(frames, location, mode, runtime);

		*cached = (struct cached_frame){ location.address,
						 frames_get(frames, frame)->runtime, place, frame };
	}
	return cached->frame;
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
