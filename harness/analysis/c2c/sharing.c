/*
 * Rolls each shard's rows up by group and by cache line, and then adds the shards together. The
 * engine drains a line's rows one after another, so only one line's are held at a time.
 */
#include "analysis/c2c/sharing.h"

/* A line is shown if it has this part of the capture's metric. */
#define SHOWN_FROM_ONE_IN 1000

/* Rows keyed by a line or group that is shown. Only the table of CPUs has the two sums. */
enum {
	ROW_STATS, /* an index of `shown` */
	ROW_VALUE, /* a CPU, or a physical address */
	ROW_METRIC,
	ROW_STORES,
};

struct kind_samples {
	u64 total, shared;
};

/* Indexes of `shown`. */
struct shown_group {
	u32 group, line;
};

/* The roll-up of one shard. */
struct rollup {
	const struct sharing *sharing;
	struct shard *shard;
	u64 capture_metric;
	pthread_mutex_t *symbols_lock;

	struct data_address line;
	struct words line_rows;
	struct interner shown_keys;			/* of the groups that are shown */
	struct VECTOR(struct shown_group) shown_groups; /* in the order of those keys */
	struct fold cpus, physical;
	bool unknown_key; /* a faulty plugin can give back any key, and some serve as indexes */

	struct kind_samples *by_kind;
	u64 period, shared_lines;
	struct c2c_stats_list shown;
	struct error *error;
};

static void destroy_list(struct c2c_stats_list *list)
{
	vector_each(stats, list) {
		vector_destroy(&stats->memory_nodes);
		vector_destroy(&stats->cpus);
	}
	vector_destroy(list);
}

static void rollup_destroy(struct rollup *rollup)
{
	vector_destroy(&rollup->line_rows);
	interner_destroy(&rollup->shown_keys);
	vector_destroy(&rollup->shown_groups);
	fold_destroy(&rollup->cpus);
	fold_destroy(&rollup->physical);
	free(rollup->by_kind);
	destroy_list(&rollup->shown);
	error_destroy(rollup->error);
}

static void add_counts(struct c2c_stats *stats, const struct access_kind *kind, u64 samples)
{
	for (enum counter i = 0; i < COUNTER_COUNT; i++)
		stats->counters.of[i] += kind->counts[i] * samples;
}

static struct data_address row_address(const u64 *row)
{
	struct data_address data;

	memcpy(&data, row, sizeof(data));
	return data;
}

static u32 row_kind(const struct rollup *rollup, const u64 *row)
{
	return row[rollup->shard->key_words + ACCESS_ROW_KIND_AND_CPU] >> 32;
}

/* Kernel data lies outside the recorded map, so it counts as mapped if a symbol covers it. */
static u32 resolve_kind(const struct rollup *rollup, const u64 *row)
{
	u32 kind = row_kind(rollup, row);
	u32 if_mapped = rollup->sharing->accesses->kinds.items[kind].if_mapped;
	struct data_address data = row_address(row);

	if (kind == if_mapped || data.owner.mode != MODE_KERNEL)
		return kind;
	pthread_mutex_lock(rollup->symbols_lock);
	struct location location =
		objects_settle(&rollup->sharing->replay->machine.objects, MODE_KERNEL,
			       (struct location){ NO_OBJECT, data.position });
	pthread_mutex_unlock(rollup->symbols_lock);
	return location.object ? if_mapped : kind;
}

/* Adds the stats of a group of the line at this index. False if the group never existed. */
static bool show_group(struct rollup *rollup, u32 line, const struct group_key *key)
{
	const struct c2c_history *history = &rollup->shard->history;
	const struct group_history *group = c2c_history_find(history, key);

	if (!group)
		return false;

	struct c2c_stats *stats = &rollup->shown.items[line];
	const struct line_history *cache_line = &history->lines.items[group->line];

	stats->cache_line = cache_line;
	stats->physical_changes = cache_line->physical.count;
	stats->group_count++;
	interner_add(&rollup->shown_keys, key, sizeof(*key));
	vector_push(&rollup->shown_groups, { rollup->shown.count, line });
	vector_push(&rollup->shown,
		    { SECTION_OFFSET, .cache_line = cache_line, .group = group,
		      .physical_changes = c2c_history_physical_changes(history, group) });
	return true;
}

static void add_to_stats(struct rollup *rollup, u32 index, const struct access_kind *kind,
			 const u64 *row)
{
	const u64 *rest = row + rollup->shard->key_words;
	s32 cpu = (s32)rest[ACCESS_ROW_KIND_AND_CPU];
	u64 samples = rest[ACCESS_ROW_SAMPLES];

	add_counts(&rollup->shown.items[index], kind, samples);
	if (cpu < 0)
		return;

	u64 *share = fold_row(&rollup->cpus);

	share[ROW_STATS] = index;
	share[ROW_VALUE] = cpu;
	share[ROW_METRIC] = kind->counts[rollup->sharing->plan->metric->counter] * samples;
	share[ROW_STORES] = kind->counts[COUNT_STORES] * samples;
}

