/*
 * Open addressing. The rows lie in a pool in the order of their arrival, which keeps hot keys
 * together and lets the table grow without moving them. A bucket is one cache line: a byte of hash
 * for each of twelve rows, all compared at once, and their handles.
 *
 * A batch is taken in stages, so that the cache misses of its rows overlap.
 */
#include <string.h>
#if defined(__SSE2__) && !defined(HASH_PORTABLE)
#include <emmintrin.h>
#define HASH_SSE2
#endif

#include "radix.h"

enum {
	BUCKET_SLOTS = 12,
	TAG_BITS = 8,
	BUCKET_LOAD = 8, /* the mean number of rows in a bucket at which the table grows */
	FIRST_BUCKET_BITS = 1,
	SMALL_BUCKET_BITS = 10, /* a smaller table is kept half as full, and is not prefetched */
	BATCH_ROWS = 64,
};

struct bucket {
	uint8_t tags[BUCKET_SLOTS];
	uint32_t count;
	uint32_t handles[BUCKET_SLOTS]; /* 0 if free, which is a valid row to guess */
};

_Static_assert(sizeof(struct bucket) == ENGINE_ALIGNMENT, "a bucket is a cache line");

struct hash {
	struct engine_layout layout;
	struct pool rows;
	struct bucket *buckets;
	uint32_t bits; /* there are 2^bits buckets */
};

/* Multiplying never moves a high bit down, so the hash is rotated between the words of a key. */
#define HALF 32
#define THIRD 21
#define MULTIPLIER UINT64_C(0xf1357aea2e62a9c5)
#define OTHER_MULTIPLIER UINT64_C(0x9e3779b97f4a7c15)

/*
 * Gives the bucket's number, with the tag in the low byte. Both come from the top bits of the
 * product, which depend on every bit of the key.
 */
ALWAYS_INLINE uint64_t hash_key(const struct hash *table, const uint64_t *key, uint32_t keys)
{
	uint64_t hash = key[0] * MULTIPLIER;

	/* Two words a step halve the chain of multiplications that the lookup waits for. */
#pragma GCC unroll 4
	for (uint32_t i = 1; i + 1 < keys; i += 2)
		hash = (rotate_left(rotate_left(hash, THIRD) + key[i] * OTHER_MULTIPLIER, THIRD) +
			key[i + 1]) *
		       MULTIPLIER;
	if (keys % 2 == 0)
		hash = (rotate_left(hash, HALF) + key[keys - 1]) * MULTIPLIER;
	return hash >> (64 - TAG_BITS - table->bits);
}

/* A bit for each slot that has the tag. The bits above those mean nothing. */
#ifdef HASH_SSE2
ALWAYS_INLINE uint32_t bucket_match(const struct bucket *bucket, uint8_t tag)
{
	__m128i tags = _mm_load_si128((const __m128i *)bucket);
	__m128i wanted = _mm_set1_epi32((int)(tag * 0x01010101u));

	return _mm_movemask_epi8(_mm_cmpeq_epi8(tags, wanted));
}
#else
ALWAYS_INLINE uint32_t match_eight(const void *tags, uint8_t tag)
{
	const uint64_t ones = UINT64_C(0x0101010101010101), low_bits = 0x7f * ones;
	const uint64_t gather = UINT64_C(0x0102040810204080); /* bit 8n goes to bit 56 + n */
	uint64_t word;

	memcpy(&word, tags, sizeof(word));
	if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
		word = __builtin_bswap64(word);
	word ^= tag * ones;
	return (~(((word & low_bits) + low_bits) | word) >> 7 & ones) * gather >> 56;
}

ALWAYS_INLINE uint32_t bucket_match(const struct bucket *bucket, uint8_t tag)
{
	return match_eight(bucket->tags, tag) | match_eight(bucket->tags + 4, tag) << 4;
}
#endif

