#include "replay/decoder.h"

#include "replay/off_cpu.h"

/* How many earlier events are searched for an equal table of offsets. */
#define NEIGHBOURS 8

static const u16 *find_offsets(const struct decoders *decoders, const struct sample_layout *layout)
{
	const size_t count = decoders->by_event.count;
	const u16 *at = layout->at;

	if (layout->fixed_count < layout->field_count) {
		/* After an unknown field, a sample is taken even if the others do not fit. */
		if (!layout->tail.item_size || layout->unknown_bits)
			return NULL;
		at = layout->tail.at;
	}
	for (size_t i = count - MIN(count, NEIGHBOURS); i < count; i++) {
		const u16 *other = decoders->by_event.items[i]->at;

		if (other && !memcmp(at, other, sizeof(layout->at)))
			return other;
	}
	return at;
}

void decoders_update(struct decoders *decoders, const struct capture *capture)
{
	decoders->capture = capture;
	decoders->timed = !decoders->file_order &&
			  (capture->pipe ||
			   attr_has(&capture->events.items[0]->layout.attr, ATTR_SAMPLE_ID_ALL));
	decoders->id = fixed_word_of_id(capture);
	memset(decoders->cache, 0, sizeof(decoders->cache));
	while (decoders->by_event.count < capture->events.count) {
		const struct event *event = capture->events.items[decoders->by_event.count];
		const struct sample_layout *layout = &event->layout;
		struct sample_decoder *decoder = memory_allocate(1, sizeof(*decoder));

		*decoder = (struct sample_decoder){
			.event = event,
			.period = layout->attr.sample_period,
			.thread = fixed_word_of(layout, SAMPLE_TID, UINT64_MAX),
			.at = find_offsets(decoders, layout),
			.fixed_size = layout->fixed_count == layout->field_count,
			.off_cpu = off_cpu_is_event(event),
		};
		if (decoders->timed)
			decoder->time = fixed_word_of(layout, SAMPLE_TIME, 0);
		vector_push(&decoders->by_event, decoder);
	}
}

void decoders_destroy(struct decoders *decoders)
{
	vector_each(decoder, &decoders->by_event)
		free(*decoder);
	vector_destroy(&decoders->by_event);
}

/* After an unknown field nothing is trusted, so what is out of bounds is dropped. */
static void locate_fields(struct sample *sample, const struct event *event, const u8 *bytes)
{
	const struct sample_layout *layout = &event->layout;

	if (sample_locate(sample, layout, bytes, record_at(bytes, layout->swapped, 0).size))
		sample->at = layout->at;
}

u64 decoder_off_cpu_thread(const struct sample_decoder *decoder, const u8 *bytes)
{
	struct off_cpu_sample inner;
	struct sample sample;

	locate_fields(&sample, decoder->event, bytes);
	return off_cpu_decode(sample_raw(&sample), sample.swapped, &inner)
		       ? inner.thread
		       : fixed_word_read(decoder->thread, bytes, false);
}

NEVER_INLINE void add_own_offsets(struct batch_builder *builder, size_t first, size_t end)
{
	for (size_t i = first; i < end; i++) {
		struct sample sample;

		locate_fields(&sample, builder->batch.context[i]->event, builder->record[i]);
		builder->at[i] = memcpy(builder->own_at[i], sample.at, sizeof(builder->own_at[i]));
	}
	builder->mixed = true;
}

static inline void prefetch_record(const u8 *bytes, size_t size)
{
	prefetch(bytes);
	prefetch(bytes + CACHE_LINE_BYTES);
	for (size_t at = 2 * CACHE_LINE_BYTES; at < MIN(size, PREFETCH_BYTES);
	     at += CACHE_LINE_BYTES)
		prefetch(bytes + at);
}

/* Adds a sample of a run, and gives its size. */
ALWAYS_INLINE size_t add_sample(struct batch_builder *restrict builder, size_t i,
				const struct sample_run *restrict run,
				const struct sample_decoder *restrict decoder, const u8 *bytes,
				u64 order, bool swapped)
{
	const struct record record = record_at(bytes, swapped, 0);

	builder->record[i] = bytes;
	builder->at[i] = decoder->at;
	builder->batch.context[i] = &run->context;
	builder->batch.order[i] =
		order + load_u64(bytes + decoder->time.at, swapped) * run->time_scale;
	builder->batch.mode[i] = record.misc & MISC_MODE;
	builder->batch.period[i] = decoder->period;
	return record.size;
}

/* Adds samples of a run from the builder's place in it. True if none is left. */
ALWAYS_INLINE bool add_run(struct batch_builder *builder, const struct sample_run *run,
			   bool swapped)
{
	const struct sample_decoder decoder = *run->decoder;
	const size_t first = builder->batch.count, left = run->count - builder->taken;
	const size_t end = MIN(first + left, BATCH_SAMPLES), step = !run->time_scale;
	const u8 *bytes = builder->taken ? builder->next_record : run->bytes;
	u64 order = run->order + builder->taken * step;

	if (decoder.fixed_size) {
		const size_t size = record_at(bytes, swapped, 0).size;

#pragma GCC unroll 4
		for (size_t i = first; i < end; i++, order += step, bytes += size) {
			prefetch(bytes + PREFETCH_BYTES);
			add_sample(builder, i, run, &decoder, bytes, order, swapped);
		}
	} else {
		for (size_t i = first, size; i < end; i++, order += step, bytes += size) {
			size = add_sample(builder, i, run, &decoder, bytes, order, swapped);
			prefetch_record(bytes + PREFETCH_BYTES, size);
		}
	}
	if (unlikely(!decoder.at))
		add_own_offsets(builder, first, end);
	builder->mixed |= decoder.at != builder->at[0];
	builder->batch.count = end;
	if (!first)
		builder->batch.like_count = end;
	builder->next_record = bytes;
	builder->taken = end - first == left ? 0 : builder->taken + end - first;
	return !builder->taken;
}

