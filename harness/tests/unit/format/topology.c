#include "format/topology.h"

#include "tests/support/test.h"

#define GIVE(capture, feature, array) \
	((capture)->features[feature].span = (struct span){ (const u8 *)&(array), sizeof(array) })

struct __attribute__((packed)) numa {
	u32 count;
	struct __attribute__((packed)) {
		u32 number;
		u64 total, free;
		u32 length;
		char cpus[12];
	} nodes[3];
};

static struct error *read_only(const struct capture *capture)
{
	CLEANUP(topology_destroy) struct topology topology = { 0 };

	return topology_read(&topology, capture);
}

TEST(cpus_and_memory_are_found_in_their_nodes)
{
	struct numa numa = {
		3, { { 8, 0, 0, 12, "2-3,7" }, { 0, 0, 0, 12, "0-1\n" }, { 9, 0, 0, 12, "" } }
	};
	u64 memory[] = {
		1, 0x1000, 2, /* node 8 */ 8, 65, 65, BIT(63), 1, /* node 0 */ 0, 3, 3, 5
	};
	struct capture capture = { .path = "x" };
	CLEANUP(topology_destroy) struct topology topology = { 0 };

	GIVE(&capture, FEATURE_NUMA_TOPOLOGY, numa);
	GIVE(&capture, FEATURE_MEM_TOPOLOGY, memory);
	assert_ok(topology_read(&topology, &capture));
	assert_int_equal(node_ranges_find(&topology.cpus, 1), 0);
	assert_int_equal(node_ranges_find(&topology.cpus, 4), NO_NODE);
	assert_int_equal(node_ranges_find(&topology.cpus, 7), 8);
	assert_true(topology_has_node(&topology, 9) && !topology_has_node(&topology, 1));
	assert_int_equal(topology.memory.count, 3);
	assert_int_equal(node_ranges_find(&topology.memory, 0xfff), 0);
	assert_int_equal(node_ranges_find(&topology.memory, 0x1000), NO_NODE);
	assert_int_equal(node_ranges_find(&topology.memory, 0x40fff), 8);
	assert_int_equal(node_ranges_find(&topology.memory, 0x41000), NO_NODE);
}

TEST(the_line_size_is_stated_or_that_of_the_first_cache)
{
	u32 caches[] = { 1, 1, 1, 128 }, stated = 256;
	struct capture capture = { .path = "x" };
	struct topology topology;

	assert_ok(topology_read(&topology, &capture));
	assert_int_equal(topology.line_size, 64);
	assert_int_equal(node_ranges_find(&topology.cpus, 0), NO_NODE);
	GIVE(&capture, FEATURE_CACHE, caches);
	GIVE(&capture, FEATURE_CLN_SIZE, stated);
	assert_ok(topology_read(&topology, &capture));
	assert_int_equal(topology.line_size, 256);
	stated = 100;
	assert_ok(topology_read(&topology, &capture));
	assert_int_equal(topology.line_size, 128);
}

TEST(malformed_nodes_are_errors)
{
	struct numa numa = { 1, { { 0, 0, 0, 12, "3-1" } } };
	struct capture capture = { .path = "x" };

	GIVE(&capture, FEATURE_NUMA_TOPOLOGY, numa);
	assert_fails(read_only(&capture), "NUMA_TOPOLOGY feature has a malformed node");
	numa.nodes[0].cpus[0] = 'x';
	assert_fails(read_only(&capture), "malformed node");
	numa = (struct numa){ UINT32_MAX };
	assert_fails(read_only(&capture), "cut short");
}

TEST(memory_past_the_limits_is_refused)
{
	enum {
		HEAD = 6,
		WORDS = TOPOLOGY_RANGE_LIMIT / 32 + 1
	};
	static u64 memory[HEAD + WORDS] = { 1, 0x1000, 1, 0, 0, WORDS * 64 };
	struct capture capture = { .path = "x" };

	memset(memory + HEAD, 0x55, WORDS * sizeof(u64));
	GIVE(&capture, FEATURE_MEM_TOPOLOGY, memory);
	assert_fails(read_only(&capture), "more than");
	memory[3] = TOPOLOGY_NODE_LIMIT;
	assert_fails(read_only(&capture), "malformed node");
	memory[0] = 2; /* a later version is passed over */
	assert_ok(read_only(&capture));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(cpus_and_memory_are_found_in_their_nodes),
		cmocka_unit_test(the_line_size_is_stated_or_that_of_the_first_cache),
		cmocka_unit_test(malformed_nodes_are_errors),
		cmocka_unit_test(memory_past_the_limits_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
