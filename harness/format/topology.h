/* The recording machine's NUMA nodes, their CPUs and memory, and the size of its cache lines. */
#pragma once

#include "format/capture.h"

#define NO_NODE UINT32_MAX
#define TOPOLOGY_NODE_LIMIT 4096
#define TOPOLOGY_RANGE_LIMIT (1 << 20)
#define DEFAULT_CACHE_LINE_BYTES 64

/* Of CPU numbers, or of physical addresses. */
struct node_range {
	u64 first, last;
	u32 node;
};

struct node_ranges VECTOR(struct node_range);

/* All zeros may be destroyed. */
struct topology {
	struct node_ranges cpus, memory;     /* each is empty if its feature is missing */
	u64 nodes[TOPOLOGY_NODE_LIMIT / 64]; /* a bit for each node, with CPUs or without */
	u32 node_end;			     /* one more than the last */
	u32 line_size;			     /* a power of two */
};

struct error *topology_read(struct topology *topology, const struct capture *capture);
void topology_destroy(struct topology *topology);

static inline bool topology_has_node(const struct topology *topology, u32 node)
{
	return topology->nodes[node / 64] & BIT(node % 64);
}

/* The node that has a CPU or a physical address, or NO_NODE. */
u32 node_ranges_find(const struct node_ranges *ranges, u64 number);
