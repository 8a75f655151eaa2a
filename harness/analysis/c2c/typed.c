/* The typed table of c2c: every section has the same columns. */
#include "analysis/c2c/describe.h"

#define PERCENT_DECIMALS 2

enum {
	CELL_SECTION,
	CELL_INDEX,
	CELL_ADDRESS,
	CELL_OFFSET,
	CELL_PID,
	CELL_TID,
	CELL_COMM,
	CELL_CODE,
	CELL_MODE,
	CELL_SYMBOL,
	CELL_OBJECT,
	CELL_PERCENT,
	CELL_MEMORY_NODES,
	CELL_PHYSICAL_CHANGES,
	CELL_PHYSICAL_ADDRESSES,
	CELL_CPU_COUNT,
	CELL_CPU_NODES,
	CELL_LATENCIES,
	CELL_COUNTERS = CELL_LATENCIES + LATENCY_COUNT,
	CELL_SOURCE = CELL_COUNTERS + COUNT_NAMED, /* only if some place has a line */
};

static const struct column columns[CELL_COUNTERS] = {
	[CELL_SECTION] = { "section", COLUMN_TEXT, COLUMN_KEY },
	[CELL_INDEX] = { "index", COLUMN_UNSIGNED, COLUMN_KEY },
	[CELL_ADDRESS] = { "address", COLUMN_ADDRESS, COLUMN_KEY },
	[CELL_OFFSET] = { "offset", COLUMN_ADDRESS, COLUMN_KEY },
	[CELL_PID] = { "pid", COLUMN_SIGNED, COLUMN_KEY },
	[CELL_TID] = { "tid", COLUMN_SIGNED, COLUMN_KEY },
	[CELL_COMM] = { "comm", COLUMN_TEXT, COLUMN_DERIVED },
	[CELL_CODE] = { "iaddr", COLUMN_ADDRESS, COLUMN_KEY },
	[CELL_MODE] = { "mode", COLUMN_TEXT, COLUMN_DERIVED },
	[CELL_SYMBOL] = { "sym", COLUMN_TEXT, COLUMN_DERIVED },
	[CELL_OBJECT] = { "dso", COLUMN_TEXT, COLUMN_KEY },
	[CELL_PERCENT] = { "overhead", COLUMN_REAL, COLUMN_DERIVED, PERCENT_DECIMALS },
	[CELL_MEMORY_NODES] = { "node", COLUMN_TEXT, COLUMN_DERIVED },
	[CELL_PHYSICAL_CHANGES] = { "pa_cnt", COLUMN_UNSIGNED, COLUMN_DERIVED },
	[CELL_PHYSICAL_ADDRESSES] = { "pa_distinct", COLUMN_UNSIGNED, COLUMN_DERIVED },
	[CELL_CPU_COUNT] = { "cpu_cnt", COLUMN_UNSIGNED, COLUMN_DERIVED },
	[CELL_CPU_NODES] = { "cpu_nodes", COLUMN_TEXT, COLUMN_DERIVED },
	[CELL_LATENCIES] = { "cycles_rmt_hitm", COLUMN_REAL, COLUMN_DERIVED },
	{ "cycles_lcl_hitm", COLUMN_REAL, COLUMN_DERIVED },
	{ "cycles_rmt_peer", COLUMN_REAL, COLUMN_DERIVED },
	{ "cycles_lcl_peer", COLUMN_REAL, COLUMN_DERIVED },
	{ "cycles_load", COLUMN_REAL, COLUMN_DERIVED },
};

static struct cell cell_nodes(struct table *table, const u32 *nodes, size_t count)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	append_ranges(&text, nodes, count, sizeof(*nodes));
	return count ? cell_text(table, buffer_text(&text)) : (struct cell){ 0 };
}

static void fill_common(const struct c2c_stats *stats, struct table *table, struct cell *row)
{
	CLEANUP(vector_destroy) struct VECTOR(u32) nodes = { 0 };

	for (size_t i = 0; i < stats->cpus.count; i += c2c_stats_node_run(stats, i))
		if (stats->cpus.items[i].node != NO_NODE)
			vector_push(&nodes, stats->cpus.items[i].node);
	row[CELL_INDEX] = cell_number(stats->index);
	row[CELL_ADDRESS] = cell_number(stats->cache_line->address);
	row[CELL_MEMORY_NODES] =
		cell_nodes(table, stats->memory_nodes.items, stats->memory_nodes.count);
	row[CELL_PHYSICAL_CHANGES] = cell_number(stats->physical_changes);
	row[CELL_PHYSICAL_ADDRESSES] = cell_number(stats->physical_addresses);
	row[CELL_CPU_COUNT] = cell_number(stats->cpus.count);
	row[CELL_CPU_NODES] = cell_nodes(table, nodes.items, nodes.count);
}

