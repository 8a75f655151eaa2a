#include "corpus/unwound.h"

#include <xxhash.h>

#include "format/copy.h"
#include "format/writer_encode.h"

struct editor {
	const struct unwound_chains *chains;
	struct copy copy;
	struct encoder record;
};

static u64 hash_dump(s32 tid, const struct user_stack *dump)
{
	u64 seed = XXH3_64bits_withSeed(dump->registers.bytes, dump->registers.count * sizeof(u64),
					(u32)tid);

	return XXH3_64bits_withSeed(dump->bytes.bytes, dump->bytes.size, seed);
}

void unwound_chains_add(struct unwound_chains *chains, const struct sample_batch *batch)
{
	for (size_t i = 0; i < batch->count; i++) {
		const struct word_array *chain = &batch->chain[i];

		if (!batch->unwound[i])
			continue;
		vector_push(&chains->words, batch->unwound[i]);
		wordmap_set(&chains->by_dump,
			    hash_dump(batch->context[i]->tid, &batch->user_stack[i]),
			    chains->words.count);
		for (size_t at = chain->count - batch->unwound[i]; at < chain->count; at++)
			vector_push(&chains->words, word_array_at(chain, at));
	}
}

static void copy_bytes(struct encoder *out, const struct record *record, size_t start, size_t end)
{
	encode_span(out, (struct span){ record->bytes + start, end - start });
}

/* The chain comes before the dump, which is its size, its bytes and how many of those are used. */
static void rewrite(struct encoder *out, const struct record *record, const struct sample *sample,
		    const u64 *frames, size_t count)
{
	const size_t stored = sample_chain(sample).count, chain = sample->at[SAMPLE_CALLCHAIN];
	const size_t chain_end = chain + (1 + stored) * sizeof(u64);
	const size_t dump = sample->at[SAMPLE_STACK_USER];
	const size_t dump_size = sample_word(sample, SAMPLE_STACK_USER, 0) + 2 * sizeof(u64);
	const size_t rest = record->size - dump_size + sizeof(u64);

	count = MIN(count, (UINT16_MAX - rest) / sizeof(u64));
	out->bytes.count = 0;
	encode_header(out, record->type, record->misc, rest + count * sizeof(u64));
	copy_bytes(out, record, RECORD_HEADER_SIZE, chain);
	encode_u64(out, stored + count);
	copy_bytes(out, record, chain + sizeof(u64), chain_end);
	for (size_t i = 0; i < count; i++)
		encode_u64(out, frames[i]);
	copy_bytes(out, record, chain_end, dump);
	encode_u64(out, 0);
	copy_bytes(out, record, dump + dump_size, record->size);
}

static struct error *edit_record(void *context, struct record *record)
{
	struct editor *editor = context;
	const struct capture *capture = editor->copy.capture;
	const struct event *event =
		record->type == RECORD_SAMPLE ? capture_event_of(capture, record) : NULL;
	struct sample sample;

	if (!event || sample_locate(&sample, &event->layout, record->bytes, record->size) ||
	    !sample_has(&sample, SAMPLE_CALLCHAIN) ||
	    sample.at[SAMPLE_CALLCHAIN] > sample.at[SAMPLE_STACK_USER])
		return NULL;
	const struct user_stack dump = sample_user_stack(&sample);
	const size_t index = wordmap_get(&editor->chains->by_dump,
					 hash_dump(sample_half(&sample, SAMPLE_TID, 1), &dump));
	if (!index)
		return NULL;
	const u64 *frames = editor->chains->words.items + index;

	editor->record.big_endian = capture->big_endian;
	rewrite(&editor->record, record, &sample, frames, frames[-1]);
	record->bytes = editor->record.bytes.items;
	record->size = editor->record.bytes.count;
	return NULL;
}

static void editor_destroy(struct editor *editor)
{
	copy_destroy(&editor->copy);
	encoder_destroy(&editor->record);
}

struct error *unwound_chains_store(const struct unwound_chains *chains, const char *from,
				   const struct schema *schema, const char *to)
{
	CLEANUP(editor_destroy)
	struct editor editor = { chains, { .edit_record = edit_record, .context = &editor } };

	TRY(copy_open(&editor.copy, from, schema));
	return copy_write(&editor.copy, to, NULL);
}

void unwound_chains_destroy(struct unwound_chains *chains)
{
	wordmap_destroy(&chains->by_dump);
	vector_destroy(&chains->words);
}