ALWAYS_INLINE struct bucket *home_bucket(const struct hash *table, uint64_t hash)
{
	return &table->buckets[hash >> TAG_BITS];
}

ALWAYS_INLINE struct bucket *next_bucket(const struct hash *table, const struct bucket *bucket)
{
	return &table->buckets[(bucket - table->buckets + 1) & (((size_t)1 << table->bits) - 1)];
}

/* The row that most likely has this hash, or an arbitrary row. The table must not be empty. */
ALWAYS_INLINE uint64_t *guess_row(const struct hash *table, uint64_t hash)
{
	const struct bucket *bucket = home_bucket(table, hash);
	uint32_t matches = bucket_match(bucket, (uint8_t)hash) | 1u << (BUCKET_SLOTS - 1);

	return pool_item(&table->rows, bucket->handles[(uint32_t)__builtin_ctz(matches)]);
}

ALWAYS_INLINE void place(const struct hash *table, uint64_t hash, uint32_t handle)
{
	struct bucket *bucket = home_bucket(table, hash);

	while (bucket->count == BUCKET_SLOTS)
		bucket = next_bucket(table, bucket);

	uint32_t slot = bucket->count++;

	bucket->handles[slot] = handle;
	bucket->tags[slot] = (uint8_t)hash;
}

ALWAYS_INLINE void hash_batch(const struct hash *table, const uint64_t *rows, size_t count,
			      uint64_t *restrict hashes, struct engine_layout layout)
{
	for (size_t i = 0; i < count; i++, rows += engine_row_words(&layout)) {
		hashes[i] = hash_key(table, rows, layout.keys);
		__builtin_prefetch(home_bucket(table, hashes[i]));
	}
}

static size_t batch_size(size_t left)
{
	return left < BATCH_ROWS ? left : BATCH_ROWS;
}

ALWAYS_INLINE void place_run(const struct hash *table, struct pool_run run,
			     struct engine_layout layout)
{
	uint32_t width = engine_row_words(&layout);
	uint64_t hashes[BATCH_ROWS];

	for (size_t done = 0; done < run.count; done += BATCH_ROWS) {
		size_t count = batch_size(run.count - done);

		hash_batch(table, run.items + done * width, count, hashes, layout);
		for (size_t i = 0; i < count; i++)
			place(table, hashes[i], run.first + (done + i) * width);
	}
}

static void release_buckets(struct hash *table)
{
	engine_release(table->rows.allocator, table->buckets, sizeof(struct bucket) << table->bits);
	table->buckets = NULL;
}

/* The buckets are made again from the rows, so the old and the new are never held together. */
static bool resize(struct hash *table, uint32_t bits)
{
	release_buckets(table);
	table->bits = bits;
	table->buckets = engine_allocate(table->rows.allocator, sizeof(struct bucket) << bits);
	if (!table->buckets)
		return false;
	memset(table->buckets, 0, sizeof(struct bucket) << bits);

	const struct hash copy = *table; /* which the stores cannot alias */

	for (uint32_t chunk = 0; chunk < copy.rows.used_chunks; chunk++)
		SPECIALISED(copy.layout, place_run, &copy, pool_run(&table->rows, chunk));
	return true;
}

/* False without memory. */
ALWAYS_INLINE bool insert(struct hash *table, const uint64_t *row, uint64_t hash, uint32_t width)
{
	size_t load = table->bits < SMALL_BUCKET_BITS ? BUCKET_LOAD / 2 : BUCKET_LOAD;
	uint32_t handle;
	uint64_t *copy = pool_add(&table->rows, &handle);

	if (!copy)
		return false;
	row_copy(copy, row, width);
	place(table, hash, handle);
	return table->rows.count < load << table->bits || resize(table, table->bits + 1);
}

/* The whole search, for a row whose guess was wrong. */
ALWAYS_INLINE bool fold_or_insert(struct hash *table, const uint64_t *row,
				  struct engine_layout layout)
{
	uint64_t hash = hash_key(table, row, layout.keys);