static void show_row(struct rollup *rollup, u32 line, const struct access_kind *kind,
		     const u64 *row)
{
	struct group_key key = shard_row_key(rollup->shard, row);
	const struct group_history *last = vector_last(&rollup->shown)->group;

	if ((!last || memcmp(&last->key, &key, sizeof(key)) != 0) &&
	    !show_group(rollup, line, &key)) {
		rollup->unknown_key = true;
		return;
	}
	add_to_stats(rollup, line, kind, row);
	add_to_stats(rollup, rollup->shown.count - 1, kind, row);
}

static bool is_shown(const struct rollup *rollup, u64 metric)
{
	const struct c2c_settings *settings = rollup->sharing->plan->settings;

	if (settings->stats)
		return false;
	return settings->show_all ||
	       (metric && metric * SHOWN_FROM_ONE_IN >= rollup->capture_metric);
}

static void finish_line(struct rollup *rollup)
{
	const struct access_kind *kinds = rollup->sharing->accesses->kinds.items;
	const u32 width = rollup->shard->accesses.width, key_words = rollup->shard->key_words;
	const u64 *first = rollup->line_rows.items, *end = first + rollup->line_rows.count;
	enum counter counter = rollup->sharing->plan->metric->counter;
	u32 line = rollup->shown.count;
	bool shared = false;
	u64 metric = 0;

	for (const u64 *row = first; row < end; row += width) {
		const u8 *counts = kinds[row_kind(rollup, row)].counts;

		shared |= counts[COUNT_HITM] | counts[COUNT_PEER];
		metric += counts[counter] * row[key_words + ACCESS_ROW_SAMPLES];
	}
	rollup->shared_lines += shared;

	bool shown = is_shown(rollup, metric);

	if (shown)
		vector_push(&rollup->shown, { SECTION_LINE });
	for (const u64 *row = first; row < end; row += width) {
		u32 kind = resolve_kind(rollup, row);
		u64 samples = row[key_words + ACCESS_ROW_SAMPLES];

		rollup->by_kind[kind].total += samples;
		rollup->by_kind[kind].shared += shared ? samples : 0;
		rollup->period = add_saturating(rollup->period, row[key_words + ACCESS_ROW_PERIOD]);
		if (shown)
			show_row(rollup, line, &kinds[kind], row);
	}
	rollup->line_rows.count = 0;
}

static void take_access_rows(void *context, const u64 *row, size_t count)
{
	struct rollup *rollup = context;
	const u32 width = rollup->shard->accesses.width;

	for (; count--; row += width) {
		struct data_address line =
			line_of(row_address(row), rollup->sharing->plan->offset_mask);

		if (row_kind(rollup, row) >= rollup->sharing->accesses->kinds.count) {
			rollup->unknown_key = true;
			return;
		}
		if (rollup->line_rows.count && memcmp(&line, &rollup->line, sizeof(line)) != 0)
			finish_line(rollup);
		rollup->line = line;
		vector_reserve(&rollup->line_rows, width);
		for (u32 i = 0; i < width; i++)
			rollup->line_rows.items[rollup->line_rows.count++] = row[i];
	}
}

static void add_physical_row(struct rollup *rollup, u32 index, u64 address)
{
	u64 *row = fold_row(&rollup->physical);

	row[ROW_STATS] = index;
	row[ROW_VALUE] = address;
}

static void take_physical_rows(void *context, const u64 *row, size_t count)
{
	struct rollup *rollup = context;

	for (; count--; row += rollup->shard->physical.width) {
		struct group_key key = shard_row_key(rollup->shard, row);
		u32 number = interner_find(&rollup->shown_keys, &key, sizeof(key));
		u64 address = row[rollup->shard->key_words + PHYSICAL_ROW_ADDRESS];

		if (!number)
			continue;
		add_physical_row(rollup, rollup->shown_groups.items[number - 1].group, address);
		add_physical_row(rollup, rollup->shown_groups.items[number - 1].line, address);
	}
}

static struct c2c_stats *stats_of_row(struct rollup *rollup, const u64 *row)
{
	rollup->unknown_key |= row[ROW_STATS] >= rollup->shown.count;
	return rollup->unknown_key ? NULL : &rollup->shown.items[row[ROW_STATS]];
}

