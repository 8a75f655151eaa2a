/* What -I adds to the header: the machine's topology, caches, clocks and PMUs. */
#include <time.h>

#include "analysis/report/header_lines.h"
#include "format/cpu_topology.h"

#define NANOSECONDS UINT64_C(1000000000)
#define CACHE_NAME_WIDTH 15

static void show_siblings(struct header_lines *lines, const char *label,
			  const struct cpu_lists *lists)
{
	vector_each(list, lists)
		header_add_line(lines, "sibling %-7s : %.*s", label, (int)list->size, list->bytes);
}

static void show_cpus(struct header_lines *lines, UNUSED struct cursor *cursor)
{
	CLEANUP(cpu_topology_destroy) struct cpu_topology topology;

	cpu_topology_read(&topology, lines->capture);
	show_siblings(lines, "sockets", &topology.sockets);
	show_siblings(lines, "dies", &topology.dies);
	show_siblings(lines, "threads", &topology.threads);
	if (!topology.places.count)
		header_add_line(lines, "Core ID and Socket ID information is not available");
	vector_each(place, &topology.places) {
		buffer_format(&lines->text, "CPU %td: Core ID %d, ", place - topology.places.items,
			      place->core);
		if (topology.dies.count)
			buffer_format(&lines->text, "Die ID %d, ", place->die);
		header_add_line(lines, "Socket ID %d", place->socket);
	}
}

/* As in perf, a range of one CPU is just its number. */
static void append_cpu_list(struct buffer *out, struct span list)
{
	AUTO_FREE char *text = memory_format("%.*s", (int)list.size, (const char *)list.bytes);

	for (char *rest = text, *last; (last = strsep(&rest, ","));) {
		const char *first = strsep(&last, "-");

		buffer_append_text(out, first);
		if (last && strcmp(first, last) != 0)
			buffer_format(out, "-%s", last);
		buffer_append_text(out, rest ? "," : "");
	}
}

static void show_nodes(struct header_lines *lines, struct cursor *cursor)
{
	for (u64 left = cursor_u32(cursor); left && cursor_left(cursor); left--) {
		u32 node = cursor_u32(cursor);
		u64 total = cursor_u64(cursor);

		header_add_line(lines,
				"node%u meminfo  : total = %" PRIu64 " kB, free = %" PRIu64 " kB",
				node, total, cursor_u64(cursor));
		buffer_format(&lines->text, "node%u cpu list : ", node);
		append_cpu_list(&lines->text, feature_string(cursor));
		header_end_line(lines);
	}
}

static void show_caches(struct header_lines *lines, struct cursor *cursor)
{
	cursor_u32(cursor); /* the version */
	header_add_line(lines, "CPU cache info:");
	for (u64 left = cursor_u32(cursor); left && cursor_left(cursor); left--) {
		u32 level = cursor_u32(cursor);

		cursor_take(cursor, 3, sizeof(u32)); /* the line size, the sets and the ways */
		struct span type = feature_string(cursor), size = feature_string(cursor),
			    cpus = feature_string(cursor);
		header_add_line(lines, " L%u %-*.*s %8.*s [%.*s]", level, CACHE_NAME_WIDTH,
				(int)type.size, type.bytes, (int)size.size, size.bytes,
				(int)cpus.size, cpus.bytes);
	}
}

/* Appends a bitmap as a list such as 0-2,70. Gives how many bits are set. */
static u64 append_blocks(struct buffer *out, struct cursor *cursor)
{
	const u64 bits = cursor_u64(cursor);
	u64 count = 0, word = 0, run = 0;

	for (u64 bit = 0;; bit++) {
		bool ended = bit == bits || (bit % 64 == 0 && !cursor_left(cursor));

		if (!ended && bit % 64 == 0)
			word = cursor_u64(cursor);
		if (!ended && word & BIT(bit % 64)) {
			if (!run++)
				buffer_format(out, "%s%" PRIu64, count ? "," : "", bit);
			count++;
			continue;
		}
		if (run > 1)
			buffer_format(out, "-%" PRIu64, bit - 1);
		run = 0;
		if (ended)
			return count;
	}
}

