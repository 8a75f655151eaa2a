#include "analysis/c2c/sharing.h"

/* A line is shown if it has this part of the capture's metric. */
#define SHOWN_FROM_ONE_IN 1000

enum line_word {
	LINE_NUMBER,
	LINE_METRIC,
};

struct roller {
	struct sharing *sharing;
	struct job *job;
	struct rows by_kind;		   /* the one fine table that is read twice */
	bool *shared;			   /* by line */
	u32 *line_tallies, *group_tallies; /* by line and by group; 0 unless it is shown */
	struct fold coarse;		   /* its subjects are tallies */
	enum facet facet;		   /* being drained */
	bool strange_key;
};

static void roller_destroy(struct roller *roller)
{
	rows_destroy(&roller->by_kind);
	free(roller->shared);
	free(roller->line_tallies);
	free(roller->group_tallies);
	fold_destroy(&roller->coarse);
}

/* Keys serve as indexes, and a plugin may give back any. */
static bool is_known(struct roller *roller, const u64 *row, size_t subject_count)
{
	roller->strange_key |= row[FACET_SUBJECT] >= subject_count ||
			       (roller->facet == BY_KIND &&
				row[FACET_VALUE] >= roller->sharing->accesses->kinds.count);
	return !roller->strange_key;
}

/* Gives the metric of each line that is shared, and of the capture. */
static struct error *find_shared(struct roller *roller, struct rows *lines, u64 *total)
{
	const struct accesses *accesses = roller->sharing->accesses;
	CLEANUP(fold_destroy) struct fold fold = { 0 };

	fold_create(&fold, roller->job->aggregator, "c2c shared lines",
		    (struct engine_layout){ .keys = 1, .sums = 1 });
	for (size_t i = 0; i < roller->by_kind.count; i++) {
		const u64 *row = rows_at(&roller->by_kind, i);

		if (!is_known(roller, row, accesses->groups.count))
			break;
		const u8 *counts = accesses->kinds.items[row[FACET_VALUE]].counts;
		if (!counts[COUNT_HITM] && !counts[COUNT_PEER])
			continue;
		u64 *line = fold_row(&fold);
		line[LINE_NUMBER] = accesses->groups.items[row[FACET_SUBJECT]].line;
		line[LINE_METRIC] = counts[accesses->plan->metric->counter] * row[FACET_FIRST_SUM];
		*total += line[LINE_METRIC];
	}
	return fold_finish(&fold, lines);
}

static void show_line(struct roller *roller, size_t line)
{
	struct sharing *sharing = roller->sharing;

	roller->line_tallies[line] = sharing->tallies.count;
	vector_push(&sharing->tallies,
		    (struct tally){ .section = SECTION_LINE,
				    .cache_line = &sharing->accesses->lines.items[line],
				    .line = sharing->tallies.count });
}

static struct error *choose_lines(struct roller *roller)
{
	const struct c2c_settings *settings = roller->sharing->plan->settings;
	size_t line_count = roller->sharing->accesses->lines.count;
	CLEANUP(rows_destroy) struct rows shared = { 0 };
	u64 total = 0;

	TRY(find_shared(roller, &shared, &total));
	roller->sharing->shared_lines = shared.count;
	for (size_t i = 0; i < shared.count && rows_at(&shared, i)[LINE_NUMBER] < line_count; i++) {
		const u64 *row = rows_at(&shared, i);

		roller->shared[row[LINE_NUMBER]] = true;
		if (!settings->stats && !settings->show_all && row[LINE_METRIC] &&
		    row[LINE_METRIC] * SHOWN_FROM_ONE_IN >= total)
			show_line(roller, row[LINE_NUMBER]);
	}
	for (size_t i = 0; !settings->stats && settings->show_all && i < line_count; i++)
		show_line(roller, i);
	return NULL;
}

static void choose_groups(struct roller *roller)
{
	struct sharing *sharing = roller->sharing;

	for (size_t i = 0; i < sharing->accesses->groups.count; i++) {
		const struct group *group = &sharing->accesses->groups.items[i];
		u32 line = roller->line_tallies[group->line];

		if (!line)
			continue;
		roller->group_tallies[i] = sharing->tallies.count;
		vector_push(&sharing->tallies,
			    (struct tally){ .section = SECTION_OFFSET,
					    .cache_line = sharing->tallies.items[line].cache_line,
					    .group = group,
					    .line = line,
					    .next = sharing->tallies.items[line].next });
		sharing->tallies.items[line].next = roller->group_tallies[i];
	}
}

static void take_kind(struct roller *roller, struct tally *tally, const u64 *row)
{
	const u8 *counts = roller->sharing->accesses->kinds.items[row[FACET_VALUE]].counts;
	struct replay_totals *totals = &roller->job->ledger.rows;
	u64 samples = row[FACET_FIRST_SUM];

	for (enum counter i = 0; i < COUNTER_COUNT; i++)
		tally->counters.of[i] += counts[i] * samples;
	if (tally->section == SECTION_TOTAL) {
		totals->samples += samples;
		totals->period = add_saturating(totals->period, row[FACET_SECOND_SUM]);
	}
}

