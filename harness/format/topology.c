#include "format/topology.h"

#include <ctype.h>

#define MEMORY_TOPOLOGY_VERSION 1
#define CACHE_VERSION 1
#define SMALLEST_LINE_BYTES 8
#define LARGEST_LINE_BYTES 4096
#define WORD_BITS 64

static void add_range(struct node_ranges *ranges, struct node_range range)
{
	size_t count = ranges->count;

	if (count && ranges->items[count - 1].node == range.node &&
	    ranges->items[count - 1].last + 1 == range.first)
		ranges->items[count - 1].last = range.last;
	else
		vector_push(ranges, range);
}

/* A list such as "0-3,8". A node that has only memory has an empty one. */
static bool add_cpus(struct node_ranges *ranges, struct span list, u32 node)
{
	AUTO_FREE char *text = memory_require(strndup((const char *)list.bytes, list.size));
	char *at = text;

	while (isdigit((u8)*at) && ranges->count <= TOPOLOGY_RANGE_LIMIT) {
		u64 first = strtoull(at, &at, 10);
		u64 last = *at == '-' ? strtoull(at + 1, &at, 10) : first;

		if (last < first)
			return false;
		add_range(ranges, (struct node_range){ first, last, node });
		at += *at == ',';
	}
	return !*at || *at == '\n';
}

static bool read_cpus(struct cursor *cursor, struct topology *topology)
{
	for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--) {
		u32 node = cursor_u32(cursor);

		cursor_take(cursor, 2, sizeof(u64)); /* total and free memory */
		if (node >= TOPOLOGY_NODE_LIMIT ||
		    !add_cpus(&topology->cpus, feature_string(cursor), node))
			return false;
		topology->nodes[node / WORD_BITS] |= BIT(node % WORD_BITS);
		topology->node_end = MAX(topology->node_end, node + 1);
	}
	return true;
}

static void add_blocks(struct cursor *cursor, struct node_ranges *ranges, u32 node, u64 block_size)
{
	u64 bit_count = cursor_u64(cursor);

	for (u64 base = 0; base < bit_count && !cursor->failed; base += WORD_BITS) {
		u64 word = cursor_u64(cursor);

		for (; word && ranges->count <= TOPOLOGY_RANGE_LIMIT; word &= word - 1) {
			u64 first = (base + __builtin_ctzll(word)) * block_size;

			add_range(ranges,
				  (struct node_range){ first, first + block_size - 1, node });
		}
	}
}

static bool read_memory(struct cursor *cursor, struct topology *topology)
{
	u64 version = cursor_u64(cursor), block_size = cursor_u64(cursor);

	if (version != MEMORY_TOPOLOGY_VERSION || !block_size)
		return true;
	for (u64 left = cursor_u64(cursor); left && !cursor->failed; left--) {
		u64 node = cursor_u64(cursor);

		cursor_u64(cursor); /* repeats the size of the bitmap */
		if (node >= TOPOLOGY_NODE_LIMIT)
			return false;
		add_blocks(cursor, &topology->memory, node, block_size);
	}
	return true;
}

static int compare_ranges(const void *left, const void *right)
{
	const struct node_range *a = left, *b = right;

	return COMPARE(a->first, b->first) ?: COMPARE(a->node, b->node);
}

static struct error *read_ranges(const struct capture *capture, enum feature feature,
				 struct topology *topology)
{
	bool of_cpus = feature == FEATURE_NUMA_TOPOLOGY;
	struct node_ranges *ranges = of_cpus ? &topology->cpus : &topology->memory;
	struct cursor cursor = capture_feature(capture, feature);

	if (!cursor_left(&cursor))
		return NULL;
	bool valid = of_cpus ? read_cpus(&cursor, topology) : read_memory(&cursor, topology);
	u64 offset = capture->features[feature].offset + cursor.position;

	if (ranges->count > TOPOLOGY_RANGE_LIMIT)
		return error_at_offset(ERROR_LIMIT, capture->path, offset,
				       "the %s feature has more than %d ranges",
				       feature_name(feature), TOPOLOGY_RANGE_LIMIT);
	if (!valid || cursor.failed)
		return error_at_offset(ERROR_INPUT, capture->path, offset, "the %s feature %s",
				       feature_name(feature),
				       cursor.failed ? "is cut short" : "has a malformed node");
	vector_sort(ranges, compare_ranges);
	return NULL;
}

static bool is_line_size(u32 size)
{
	return size >= SMALLEST_LINE_BYTES && size <= LARGEST_LINE_BYTES && powerof2(size);
}

/* Captures without CLN_SIZE give the line size in their description of the first cache. */
static u32 read_line_size(const struct capture *capture)
{
	struct cursor stated = capture_feature(capture, FEATURE_CLN_SIZE);
	struct cursor caches = capture_feature(capture, FEATURE_CACHE);
	u32 size = cursor_u32(&stated);

	if (!is_line_size(size) && cursor_u32(&caches) == CACHE_VERSION && cursor_u32(&caches)) {
		cursor_u32(&caches); /* its level */
		size = cursor_u32(&caches);
	}
	return is_line_size(size) ? size : DEFAULT_CACHE_LINE_BYTES;
}

struct error *topology_read(struct topology *topology, const struct capture *capture)
{
	*topology = (struct topology){ .line_size = read_line_size(capture) };
	TRY(read_ranges(capture, FEATURE_NUMA_TOPOLOGY, topology));
	return read_ranges(capture, FEATURE_MEM_TOPOLOGY, topology);
}

void topology_destroy(struct topology *topology)
{
	vector_destroy(&topology->cpus);
	vector_destroy(&topology->memory);
}

u32 node_ranges_find(const struct node_ranges *ranges, u64 number)
{
	const struct node_range *range = ranges->items;

	if (!ranges->count)
		return NO_NODE;
	for (size_t count = ranges->count; count > 1; count -= count / 2)
		range += range[count / 2].first <= number ? count / 2 : 0;
	return number >= range->first && number <= range->last ? range->node : NO_NODE;
}
