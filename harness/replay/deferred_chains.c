#include "replay/deferred_chains.h"

#include "format/decode.h"

/* Such a chain ends in a marker and a cookie. */
static bool is_deferred(const struct sample_batch *batch, size_t index)
{
	const struct word_array *chain = &batch->chain[index];

	return attr_has(&batch->context[index]->event->layout.attr, ATTR_DEFER_CALLCHAIN) &&
	       chain->count >= 2 && word_array_at(chain, chain->count - 2) == CONTEXT_USER_DEFERRED;
}

static struct waiting_samples *waiting_of(struct deferred_chains *deferred, s32 tid)
{
	size_t number = wordmap_get(&deferred->waiting_by_tid, (u32)tid);

	if (number)
		return &deferred->waiting.items[number - 1];
	wordmap_set(&deferred->waiting_by_tid, (u32)tid, deferred->waiting.count + 1);
	return vector_push(&deferred->waiting, { tid });
}

void deferred_chains_hold(void *deferred_chains, struct sample_batch *batch)
{
	struct deferred_chains *deferred = deferred_chains;

	sample_batch_begin_like(&deferred->output, batch);
	for (size_t i = 0; i < batch->count; i++)
		if (is_deferred(batch, i))
			vector_push(&waiting_of(deferred, batch->context[i]->tid)->samples,
				    sample_batch_save(batch, i));
		else
			sample_batch_append(&deferred->output, batch, i);
	batch_sink_flush(deferred->next, &deferred->output);
}

/* Puts the frames in the place of the chain's cookie. */
static void splice(struct word_array *chain, struct word_array frames, struct buffer *storage)
{
	storage->count = 0;
	buffer_append(storage, chain->bytes, (chain->count - 1) * sizeof(u64));
	buffer_append(storage, frames.bytes, frames.count * sizeof(u64));
	chain->bytes = storage->items;
	chain->count += frames.count - 1;
}

static void release(struct deferred_chains *deferred, struct waiting_samples *waiting,
		    const struct sample_context *now, const struct deferred_chain_record *record)
{
	struct sample_batch *output = &deferred->output;

	vector_each(saved, &waiting->samples) {
		size_t i = sample_batch_restore(output, *saved);
		struct word_array *chain = &output->chain[i];
		struct sample_context *context = &deferred->contexts[i];

		*context = *now;
		context->event = output->context[i]->event;
		context->pid = output->context[i]->pid;
		output->context[i] = context;
		if (record->frames.bytes &&
		    word_array_at(chain, chain->count - 1) == record->cookie)
			splice(chain, record->frames, &deferred->chains[i]);
		if (output->count == BATCH_SAMPLES)
			batch_sink_flush(deferred->next, output);
	}
	batch_sink_flush(deferred->next, output);
	vector_each(saved, &waiting->samples)
		free(*saved);
	waiting->samples.count = 0;
}

void deferred_chains_complete(struct deferred_chains *deferred,
			      const struct sample_context *context, const struct record *record)
{
	const struct deferred_chain_record decoded =
		decode_deferred_chain(record, &context->event->layout);

	release(deferred, waiting_of(deferred, context->tid), context, &decoded);
}

void deferred_chains_finish(struct deferred_chains *deferred, const struct machine_state *last)
{
	vector_each(waiting, &deferred->waiting) {
		struct sample_context context = { .tid = waiting->tid };

		if (!waiting->samples.count)
			continue;
		struct thread_view view = threads_find(&deferred->output.resolver->machine->threads,
						       waiting->tid, last->version);
		sample_context_set_state(&context, last, &view);
		release(deferred, waiting, &context, &(struct deferred_chain_record){ 0 });
	}
}

void deferred_chains_destroy(struct deferred_chains *deferred)
{
	vector_each(waiting, &deferred->waiting) {
		vector_each(saved, &waiting->samples)
			free(*saved);
		vector_destroy(&waiting->samples);
	}
	vector_destroy(&deferred->waiting);
	wordmap_destroy(&deferred->waiting_by_tid);
	sample_batch_destroy(&deferred->output);
	for (size_t i = 0; i < BATCH_SAMPLES; i++)
		buffer_destroy(&deferred->chains[i]);
}
