#include "analysis/c2c/sharing.h"

/* A line is shown if it has this part of the capture's metric. */
#define SHOWN_FROM_ONE_IN 1000

enum line_word {
	LINE_METRIC = LINE_KEY_WORDS,
};

/* The other roll-ups have the same keys: a tally, and one thing to tell its accesses apart by. */
enum facet_word {
	FACET_TALLY,
	FACET_VALUE,
	FACET_FIRST_SUM,
	FACET_SECOND_SUM,
	FACET_WORDS,
};

enum facet {
	BY_ACCESS, /* sums samples and periods */
	BY_CPU,	   /* the node, then the CPU; sums the metric and stores */
	BY_MEMORY, /* a physical address; sums samples */
	FACET_COUNT,
};

/* What the roll-ups need to know of one access. */
struct effect {
	u8 metric, sharing, stores;
};

struct roller {
	struct sharing *sharing;
	struct job *job;
	struct wordmap effects; /* by access: a struct effect, under a bit that is always set */
	struct rows lines;
	u64 total_metric;
	struct fold facets[FACET_COUNT];
	enum facet draining;
};

static void roller_destroy(struct roller *roller)
{
	wordmap_destroy(&roller->effects);
	rows_destroy(&roller->lines);
	for (enum facet facet = 0; facet < FACET_COUNT; facet++)
		fold_destroy(&roller->facets[facet]);
}

static struct effect find_effect(struct roller *roller, const u64 *row)
{
	u64 access = bits_get(row[KEY_ACCESS], 0, ACCESS_BITS);
	u64 known = wordmap_get(&roller->effects, access);

	if (unlikely(!known)) {
		struct counters one = counters_classify(access, false);

		known = BIT(24) | one.of[COUNT_STORES] << 16 |
			(one.of[COUNT_HITM] + one.of[COUNT_PEER]) << 8 |
			one.of[roller->sharing->plan->metric->counter];
		wordmap_set(&roller->effects, access, known);
	}
	return (struct effect){ known, known >> 8, known >> 16 };
}

static void line_key(const struct plan *plan, const u64 *row, u64 *key)
{
	key[KEY_OWNER] = row[KEY_OWNER];
	key[KEY_POSITION] = row[KEY_POSITION] & ~plan->offset_mask;
}

/* Finds the lines that are shared, and how much. */
static struct error *roll_up_lines(struct roller *roller)
{
	struct sharing *sharing = roller->sharing;
	const struct rows *fine = &sharing->accesses->rows;
	CLEANUP(fold_destroy) struct fold fold = { 0 };

	fold_create(&fold, roller->job->aggregator, "c2c shared lines",
		    (struct engine_layout){ .keys = LINE_KEY_WORDS, .sums = 1 });
	for (size_t i = 0; i < fine->count; i++) {
		const u64 *row = rows_at(fine, i);
		struct effect effect = find_effect(roller, row);

		if (!effect.sharing)
			continue;
		u64 *line = fold_row(&fold);
		line_key(sharing->plan, row, line);
		line[LINE_METRIC] = effect.metric * row[SUM_SAMPLES];
		roller->total_metric += line[LINE_METRIC];
	}
	TRY(fold_finish(&fold, &roller->lines));
	sharing->shared_lines = roller->lines.count;
	return NULL;
}

static void add_facet(struct roller *roller, enum facet facet, u32 tally, u64 value, u64 first,
		      u64 second)
{
	u64 *row = fold_row(&roller->facets[facet]);

	row[FACET_TALLY] = tally;
	row[FACET_VALUE] = value;
	row[FACET_FIRST_SUM] = first;
	row[FACET_SECOND_SUM] = second;
}

/* Kernel data lies outside the recorded map, and only the kernel's symbols say that it is there. */
static u64 settle_access(struct replay *replay, const u64 *row)
{
	u64 access = bits_get(row[KEY_ACCESS], 0, ACCESS_BITS);
	struct location data = { NO_OBJECT, row[KEY_POSITION] };

	if (access & ACCESS_DATA_UNMAPPED && owner_unpack(row[KEY_OWNER]).mode == MODE_KERNEL &&
	    objects_settle(&replay->objects, MODE_KERNEL, data).object)
		access &= ~ACCESS_DATA_UNMAPPED;
	return access;
}

static void add_row(struct roller *roller, u32 tally, const u64 *row, u64 access)
{
	u64 samples = row[SUM_SAMPLES], cpu = row[KEY_ACCESS] >> ACCESS_BITS;

	add_facet(roller, BY_ACCESS, tally, access, samples, row[SUM_PERIOD]);
	if (tally < SECTION_LINE)
		return;
	if (row[KEY_PHYSICAL])
		add_facet(roller, BY_MEMORY, tally, row[KEY_PHYSICAL], samples, 0);
	if (cpu--) {
		u64 node = node_ranges_find(&roller->sharing->plan->topology.cpus, cpu);
		struct effect effect = find_effect(roller, row);

		add_facet(roller, BY_CPU, tally, node << 32 | cpu, effect.metric * samples,
			  effect.stores * samples);
	}
}

static bool is_shown(const struct roller *roller, const u64 *line)
{
	const struct c2c_settings *settings = roller->sharing->plan->settings;

	if (settings->stats || settings->show_all)
		return !settings->stats;
	return line && line[LINE_METRIC] &&
	       line[LINE_METRIC] * SHOWN_FROM_ONE_IN >= roller->total_metric;
}

