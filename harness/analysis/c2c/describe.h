/* The parts of a line or a group that both the text and the typed table show. */
#pragma once

#include "analysis/c2c/sharing.h"

static inline u64 tally_offset(const struct sharing *sharing, const struct tally *tally)
{
	return tally->group->key.place.position & sharing->plan->offset_mask;
}

static inline u64 tally_physical_changes(const struct sharing *sharing, const struct tally *tally)
{
	return tally->group ? accesses_physical_changes(sharing->accesses, tally->group)
			    : tally->cache_line->physical.count;
}

const char *tally_comm(const struct sharing *sharing, const struct tally *tally);

/* Where the group's first sample was taken. */
struct code_place {
	char mode;
	const char *object; /* NULL if there is none */
	const char *symbol; /* NULL if there is none, or it was not asked for */
	u64 address;	    /* in the object */
};

struct code_place tally_code(const struct sharing *sharing, const struct tally *tally);

#define UNKNOWN_OBJECT "[unknown]"

/* Appends rising numbers as ranges, such as "0-2,5". They are u32s, `stride` bytes apart. */
void append_ranges(struct buffer *out, const u32 *first, size_t count, size_t stride);

static inline void tally_append_memory_nodes(const struct tally *tally, struct buffer *out)
{
	append_ranges(out, tally->memory_nodes.items, tally->memory_nodes.count, sizeof(u32));
}

/* How many of the tally's CPUs, from the one at `first` on, are in the same node. */
size_t tally_node_run(const struct tally *tally, size_t first);
