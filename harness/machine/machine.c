#include "machine/machine.h"

#define LEAST_NODES_TO_COMPACT 65536
#define GROWTH_BETWEEN_COMPACTIONS 3

void machine_create(struct machine *machine, const struct capture *capture,
		    const struct symbol_sources *sources)
{
	*machine = (struct machine){ capture };
	objects_create(&machine->objects, capture, sources);
	spaces_create(&machine->spaces);
	threads_create(&machine->threads);
}

void machine_destroy(struct machine *machine)
{
	if (!machine->capture)
		return;
	threads_destroy(&machine->threads);
	cgroups_destroy(&machine->cgroups);
	spaces_destroy(&machine->spaces);
	objects_destroy(&machine->objects);
}

bool machine_should_compact(const struct machine *machine)
{
	return machine->always_compacts ||
	       machine->spaces.nodes.count >
		       MAX(LEAST_NODES_TO_COMPACT,
			   GROWTH_BETWEEN_COMPACTIONS * machine->compacted_size);
}

void machine_compact(struct machine *machine)
{
	struct spaces *spaces = &machine->spaces;
	CLEANUP(vector_destroy) struct map_nodes old = spaces_begin_compaction(spaces);

	machine->kernel_space = spaces_keep(spaces, &old, machine->kernel_space);
	vector_each(history, &machine->threads.processes) {
		if (!history->count)
			continue;
		history->items[0] = *vector_last(history);
		history->items[0].value = spaces_keep(spaces, &old, history->items[0].value);
		history->count = 1;
	}
	machine->compacted_size = spaces->nodes.count + machine->threads.processes.count;
}

const char *kernel_view_function(void *view, u64 *address)
{
	const struct kernel_view *kernel = view;
	struct objects *objects = &kernel->machine->objects;
	struct space_hit hit;

	spaces_search(&kernel->machine->spaces, kernel->space, *address, &hit);
	struct location location = objects_settle(
		objects, MODE_KERNEL, (struct location){ hit.object, *address - hit.bias });
	u32 symbol = objects_symbol(objects, location);
	if (!symbol)
		return NULL;
	*address = objects_symbol_extent(objects, location.object, symbol).start + hit.bias;
	return objects_symbol_name(objects, location.object, symbol);
}

u64 machine_map_size(const struct machine *machine, const struct space_hit *hit)
{
	if (!hit->map)
		return 0;
	return hit->object == machine->objects.kernel ? spaces_map(&machine->spaces, hit->map)->size
						      : hit->last - hit->first + 1;
}
