#include "analysis/c2c/columns.h"

#include "analysis/c2c/describe.h"

enum {
	INDEX_WIDTH = 5,
	NODE_WIDTH = 4,
	CHANGES_WIDTH = 6,
	COUNT_WIDTH = 7,
	WIDE_COUNT_WIDTH = 8,
	ADDRESS_WIDTH = 18,
	LONGEST_SYMBOL_WIDTH = 30,
	UNKNOWN_OBJECT_WIDTH = 16,
};

static const struct text_column line_columns[] = {
	{ "", "Index", INDEX_WIDTH, SHOW_INDEX },
	{ "Cacheline", "Address", ADDRESS_WIDTH, SHOW_ADDRESS },
	{ NULL, "Node", 0, SHOW_MEMORY_NODES },
	{ NULL, "PA cnt", CHANGES_WIDTH, SHOW_CHANGES },
	{ "", "", COUNT_WIDTH, SHOW_PERCENT },
	{ "------- Load Hitm -------", "Total", COUNT_WIDTH, SHOW_COUNT, COUNT_HITM, IF_HITM },
	{ NULL, "LclHitm", COUNT_WIDTH, SHOW_COUNT, COUNT_LOCAL_HITM, IF_HITM },
	{ NULL, "RmtHitm", COUNT_WIDTH, SHOW_COUNT, COUNT_REMOTE_HITM, IF_HITM },
	{ "------- Load Peer -------", "Total", COUNT_WIDTH, SHOW_COUNT, COUNT_PEER, IF_PEER },
	{ NULL, "Local", COUNT_WIDTH, SHOW_COUNT, COUNT_LOCAL_PEER, IF_PEER },
	{ NULL, "Remote", COUNT_WIDTH, SHOW_COUNT, COUNT_REMOTE_PEER, IF_PEER },
	{ "Total", "records", COUNT_WIDTH, SHOW_COUNT, COUNT_TABLE_RECORDS },
	{ "Total", "Loads", COUNT_WIDTH, SHOW_COUNT, COUNT_TABLE_LOADS },
	{ "Total", "Stores", COUNT_WIDTH, SHOW_COUNT, COUNT_STORES },
	{ "--------- Stores --------", "L1Hit", COUNT_WIDTH, SHOW_COUNT, COUNT_STORE_L1_HIT },
	{ NULL, "L1Miss", COUNT_WIDTH, SHOW_COUNT, COUNT_STORE_L1_MISS },
	{ NULL, "N/A", COUNT_WIDTH, SHOW_COUNT, COUNT_STORE_LEVELLESS },
	{ "----- Core Load Hit -----", "FB", COUNT_WIDTH, SHOW_COUNT, COUNT_FILL_BUFFER },
	{ NULL, "L1", COUNT_WIDTH, SHOW_COUNT, COUNT_L1 },
	{ NULL, "L2", COUNT_WIDTH, SHOW_COUNT, COUNT_L2 },
	{ "- LLC Load Hit --", "LclHit", WIDE_COUNT_WIDTH, SHOW_COUNT, COUNT_LOCAL_HIT },
	{ NULL, "LclHitm", COUNT_WIDTH, SHOW_COUNT, COUNT_LOCAL_HITM },
	{ "- RMT Load Hit --", "RmtHit", WIDE_COUNT_WIDTH, SHOW_COUNT, COUNT_REMOTE_HIT },
	{ NULL, "RmtHitm", COUNT_WIDTH, SHOW_COUNT, COUNT_REMOTE_HITM },
	{ "--- Load Dram ----", "Lcl", WIDE_COUNT_WIDTH, SHOW_COUNT, COUNT_LOCAL_DRAM },
	{ NULL, "Rmt", WIDE_COUNT_WIDTH, SHOW_COUNT, COUNT_REMOTE_DRAM },
	{ 0 },
};

#define SOURCE_HEADING "Source:Line"
#define CYCLES "---------- cycles ----------"

