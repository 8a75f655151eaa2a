#include "hist/dimensions.h"

#include "hist/breakdowns.h"
#include "hist/trace_keys.h"

/* Latency is period over parallelism, in these parts so that little is lost by rounding. */
#define LATENCY_SCALE 1000

/* Sets each word of the column to an expression of the row's index `i`. */
#define FILL(expression) \
	_Pragma("GCC unroll 4") for (size_t i = 0; i < column.count; i++) \
		column.first[i * column.width] = (expression)&column.mask

struct filler {
	void (*fill)(const struct row_source *source, struct row_column column);
	u64 fields;
};

ALWAYS_INLINE void copy_words(u64 *to, const u64 *words, size_t count, size_t width)
{
#pragma GCC unroll 8
	for (size_t i = 0; i < count; i++)
		to[i * width] = words[i];
}

NEVER_INLINE void fill_words(const u64 *words, struct row_column column)
{
	/* With a constant width and no mask, a word takes a load and a store. */
	switch (column.mask == UINT64_MAX ? column.width : 0) {
	case 5:
		copy_words(column.first, words, column.count, 5);
		break;
	case 6:
		copy_words(column.first, words, column.count, 6);
		break;
	case 7:
		copy_words(column.first, words, column.count, 7);
		break;
	case 8:
		copy_words(column.first, words, column.count, 8);
		break;
	case 9:
		copy_words(column.first, words, column.count, 9);
		break;
	default:
		FILL(words[i]);
	}
}

static inline u64 head_of_context(const struct sample_context *context, u64 mask)
{
	const u64 event = context->event->index, comm = context->comm;

	return (event << HEAD_EVENT_SHIFT | comm << HEAD_COMM_SHIFT) & mask;
}

static void fill_head(const struct row_source *source, struct row_column column)
{
	static const u64 modes[MISC_MODE + 1] = {
		[MODE_KERNEL] = (u64)MODE_KERNEL << HEAD_MODE_SHIFT,
		[MODE_USER] = (u64)MODE_USER << HEAD_MODE_SHIFT,
		[MODE_HYPERVISOR] = (u64)MODE_HYPERVISOR << HEAD_MODE_SHIFT,
	};
	const struct sample_batch *batch = source->batch;
	const u64 object_unit = BIT(HEAD_OBJECT_SHIFT) & column.mask;
	const size_t like_count = batch->like_count;
	const u64 first = like_count ? head_of_context(batch->context[0], column.mask) : 0;
	u64 *word = column.first;
	size_t i = 0;

#pragma GCC unroll 4
	for (; i < like_count; i++, word += column.width)
		*word = first | modes[batch->mode[i]] | source->code.object[i] * object_unit;
	for (; i < column.count; i++, word += column.width)
		*word = head_of_context(batch->context[i], column.mask) | modes[batch->mode[i]] |
			source->code.object[i] * object_unit;
}

static void fill_address(const struct row_source *source, struct row_column column)
{
	fill_words(source->code.address, column);
}

static void fill_thread(const struct row_source *source, struct row_column column)
{
	FILL(source->batch->context[i]->thread);
}

static void fill_parallelism(const struct row_source *source, struct row_column column)
{
	FILL(source->batch->context[i]->parallelism);
}

static void fill_simd(const struct row_source *source, struct row_column column)
{
	FILL(source->batch->simd[i]);
}

static void fill_data_map(const struct row_source *source, struct row_column column)
{
	struct location_columns data;

	sample_batch_locate(source->batch, source->batch->field[SAMPLE_ADDR], &data);
	FILL(data.map[i]);
}

static void fill_data_owner(const struct row_source *source, struct row_column column)
{
	struct location_columns data;

	sample_batch_locate(source->batch, source->batch->field[SAMPLE_ADDR], &data);
	FILL((u64)data.map[i] << OWNER_MAP_SHIFT | (u32)source->batch->context[i]->thread_pid);
}

