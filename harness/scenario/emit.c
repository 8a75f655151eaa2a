/* Running a compiled scenario: templates are copied, patched and written. */
#include "scenario/compiler.h"
#include "scenario/spe.h"

struct emitter {
	struct compiler *compiler;
	struct writer *writer;
	struct buffer record;
	struct spe_buffers spe;
	u64 clock, since_round;
	bool steered; /* the scenario chooses the shards */
};

static void advance_time(struct emitter *emitter, const struct template *template)
{
	struct draw_state *state = &emitter->compiler->state;

	if (template->timing == TIME_NONE)
		return;
	state->time = value_next(template->time, state) +
		      (template->timing == TIME_AFTER ? emitter->clock : 0);
	/* These two stand for "no time". */
	if (state->time && state->time != UINT64_MAX)
		emitter->clock = state->time;
}

static struct span apply_patches(struct emitter *emitter, const struct template *template)
{
	bool big_endian = emitter->compiler->file.big_endian;

	emitter->record.count = 0;
	buffer_append(&emitter->record, template->bytes.bytes, template->bytes.size);
	for (size_t i = 0; i < template->patch_count; i++) {
		const struct patch *patch = &template->patches[i];
		struct cursor at = { buffer_span(&emitter->record), patch->offset,
				     big_endian != HOST_BIG_ENDIAN };
		u64 drawn = draw_next(patch->draw, &emitter->compiler->state);

		encode_at(emitter->record.items + patch->offset, patch->size,
			  cursor_number(&at, patch->size) | patch_bits(patch, drawn), big_endian);
	}
	return buffer_span(&emitter->record);
}

static struct error *end_round(struct emitter *emitter)
{
	CLEANUP(encoder_destroy)
	struct encoder out = { .big_endian = emitter->compiler->file.big_endian };

	emitter->since_round = 0;
	TRY(spe_buffers_drain(&emitter->spe));
	encode_header(&out, RECORD_FINISHED_ROUND, 0, RECORD_HEADER_SIZE);
	return writer_add_record(emitter->writer, buffer_span(&out.bytes));
}

static struct error *count_toward_round(struct emitter *emitter, const struct template *template)
{
	const struct compiler *compiler = emitter->compiler;

	if (!compiler->file.shards && template->timing != TIME_NONE &&
	    ++emitter->since_round == compiler->round_every)
		return end_round(emitter);
	return NULL;
}

/* Trace goes to the main file of a directory. */
static void leave_shard(struct emitter *emitter)
{
	if (!emitter->steered)
		writer_select_shard(emitter->writer, WRITER_MAIN_FILE);
}

static struct error *emit_record(struct emitter *emitter, const struct template *template)
{
	struct compiler *compiler = emitter->compiler;
	u32 shards = compiler->file.shards;

	compiler->state.serial++;
	advance_time(emitter, template);
	if (template->spe) {
		leave_shard(emitter);
		TRY(spe_buffers_add(&emitter->spe, template->spe));
		return count_toward_round(emitter, template);
	}
	if (template->type == RECORD_FINISHED_ROUND && !shards)
		TRY(spe_buffers_drain(&emitter->spe));

	struct span record = apply_patches(emitter, template);

	if (shards && !emitter->steered) {
		if (template->type == RECORD_FINISHED_ROUND)
			return NULL;
		writer_select_shard(emitter->writer, template->timing == TIME_NONE
							     ? WRITER_MAIN_FILE
							     : (int)(value_next(template->shard_key,
										&compiler->state) %
								     shards));
	}
	TRY(writer_add_record(emitter->writer, record));
	if (template->payload.size)
		TRY(writer_add_payload(emitter->writer, template->payload));
	return count_toward_round(emitter, template);
}

static struct error *emit_once(struct emitter *emitter, struct step *step);

static u64 turns(const struct step *step)
{
	return step->records ? step->repeat : 0;
}

static struct error *emit_step(struct emitter *emitter, struct step *step)
{
	for (u64 left = turns(step); left; left--)
		TRY(emit_once(emitter, step));
	return NULL;
}

/*
 * Draws the next item from the repetitions that are left, so a shuffle needs no memory for its
 * records. `left` is a heap-shaped tree: leaves from `count` up, and each parent the sum of its
 * two.
 */
static struct error *emit_shuffled(struct emitter *emitter, struct step *block)
{
	AUTO_FREE u64 *left = memory_allocate(2 * block->count, sizeof(*left));
	struct random random = { block->setting };

	for (size_t i = 2 * block->count - 1; i > 0; i--)
		left[i] = i >= block->count ? turns(&block->steps[i - block->count])
					    : left[2 * i] + left[2 * i + 1];
	while (left[1]) {
		u64 rank = random_below(&random, left[1]);
		size_t i = 1;

		for (left[i]--; i < block->count; left[i]--) {
			i *= 2;
			if (rank >= left[i])
				rank -= left[i++];
		}
		TRY(emit_once(emitter, &block->steps[i - block->count]));
	}
	block->setting = random.state;
	return NULL;
}

static struct error *emit_once(struct emitter *emitter, struct step *step)
{
	switch (step->kind) {
	case STEP_RECORD:
		return emit_record(emitter, step->template);
	case STEP_SHUFFLE:
		return emit_shuffled(emitter, step);
	case STEP_PICK:
		return emit_step(
			emitter,
			&step->steps[random_below(&emitter->compiler->state.random, step->count)]);
	case STEP_COMPRESS:
		return writer_steer_compression(emitter->writer, step->setting);
	case STEP_SHARD:
		emitter->steered = true;
		if (emitter->compiler->file.shards)
			writer_select_shard(emitter->writer, (int)step->setting - 1);
		return NULL;
	case STEP_SEQUENCE:
		for (size_t i = 0; i < step->count; i++)
			TRY(emit_step(emitter, &step->steps[i]));
	}
	return NULL;
}

static void emitter_destroy(struct emitter *emitter)
{
	buffer_destroy(&emitter->record);
	spe_buffers_destroy(&emitter->spe);
}

struct error *emit_records(struct compiler *compiler, struct writer *writer)
{
	CLEANUP(emitter_destroy)
	struct emitter emitter = { compiler, writer, .spe = { compiler, writer },
				   .clock = compiler->start_time };

	vector_each(step, &compiler->implied_steps)
		TRY(emit_step(&emitter, step));
	TRY(emit_step(&emitter, &compiler->script));
	leave_shard(&emitter);
	return spe_buffers_drain(&emitter.spe);
}
