#include "format/cpu_topology.h"

static void read_lists(struct cpu_lists *lists, struct cursor *cursor)
{
	for (u32 count = cursor_u32(cursor); count && cursor_left(cursor); count--)
		vector_push(lists, feature_string(cursor));
}

void cpu_topology_read(struct cpu_topology *topology, const struct capture *capture)
{
	struct cursor cursor = capture_feature(capture, FEATURE_CPU_TOPOLOGY);

	*topology = (struct cpu_topology){ 0 };
	read_lists(&topology->sockets, &cursor);
	read_lists(&topology->threads, &cursor);
	for (u32 cpu = 0; cpu < capture->cpus_present && cursor_left(&cursor); cpu++) {
		s32 core = (s32)cursor_u32(&cursor);

		vector_push(&topology->places, { core, 0, (s32)cursor_u32(&cursor) });
	}
	read_lists(&topology->dies, &cursor);
	vector_each(place, &topology->places)
		place->die = (s32)cursor_u32(&cursor);
}

void cpu_topology_destroy(struct cpu_topology *topology)
{
	vector_destroy(&topology->sockets);
	vector_destroy(&topology->dies);
	vector_destroy(&topology->threads);
	vector_destroy(&topology->places);
}
