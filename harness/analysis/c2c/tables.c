/* The table of shared cache lines, and the Pareto of the accesses within each. */
#include "analysis/c2c/columns.h"
#include "analysis/c2c/describe.h"
#include "analysis/c2c/text.h"
#include "base/text.h"

#define PARETO_RULE "  ----------------------------------------------------------------------\n"

#define NODE_SHARE_WIDTH 21

struct writer {
	const struct sharing *sharing;
	struct text_columns columns;
	struct buffer cell, row;
	FILE *out;
};

static void writer_destroy(struct writer *writer)
{
	text_columns_destroy(&writer->columns);
	buffer_destroy(&writer->cell);
	buffer_destroy(&writer->row);
}

static void append_node_share(struct buffer *out, u64 part, u64 whole)
{
	if (whole)
		buffer_format(out, " %5.1f%%", percent_of(part, whole));
	else
		buffer_format(out, " %6s", "n/a");
}

static void append_node(const struct sharing *sharing, const struct c2c_stats *group,
			const struct cpu_share *cpus, size_t count, struct buffer *out)
{
	unsigned detail = sharing->plan->settings->node_info;
	u64 metric = 0, stores = 0;

	buffer_format(out, "%s%2u%s", cpus > group->cpus.items ? " " : "", cpus->node,
		      detail ? "{" : "");
	if (detail == 1) {
		for (size_t i = 0; i < count; i++) {
			metric += cpus[i].metric;
			stores += cpus[i].stores;
		}
		buffer_format(out, "%2zu", count);
		append_node_share(out, metric, sharing_metric(sharing, group));
		append_node_share(out, stores, group->counters.of[COUNT_STORES]);
	} else if (detail) {
		append_ranges(out, &cpus->cpu, count, sizeof(*cpus));
	}
	buffer_append_text(out, detail ? "}" : "");
}

static void append_cpu_nodes(const struct sharing *sharing, const struct c2c_stats *group,
			     struct buffer *out)
{
	const struct topology *topology = &sharing->plan->topology;
	const struct cpu_share *cpus = group->cpus.items;

	for (size_t node = 0, i = 0; node < topology->node_end; node++) {
		size_t count = i < group->cpus.count && cpus[i].node == node
				       ? c2c_stats_node_run(group, i)
				       : 0;

		if (count)
			append_node(sharing, group, cpus + i, count, out);
		else if (sharing->plan->settings->node_info == 1 &&
			 topology_has_node(topology, node))
			buffer_repeat(out, ' ', NODE_SHARE_WIDTH);
		i += count;
	}
}

/* Appends a column that holds a name. These, unlike numbers, stand at the left and are cut. */
static bool append_name(const struct sharing *sharing, enum content content,
			const struct c2c_stats *group, struct buffer *out)
{
	if (content == SHOW_TID) {
		buffer_format(out, "%*d:", TID_PREFIX_WIDTH - 1, group->group->key.tid);
		text_append_printable(out, c2c_stats_comm(sharing, group));
	} else if (content == SHOW_OBJECT) {
		text_append_printable(out, c2c_stats_code(sharing, group).object ?: UNKNOWN_OBJECT);
	} else if (content == SHOW_SOURCE) {
		CLEANUP(buffer_destroy) struct buffer source = { 0 };

		c2c_stats_append_source(sharing, group, &source);
		text_append_printable(out, buffer_text(&source));
	} else if (content == SHOW_SYMBOL) {
		struct code_place code = c2c_stats_code(sharing, group);

		buffer_format(out, "[%c] ", code.mode);
		if (code.symbol)
			text_append_printable(out, code.symbol);
		else
			buffer_format(out, "%#.16" PRIx64, code.address);
	}
	return out->count;
}

