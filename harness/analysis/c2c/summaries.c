#include "analysis/c2c/text.h"
#include "base/text.h"

#define RULE "=================================================\n"

struct summary_line {
	const char *label;
	enum counter counter;
	bool of_misses; /* as a percentage of the LLC misses */
};

static const struct summary_line trace_lines[] = {
	{ "Total records", COUNT_SAMPLES },
	{ "Locked Load/Store Operations", COUNT_LOCKED },
	{ "Load Operations", COUNT_LOADS },
	{ "Loads - uncacheable", COUNT_LOAD_UNCACHEABLE },
	{ "Loads - IO", COUNT_LOAD_IO },
	{ "Loads - Miss", COUNT_LOAD_MISS },
	{ "Loads - no mapping", COUNT_LOAD_NO_ADDRESS },
	{ "Load Fill Buffer Hit", COUNT_FILL_BUFFER },
	{ "Load L1D hit", COUNT_L1 },
	{ "Load L2D hit", COUNT_L2 },
	{ "Load LLC hit", COUNT_LLC_HITS },
	{ "Load Local HITM", COUNT_LOCAL_HITM },
	{ "Load Remote HITM", COUNT_REMOTE_HITM },
	{ "Load Remote HIT", COUNT_REMOTE_HIT },
	{ "Load Local DRAM", COUNT_LOCAL_DRAM },
	{ "Load Remote DRAM", COUNT_REMOTE_DRAM },
	{ "Load MESI State Exclusive", COUNT_EXCLUSIVE },
	{ "Load MESI State Shared", COUNT_SHARED },
	{ "Load LLC Misses", COUNT_LLC_MISSES },
	{ "Load access blocked by data", COUNT_BLOCKED_DATA },
	{ "Load access blocked by address", COUNT_BLOCKED_ADDRESS },
	{ "Load HIT Local Peer", COUNT_LOCAL_PEER },
	{ "Load HIT Remote Peer", COUNT_REMOTE_PEER },
	{ "LLC Misses to Local DRAM", COUNT_LOCAL_DRAM, true },
	{ "LLC Misses to Remote DRAM", COUNT_REMOTE_DRAM, true },
	{ "LLC Misses to Remote cache (HIT)", COUNT_REMOTE_HIT, true },
	{ "LLC Misses to Remote cache (HITM)", COUNT_REMOTE_HITM, true },
	{ "Store Operations", COUNT_STORES },
	{ "Store - uncacheable", COUNT_STORE_UNCACHEABLE },
	{ "Store - no mapping", COUNT_STORE_NO_ADDRESS },
	{ "Store L1D Hit", COUNT_STORE_L1_HIT },
	{ "Store L1D Miss", COUNT_STORE_L1_MISS },
	{ "Store No available memory level", COUNT_STORE_LEVELLESS },
	{ "No Page Map Rejects", COUNT_UNMAPPED },
	{ "Unable to parse data source", COUNT_UNPARSED },
	{ 0 },
};

static const struct summary_line shared_lines[] = {
	{ "Load HITs on shared lines", COUNT_LOADS },
	{ "Fill Buffer Hits on shared lines", COUNT_FILL_BUFFER },
	{ "L1D hits on shared lines", COUNT_L1 },
	{ "L2D hits on shared lines", COUNT_L2 },
	{ "LLC hits on shared lines", COUNT_LLC_HITS },
	{ "Load hits on peer cache or nodes", COUNT_PEER },
	{ "Locked Access on shared lines", COUNT_LOCKED },
	{ "Blocked Access on shared lines", COUNT_BLOCKED },
	{ "Store HITs on shared lines", COUNT_STORES },
	{ "Store L1D hits on shared lines", COUNT_STORE_L1_HIT },
	{ "Store No available memory level", COUNT_STORE_LEVELLESS },
	{ "Total Merged records", COUNT_MERGED },
	{ 0 },
};

void c2c_write_title(const char *title, FILE *out)
{
	fprintf(out, RULE "%-*s\n" RULE, (int)strlen(RULE) - 1, title);
}

static void write_label(const char *label, FILE *out)
{
	fprintf(out, "  %-34s: ", label);
}

static void write_count(const char *label, u64 count, FILE *out)
{
	write_label(label, out);
	fprintf(out, "%10" PRIu64 "\n", count);
}

static void write_block(const struct sharing *sharing, const struct c2c_stats *stats,
			const struct summary_line *line, FILE *out)
{
	const u64 *count = stats->counters.of;

	for (; line->label; line++) {
		if (line->of_misses) {
			write_label(line->label, out);
			fprintf(out, "%10.1f%%\n",
				c2c_percent(count[line->counter], count[COUNT_LLC_MISSES]));
		} else if (line->counter == COUNT_STORE_LEVELLESS &&
			   sharing->plan->settings->any_level) {
			write_count("Store Any cache Level", count[line->counter], out);
		} else {
			write_count(line->label, count[line->counter], out);
		}
	}
	fputc('\n', out);
}

static void write_detail(const char *label, const char *prefix, const char *value, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	text_append_printable(&text, value);
	write_label(label, out);
	fprintf(out, "%s%s\n", prefix, buffer_text(&text));
}

void c2c_write_summaries(const struct sharing *sharing, FILE *out)
{
	c2c_write_title("            Trace Event Information", out);
	write_block(sharing, &sharing->total, trace_lines, out);
	c2c_write_title("    Global Shared Cache Line Event Information", out);
	write_count("Total Shared Cache Lines", sharing->shared_lines, out);
	write_block(sharing, &sharing->shared, shared_lines, out);
	c2c_write_title("                 c2c details", out);
	vector_each(event, &sharing->replay->capture->events)
		write_detail((*event)->index ? "" : "Events", "", (*event)->name, out);
	write_detail("Cachelines sort on", "", sharing->plan->metric->title, out);
	write_detail("Cacheline data grouping", "offset,", sharing->plan->coalesce, out);
}