static void show_memory_nodes(struct header_lines *lines, struct cursor *cursor)
{
	CLEANUP(buffer_destroy) struct buffer blocks = { 0 };

	cursor_u64(cursor); /* the version */
	const u64 block_size = cursor_u64(cursor), count = cursor_u64(cursor);
	header_add_line(lines, "memory nodes (nr %" PRIu64 ", block size 0x%" PRIx64 "):", count,
			block_size);
	for (u64 left = count; left && cursor_left(cursor); left--) {
		const u64 node = cursor_u64(cursor);
		const char *unit = "BKMG";

		cursor_u64(cursor); /* the number of bits, which the bitmap repeats */
		blocks.count = 0;
		u64 size = block_size * append_blocks(&blocks, cursor);
		for (; size >= 2 * KIB && unit[1]; unit++)
			size /= KIB;
		header_add_line(lines, " %3" PRIu64 " [%" PRIu64 "%c]: %s", node, size, *unit,
				buffer_text(&blocks));
	}
}

/* perf has these words for the clock's resolution in nanoseconds, times 1000. */
static void show_clock_resolution(struct header_lines *lines, struct cursor *cursor)
{
	header_add_line(lines, "clockid frequency: %" PRIu64 " MHz", cursor_u64(cursor) * 1000);
}

static void show_clock(struct header_lines *lines, struct cursor *cursor)
{
	static const char *const clocks[] = {
		"realtime", "monotonic", [4] = "monotonic_raw", [7] = "boottime", [11] = "tai"
	};
	char date[64] = "";
	struct tm local;

	cursor_u32(cursor); /* the version */
	const u32 id = cursor_u32(cursor);
	const u64 of_day = cursor_u64(cursor), of_clock = cursor_u64(cursor);
	const u64 microseconds = of_day % NANOSECONDS / 1000;
	const char *name = (id < ARRAY_SIZE(clocks) ? clocks[id] : NULL) ?: "(not found)";

	if (localtime_r(&(time_t){ (time_t)(of_day / NANOSECONDS) }, &local))
		strftime(date, sizeof(date), "%F %T", &local);
	header_add_line(lines, "clockid: %s (%u)", name, id);
	header_add_line(lines,
			"reference time: %s.%06" PRIu64 " = %" PRIu64 ".%06" PRIu64
			" (TOD) = %" PRIu64 ".%09" PRIu64 " (%s)",
			date, microseconds, of_day / NANOSECONDS, microseconds,
			of_clock / NANOSECONDS, of_clock % NANOSECONDS, name);
}

static void append_capabilities(struct buffer *out, struct cursor *cursor)
{
	for (u64 left = cursor_u32(cursor); left && cursor_left(cursor); left--) {
		struct span name = feature_string(cursor), value = feature_string(cursor);

		buffer_format(out, "%s%.*s=%.*s", out->count ? ", " : "", (int)name.size,
			      name.bytes, (int)value.size, value.bytes);
	}
}

static void show_cpu_capabilities(struct header_lines *lines, struct cursor *cursor)
{
	CLEANUP(buffer_destroy) struct buffer list = { 0 };

	append_capabilities(&list, cursor);
	header_add_line(lines, "cpu pmu capabilities: %s",
			list.count ? buffer_text(&list) : "not available");
}

static void show_pmu_capabilities(struct header_lines *lines, struct cursor *cursor)
{
	CLEANUP(buffer_destroy) struct buffer list = { 0 };

	for (u64 left = cursor_u32(cursor); left && cursor_left(cursor); left--) {
		list.count = 0;
		append_capabilities(&list, cursor);
		header_append_string(lines, cursor);
		header_add_line(lines, " pmu capabilities: %s",
				list.count ? buffer_text(&list) : "not available");
	}
}

static void show_hybrid(struct header_lines *lines, struct cursor *cursor)
{
	header_add_line(lines, "hybrid cpu system:");
	for (u64 left = cursor_u32(cursor); left && cursor_left(cursor); left--) {
		header_append_string(lines, cursor);
		buffer_append_text(&lines->text, " cpu list : ");
		header_append_string(lines, cursor);
		header_end_line(lines);
	}
}

feature_writer *const machine_features[FEATURE_KNOWN_COUNT] = {
	[FEATURE_CPU_TOPOLOGY] = show_cpus,
	[FEATURE_NUMA_TOPOLOGY] = show_nodes,
	[FEATURE_CACHE] = show_caches,
	[FEATURE_MEM_TOPOLOGY] = show_memory_nodes,
	[FEATURE_CLOCKID] = show_clock_resolution,
	[FEATURE_CPU_PMU_CAPS] = show_cpu_capabilities,
	[FEATURE_CLOCK_DATA] = show_clock,
	[FEATURE_HYBRID_TOPOLOGY] = show_hybrid,
	[FEATURE_PMU_CAPS] = show_pmu_capabilities,
};
