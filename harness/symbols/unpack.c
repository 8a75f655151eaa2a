#include "symbols/unpack.h"

#include <lzma.h>
#include <zstd.h>

#define UNPACKED_LIMIT (512 * MIB)
#define STEP (64 * KIB)

static bool unpack_xz(struct span packed, struct buffer *out)
{
	lzma_stream stream = { .next_in = packed.bytes, .avail_in = packed.size };
	lzma_ret status = lzma_stream_decoder(&stream, UNPACKED_LIMIT, 0);

	while (status == LZMA_OK && out->count < UNPACKED_LIMIT) {
		stream.next_out = buffer_extend(out, STEP);
		stream.avail_out = STEP;
		status = lzma_code(&stream, LZMA_FINISH);
		out->count -= stream.avail_out;
	}
	lzma_end(&stream);
	return status == LZMA_STREAM_END;
}

static bool unpack_zstd(struct span packed, struct buffer *out)
{
	ZSTD_DCtx *stream = memory_require(ZSTD_createDCtx());
	ZSTD_inBuffer input = { packed.bytes, packed.size };
	ZSTD_outBuffer output;
	size_t status;

	do {
		output = (ZSTD_outBuffer){ buffer_extend(out, STEP), STEP };
		status = ZSTD_decompressStream(stream, &output, &input);
		out->count -= STEP - output.pos;
	} while (status && !ZSTD_isError(status) && output.pos && out->count < UNPACKED_LIMIT);
	ZSTD_freeDCtx(stream);
	return !status;
}

bool unpack(struct span packed, struct buffer *out)
{
	static const u8 zstd_magic[] = { 0x28, 0xb5, 0x2f, 0xfd };

	if (packed.size >= sizeof(zstd_magic) &&
	    !memcmp(packed.bytes, zstd_magic, sizeof(zstd_magic)))
		return unpack_zstd(packed, out);
	return unpack_xz(packed, out);
}
