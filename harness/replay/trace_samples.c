#include "replay/trace_samples.h"

#include <endian.h>

/* Those that have a column and a value. The columns of all others stay 0. */
#define WORD_FIELDS \
	(BIT(SAMPLE_IP) | BIT(SAMPLE_TID) | BIT(SAMPLE_TIME) | BIT(SAMPLE_ADDR) | \
	 BIT(SAMPLE_CPU) | BIT(SAMPLE_PERIOD) | BIT(SAMPLE_WEIGHT) | BIT(SAMPLE_DATA_SRC) | \
	 BIT(SAMPLE_PHYS_ADDR))

/* The `branch` event has the target for its address, and no access. */
static u64 word_of(const struct trace *trace, const struct traced_operation *operation,
		   enum sample_bit bit, bool of_branch)
{
	const struct spe_record *record = &operation->record;

	switch (bit) {
	case SAMPLE_IP:
		return spe_code_address(record->value[SPE_PC]);
	case SAMPLE_TID:
		return (u64)operation->context.tid << 32 | (u32)operation->context.pid;
	case SAMPLE_TIME:
		return operation->time;
	case SAMPLE_CPU:
		return (u32)operation->cpu;
	case SAMPLE_PERIOD:
		return trace->itrace.period;
	case SAMPLE_WEIGHT:
		return record->value[SPE_LATENCY];
	case SAMPLE_ADDR:
		return of_branch ? spe_code_address(record->value[SPE_TARGET])
				 : spe_data_address(record->value[SPE_DATA_ADDRESS]);
	case SAMPLE_DATA_SRC:
		return of_branch ? 0 : spe_record_data_source(record, operation->model);
	default:
		return of_branch ? 0 : record->value[SPE_PHYSICAL_ADDRESS] & SPE_ADDRESS_MASK;
	}
}

/* As a little-endian file would have it. */
static struct branch_stack stack_of(const struct spe_record *record, struct branch *room)
{
	const size_t count = spe_record_branches(record, room);

	for (struct branch *branch = room; branch < room + count; branch++)
		*branch = (struct branch){ htole64(branch->from), htole64(branch->to),
					   htole64(branch->flags) };
	return (struct branch_stack){ (const u8 *)room, count, HOST_BIG_ENDIAN };
}

/* The batch has room for a sample of every event. */
static void add_operation(const struct trace *trace, const struct traced_operation *operation,
			  struct trace_batch *room)
{
	const struct itrace *itrace = &trace->itrace;
	const struct spe_record *record = &operation->record;
	struct sample_batch *batch = &room->batch;
	const size_t first = batch->count;
	const u64 ip = spe_code_address(record->value[SPE_PC]);
	const u8 simd = spe_record_simd(record);
	const u8 jump = spe_record_is_branch(record) ? spe_record_jump(record) : 0;
	size_t end = first, branch = SIZE_MAX;

	for_each_bit(i, itrace_events_of(itrace, record)) {
		branch = itrace->events[i].kinds == ITRACE_BRANCH ? end : branch;
		room->contexts[end] = operation->context;
		room->contexts[end].event = trace->events[i];
		batch->context[end] = &room->contexts[end];
		batch->order[end] = operation->order + i;
		batch->ip[end] = ip;
		batch->period[end] = itrace->period;
		batch->mode[end] = operation->mode;
		batch->jump[end] = jump;
		batch->simd[end++] = simd;
	}
	batch->count = end;
	for_each_bit(bit, batch->fields & WORD_FIELDS) {
		const u64 word = word_of(trace, operation, bit, false);

		for (size_t i = first; i < end; i++)
			batch->field[bit][i] = word;
		if (branch < end)
			batch->field[bit][branch] = word_of(trace, operation, bit, true);
	}
	for (size_t i = first; i < end && itrace->branch_stacks; i++)
		batch->branches[i] = stack_of(record, room->branches[i]);
}

void trace_samples_send(const struct trace *trace, const struct traced_operation *operations,
			size_t count, struct trace_batch *room, const struct sample_batch *model,
			struct batch_sink sink)
{
	sample_batch_begin_like(&room->batch, model);
	for (size_t i = 0; i < count; i++) {
		if (room->batch.count + trace->itrace.event_count > BATCH_SAMPLES)
			batch_sink_flush(sink, &room->batch);
		add_operation(trace, &operations[i], room);
	}
	batch_sink_flush(sink, &room->batch);
}