static void take_memory(const struct topology *topology, struct tally *tally, const u64 *row)
{
	u32 node = node_ranges_find(&topology->memory, row[FACET_VALUE]);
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

static void take_row(struct roller *roller, u32 place, const u64 *row)
{
	const struct topology *topology = &roller->sharing->plan->topology;
	struct tally *tally = &roller->sharing->tallies.items[place];

	if (roller->facet == BY_KIND)
		take_kind(roller, tally, row);
	else if (roller->facet == BY_MEMORY)
		take_memory(topology, tally, row);
	else
		vector_push(&tally->cpus,
			    (struct cpu_share){ node_ranges_find(&topology->cpus, row[FACET_VALUE]),
						row[FACET_VALUE], row[FACET_FIRST_SUM],
						row[FACET_SECOND_SUM] });
}

static void pass_up(struct roller *roller, u32 tally, const u64 *row)
{
	u64 *copy = fold_row(&roller->coarse);

	for (u32 i = 0; i < roller->coarse.width; i++)
		copy[i] = row[i];
	copy[FACET_SUBJECT] = tally;
}

/* Kernel data lies outside the recorded map, and only the kernel's symbols say that it is there. */
static void settle_kernel_data(struct sharing *sharing, struct place place, u64 *row)
{
	u64 access = sharing->accesses->kinds.items[row[FACET_VALUE]].access;
	struct location data = { NO_OBJECT, place.position };

	if (access & ACCESS_DATA_UNMAPPED &&
	    objects_settle(&sharing->replay->objects, place.owner.mode, data).object)
		row[FACET_VALUE] = accesses_kind(sharing->accesses, access & ~ACCESS_DATA_UNMAPPED);
}

static void take_group_row(struct roller *roller, const u64 *row)
{
	u32 tally = roller->group_tallies[row[FACET_SUBJECT]];

	if (tally) {
		take_row(roller, tally, row);
		pass_up(roller, roller->sharing->tallies.items[tally].line, row);
	}
}

static void roll_up_kinds(struct roller *roller)
{
	for (size_t i = 0; i < roller->by_kind.count && !roller->strange_key; i++) {
		u64 *row = rows_at(&roller->by_kind, i);
		const struct group *group =
			&roller->sharing->accesses->groups.items[row[FACET_SUBJECT]];

		settle_kernel_data(roller->sharing, group->key.place, row);
		pass_up(roller, SECTION_TOTAL, row);
		if (roller->shared[group->line])
			pass_up(roller, SECTION_SHARED, row);
		take_group_row(roller, row);
	}
	rows_destroy(&roller->by_kind);
}

static void take_fine_rows(void *context, const u64 *row, size_t count)
{
	struct roller *roller = context;

	for (; count-- && is_known(roller, row, roller->sharing->accesses->groups.count);
	     row += engine_row_words(&facet_layouts[roller->facet]))
		take_group_row(roller, row);
}

static void take_coarse_rows(void *context, const u64 *row, size_t count)
{
	struct roller *roller = context;

	for (; count-- && is_known(roller, row, roller->sharing->tallies.count);
	     row += engine_row_words(&facet_layouts[roller->facet]))
		take_row(roller, row[FACET_SUBJECT], row);
}

static struct error *roll_up_facet(struct roller *roller, enum facet facet)
{
	static const char *const names[FACET_COUNT] = { "c2c accesses by line", "c2c CPUs by line",
							"c2c memory by line" };

	roller->facet = facet;
	fold_destroy(&roller->coarse);
	fold_create(&roller->coarse, roller->job->aggregator, names[facet], facet_layouts[facet]);
	if (facet == BY_KIND)
		roll_up_kinds(roller);
	else
		TRY(fold_drain(&roller->sharing->accesses->folds[facet], take_fine_rows, roller));
	TRY(fold_drain(&roller->coarse, take_coarse_rows, roller));
	if (roller->strange_key)
		return error_create(ERROR_SYSTEM, "the engine gave a key that it never got");
	return NULL;
}

struct error *sharing_roll_up(struct sharing *sharing, struct job *job, struct accesses *accesses)
{
	CLEANUP(roller_destroy)
	struct roller roller = {
		.sharing = sharing,
		.job = job,
		.shared = memory_allocate(accesses->lines.count, sizeof(bool)),
		.line_tallies = memory_allocate(accesses->lines.count, sizeof(u32)),
		.group_tallies = memory_allocate(accesses->groups.count, sizeof(u32)),
	};

	*sharing = (struct sharing){ accesses->plan, accesses, job->replay };
	vector_push(&sharing->tallies, (struct tally){ SECTION_TOTAL });
	vector_push(&sharing->tallies, (struct tally){ SECTION_SHARED });
	TRY(fold_finish(&accesses->folds[BY_KIND], &roller.by_kind));
	TRY(choose_lines(&roller));
	choose_groups(&roller);
	for (enum facet facet = 0; facet < FACET_COUNT; facet++)
		TRY(roll_up_facet(&roller, facet));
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