static const struct text_column pareto_columns[] = {
	{ "", "Num", INDEX_WIDTH, SHOW_INDEX },
	{ "----- HITM -----", "RmtHitm", COUNT_WIDTH, SHOW_SHARE, COUNT_REMOTE_HITM, IF_HITM },
	{ NULL, "LclHitm", COUNT_WIDTH, SHOW_SHARE, COUNT_LOCAL_HITM, IF_HITM },
	{ "-- Peer Snoop --", "Rmt", COUNT_WIDTH, SHOW_SHARE, COUNT_REMOTE_PEER, IF_PEER },
	{ NULL, "Lcl", COUNT_WIDTH, SHOW_SHARE, COUNT_LOCAL_PEER, IF_PEER },
	{ "------- Store Refs ------", "L1 Hit", COUNT_WIDTH, SHOW_SHARE, COUNT_STORE_L1_HIT },
	{ NULL, "L1 Miss", COUNT_WIDTH, SHOW_SHARE, COUNT_STORE_L1_MISS },
	{ NULL, "N/A", COUNT_WIDTH, SHOW_SHARE, COUNT_STORE_LEVELLESS },
	{ "Data address", "Offset", ADDRESS_WIDTH, SHOW_ADDRESS },
	{ NULL, "Node", 0, SHOW_MEMORY_NODES },
	{ NULL, "PA cnt", CHANGES_WIDTH, SHOW_CHANGES },
	{ "", "Pid", COUNT_WIDTH, SHOW_PID, 0, IF_PID },
	{ "", "Tid", 0, SHOW_TID, 0, IF_TID },
	{ "", "Code address", ADDRESS_WIDTH, SHOW_CODE, 0, IF_CODE },
	{ CYCLES, "rmt hitm", WIDE_COUNT_WIDTH, SHOW_LATENCY, LATENCY_REMOTE_HITM, IF_HITM },
	{ NULL, "lcl hitm", WIDE_COUNT_WIDTH, SHOW_LATENCY, LATENCY_LOCAL_HITM, IF_HITM },
	{ CYCLES, "rmt peer", WIDE_COUNT_WIDTH, SHOW_LATENCY, LATENCY_REMOTE_PEER, IF_PEER },
	{ NULL, "lcl peer", WIDE_COUNT_WIDTH, SHOW_LATENCY, LATENCY_LOCAL_PEER, IF_PEER },
	{ NULL, "load", WIDE_COUNT_WIDTH, SHOW_LATENCY, LATENCY_LOAD },
	{ "Total", "records", COUNT_WIDTH, SHOW_COUNT, COUNT_TABLE_RECORDS },
	{ "cpu", "cnt", WIDE_COUNT_WIDTH, SHOW_CPU_COUNT },
	{ "", "Symbol", 0, SHOW_SYMBOL, 0, IF_CODE },
	{ "Shared", "Object", 0, SHOW_OBJECT, 0, IF_OBJECT },
	{ "", SOURCE_HEADING, 0, SHOW_SOURCE, 0, IF_SOURCE },
	{ "", "Node", NODE_WIDTH, SHOW_CPU_NODES },
	{ 0 },
};

struct widths {
	int nodes, tid, symbol, object, source;
};

static void widen(int *width, size_t needed)
{
	*width = MAX(*width, (int)needed);
}

static void measure_group(const struct sharing *sharing, const struct c2c_stats *group,
			  struct widths *widths)
{
	struct code_place code = c2c_stats_code(sharing, group);

	widen(&widths->tid, TID_PREFIX_WIDTH + strlen(c2c_stats_comm(sharing, group)));
	widen(&widths->symbol,
	      SYMBOL_PREFIX_WIDTH + (code.symbol ? strlen(code.symbol) : ADDRESS_WIDTH));
	widen(&widths->object, strlen(code.object ?: ""));
	widen(&widths->object, code.symbol ? 0 : UNKNOWN_OBJECT_WIDTH);
	if (c2c_shows_source(sharing->plan)) {
		CLEANUP(buffer_destroy) struct buffer source = { 0 };

		c2c_stats_append_source(sharing, group, &source);
		widen(&widths->source, MAX(source.count, strlen(SOURCE_HEADING)));
	}
}

/* Each line's Pareto has its own widths. Groups that are not listed count too. */
static void measure_line(const struct sharing *sharing, const struct c2c_stats *line,
			 struct widths *widths)
{
	for (u32 i = 1; i <= line->group_count; i++)
		measure_group(sharing, line + i, widths);
	if (!sharing->plan->settings->full_symbols)
		widths->symbol = MIN(widths->symbol, LONGEST_SYMBOL_WIDTH);
}

static int measure_nodes(const struct sharing *sharing)
{
	CLEANUP(buffer_destroy) struct buffer nodes = { 0 };
	int width = NODE_WIDTH;

	vector_each(stats, &sharing->shown) {
		nodes.count = 0;
		c2c_stats_append_memory_nodes(stats, &nodes);
		widen(&width, nodes.count);
	}
	return width;
}

