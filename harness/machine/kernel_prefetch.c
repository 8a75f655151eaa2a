#include "machine/kernel_prefetch.h"

#include "base/task.h"

struct kernel_prefetch {
	struct task task;
	struct symbol_sources sources;
	struct kernel_identity identity;
	struct notes notes;
	struct kernel_symbols *symbols;
};

static void load_ahead(void *context)
{
	struct kernel_prefetch *prefetch = context;

	prefetch->symbols = symbols_load_kernel(&prefetch->sources, &prefetch->identity);
}

struct kernel_prefetch *kernel_prefetch_start(struct symbol_sources sources,
					      struct kernel_identity identity)
{
	struct kernel_prefetch *prefetch = memory_allocate(1, sizeof(*prefetch));

	*prefetch = (struct kernel_prefetch){ .sources = sources, .identity = identity };
	prefetch->sources.notes = &prefetch->notes;
	prefetch->sources.recorded_on = &prefetch->identity;
	task_start(&prefetch->task, load_ahead, prefetch);
	return prefetch;
}

/* Texts are the capture's or the machine's, so a new one has a new address. */
static bool is_same_kernel(const struct kernel_identity *a, const struct kernel_identity *b)
{
	return !memcmp(&a->build_id, &b->build_id, sizeof(a->build_id)) && a->path == b->path &&
	       a->release == b->release && a->host == b->host && a->arch == b->arch &&
	       a->anchor == b->anchor && a->anchor_address == b->anchor_address;
}

struct kernel_symbols *kernel_prefetch_load(struct kernel_prefetch *prefetch,
					    const struct symbol_sources *sources,
					    const struct kernel_identity *identity)
{
	if (!prefetch || !is_same_kernel(&prefetch->identity, identity))
		return symbols_load_kernel(sources, identity);
	task_wait(&prefetch->task);
	for (size_t i = 0; i < notes_count(&prefetch->notes); i++)
		notes_add(sources->notes, "%s", notes_text(&prefetch->notes, i));
	return TAKE(prefetch->symbols);
}

void kernel_prefetch_destroy(struct kernel_prefetch *prefetch)
{
	if (!prefetch)
		return;
	task_wait(&prefetch->task);
	if (prefetch->symbols)
		kernel_symbols_destroy(prefetch->symbols);
	notes_destroy(&prefetch->notes);
	free(prefetch);
}