	for (const struct bucket *bucket = home_bucket(table, hash);;
	     bucket = next_bucket(table, bucket)) {
		uint32_t used = (1u << bucket->count) - 1;

		for (uint32_t left = bucket_match(bucket, (uint8_t)hash) & used; left;
		     left &= left - 1) {
			uint64_t *held =
				pool_item(&table->rows, bucket->handles[__builtin_ctz(left)]);

			if (key_equal(held, row, layout.keys)) {
				engine_fold(&layout, held, row);
				return true;
			}
		}
		if (bucket->count < BUCKET_SLOTS)
			return insert(table, row, hash, engine_row_words(&layout));
	}
}

ALWAYS_INLINE void guess_batch(const struct hash *table, const uint64_t *rows, size_t count,
			       uint64_t **restrict guesses, struct engine_layout layout)
{
	uint32_t width = engine_row_words(&layout);
	uint64_t hashes[BATCH_ROWS];

	if (table->bits < SMALL_BUCKET_BITS) {
		for (size_t i = 0; i < count; i++)
			guesses[i] =
				guess_row(table, hash_key(table, rows + i * width, layout.keys));
		return;
	}
	hash_batch(table, rows, count, hashes, layout);
	for (size_t i = 0; i < count; i++) {
		guesses[i] = guess_row(table, hashes[i]);
		row_prefetch(guesses[i], width);
	}
}

ALWAYS_INLINE bool add_batch(struct hash *table, const uint64_t *row, size_t count,
			     struct engine_layout layout)
{
	uint32_t width = engine_row_words(&layout);
	uint64_t *guesses[BATCH_ROWS];

	guess_batch(table, row, count, guesses, layout);
	for (size_t i = 0; i < count; i++, row += width) {
		/* Prefetches the next batch's input, or guess_batch() would stall on reading it. */
		__builtin_prefetch((void *)((uintptr_t)row + BATCH_ROWS * width * sizeof(*row)));
		if (__builtin_expect(key_equal(guesses[i], row, layout.keys), 1))
			engine_fold(&layout, guesses[i], row);
		else if (!fold_or_insert(table, row, layout))
			return false;
	}
	return true;
}

static enum engine_status hash_add(void *opaque, const uint64_t *rows, size_t count)
{
	struct hash *table = opaque;
	uint32_t width = table->rows.width;
	size_t done = count && !table->rows.count;

	if (done && !insert(table, rows, hash_key(table, rows, table->layout.keys), width))
		return ENGINE_NO_MEMORY;
	for (; done < count; done += BATCH_ROWS)
		if (!SPECIALISED(table->layout, add_batch, table, rows + done * width,
				 batch_size(count - done)))
			return ENGINE_NO_MEMORY;
	return ENGINE_OK;
}

static enum engine_status hash_drain(void *opaque, engine_sink *sink, void *context)
{
	struct hash *table = opaque;

	release_buckets(table);
	return radix_drain(&table->rows, &table->layout, sink, context);
}

static void hash_destroy(void *opaque)
{
	struct hash *table = opaque;

	release_buckets(table);
	pool_destroy(&table->rows);
	engine_release(table->rows.allocator, table, sizeof(*table));
}

static void *hash_create(const struct engine_layout *layout,
			 const struct engine_allocator *allocator)
{
	struct hash *table = engine_allocate(allocator, sizeof(*table));

	if (!table)
		return NULL;
	*table = (struct hash){ *layout, pool_create(allocator, engine_row_words(layout)) };
	if (resize(table, FIRST_BUCKET_BITS))
		return table;
	hash_destroy(table);
	return NULL;
}

const struct engine engine_hash = {
	.abi_version = ENGINE_ABI_VERSION,
	.size = sizeof(struct engine),
	.name = "hash",
	.create = hash_create,
	.add = hash_add,
	.drain = hash_drain,
	.destroy = hash_destroy,
};