static bool holds(const struct c2c_plan *plan, enum column_condition condition)
{
	const bool *by = plan->grouped_by;
	const bool truths[] = {
		[ALWAYS] = true,
		[IF_HITM] = !plan->metric->peer,
		[IF_PEER] = plan->metric->peer,
		[IF_PID] = by[GROUP_PID],
		[IF_TID] = by[GROUP_TID],
		[IF_CODE] = by[GROUP_CODE],
		[IF_OBJECT] = by[GROUP_CODE] || by[GROUP_OBJECT],
		[IF_SOURCE] = c2c_shows_source(plan),
	};

	return truths[condition];
}

/* The heading over the address, its nodes and its PA cnt. */
static const char *between_dashes(const char *text, const struct widths *widths,
				  struct arena *arena)
{
	size_t width = ADDRESS_WIDTH + widths->nodes + CHANGES_WIDTH + 2 * strlen(COLUMN_GAP);
	size_t length = strlen(text);
	char *line = memset(arena_allocate(arena, width + 1, 1), '-', width);
	char *start = line + width / 2 - length / 2;

	*(char *)mempcpy(start, text, length) = start[-1] = ' ';
	return line;
}

static const char *node_heading(const struct c2c_plan *plan)
{
	if (plan->settings->node_info > 1)
		return "Node{cpu list}";
	if (!plan->settings->node_info)
		return "Node";
	return plan->metric->peer ? "Node{cpus %peers %stores}" : "Node{cpus %hitms %stores}";
}

static void adapt(struct text_column *column, const struct c2c_plan *plan, bool pareto,
		  const struct widths *widths, struct arena *arena)
{
	switch (column->content) {
	case SHOW_ADDRESS:
		if (!pareto && plan->settings->double_lines)
			column->above = "Double-Cacheline";
		column->above = between_dashes(column->above, widths, arena);
		break;
	case SHOW_COUNT:
	case SHOW_SHARE:
		if (column->which == COUNT_STORE_LEVELLESS && plan->settings->any_level)
			column->heading = pareto ? "Any Lvl" : "Anylvl";
		break;
	case SHOW_PERCENT:
		column->above = plan->metric->heading[0];
		column->heading = plan->metric->heading[1];
		break;
	case SHOW_CPU_NODES:
		column->heading = node_heading(plan);
		break;
	case SHOW_MEMORY_NODES:
		column->width = widths->nodes;
		break;
	case SHOW_TID:
		column->width = widths->tid;
		break;
	case SHOW_SYMBOL:
		column->width = widths->symbol;
		break;
	case SHOW_OBJECT:
		column->width = widths->object;
		break;
	case SHOW_SOURCE:
		column->width = widths->source;
		break;
	default:
		break;
	}
}

void text_columns_choose(struct text_columns *columns, const struct sharing *sharing,
			 const struct c2c_stats *line)
{
	const struct text_column *column = line ? pareto_columns : line_columns;
	struct widths widths = { .nodes = NODE_WIDTH };

	if (line) {
		widths.nodes = columns->nodes_width =
			columns->nodes_width ?: measure_nodes(sharing);
		measure_line(sharing, line, &widths);
	}
	columns->list.count = 0;
	arena_destroy(&columns->arena);
	for (; column->heading; column++)
		if (holds(sharing->plan, column->condition))
			adapt(vector_push(&columns->list, *column), sharing->plan, line, &widths,
			      &columns->arena);
}

void text_columns_destroy(struct text_columns *columns)
{
	vector_destroy(&columns->list);
	arena_destroy(&columns->arena);
}

void text_columns_write_headings(const struct text_columns *columns, FILE *out)
{
	fputs("# ", out);
	vector_each(column, &columns->list)
		if (column->above)
			fprintf(out, "%s%*s", column > columns->list.items ? COLUMN_GAP : "",
				column->width, column->above);
	vector_each(column, &columns->list)
		fprintf(out, "%s%*s", column > columns->list.items ? COLUMN_GAP : "\n# ",
			column->width, column->heading);
	vector_each(column, &columns->list) {
		fputs(column > columns->list.items ? COLUMN_GAP : "\n# ", out);
		for (int i = 0; i < column->width; i++)
			fputc('.', out);
	}
	fputs("\n#\n", out);
}