/* With 0 for `line`, the new tally is a line itself. Gives its place, or 0 on failure. */
static u32 add_tally(struct sharing *sharing, const u64 *row, u32 line)
{
	const struct group_history *history = accesses_history(sharing->accesses, row);
	u32 place = sharing->tallies.count;

	if (!history)
		return 0;
	vector_push(&sharing->tallies,
		    (struct tally){ .section = line ? SECTION_OFFSET : SECTION_LINE,
				    .key = row,
				    .history = history,
				    .line_history = &sharing->accesses->lines.items[history->line],
				    .line = line ?: place });
	return place;
}

/* The rows of a line are next to each other in the fine table, and so are those of a group. */
static struct error *roll_up_facets(struct roller *roller)
{
	struct sharing *sharing = roller->sharing;
	const struct rows *fine = &sharing->accesses->rows;
	const u64 *shared = NULL;
	u64 key[LINE_KEY_WORDS], last_key[LINE_KEY_WORDS];
	u32 line = 0, group = 0;
	bool shown = false;

	for (size_t i = 0; i < fine->count; i++) {
		const u64 *row = rows_at(fine, i);
		u64 access = settle_access(sharing->replay, row);

		line_key(sharing->plan, row, key);
		if (!i || engine_compare(key, last_key, LINE_KEY_WORDS)) {
			memcpy(last_key, key, sizeof(key));
			shared = rows_find(&roller->lines, key);
			shown = is_shown(roller, shared);
			line = shown ? add_tally(sharing, row, 0) : 0;
		}
		add_row(roller, SECTION_TOTAL, row, access);
		if (shared)
			add_row(roller, SECTION_SHARED, row, access);
		if (!shown)
			continue;
		if (!i || engine_compare(row, rows_at(fine, i - 1), GROUP_KEY_WORDS))
			group = add_tally(sharing, row, line);
		if (!line || !group)
			return error_create(ERROR_SYSTEM,
					    "the engine gave a key that it never got");
		add_row(roller, line, row, access);
		add_row(roller, group, row, access);
	}
	return NULL;
}

static void take_access(struct roller *roller, struct tally *tally, const u64 *row)
{
	struct counters one =
		counters_classify(row[FACET_VALUE], roller->sharing->plan->settings->any_level);
	struct replay_totals *totals = &roller->job->ledger.rows;

	for (enum counter i = 0; i < COUNTER_COUNT; i++)
		tally->counters.of[i] += one.of[i] * row[FACET_FIRST_SUM];
	if (tally->section == SECTION_TOTAL) {
		totals->samples += row[FACET_FIRST_SUM];
		totals->period = add_saturating(totals->period, row[FACET_SECOND_SUM]);
	}
}

static void take_memory(struct roller *roller, struct tally *tally, const u64 *row)
{
	u32 node = node_ranges_find(&roller->sharing->plan->topology.memory, row[FACET_VALUE]);
	size_t place = 0, count = tally->memory_nodes.count;

	tally->physical_addresses++;
	while (place < count && tally->memory_nodes.items[place] < node)
		place++;
	if (place < count && tally->memory_nodes.items[place] == node)
		return;
	u32 *nodes = vector_push(&tally->memory_nodes, node) - count;
	memmove(nodes + place + 1, nodes + place, (count - place) * sizeof(*nodes));
	nodes[place] = node;
}

static void take_facets(void *context, const u64 *row, size_t count)
{
	struct roller *roller = context;

	for (; count-- && row[FACET_TALLY] < roller->sharing->tallies.count; row += FACET_WORDS) {
		struct tally *tally = &roller->sharing->tallies.items[row[FACET_TALLY]];

		if (roller->draining == BY_ACCESS)
			take_access(roller, tally, row);
		else if (roller->draining == BY_MEMORY)
			take_memory(roller, tally, row);
		else
			vector_push(&tally->cpus,
				    (struct cpu_share){ row[FACET_VALUE] >> 32, row[FACET_VALUE],
							row[FACET_FIRST_SUM],
							row[FACET_SECOND_SUM] });
	}
}

struct error *sharing_roll_up(struct sharing *sharing, struct job *job, const struct plan *plan,
			      const struct accesses *accesses)
{
	static const char *const names[FACET_COUNT] = { "c2c counters", "c2c CPUs", "c2c memory" };
	CLEANUP(roller_destroy) struct roller roller = { sharing, job };

	*sharing = (struct sharing){ plan, accesses, job->replay };
	vector_push(&sharing->tallies, (struct tally){ SECTION_TOTAL });
	vector_push(&sharing->tallies, (struct tally){ SECTION_SHARED });
	TRY(roll_up_lines(&roller));
	for (enum facet facet = 0; facet < FACET_COUNT; facet++)
		fold_create(&roller.facets[facet], job->aggregator, names[facet],
			    (struct engine_layout){ .keys = FACET_FIRST_SUM, .sums = 2 });
	TRY(roll_up_facets(&roller));
	for (roller.draining = 0; roller.draining < FACET_COUNT; roller.draining++)
		TRY(fold_drain(&roller.facets[roller.draining], take_facets, &roller));
	return NULL;
}

void sharing_destroy(struct sharing *sharing)
{
	vector_each(tally, &sharing->tallies) {
		vector_destroy(&tally->memory_nodes);
		vector_destroy(&tally->cpus);
	}
	vector_destroy(&sharing->tallies);
	vector_destroy(&sharing->listed);
}
