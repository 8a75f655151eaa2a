#include "analysis/report/event_labels.h"

#include "base/interner.h"

const char **event_labels(const struct capture *capture, struct arena *arena)
{
	CLEANUP(interner_destroy) struct interner names = { 0 };
	const char **labels = arena_allocate(arena, capture->events.count, sizeof(*labels));
	AUTO_FREE u32 *uses = memory_allocate(capture->events.count + 1, sizeof(*uses));

	vector_each(event, &capture->events) {
		const char *name = (*event)->name;
		u32 use = ++uses[interner_add_text(&names, name)];

		labels[(*event)->index] = use > 1 ? arena_format(arena, "%s#%u", name, use)
						  : arena_copy_text(arena, name);
	}
	return labels;
}