static void append_figure(const struct sharing *sharing, const struct text_column *column,
			  const struct c2c_stats *stats, struct buffer *out)
{
	const struct c2c_stats *line = stats->line;
	u64 count = stats->counters.of[column->which];

	switch (column->content) {
	case SHOW_INDEX:
		if (stats == line)
			buffer_append_decimal(out, stats->index);
		break;
	case SHOW_SHARE:
		if (stats == line)
			buffer_append_decimal(out, count);
		else
			buffer_format(out, "%.2f%%",
				      percent_of(count, line->counters.of[column->which]));
		break;
	case SHOW_ADDRESS:
		buffer_format(out, "0x%" PRIx64,
			      stats == line ? line->cache_line->address
					    : c2c_stats_offset(sharing, stats));
		break;
	case SHOW_COUNT:
		buffer_append_decimal(out, count);
		break;
	case SHOW_PERCENT:
		buffer_format(out, "%.2f%%", sharing_percent(sharing, stats));
		break;
	case SHOW_MEMORY_NODES:
		c2c_stats_append_memory_nodes(stats, out);
		buffer_append_text(out, out->count ? "" : "N/A");
		break;
	case SHOW_CHANGES:
		buffer_append_decimal(out, stats->physical_changes);
		break;
	case SHOW_PID:
		buffer_format(out, "%d", c2c_stats_pid(sharing, stats));
		break;
	case SHOW_CODE:
		buffer_format(out, "0x%" PRIx64, stats->group->key.code);
		break;
	case SHOW_LATENCY:
		buffer_format(out, "%.0f", stats->group->latencies.means[column->which]);
		break;
	case SHOW_CPU_COUNT:
		buffer_append_decimal(out, stats->cpus.count);
		break;
	default:
		append_cpu_nodes(sharing, stats, out);
	}
}

/* A heading row of the Pareto stops after the address. */
static void write_row(struct writer *writer, const struct c2c_stats *stats, bool heading)
{
	struct buffer *cell = &writer->cell, *row = &writer->row;

	row->count = 0;
	vector_each(column, &writer->columns.list) {
		size_t width = column->content == SHOW_CPU_NODES ? 0 : column->width;

		if (heading && column->content > SHOW_ADDRESS)
			break;
		cell->count = 0;
		buffer_append_text(row, COLUMN_GAP);
		if (append_name(writer->sharing, column->content, stats, cell)) {
			buffer_append(row, cell->items, MIN(cell->count, width));
			buffer_repeat(row, ' ', width - MIN(cell->count, width));
		} else {
			append_figure(writer->sharing, column, stats, cell);
			buffer_repeat(row, ' ', width - MIN(cell->count, width));
			buffer_append(row, cell->items, cell->count);
		}
	}
	buffer_append_text(row, "\n");
	fwrite(row->items, 1, row->count, writer->out);
}

static void begin_table(const char *title, FILE *out)
{
	fputc('\n', out);
	c2c_write_title(title, out);
	fputs("#\n", out);
}

static void begin_pareto_line(struct writer *writer, const struct c2c_stats *line)
{
	text_columns_choose(&writer->columns, writer->sharing, line);
	if (line->index)
		fputc('\n', writer->out);
	else
		text_columns_write_headings(&writer->columns, writer->out);
	fputs(PARETO_RULE, writer->out);
	write_row(writer, line, true);
	fputs(PARETO_RULE, writer->out);
}

void c2c_write_tables(const struct sharing *sharing, FILE *out)
{
	CLEANUP(writer_destroy) struct writer writer = { sharing, .out = out };

	begin_table("           Shared Data Cache Line Table", out);
	text_columns_choose(&writer.columns, sharing, NULL);
	text_columns_write_headings(&writer.columns, out);
	vector_each(stats, &sharing->listed)
		if ((*stats)->section == SECTION_LINE)
			write_row(&writer, *stats, false);

	begin_table("      Shared Cache Line Distribution Pareto", out);
	vector_each(stats, &sharing->listed) {
		if ((*stats)->section == SECTION_LINE)
			begin_pareto_line(&writer, *stats);
		else
			write_row(&writer, *stats, false);
	}
}
