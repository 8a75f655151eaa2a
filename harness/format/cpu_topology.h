/* The recording machine's sockets, dies and cores. */
#pragma once

#include "format/capture.h"

#define NO_SOCKET (-1)

struct cpu_place {
	s32 core, die, socket;
};

struct cpu_lists VECTOR(struct span); /* such as "0-3,8" */

/* Old recorders wrote no places, and no dies. It borrows from the capture. */
struct cpu_topology {
	struct cpu_lists sockets, dies, threads;
	struct VECTOR(struct cpu_place) places; /* by CPU */
};

/* Without the feature it is empty. */
void cpu_topology_read(struct cpu_topology *topology, const struct capture *capture);
void cpu_topology_destroy(struct cpu_topology *topology);

static inline s32 cpu_topology_socket(const struct cpu_topology *topology, u32 cpu)
{
	return cpu < topology->places.count ? topology->places.items[cpu].socket : NO_SOCKET;
}
