/* The fields of a sample. */
#include "validate/audit.h"

#define WORD sizeof(u64)
#define TRANSACTION_RESERVED UINT64_C(0xffffff00)

static void check_chain(struct audit *audit, const struct sample *sample)
{
	struct word_array chain = sample_chain(sample);

	for (size_t i = 0; i < chain.count; i++) {
		u64 entry = word_array_at(&chain, i);

		/*
		 * Only a note: a stack that is walked without frame pointers can hold any number.
		 */
		if (unlikely(entry >= CONTEXT_FIRST) && entry != CONTEXT_KERNEL &&
		    entry != CONTEXT_USER && entry != CONTEXT_HYPERVISOR &&
		    entry != CONTEXT_USER_DEFERRED && entry != CONTEXT_GUEST &&
		    entry != CONTEXT_GUEST_KERNEL && entry != CONTEXT_GUEST_USER)
			audit_find(audit, FINDING_UNLIKELY_VALUE,
				   AT(sample->at[SAMPLE_CALLCHAIN] + (i + 1) * WORD, "callchain"),
				   "entry %zu is %" PRId64
				   ", which is in the range of context markers but is none",
				   i, (s64)entry);
	}
}

static void check_counters(struct audit *audit, const struct sample *sample)
{
	for (size_t i = 0; i < sample_counter_count(sample); i++) {
		u64 id = sample_counter(sample, i).id;

		if (!id || wordmap_get(&audit->capture->event_by_id, id))
			continue;
		audit_find(audit, FINDING_ID_UNKNOWN, AT(sample->at[SAMPLE_READ], "read"),
			   "counter %zu has the id %" PRIu64 ", which is no event's", i, id);
		perfs_predict(&audit->result->perfs, PERFS_ALL, PERF_MISREADS,
			      "it drops counters whose id is no event's");
	}
}

static void check_branches(struct audit *audit, const struct sample *sample,
			   const struct sample_field *field)
{
	for (size_t i = 0, count = sample_branch_count(sample); i < count; i++)
		audit_word(audit, field, sample_branch(sample, i).flags,
			   sample_branch_position(sample, i) + offsetof(struct branch, flags));
}

static void check_stack(struct audit *audit, const struct sample *sample)
{
	u64 size = sample_word(sample, SAMPLE_STACK_USER, 0);
	size_t at = sample->at[SAMPLE_STACK_USER] + WORD + size;
	u64 used = size ? load_u64(sample->bytes + at, sample->swapped) : 0;

	if (used <= size)
		return;
	audit_find(audit, FINDING_SAMPLE_INCONSISTENT, AT(at, "stack_user"),
		   "%" PRIu64 " bytes of the stack are in use, but it has only %" PRIu64, used,
		   size);
	audit_refused_by(audit, PERFS_ALL, "a user stack is smaller than its used part");
}

static void check_cpu(struct audit *audit, const struct sample *sample)
{
	u32 cpu = sample_half(sample, SAMPLE_CPU, 0), reserved = sample_half(sample, SAMPLE_CPU, 1),
	    present = audit->capture->cpus_present;

	if (present && cpu >= present && cpu != UINT32_MAX)
		audit_find(audit, FINDING_UNLIKELY_VALUE, AT(sample->at[SAMPLE_CPU], "cpu"),
			   "the sample is from CPU %u, but the machine has %u", cpu, present);
	if (reserved)
		audit_find(audit, FINDING_UNLIKELY_VALUE,
			   AT(sample->at[SAMPLE_CPU] + sizeof(u32), "cpu", 1),
			   "the padding after the CPU's number is 0x%x, not 0", reserved);
}

/* For the fields whose first word says all that can be checked. */
static void check_first_word(struct audit *audit, const struct sample_field *field, u64 word,
			     struct finding_location location)
{
	bool page_size = field->bit == SAMPLE_DATA_PAGE_SIZE || field->bit == SAMPLE_CODE_PAGE_SIZE;

