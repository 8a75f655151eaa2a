#include "format/writer_file.h"

#include "format/writer_encode.h"

enum {
	WRAPPER_PAYLOAD_LIMIT = RECORD_SIZE_LIMIT / 8 * 8 - RECORD_HEADER_SIZE - sizeof(u64),
	STORED_BLOCK_HEADER_SIZE = 3,
	STORED_BLOCK_SIZE_SHIFT = 3,
};

struct error *writer_file_put(struct writer_file *file, struct span bytes)
{
	file->size += bytes.size;
	if (bytes.size && fwrite_unlocked(bytes.bytes, bytes.size, 1, file->output.stream) != 1)
		return error_from_errno("cannot write %s", file->name);
	return NULL;
}

/* Raw blocks of one endless frame, as RFC 8878 has them. */
static void store(struct writer_file *file, struct span bytes)
{
	static const u8 frame_header[] = { 0x28, 0xb5, 0x2f, 0xfd, 0, 0x38 /* a 128 KiB window */ };

	if (!file->frame_begun)
		buffer_append(&file->packed, frame_header, sizeof(frame_header));
	file->frame_begun = true;
	for (size_t done = 0, size; done < bytes.size; done += size) {
		size = MIN(bytes.size - done, ZSTD_BLOCKSIZE_MAX);
		encode_at(buffer_extend(&file->packed, STORED_BLOCK_HEADER_SIZE),
			  STORED_BLOCK_HEADER_SIZE, size << STORED_BLOCK_SIZE_SHIFT, false);
		buffer_append(&file->packed, bytes.bytes + done, size);
	}
}

static struct error *compress(struct writer_file *file, struct span bytes)
{
	ZSTD_inBuffer in = { bytes.bytes, bytes.size };
	size_t left;

	if (!file->zstd) {
		file->zstd = memory_require(ZSTD_createCCtx());
		ZSTD_CCtx_setParameter(file->zstd, ZSTD_c_compressionLevel, file->options->level);
	}
	do {
		vector_reserve(&file->packed, ZSTD_CStreamOutSize());
		ZSTD_outBuffer out = { file->packed.items, file->packed.capacity,
				       file->packed.count };

		left = ZSTD_compressStream2(file->zstd, &out, &in, ZSTD_e_flush);
		if (ZSTD_isError(left))
			return error_create(ERROR_SYSTEM, "cannot compress %s: %s", file->name,
					    ZSTD_getErrorName(left));
		file->packed.count = out.pos;
	} while (left);
	return NULL;
}

static struct error *put_wrapper(struct writer_file *file, struct span payload)
{
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = file->options->big_endian };
	bool sized = file->options->compression == RECORD_COMPRESSED2;

	encode_header(&out, file->options->compression, 0,
		      RECORD_HEADER_SIZE +
			      (sized ? sizeof(u64) + roundup(payload.size, 8) : payload.size));
	if (sized)
		encode_u64(&out, payload.size);
	encode_span(&out, payload);
	encode_padding(&out, sized ? 8 : 1);
	return writer_file_put(file, buffer_span(&out.bytes));
}

struct error *writer_file_flush(struct writer_file *file)
{
	size_t done = 0;

	if (!file->waiting.count && !file->wrapper_owed)
		return NULL;
	file->packed.count = 0;
	vector_reserve(&file->packed, 1);
	if (file->options->level)
		TRY(compress(file, buffer_span(&file->waiting)));
	else
		store(file, buffer_span(&file->waiting));
	file->waiting.count = 0;
	file->wrapper_owed = false;
	do {
		size_t size = MIN(file->packed.count - done, WRAPPER_PAYLOAD_LIMIT);

		TRY(put_wrapper(file, (struct span){ file->packed.items + done, size }));
		done += size;
	} while (done < file->packed.count);
	return NULL;
}

struct error *writer_file_add(struct writer_file *file, struct span bytes, bool compress)
{
	if (!compress) {
		if (unlikely(file->waiting.count))
			TRY(writer_file_flush(file));
		return writer_file_put(file, bytes);
	}
	for (size_t done = 0, size; done < bytes.size; done += size) {
		size = MIN(bytes.size - done, file->options->chunk_size - file->waiting.count);
		buffer_append(&file->waiting, bytes.bytes + done, size);
		if (file->waiting.count == file->options->chunk_size)
			TRY(writer_file_flush(file));
	}
	return NULL;
}

void writer_file_destroy(struct writer_file *file)
{
	output_destroy(&file->output);
	buffer_destroy(&file->waiting);
	buffer_destroy(&file->packed);
	ZSTD_freeCCtx(file->zstd);
}
