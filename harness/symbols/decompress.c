#include "symbols/decompress.h"

#include <lzma.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#define DECOMPRESSED_LIMIT (512 * MIB)
#define STEP (64 * KIB)
#define GZIP_WINDOW_BITS (16 + MAX_WBITS) /* how zlib is told to expect a gzip header */

static bool decompress_xz(struct span compressed, struct buffer *out)
{
	lzma_stream stream = { .next_in = compressed.bytes, .avail_in = compressed.size };
	lzma_ret status = lzma_stream_decoder(&stream, DECOMPRESSED_LIMIT, 0);

	while (status == LZMA_OK && out->count < DECOMPRESSED_LIMIT) {
		stream.next_out = buffer_extend(out, STEP);
		stream.avail_out = STEP;
		status = lzma_code(&stream, LZMA_FINISH);
		out->count -= stream.avail_out;
	}
	lzma_end(&stream);
	return status == LZMA_STREAM_END;
}

static bool decompress_zstd(struct span compressed, struct buffer *out)
{
	ZSTD_DCtx *stream = memory_require(ZSTD_createDCtx());
	ZSTD_inBuffer input = { compressed.bytes, compressed.size };
	ZSTD_outBuffer output;
	size_t status;

	do {
		output = (ZSTD_outBuffer){ buffer_extend(out, STEP), STEP };
		status = ZSTD_decompressStream(stream, &output, &input);
		out->count -= STEP - output.pos;
	} while (status && !ZSTD_isError(status) && output.pos && out->count < DECOMPRESSED_LIMIT);
	ZSTD_freeDCtx(stream);
	return !status;
}

static bool decompress_gzip(struct span compressed, struct buffer *out)
{
	z_stream stream = { .next_in = compressed.bytes,
			    .avail_in = MIN(compressed.size, UINT_MAX) };
	int status = inflateInit2(&stream, GZIP_WINDOW_BITS);

	while (status == Z_OK && out->count < DECOMPRESSED_LIMIT) {
		stream.next_out = buffer_extend(out, STEP);
		stream.avail_out = STEP;
		status = inflate(&stream, Z_NO_FLUSH);
		out->count -= stream.avail_out;
	}
	inflateEnd(&stream);
	return status == Z_STREAM_END;
}

static bool has_magic(struct span compressed, const char *magic)
{
	return compressed.size >= strlen(magic) && !memcmp(compressed.bytes, magic, strlen(magic));
}

bool decompress(struct span compressed, struct buffer *out)
{
	if (has_magic(compressed, "\x1f\x8b"))
		return decompress_gzip(compressed, out);
	if (has_magic(compressed, "\x28\xb5\x2f\xfd"))
		return decompress_zstd(compressed, out);
	return decompress_xz(compressed, out);
}
