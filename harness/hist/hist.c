#include "hist/hist.h"

#include "format/topology.h"
#include "hist/children.h"
#include "hist/collect.h"
#include "hist/hierarchy.h"
#include "hist/order.h"
#include "hist/rollup.h"

/* At most this many words of a row are for no key and no sum. */
#define OTHER_ROW_WORDS 9

static bool needs_sum(const struct hist_plan *plan, enum sum sum)
{
	switch (sum) {
	case SUM_SAMPLES:
	case SUM_PERIOD:
		return true;
	case SUM_STACKS:
		return plan->mode == REPORT_BRANCH;
	case SUM_CHILDREN:
		return plan->children || plan_uses_sum(plan, sum);
	default:
		return plan_uses_sum(plan, sum);
	}
}

static void choose_sums(struct hist *hist)
{
	for (enum sum sum = 0; sum < SUM_COUNT; sum++)
		if (needs_sum(&hist->plan, sum)) {
			hist->sum_at[sum] = hist->sum_count;
			hist->sums[hist->sum_count++] = sum;
			hist->raw_sum_count += sum < SUM_OF_SAMPLES_END;
		}
}

/* The auxiliary event that leads a group of Intel load events only makes them work. */
static bool shares_table(const struct event *leader)
{
	return leader->group_size > 1 && !strstr(leader->name, "mem-loads-aux");
}

/* As in perf, --group leaves out the events that are made from hardware trace, which come last. */
static u32 count_joinable(const struct capture *capture, u32 first)
{
	u32 end = first + 1;

	while (end < capture->events.count && !capture->events.items[end]->synthesized)
		end++;
	return end - first;
}

static void choose_sections(struct hist *hist)
{
	const struct capture *capture = hist->replay->capture;
	enum option_switch group = hist->request->folded ? SWITCH_OFF : hist->settings->group;
	size_t count = capture->events.count;
	bool recorded = false;

	vector_each(event, &capture->events)
		recorded |= (*event)->group_size > 1;
	hist->event_sums = memory_allocate(count, sizeof(*hist->event_sums));
	hist->unfiltered = memory_allocate(count, sizeof(*hist->unfiltered));
	hist->table_of = memory_allocate(count, sizeof(*hist->table_of));
	for (u32 first = 0, size; first < count; first += size) {
		const struct event *event = capture->events.items[first];

		size = 1;
		if (group == SWITCH_ON && !recorded)
			size = count_joinable(capture, first);
		else if (group != SWITCH_OFF && shares_table(event))
			size = event->group_size;
		vector_push(&hist->sections, { first, size });
		hist->grouped |= size > 1;
		for (u32 i = 0; i < size; i++)
			hist->table_of[first + i] = first;
	}
}

/* Events without samples get no columns, and a section without any is not shown. */
static void choose_members(struct hist *hist, struct hist_section *section)
{
	enum sum counted = hist->plan.mode == REPORT_BRANCH ? SUM_STACKS : SUM_SAMPLES;

	for (u32 i = 0; i < section->event_count; i++) {
		const u64 *sums = hist->event_sums[section->first_event + i];

		if (sums[SUM_SAMPLES] || hist->unfiltered[section->first_event + i].samples ||
		    hist->settings->skip_empty == SWITCH_OFF)
			vector_push(&section->members, section->first_event + i);
		section->samples += sums[counted];
		section->period = add_saturating(section->period, sums[SUM_PERIOD]);
	}
}

/* After the replay, since the features of a pipe are among its records. */
static struct error *read_machine(struct hist *hist)
{
	CLEANUP(topology_destroy) struct topology topology = { 0 };

	cpu_topology_read(&hist->cpus, hist->replay->capture);
	if (plan_uses_dimension(&hist->plan, DIMENSION_DATA_OWNER))
		TRY(topology_read(&topology, hist->replay->capture));
	hist->line_size = topology.line_size;
	return NULL;
}

/* Only breakdowns can bring so many sums. A key takes at most two words. */
static struct error *check_row_width(const struct hist *hist)
{
	size_t parts = 0;

	for (enum sum sum = SUM_FIRST_PART; sum <= SUM_LAST_PART; sum++)
		parts += plan_uses_sum(&hist->plan, sum);
	if (parts &&
	    OTHER_ROW_WORDS + 2 * hist->plan.key_count + hist->sum_count > ENGINE_MAX_WORDS)
		return error_create(ERROR_LIMIT,
				    "these keys and breakdowns make a row longer than the limit of "
				    "%d words",
				    ENGINE_MAX_WORDS);
	return NULL;
}

struct error *hist_create(struct hist *hist, const struct hist_request *request)
{
	hist->request = request;
	hist->replay = hist->names.replay = request->replay;
	hist->settings = request->settings;
	TRY(plan_create(&hist->plan, request));
	TRY(filter_create(&hist->filter, request->replay, hist->settings));
	if (plan_needs_chains(&hist->plan))
		chains_create(&hist->chains, &request->replay->machine.objects, &hist->plan.chain);
	choose_sums(hist);
	TRY(check_row_width(hist));
	choose_sections(hist);
	if (hist->settings->group_sort_index && !hist->grouped)
		return error_create(
			ERROR_USAGE,
			"--group-sort-idx needs events that share a table; add --group");

	TRY(collect_samples(hist));
	TRY(read_machine(hist));
	chain_patterns_apply(hist);
	names_add_objects(&hist->names);
	TRY(rollup_create(hist));
	names_rank(&hist->names);
	vector_each(section, &hist->sections) {
		choose_members(hist, section);
		order_section(hist, section);
		hierarchy_nest(hist, section);
	}
	return NULL;
}

void hist_destroy(struct hist *hist)
{
	plan_destroy(&hist->plan);
	filter_destroy(&hist->filter);
	chains_destroy(&hist->chains);
	names_destroy(&hist->names);
	cpu_topology_destroy(&hist->cpus);
	rows_destroy(&hist->raw.rows);
	children_destroy(&hist->keys);
	rows_destroy(&hist->rollup.rows);
	free(hist->event_sums);
	free(hist->unfiltered);
	free(hist->table_of);
	vector_destroy(&hist->entries);
	vector_each(section, &hist->sections)
		vector_destroy(&section->members);
	vector_destroy(&hist->sections);
}

void hist_move_place(struct hist *hist, const u64 *row, enum place_kind kind, struct place *place)
{
	const struct raw_hist *raw = &hist->raw;
	u64 source = raw_dimension(raw, row, DIMENSION_SOURCE_OBJECT);

	if (kind == PLACE_DATA) {
		const struct map *map = spaces_map(&hist->replay->machine.spaces,
						   raw_dimension(raw, row, DIMENSION_DATA_MAP));
		u64 address = raw_dimension(raw, row, (enum dimension)SAMPLE_ADDR);

		place->location =
			objects_settle(&hist->replay->machine.objects, place->mode,
				       (struct location){ map->object, address - map->bias });
	} else if (kind == PLACE_SOURCE) {
		place->location =
			(struct location){ bits_get(source, 0, OBJECT_BITS),
					   raw_dimension(raw, row, DIMENSION_SOURCE_ADDRESS) };
		place->mode = bits_get(source, SOURCE_MODE_SHIFT, HEAD_MODE_BITS);
	} else {
		place->mode = bits_get(source, TARGET_MODE_SHIFT, HEAD_MODE_BITS);
	}
}
