#include "analysis/c2c/describe.h"

const char *c2c_stats_comm(const struct sharing *sharing, const struct c2c_stats *stats)
{
	struct threads *threads = &sharing->replay->machine.threads;

	return threads_name(threads, threads_last_name(threads, stats->group->thread));
}

s32 c2c_stats_pid(const struct sharing *sharing, const struct c2c_stats *stats)
{
	return threads_get(&sharing->replay->machine.threads, stats->group->thread)->pid;
}

struct code_place c2c_stats_code(const struct sharing *sharing, const struct c2c_stats *stats)
{
	struct objects *objects = &sharing->replay->machine.objects;
	enum cpu_mode mode = stats->cache_line->data.owner.mode;
	bool named =
		sharing->plan->grouped_by[GROUP_CODE] || sharing->plan->grouped_by[GROUP_OBJECT];
	struct location code = stats->group->code;

	if (named)
		code = objects_settle(objects, mode, code);
	u32 symbol = named && code.object ? objects_symbol(objects, code) : 0;
	return (struct code_place){
		.mode = cpu_mode_letter(mode),
		.object = code.object ? objects_get(objects, code.object)->name : NULL,
		.symbol = symbol ? objects_symbol_name(objects, code.object, symbol) : NULL,
		.address = code.address,
	};
}

bool c2c_stats_append_source(const struct sharing *sharing, const struct c2c_stats *stats,
			     struct buffer *out)
{
	struct objects *objects = &sharing->replay->machine.objects;
	struct location code =
		objects_settle(objects, stats->cache_line->data.owner.mode, stats->group->code);
	struct source_line line = objects_line(objects, code);

	objects_append_line(out, objects, code, line, false);
	return line.file;
}

void append_ranges(struct buffer *out, const u32 *first, size_t count, size_t stride)
{
	const u8 *bytes = (const u8 *)first;

	for (size_t i = 0, end; i < count; i = end) {
		u32 start = load_u32(bytes + i * stride, false);

		for (end = i + 1; end < count; end++)
			if (load_u32(bytes + end * stride, false) != start + end - i)
				break;
		buffer_format(out, "%s%u", i ? "," : "", start);
		if (end - i > 1)
			buffer_format(out, "-%zu", start + end - i - 1);
	}
}

size_t c2c_stats_node_run(const struct c2c_stats *stats, size_t first)
{
	const struct cpu_share *cpus = stats->cpus.items;
	size_t end = first + 1;

	while (end < stats->cpus.count && cpus[end].node == cpus[first].node)
		end++;
	return end - first;
}
