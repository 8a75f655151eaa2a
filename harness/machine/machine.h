/* The recorded machine: its threads, address spaces and objects, at each version still needed. */
#pragma once

#include "machine/cgroups.h"
#include "machine/spaces.h"
#include "machine/threads.h"

struct machine {
	const struct capture *capture;
	struct objects objects;
	struct spaces spaces;
	struct threads threads;
	struct cgroups cgroups;
	u32 kernel_space; /* the latest */
	u64 kernel_maps;
	size_t compacted_size; /* map nodes and processes after the last compaction */
	bool always_compacts;  /* for tests */
};

void machine_create(struct machine *machine, const struct capture *capture,
		    const struct symbol_sources *sources);
void machine_destroy(struct machine *machine);

/* What later maps have left of the one that was hit, or 0 for a gap. Modules do not cut the kernel.
 */
u64 machine_map_size(const struct machine *machine, const struct space_hit *hit);

/* Whether old versions take so much memory that machine_compact() pays. */
bool machine_should_compact(const struct machine *machine);

/* Frees every version of the address spaces but the latest. Spaces get new numbers. */
void machine_compact(struct machine *machine);

/* The kernel as one version of its address space has it. */
struct kernel_view {
	struct machine *machine;
	u32 space;
};

/* The name of the function at an address, which is moved to its start; or NULL. */
const char *kernel_view_function(void *view, u64 *address);