static u64 map_size(const struct row_source *source, size_t i)
{
	const struct sample_batch *batch = source->batch;
	enum cpu_mode mode = batch->mode[i];
	u64 address = batch->ip[i];

	if (source->plan->mode == REPORT_BRANCH) {
		mode = bits_get(source->branches.source_object[i], TARGET_MODE_SHIFT,
				HEAD_MODE_BITS);
		address = source->branches.to[i];
	}
	return machine_map_size(
		batch->resolver->machine,
		resolver_find(batch->resolver, sample_space(batch->context[i], mode), address));
}

static void fill_map_size(const struct row_source *source, struct row_column column)
{
	FILL(map_size(source, i));
}

static void fill_time_slice(const struct row_source *source, struct row_column column)
{
	const u64 *times = source->batch->field[SAMPLE_TIME];

	FILL(times[i] - times[i] % source->plan->time_quantum);
}

static void fill_cgroup_namespace(const struct row_source *source, struct row_column column)
{
	FILL(source->batch->context[i]->cgroup_namespace);
}

/* It is found afterwards, once for each distinct chain. */
static void fill_parent(UNUSED const struct row_source *source, struct row_column column)
{
	FILL(0);
}

static void fill_branch_flags(const struct row_source *source, struct row_column column)
{
	fill_words(source->branches.flags, column);
}

static void fill_branch_classes(const struct row_source *source, struct row_column column)
{
	const struct branch_columns *branches = &source->branches;

	FILL(branch_classes(
		&(struct branch){ branches->from[i], branches->to[i], branches->flags[i] }));
}

static void fill_branch_source(const struct row_source *source, struct row_column column)
{
	fill_words(source->branches.from, column);
}

static void fill_branch_target(const struct row_source *source, struct row_column column)
{
	fill_words(source->branches.to, column);
}

static void fill_source_object(const struct row_source *source, struct row_column column)
{
	fill_words(source->branches.source_object, column);
}

static void fill_source_address(const struct row_source *source, struct row_column column)
{
	fill_words(source->branches.source_address, column);
}

static void fill_payload(const struct row_source *source, struct row_column column)
{
	const struct sample_batch *batch = source->batch;

	FILL(trace_keys_number(source->plan->trace, batch->context[i]->event, batch->raw[i]));
}

static void fill_branch_counters(const struct row_source *source, struct row_column column)
{
	fill_words(source->branches.counters, column);
}

static u64 unread_keys(const struct row_source *source, size_t i)
{
	u64 keys = 0, value;

	for (size_t key = 0; key < source->plan->key_count; key++) {
		const struct key_reader *reader = source->plan->keys[key].reader;

		if (reader && !reader->read(reader, source->batch, i, &value))
			keys |= BIT(key);
	}
	return keys;
}

static void fill_unread(const struct row_source *source, struct row_column column)
{
	FILL(unread_keys(source, i));
}

static void fill_read(const struct key_reader *reader, const struct sample_batch *batch,
		      struct row_column column)
{
	for (size_t i = 0; i < column.count; i++)
		reader->read(reader, batch, i, &column.first[i * column.width]);
}

/* In the order of their enum, so that a missing one does not compile. */
static const struct filler dimensions[] = {
	{ fill_head },
	{ fill_address },
	{ fill_thread },
	{ fill_parallelism },
	{ fill_simd },
	{ fill_data_map, BIT(SAMPLE_ADDR) },
	{ fill_data_owner, BIT(SAMPLE_ADDR) },
	{ fill_map_size },
	{ fill_time_slice, BIT(SAMPLE_TIME) },
	{ fill_cgroup_namespace },
	{ fill_parent },
	{ fill_branch_flags },
	{ fill_branch_classes },
	{ fill_branch_source },
	{ fill_branch_target },
	{ fill_source_object },
	{ fill_source_address },
	{ fill_payload, BIT(SAMPLE_RAW) },
	{ fill_branch_counters },
	{ fill_unread },
};

_Static_assert(ARRAY_SIZE(dimensions) == DIMENSION_WORDS_END - DIMENSION_HEAD,
	       "every dimension has a function");

