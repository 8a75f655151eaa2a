/* The parts of a line or a group that both the text and the typed table show. */
#pragma once

#include "analysis/c2c/sharing.h"

static inline u64 c2c_stats_offset(const struct sharing *sharing, const struct c2c_stats *stats)
{
	return stats->group->key.data.position & sharing->plan->offset_mask;
}

const char *c2c_stats_comm(const struct sharing *sharing, const struct c2c_stats *stats);

/* SPE trace may show a thread before a record gives its process, so this is not the key's. */
s32 c2c_stats_pid(const struct sharing *sharing, const struct c2c_stats *stats);

/* Where the group's latest sample was taken. */
struct code_place {
	char mode;
	const char *object; /* NULL if there is none */
	const char *symbol; /* NULL if there is none, or it was not asked for */
	u64 address;	    /* in the object */
};

struct code_place c2c_stats_code(const struct sharing *sharing, const struct c2c_stats *stats);

static inline bool c2c_shows_source(const struct c2c_plan *plan)
{
	return plan->grouped_by[GROUP_CODE] && !plan->settings->no_source;
}

/* Appends what Source:Line shows of that place. False if that is no line, but stands in for one. */
bool c2c_stats_append_source(const struct sharing *sharing, const struct c2c_stats *stats,
			     struct buffer *out);

#define UNKNOWN_OBJECT "[unknown]"

/* Appends rising numbers as ranges, such as "0-2,5". They are u32s, `stride` bytes apart. */
void append_ranges(struct buffer *out, const u32 *first, size_t count, size_t stride);

static inline void c2c_stats_append_memory_nodes(const struct c2c_stats *stats, struct buffer *out)
{
	append_ranges(out, stats->memory_nodes.items, stats->memory_nodes.count, sizeof(u32));
}

/* How many of the CPUs, from the one at `first` on, are in the same node. */
size_t c2c_stats_node_run(const struct c2c_stats *stats, size_t first);