static void fill_group(const struct sharing *sharing, const struct c2c_stats *stats,
		       struct table *table, struct cell *row)
{
	const bool *grouped_by = sharing->plan->grouped_by;
	struct code_place code = c2c_stats_code(sharing, stats);

	row[CELL_OFFSET] = cell_number(c2c_stats_offset(sharing, stats));
	if (grouped_by[GROUP_PID])
		row[CELL_PID] = cell_integer(c2c_stats_pid(sharing, stats));
	if (grouped_by[GROUP_TID]) {
		row[CELL_TID] = cell_integer(stats->group->key.tid);
		row[CELL_COMM] = cell_text(table, c2c_stats_comm(sharing, stats));
	}
	if (grouped_by[GROUP_CODE]) {
		char address[sizeof("0x0123456789abcdef")];

		snprintf(address, sizeof(address), "0x%016" PRIx64, code.address);
		row[CELL_CODE] = cell_number(stats->group->key.code);
		row[CELL_MODE] = cell_text(table, (char[]){ code.mode, 0 });
		row[CELL_SYMBOL] = cell_text(table, code.symbol ?: address);
	}
	if (grouped_by[GROUP_CODE] || grouped_by[GROUP_OBJECT])
		row[CELL_OBJECT] = cell_text(table, code.object ?: UNKNOWN_OBJECT);
	for (enum latency i = 0; i < LATENCY_COUNT; i++)
		row[CELL_LATENCIES + i] = cell_real(stats->group->latencies.means[i]);
}

static void add_row(const struct sharing *sharing, const struct c2c_stats *stats,
		    struct table *table)
{
	static const char *const sections[] = { "total", "shared", "line", "offset" };
	struct cell *row = table_add_row(table);

	row[CELL_SECTION] = cell_text(table, sections[stats->section]);
	row[CELL_PERCENT] = cell_real(sharing_percent(sharing, stats));
	if (stats->section >= SECTION_LINE)
		fill_common(stats, table, row);
	if (stats->section == SECTION_OFFSET)
		fill_group(sharing, stats, table, row);
	for (enum counter i = 0; i < COUNT_NAMED; i++)
		row[CELL_COUNTERS + i] = cell_number(stats->counters.of[i]);

	CLEANUP(buffer_destroy) struct buffer source = { 0 };
	if (stats->section == SECTION_OFFSET && table->columns.count > CELL_SOURCE &&
	    c2c_stats_append_source(sharing, stats, &source))
		row[CELL_SOURCE] = cell_text(table, buffer_text(&source));
}

static bool has_source_lines(const struct sharing *sharing)
{
	CLEANUP(buffer_destroy) struct buffer source = { 0 };

	vector_each(stats, &sharing->listed) {
		source.count = 0;
		if ((*stats)->section == SECTION_OFFSET &&
		    c2c_stats_append_source(sharing, *stats, &source))
			return true;
	}
	return false;
}

void sharing_fill_table(const struct sharing *sharing, struct table *table)
{
	for (size_t i = 0; i < ARRAY_SIZE(columns); i++)
		table_add_column(table, columns[i]);
	for (enum counter i = 0; i < COUNT_NAMED; i++)
		table_add_column(
			table, (struct column){ counter_names[i], COLUMN_UNSIGNED,
						i < COUNT_HITM ? COLUMN_FOLDED : COLUMN_DERIVED });
	if (c2c_shows_source(sharing->plan) && has_source_lines(sharing))
		table_add_column(table, (struct column){ "srcline", COLUMN_TEXT, COLUMN_DERIVED });
	add_row(sharing, &sharing->total, table);
	add_row(sharing, &sharing->shared, table);
	vector_each(stats, &sharing->listed)
		add_row(sharing, *stats, table);

	table_add_property(table, (struct column){ "display", COLUMN_TEXT, COLUMN_DERIVED },
			   cell_text(table, sharing->plan->metric->name));
	table_add_property(table, (struct column){ "line_size", COLUMN_UNSIGNED, COLUMN_DERIVED },
			   cell_number(sharing->plan->offset_mask + 1));
	table_add_property(table,
			   (struct column){ "shared_lines", COLUMN_UNSIGNED, COLUMN_DERIVED },
			   cell_number(sharing->shared_lines));
}