static void take_cpu_shares(void *context, const u64 *row, size_t count)
{
	struct rollup *rollup = context;
	const struct node_ranges *cpus = &rollup->sharing->plan->topology.cpus;

	for (struct c2c_stats *stats; count-- && (stats = stats_of_row(rollup, row));
	     row += rollup->cpus.width)
		vector_push(&stats->cpus, { node_ranges_find(cpus, row[ROW_VALUE]), row[ROW_VALUE],
					    row[ROW_METRIC], row[ROW_STORES] });
}

static void add_memory_node(struct c2c_stats *stats, u32 node)
{
	size_t at = 0, count = stats->memory_nodes.count;

	while (at < count && stats->memory_nodes.items[at] < node)
		at++;
	if (at < count && stats->memory_nodes.items[at] == node)
		return;
	u32 *nodes = vector_push(&stats->memory_nodes, node) - count;
	memmove(nodes + at + 1, nodes + at, (count - at) * sizeof(*nodes));
	nodes[at] = node;
}

static void take_distinct_addresses(void *context, const u64 *row, size_t count)
{
	struct rollup *rollup = context;
	const struct node_ranges *memory = &rollup->sharing->plan->topology.memory;

	for (struct c2c_stats *stats; count-- && (stats = stats_of_row(rollup, row));
	     row += rollup->physical.width) {
		stats->physical_addresses++;
		add_memory_node(stats, node_ranges_find(memory, row[ROW_VALUE]));
	}
}

static struct error *drain_shard(struct rollup *rollup)
{
	TRY(fold_drain(&rollup->shard->accesses, take_access_rows, rollup));
	if (rollup->line_rows.count)
		finish_line(rollup);
	TRY(fold_drain(&rollup->cpus, take_cpu_shares, rollup));
	TRY(fold_drain(&rollup->shard->physical, take_physical_rows, rollup));
	TRY(fold_drain(&rollup->physical, take_distinct_addresses, rollup));
	if (rollup->unknown_key)
		return error_create(ERROR_SYSTEM, "the engine gave a key that it never got");
	return NULL;
}

static void roll_up_shard(void *context)
{
	struct rollup *rollup = context;

	rollup->error = drain_shard(rollup);
}

static struct error *combine(struct sharing *sharing, struct rollup *rollup,
			     struct replay_totals *totals)
{
	const struct access_kinds *kinds = &sharing->accesses->kinds;

	TRY(TAKE(rollup->error));
	for (size_t i = 0; i < kinds->count; i++) {
		add_counts(&sharing->total, &kinds->items[i], rollup->by_kind[i].total);
		add_counts(&sharing->shared, &kinds->items[i], rollup->by_kind[i].shared);
	}
	sharing->shared_lines += rollup->shared_lines;
	totals->samples = sharing->total.counters.of[COUNT_SAMPLES];
	totals->period = add_saturating(totals->period, rollup->period);
	if (!sharing->shown.items) {
		sharing->shown = rollup->shown;
		rollup->shown = (struct c2c_stats_list){ 0 };
	}
	vector_each(stats, &rollup->shown)
		vector_push(&sharing->shown, *stats);
	rollup->shown.count = 0;
	return NULL;
}

struct error *sharing_roll_up(struct sharing *sharing, struct job *job, struct accesses *accesses)
{
	pthread_mutex_t symbols_lock = PTHREAD_MUTEX_INITIALIZER;
	struct rollup rollups[SHARD_LIMIT];
	const size_t count = accesses->shard_count;
	struct error *error = NULL;
	u64 metric = 0;

	*sharing = (struct sharing){ accesses->plan, accesses, job->replay,
				     .total = { SECTION_TOTAL }, .shared = { SECTION_SHARED } };
	for (size_t i = 0; i < count; i++)
		metric += accesses->shards[i].metric;
	for (size_t i = 0; i < count; i++) {
		struct rollup *rollup = &rollups[i];

		*rollup = (struct rollup){ sharing, &accesses->shards[i], metric, &symbols_lock };
		rollup->by_kind = memory_allocate(accesses->kinds.count, sizeof(*rollup->by_kind));
		fold_create(&rollup->cpus, job->aggregator, "c2c CPUs by line",
			    (struct engine_layout){ .keys = ROW_METRIC, .sums = 2 });
		fold_create(&rollup->physical, job->aggregator, "c2c memory by line",
			    (struct engine_layout){ .keys = ROW_METRIC });
		shard_run(rollup->shard, roll_up_shard, rollup);
	}
	for (size_t i = 0; i < count; i++) {
		shard_wait(rollups[i].shard);
		error = error ?: combine(sharing, &rollups[i], &job->totals.rows);
		rollup_destroy(&rollups[i]);
	}
	return error;
}

void sharing_destroy(struct sharing *sharing)
{
	destroy_list(&sharing->shown);
	vector_destroy(&sharing->listed);
}
