#include "format/auxtrace.h"
#include "scenario/spe.h"

#define WAITING_BYTES_LIMIT MIB

struct spe_buffer {
	u32 owner; /* a CPU or a thread */
	u64 written;
	struct buffer bytes;
};

static struct error *write_buffer(struct spe_buffers *buffers, size_t index)
{
	const struct compiler *compiler = buffers->compiler;
	const bool per_thread = compiler->spe.per_thread;
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = compiler->file.big_endian };
	struct spe_buffer *buffer = &buffers->list.items[index];

	buffer_repeat(&buffer->bytes, 0, -buffer->bytes.count % sizeof(u64));
	encode_header(&out, RECORD_AUXTRACE, 0, AUXTRACE_RECORD_SIZE);
	encode_u64(&out, buffer->bytes.count);
	encode_u64(&out, buffer->written);
	encode_u64(&out, 0); /* the reference */
	encode_u32(&out, per_thread ? index : buffer->owner);
	encode_u32(&out, per_thread ? buffer->owner : UINT32_MAX);
	encode_u32(&out, per_thread ? UINT32_MAX : buffer->owner);
	encode_u32(&out, 0);
	TRY(writer_add_record(buffers->writer, buffer_span(&out.bytes)));
	TRY(writer_add_payload(buffers->writer, buffer_span(&buffer->bytes)));
	buffer->written += buffer->bytes.count;
	buffer_destroy(&buffer->bytes);
	return NULL;
}

struct error *spe_buffers_drain(struct spe_buffers *buffers)
{
	vector_each(index, &buffers->in_use)
		TRY(write_buffer(buffers, *index));
	buffers->in_use.count = buffers->bytes = 0;
	return NULL;
}

struct error *spe_buffers_add(struct spe_buffers *buffers, const struct spe_template *record)
{
	struct compiler *compiler = buffers->compiler;
	const u32 owner = value_next(compiler->spe.per_thread ? record->thread : record->cpu,
				     &compiler->state);

	if (!wordmap_get(&buffers->by_owner, owner)) {
		vector_push(&buffers->list, { owner });
		wordmap_set(&buffers->by_owner, owner, buffers->list.count);
	}

	const u64 index = wordmap_get(&buffers->by_owner, owner) - 1;
	struct buffer *bytes = &buffers->list.items[index].bytes;
	const size_t before = bytes->count;

	if (!before)
		vector_push(&buffers->in_use, index);
	spe_template_encode(record, &compiler->state, bytes);
	buffers->bytes += bytes->count - before;
	return buffers->bytes >= WAITING_BYTES_LIMIT ? spe_buffers_drain(buffers) : NULL;
}

void spe_buffers_destroy(struct spe_buffers *buffers)
{
	vector_each(buffer, &buffers->list)
		buffer_destroy(&buffer->bytes);
	vector_destroy(&buffers->list);
	vector_destroy(&buffers->in_use);
	wordmap_destroy(&buffers->by_owner);
}
