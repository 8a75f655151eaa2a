/* What may stay of each field of a sample. */
#include "anonymize/filter.h"

#define SIMD_SIZE_WORDS 4

/* New fields have always come after these, so an unknown one does not move them. */
#define LEADING_FIELDS \
	(BIT(SAMPLE_IDENTIFIER) | BIT(SAMPLE_IP) | BIT(SAMPLE_TID) | BIT(SAMPLE_TIME) | \
	 BIT(SAMPLE_ADDR) | BIT(SAMPLE_ID) | BIT(SAMPLE_STREAM_ID) | BIT(SAMPLE_CPU) | \
	 BIT(SAMPLE_PERIOD))

static void filter_address(struct byte_filter *filter)
{
	filter_replace_word(filter, addresses_clean_sampled(&filter->anonymizer->addresses,
							    filter_peek_word(filter)));
}

void filter_chain(struct byte_filter *filter, bool of_user)
{
	u64 count = filter_keep_number(filter, sizeof(u64));

	for (bool is_cookie = false; count && cursor_left(&filter->in) >= sizeof(u64); count--) {
		u64 word = filter_peek_word(filter);

		if (word >= CONTEXT_FIRST)
			of_user |= word == CONTEXT_USER || word == CONTEXT_GUEST_USER;
		else if (!is_cookie)
			word = addresses_clean_frame(&filter->anonymizer->addresses, word, of_user);
		is_cookie = word == CONTEXT_USER_DEFERRED && !of_user;
		filter_replace_word(filter, word);
	}
}

/* `perf record --off-cpu` puts the real sample here. */
static void filter_off_cpu(struct byte_filter *filter)
{
	filter_keep(filter, 2, sizeof(u64)); /* pid and tid; period */
	filter_chain(filter, true);
	filter_keep(filter, 1, sizeof(u64)); /* cgroup */
}

/* Of the next bytes, only the declared fields that hold no address stay. */
static void filter_register_fields(struct byte_filter *filter, const struct register_set *set,
				   size_t size)
{
	const u8 *from = filter_rest(filter).bytes;

	filter_blank(filter, size);
	if (!set || !size || filter->in.failed)
		return;

	u8 *copy = filter->out->bytes.items + filter->out->bytes.count - size;

	for (const struct register_field *field = set->layout->fields; field->value.name; field++)
		if (register_field_fits(field, size))
			register_field_copy(field, copy, from, set->swapped);
	for (const struct register_field *field = set->layout->fields; field->value.name; field++)
		if (field->address && register_field_fits(field, size))
			register_field_clear(field, copy, set->swapped);
}

static void filter_raw(struct byte_filter *filter, const struct event *event)
{
	const struct attr *attr = &event->layout.attr;

	filter_keep(filter, 1, sizeof(u32));
	if (attr->type == ATTR_TRACEPOINT)
		filter_tracepoint(filter, attr->config);
	else if (attr->type == ATTR_SOFTWARE && !strcmp(event->name, "offcpu-time"))
		filter_off_cpu(filter);
	else
		filter_register_fields(filter, event->registers[AREA_RAW],
				       cursor_left(&filter->in));
}

static void filter_branches(struct byte_filter *filter, const struct sample_layout *layout)
{
	u64 count = filter_keep_number(filter, sizeof(u64));

	if (layout->attr.branch_sample_type & BRANCH_HW_INDEX)
		filter_keep(filter, 1, sizeof(u64));
	for (u64 i = 0; i < count; i++) {
		filter_address(filter);
		filter_address(filter);
		filter_keep(filter, 1, sizeof(u64));
	}
	if (layout->branch_counters)
		filter_keep(filter, count, sizeof(u64));
}

/* Beside declared fields, only what gives the field its size stays. */
static void filter_registers(struct byte_filter *filter, u64 mask, const struct register_set *set)
{
	const u64 abi = filter_keep_number(filter, sizeof(u64));

	if (abi)
		filter_register_fields(filter, set, __builtin_popcountll(mask) * sizeof(u64));
	if (abi & REGISTERS_SIMD)
		filter_keep(filter, SIMD_SIZE_WORDS, sizeof(u64));
}

