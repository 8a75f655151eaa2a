/* The hash engine with one fault, which -DFAULT='"name"' chooses. See make/plugins.mk. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "builtin.h"

#ifndef FAULT
#define FAULT "none"
#endif

#define HAS_FAULT(name) (!strcmp(FAULT, name))

enum {
	TAIL_STEP = 4, /* as if the loop were unrolled, and its remainder forgotten */
};

struct faulty {
	struct engine_layout layout;
	const struct engine_allocator *allocator;
	void *table;
	engine_sink *sink;
	void *context;
	size_t drained;
	uint64_t first[ENGINE_MAX_WORDS];
};

static void *faulty_create(const struct engine_layout *layout,
			   const struct engine_allocator *allocator)
{
	struct faulty *faulty = engine_allocate(allocator, sizeof(*faulty));

	if (HAS_FAULT("chatters"))
		fputs("a new table\n", stderr);
	if (!faulty)
		return NULL;
	*faulty = (struct faulty){ *layout, allocator };
	/* perf's weight bug: the last word of the key is summed. */
	if (HAS_FAULT("folds-key") && layout->keys > 1) {
		faulty->layout.keys--;
		faulty->layout.sums++;
	}
	faulty->table = engine_hash.create(&faulty->layout, allocator);
	if (faulty->table)
		return faulty;
	engine_release(allocator, faulty, sizeof(*faulty));
	return NULL;
}

static enum engine_status faulty_add(void *opaque, const uint64_t *rows, size_t count)
{
	struct faulty *faulty = opaque;

	if (HAS_FAULT("crashes")) {
		signal(SIGSEGV, SIG_DFL);
		raise(SIGSEGV);
	}
	while (HAS_FAULT("hangs"))
		pause();
	if (HAS_FAULT("drops-tail"))
		count -= count % TAIL_STEP;

	return engine_hash.add(faulty->table, rows, count);
}

static enum engine_status pass_on(void *opaque, const uint64_t *row, size_t count)
{
	struct faulty *faulty = opaque;
	uint32_t width = engine_row_words(&faulty->layout);
	enum engine_status status = ENGINE_OK;

	for (; count && status == ENGINE_OK; count--, row += width) {
		if (!faulty->drained++) {
			row_copy(faulty->first, row, width);
			if (HAS_FAULT("drops-row") || HAS_FAULT("misorders"))
				continue;
			if (HAS_FAULT("repeats-key"))
				faulty->sink(faulty->context, row, 1);
		}
		status = faulty->sink(faulty->context, row, 1);
		if (HAS_FAULT("ignores-sink") && status != ENGINE_OK && count > 1)
			status = ENGINE_OK;
	}
	return status;
}

static enum engine_status faulty_drain(void *opaque, engine_sink *sink, void *context)
{
	struct faulty *faulty = opaque;

	faulty->sink = sink;
	faulty->context = context;

	enum engine_status status = engine_hash.drain(faulty->table, pass_on, faulty);

	if (HAS_FAULT("misorders") && faulty->drained && status == ENGINE_OK)
		return sink(context, faulty->first, 1);
	return status;
}

static void faulty_destroy(void *opaque)
{
	struct faulty *faulty = opaque;

	engine_hash.destroy(faulty->table);
	engine_release(faulty->allocator, faulty, sizeof(*faulty) - HAS_FAULT("wrong-size"));
}

const struct engine *perfreplay_engine(void)
{
	static struct engine engine = {
		.size = sizeof(struct engine),
		.name = FAULT,
		.create = faulty_create,
		.add = faulty_add,
		.destroy = faulty_destroy,
	};

	engine.abi_version = ENGINE_ABI_VERSION + HAS_FAULT("wrong-abi");
	engine.drain = HAS_FAULT("incomplete") ? NULL : faulty_drain;
	return &engine;
}