u64 dimension_fields(enum dimension dimension)
{
	if (dimension >= DIMENSION_READ)
		return 0;
	return dimension < DIMENSION_HEAD ? BIT(dimension)
					  : dimensions[dimension - DIMENSION_HEAD].fields;
}

void dimension_fill(enum dimension dimension, const struct row_source *source,
		    struct row_column column)
{
	if (dimension < DIMENSION_HEAD)
		fill_words(source->batch->field[dimension], column);
	else if (dimension >= DIMENSION_READ)
		fill_read(source->plan->keys[dimension - DIMENSION_READ].reader, source->batch,
			  column);
	else
		dimensions[dimension - DIMENSION_HEAD].fill(source, column);
}

static void fill_samples(UNUSED const struct row_source *source, struct row_column column)
{
	FILL(1);
}

static void fill_period(const struct row_source *source, struct row_column column)
{
	fill_words(source->periods, column);
}

static void fill_latency(const struct row_source *source, struct row_column column)
{
	FILL(source->periods[i] * LATENCY_SCALE / source->batch->context[i]->parallelism);
}

static void fill_weight(const struct row_source *source, struct row_column column)
{
	fill_words(source->batch->field[SAMPLE_WEIGHT], column);
}

static void fill_instruction_latency(const struct row_source *source, struct row_column column)
{
	FILL(bit_field_get(&weight_fields[1], source->batch->field[SAMPLE_WEIGHT_STRUCT][i]));
}

static void fill_stage_cycles(const struct row_source *source, struct row_column column)
{
	FILL(bit_field_get(&weight_fields[2], source->batch->field[SAMPLE_WEIGHT_STRUCT][i]));
}

static void fill_stacks(const struct row_source *source, struct row_column column)
{
	FILL(source->branches.last_of_stack[i]);
}

static void fill_mode(const struct row_source *source, enum cpu_mode mode, struct row_column column)
{
	FILL(source->batch->mode[i] == mode ? source->periods[i] : 0);
}

static void fill_kernel(const struct row_source *source, struct row_column column)
{
	fill_mode(source, MODE_KERNEL, column);
}

static void fill_user(const struct row_source *source, struct row_column column)
{
	fill_mode(source, MODE_USER, column);
}

static void fill_guest_kernel(const struct row_source *source, struct row_column column)
{
	fill_mode(source, MODE_GUEST_KERNEL, column);
}

static void fill_guest_user(const struct row_source *source, struct row_column column)
{
	fill_mode(source, MODE_GUEST_USER, column);
}

static void fill_part(const struct row_source *source, enum sum sum, struct row_column column)
{
	const struct breakdown *breakdown = breakdown_of_sum(sum);
	const size_t part = sum - breakdown->parts[0].sum;
	const u64 *sources = source->batch->field[SAMPLE_DATA_SRC];

	FILL(breakdown->classify(sources[i]) == part ? source->periods[i] : 0);
}

/* Likewise. */
static const struct filler sums[] = {
	{ fill_samples },
	{ fill_period },
	{ fill_latency },
	{ fill_weight, BIT(SAMPLE_WEIGHT) },
	{ fill_instruction_latency, BIT(SAMPLE_WEIGHT_STRUCT) },
	{ fill_stage_cycles, BIT(SAMPLE_WEIGHT_STRUCT) },
	{ fill_stacks },
	{ fill_kernel },
	{ fill_user },
	{ fill_guest_kernel },
	{ fill_guest_user },
};

_Static_assert(ARRAY_SIZE(sums) == SUM_FIRST_PART, "every sum has a function");

u64 sum_fields(enum sum sum)
{
	return sum < SUM_FIRST_PART ? sums[sum].fields : BIT(SAMPLE_DATA_SRC);
}

void sum_fill(enum sum sum, const struct row_source *source, struct row_column column)
{
	if (sum < SUM_FIRST_PART)
		sums[sum].fill(source, column);
	else
		fill_part(source, sum, column);
}

void order_fill(const struct row_source *source, struct row_column column)
{
	fill_words(source->batch->order, column);
}
