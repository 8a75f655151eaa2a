#include "format/inflater.h"

void inflater_feed(struct inflater *inflater, struct span payload)
{
	if (!inflater->decoder)
		inflater->decoder = memory_require(ZSTD_createDCtx());
	inflater->input = (ZSTD_inBuffer){ payload.bytes, payload.size, 0 };
	inflater->pending = true;
}

bool inflater_need(struct inflater *inflater, size_t size)
{
	struct window *window = &inflater->window;

	while (window_left(window) < size) {
		if (!inflater->pending)
			return false;
		size_t room = window_make_room(window);
		ZSTD_outBuffer output = { window_room(window), room, 0 };
		size_t code = ZSTD_decompressStream(inflater->decoder, &output, &inflater->input);

		window->end += output.pos;
		if (ZSTD_isError(code))
			inflater->failure = ZSTD_getErrorName(code);
		inflater->pending =
			!inflater->failure &&
			(output.pos == room || inflater->input.pos < inflater->input.size);
	}
	return true;
}

void inflater_destroy(struct inflater *inflater)
{
	ZSTD_freeDCtx(inflater->decoder);
	window_destroy(&inflater->window);
	*inflater = (struct inflater){ 0 };
}