	if (field->shape == SHAPE_REGISTERS && (word & ~(u64)REGISTERS_SIMD) > REGISTERS_ABI_64)
		audit_find(audit, FINDING_UNDEFINED_VALUE, location,
			   "the register ABI %" PRIu64 " is not defined", word);
	else if (field->bit == SAMPLE_TRANSACTION && word & TRANSACTION_RESERVED)
		audit_find(audit, FINDING_RESERVED_BITS, location,
			   "reserved bits are set: 0x%" PRIx64, word & TRANSACTION_RESERVED);
	else if (page_size && !powerof2(word))
		audit_find(audit, FINDING_UNDEFINED_VALUE, location,
			   "no page has a size of %" PRIu64 " bytes", word);
}

static void check_items(struct audit *audit, const struct sample_field *field,
			struct cursor *cursor)
{
	for (u64 count = field->shape == SHAPE_COUNTED ? cursor_u64(cursor) : 1; count; count--) {
		struct cursor item = *cursor;

		audit_word(audit, field, cursor_u64(&item), cursor->position);
		cursor_take(cursor, 1, field->size);
	}
}

static void check_field(struct audit *audit, const struct sample *sample,
			const struct sample_field *field)
{
	size_t at = sample->at[field->bit];
	struct cursor cursor = { { sample->bytes, sample->end }, at, sample->swapped };

	switch (field->bit) {
	case SAMPLE_CPU:
		check_cpu(audit, sample);
		break;
	case SAMPLE_READ:
		check_counters(audit, sample);
		break;
	case SAMPLE_CALLCHAIN:
		check_chain(audit, sample);
		break;
	case SAMPLE_BRANCH_STACK:
		check_branches(audit, sample, field);
		break;
	case SAMPLE_STACK_USER:
		check_stack(audit, sample);
		break;
	case SAMPLE_REGS_USER:
	case SAMPLE_REGS_INTR:
	case SAMPLE_TRANSACTION:
	case SAMPLE_DATA_PAGE_SIZE:
	case SAMPLE_CODE_PAGE_SIZE:
		check_first_word(audit, field, cursor_u64(&cursor), AT(at, field->name));
		break;
	default:
		if (field->bits)
			check_items(audit, field, &cursor);
	}
}

static void report_surplus(struct audit *audit, const struct sample *sample)
{
	const struct sample_layout *layout = sample->layout;
	size_t surplus = audit->record->size - sample->end;
	struct finding_location location = { sample->end,
					     layout->field_count
						     ? layout->fields[layout->field_count - 1]->name
						     : "size",
					     surplus };

	if (layout->unknown_bits)
		audit_find(audit, FINDING_SAMPLE_SURPLUS, location,
			   "%zu bytes are left over after the known fields; sample_type bit %d is "
			   "unknown",
			   surplus, __builtin_ctzll(layout->unknown_bits));
	else
		audit_find(audit, FINDING_SAMPLE_SURPLUS, location,
			   "%zu bytes are left over after the last declared field", surplus);
}

void audit_sample(struct audit *audit, const struct event *event)
{
	const struct sample_layout *layout = &event->layout;
	u16 size = audit->record->size;
	struct sample sample;
	const struct sample_field *missing =
		sample_locate(&sample, layout, audit->record->bytes, size);

	audit->samples_by_event.items[event->index]++;
	if (missing)
		audit_find(audit, FINDING_SAMPLE_SHORT, AT(sample.at[missing->bit], missing->name),
			   "the sample has %u bytes, and is %s%" PRIu64
			   " bytes short of this field",
			   size, missing->shape == SHAPE_FIXED ? "" : "at least ",
			   sample_shortfall(&sample, missing, size));
	else if (sample.end < size)
		report_surplus(audit, &sample);
	/*
	 * After a missing or unknown field the offsets are unreliable, so values are not checked.
	 */
	if (missing || layout->unknown_bits)
		return;
	for (size_t i = 0; i < layout->field_count; i++)
		check_field(audit, &sample, layout->fields[i]);
	audit_registers(audit, event, &sample);
}