/* What a report can group by: the first word, of the field or of each item that has bit fields. */
static void filter_declared(struct byte_filter *filter, const struct sample_field *field)
{
	u64 count = filter_keep_number(filter, sizeof(u64));

	if (field->shape != SHAPE_COUNTED || !field->bits || field->size < sizeof(u64))
		return;
	for (; count; count--) {
		filter_keep(filter, 1, sizeof(u64));
		filter_blank(filter, field->size - sizeof(u64));
	}
}

static void filter_field(struct byte_filter *filter, const struct event *event,
			 const struct sample_field *field)
{
	const struct attr *attr = &event->layout.attr;

	switch (field->bit) {
	case SAMPLE_IDENTIFIER:
	case SAMPLE_TID:
	case SAMPLE_TIME:
	case SAMPLE_ID:
	case SAMPLE_STREAM_ID:
	case SAMPLE_PERIOD:
	case SAMPLE_READ:
	case SAMPLE_WEIGHT:
	case SAMPLE_WEIGHT_STRUCT:
	case SAMPLE_DATA_SRC:
	case SAMPLE_TRANSACTION:
	case SAMPLE_PHYS_ADDR:
	case SAMPLE_CGROUP:
	case SAMPLE_DATA_PAGE_SIZE:
	case SAMPLE_CODE_PAGE_SIZE:
		filter_keep(filter, cursor_left(&filter->in), 1);
		break;
	case SAMPLE_CPU:
		filter_keep(filter, 1, sizeof(u32));
		break;
	case SAMPLE_IP:
	case SAMPLE_ADDR:
		filter_address(filter);
		break;
	case SAMPLE_CALLCHAIN:
		filter_chain(filter, false);
		break;
	case SAMPLE_RAW:
		filter_raw(filter, event);
		break;
	case SAMPLE_BRANCH_STACK:
		filter_branches(filter, &event->layout);
		break;
	case SAMPLE_REGS_USER:
		filter_registers(filter, attr->sample_regs_user, event->registers[AREA_REGS_USER]);
		break;
	case SAMPLE_REGS_INTR:
		filter_registers(filter, attr->sample_regs_intr, event->registers[AREA_REGS_INTR]);
		break;
	/* Only the size stays. A stack's used size becomes 0, so that perf does not unwind it. */
	case SAMPLE_STACK_USER:
	case SAMPLE_AUX:
		filter_keep(filter, 1, sizeof(u64));
		break;
	default:
		if (field->declared)
			filter_declared(filter, field);
		break;
	}
}

/* Without an event, all that is known of a sample is where its id lies. */
static void filter_orphan(struct byte_filter *filter, const struct capture *capture)
{
	if (!capture->events.count)
		return;
	const u16 *at = capture->events.items[0]->layout.at;
	size_t id = at[SAMPLE_IDENTIFIER] ?: at[SAMPLE_ID];

	if (id) {
		filter_blank(filter, id - RECORD_HEADER_SIZE);
		filter_keep(filter, 1, sizeof(u64));
	}
}

/* A count of zero would make the field fit, and a sample that readers reject would be counted. */
static void keep_malformed(struct byte_filter *filter, const struct sample_field *missing)
{
	if (missing->shape != SHAPE_FIXED)
		filter_replace_word(filter, UINT64_MAX);
}

void filter_sample(struct byte_filter *filter, const struct record *record)
{
	const struct capture *capture = filter->anonymizer->copy.capture;
	const struct event *event = capture_event_of(capture, record);
	struct sample sample;

	filter_keep(filter, RECORD_HEADER_SIZE, 1);
	if (!event) {
		filter_orphan(filter, capture);
		return;
	}
	const struct sample_layout *layout = &event->layout;
	const struct sample_field *missing =
		sample_locate(&sample, layout, record->bytes, record->size);

	for (size_t i = 0; i < layout->field_count && layout->fields[i] != missing; i++) {
		const struct sample_field *field = layout->fields[i];
		size_t end = i + 1 < layout->field_count ? sample.at[layout->fields[i + 1]->bit]
							 : sample.end;
		struct byte_filter part = filter_part(filter, end - filter->in.position);

		if (!layout->unknown_bits || BIT(field->bit) & LEADING_FIELDS)
			filter_field(&part, event, field);
		filter_finish(&part);
	}
	if (missing)
		keep_malformed(filter, missing);
}
