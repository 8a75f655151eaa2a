/*
 * The perfreplay engine contract. An engine groups rows of 64-bit words by key.
 *
 * A row is its key words, then words to sum, then minimums, then maximums. Rows with equal keys
 * fold into one. Every engine must keep these rules, and `perfreplay check` tests them:
 *
 *  - Keys compare as unsigned numbers, word by word. No key value is reserved.
 *  - Neither the order of rows nor the size of batches changes the result.
 *  - Sums saturate at UINT64_MAX.
 *  - All memory comes from the allocator, and all of it goes back in destroy().
 *  - An engine never prints or exits, and keeps no state outside its tables.
 */
#ifndef PERFREPLAY_ENGINE_H
#define PERFREPLAY_ENGINE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ENGINE_ABI_VERSION 1

/* No row is wider than this. */
#define ENGINE_MAX_WORDS 64

/* What allocate() returns is aligned to this many bytes. */
#define ENGINE_ALIGNMENT 64

enum engine_status {
	ENGINE_OK = 0,
	ENGINE_NO_MEMORY = 1, /* the allocator refused; only destroy() may follow */
	ENGINE_STOPPED = 2,   /* for a sink that wants no more rows */
};

/* How many words of each kind a row has. There is at least one key word. */
struct engine_layout {
	uint32_t keys, sums, minimums, maximums;
};

struct engine_allocator {
	/* Gives `size` bytes, not cleared, or NULL. */
	void *(*allocate)(void *context, size_t size);
	/* Takes back a block, with the size that it was asked for. */
	void (*release)(void *context, void *block, size_t size);
	void *context;
};

/* Takes `count` rows that lie end to end, borrowed for the call. */
typedef enum engine_status engine_sink(void *context, const uint64_t *rows, size_t count);

struct engine {
	uint32_t abi_version; /* ENGINE_ABI_VERSION */
	uint32_t size;	      /* sizeof(struct engine) */
	const char *name;

	/* Gives an empty table, or NULL without memory. Both arguments outlive the table. */
	void *(*create)(const struct engine_layout *layout,
			const struct engine_allocator *allocator);

	/* Folds rows into the table. `count` may be any number, 0 included. */
	engine_sink *add;

	/*
	 * Gives each key's row to the sink once, ascending, in batches of any size. If the sink
	 * returns anything but ENGINE_OK, stops and returns that. Only destroy() may follow.
	 * With another table's add() as the sink, this is a merge.
	 */
	enum engine_status (*drain)(void *table, engine_sink *sink, void *context);

	void (*destroy)(void *table);
};

/* A plugin is a shared object that exports this one function. */
__attribute__((visibility("default"))) const struct engine *perfreplay_engine(void);

static inline uint32_t engine_row_words(const struct engine_layout *layout)
{
	return layout->keys + layout->sums + layout->minimums + layout->maximums;
}

/* Below, at or above zero, as the key of row `a` is below, equal to or above that of row `b`. */
static inline int engine_compare(const uint64_t *a, const uint64_t *b, uint32_t keys)
{
	for (uint32_t i = 0; i < keys; i++)
		if (a[i] != b[i])
			return a[i] < b[i] ? -1 : 1;
	return 0;
}

/* Folds `row` into a row with the same key. */
static inline void engine_fold(const struct engine_layout *layout, uint64_t *into,
			       const uint64_t *row)
{
	uint32_t i = layout->keys, end;

	for (end = i + layout->sums; i < end; i++)
		into[i] = into[i] + row[i] < row[i] ? UINT64_MAX : into[i] + row[i];
	for (end += layout->minimums; i < end; i++)
		into[i] = row[i] < into[i] ? row[i] : into[i];
	for (end += layout->maximums; i < end; i++)
		into[i] = row[i] > into[i] ? row[i] : into[i];
}

#ifdef __cplusplus
}
#endif

#endif