ALWAYS_INLINE const struct sample_run *add_runs(struct batch_builder *builder,
						const struct sample_run *run,
						const struct sample_run *end, bool swapped)
{
	while (run < end && run->count && builder->batch.count < BATCH_SAMPLES) {
		size_t count = builder->batch.count;

		/* Where threads or events alternate, runs have one sample. These skip the set-up.
		 */
		for (; count && count < BATCH_SAMPLES && run < end && run->count == 1 &&
		       run->decoder->at == builder->at[0];
		     run++)
			add_sample(builder, count++, run, run->decoder, run->bytes, run->order,
				   swapped);
		if (count == builder->batch.count)
			run += add_run(builder, run, swapped);
		else
			builder->batch.count = count;
	}
	return run;
}

const struct sample_run *batch_builder_add(struct batch_builder *builder,
					   const struct sample_run *run,
					   const struct sample_run *end, bool swapped)
{
	return unlikely(swapped) ? add_runs(builder, run, end, true)
				 : add_runs(builder, run, end, false);
}

static inline void view_sample(struct sample *sample, const struct batch_builder *builder,
			       size_t index, bool swapped)
{
	sample->bytes = builder->record[index];
	sample->layout = &builder->batch.context[index]->event->layout;
	sample->at = builder->at[index];
	sample->swapped = swapped;
}

/* Evaluates an expression of `sample` and its index `i` for each sample of the batch. */
#define FILL(column, expression) \
	for (size_t i = 0, count = builder->batch.count; i < count; i++) { \
		struct sample sample; \
\
		view_sample(&sample, builder, i, swapped); \
		(column)[i] = (expression); \
	}

/* Reads the word at one offset of each record, in the host's byte order. */
static void copy_words(u64 *restrict column, const struct batch_builder *builder, size_t at,
		       u64 mask)
{
#pragma GCC unroll 8
	for (size_t i = 0; i < builder->batch.count; i++)
		column[i] = load_u64(builder->record[i] + at, false) & mask;
}

static void decode_words(struct batch_builder *builder, enum sample_bit bit, u64 *column,
			 bool swapped)
{
	const u16 *at = builder->at[0];
	const bool alike = !builder->mixed && !swapped;

	if (bit == SAMPLE_CPU)
		FILL(column, (u32)sample_half(&sample, SAMPLE_CPU, 0))
	else if (alike && at[bit])
		copy_words(column, builder, at[bit], UINT64_MAX);
	else if (bit == SAMPLE_WEIGHT && alike && at[SAMPLE_WEIGHT_STRUCT])
		copy_words(column, builder, at[SAMPLE_WEIGHT_STRUCT], UINT32_MAX);
	else if (bit == SAMPLE_WEIGHT)
		FILL(column, sample_weights(&sample).weight)
	else if (alike)
		memset(column, 0, builder->batch.count * sizeof(*column));
	else
		FILL(column, sample_word(&sample, bit, 0))
}

void batch_builder_finish(struct batch_builder *builder, bool swapped)
{
	struct sample_batch *batch = &builder->batch;

	decode_words(builder, SAMPLE_IP, batch->ip, swapped);
	if (builder->mixed)
		FILL(batch->period, sample_word(&sample, SAMPLE_PERIOD, batch->period[i]))
	else if (builder->at[0][SAMPLE_PERIOD])
		decode_words(builder, SAMPLE_PERIOD, batch->period, swapped);
	for_each_bit(bit, batch->fields & ~SPAN_FIELDS)
		decode_words(builder, bit, batch->field[bit], swapped);
	if (batch->fields & BIT(SAMPLE_CALLCHAIN))
		FILL(batch->chain, sample_chain(&sample))
	if (batch->fields & BIT(SAMPLE_BRANCH_STACK))
		FILL(batch->branches, sample_branches(&sample))
	if (batch->fields & BIT(SAMPLE_RAW))
		FILL(batch->raw, sample_raw(&sample))
	if (batch->fields & BIT(SAMPLE_READ))
		FILL(batch->counters, sample_read_values(&sample))
	if (batch->fields & BIT(SAMPLE_STACK_USER))
		FILL(batch->user_stack, sample_user_stack(&sample))
	if (batch->fields & BIT(SAMPLE_REGS_USER))
		FILL(batch->user_registers, sample_registers(&sample, SAMPLE_REGS_USER))
	if (batch->fields & BIT(SAMPLE_REGS_INTR))
		FILL(batch->interrupt_registers, sample_registers(&sample, SAMPLE_REGS_INTR))
	builder->mixed = false;
}
