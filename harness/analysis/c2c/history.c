#include "analysis/c2c/history.h"

#define ODD_MULTIPLIER UINT64_C(0xf1357aea2e62a9c5)

void c2c_history_create(struct c2c_history *history, const struct c2c_plan *plan)
{
	*history = (struct c2c_history){ plan };
	hash_index_prepare(&history->line_index);
	hash_index_prepare(&history->group_index);
}

void c2c_history_destroy(struct c2c_history *history)
{
	vector_destroy(&history->lines);
	vector_destroy(&history->groups);
	vector_destroy(&history->physical);
	hash_index_destroy(&history->line_index);
	hash_index_destroy(&history->group_index);
}

/* The key is whole words, without padding. */
static inline u32 hash_key(const void *key, size_t size)
{
	u64 hash = 0;

#pragma GCC unroll 8
	for (size_t at = 0; at < size; at += sizeof(u64))
		hash = (hash ^ hash >> 32) * ODD_MULTIPLIER + load_u64((const u8 *)key + at, false);
	return hash_word(hash) >> 32;
}

/*
 * The slot of the item that starts with `key`, or the free slot for a new one. An interner would
 * keep a second copy of each key, at two more cache misses for each sample.
 */
static inline struct hash_slot *find_slot(const struct hash_index *index, u32 hash, const void *key,
					  size_t key_size, const void *items, size_t item_size)
{
	struct hash_slot *slot = hash_index_first(index, hash);

	while (slot->number &&
	       memcmp((const u8 *)items + (slot->number - 1) * item_size, key, key_size) != 0)
		slot = hash_index_next(index, slot);
	return slot;
}

#define FIND_SLOT(index, hash, key, vector) \
	find_slot(index, hash, key, sizeof(*(key)), (vector)->items, sizeof(*(vector)->items))

static u32 find_or_add_line(struct c2c_history *history, const struct access *access)
{
	u64 offset_mask = history->plan->offset_mask;
	struct data_address line = line_of(access->key.data, offset_mask);
	u32 hash = hash_key(&line, sizeof(line));
	struct hash_slot *slot = FIND_SLOT(&history->line_index, hash, &line, &history->lines);

	if (slot->number)
		return slot->number - 1;
	vector_push(&history->lines, { line, access->address & ~offset_mask });
	hash_index_fill(&history->line_index, slot, hash, history->lines.count);
	return history->lines.count - 1;
}

NEVER_INLINE u32 find_or_add_group(struct c2c_history *history, const struct access *access,
				   u32 hash)
{
	struct hash_slot *slot =
		FIND_SLOT(&history->group_index, hash, &access->key, &history->groups);

	if (slot->number)
		return slot->number - 1;
	vector_push(&history->groups,
		    { access->key, find_or_add_line(history, access), access->thread });
	hash_index_fill(&history->group_index, slot, hash, history->groups.count);
	return history->groups.count - 1;
}

static bool count_change(struct physical_changes *changes, u64 physical)
{
	bool changed = physical != changes->last;

	*changes = (struct physical_changes){ physical, changes->count + changed };
	return changed;
}

static bool add_physical(struct c2c_history *history, u32 group, u64 physical)
{
	if (node_ranges_find(&history->plan->topology.memory, physical) == NO_NODE)
		return false;
	while (history->physical.count <= group)
		vector_push(&history->physical, { 0 });
	count_change(&history->lines.items[history->groups.items[group].line].physical, physical);
	return count_change(&history->physical.items[group], physical);
}

static inline void add_latency(struct c2c_history *history, struct group_history *group,
			       const struct access *access)
{
	/* Stores update a dummy accumulator, to keep this free of branches. */
	struct latencies *const choices[] = { &group->latencies, &history->dummy };
	struct latencies *latencies = choices[access->latency / LATENCY_COUNT];
	size_t which = access->latency % LATENCY_COUNT;

	latencies->counts[which] += latencies->counts[which] < UINT32_MAX;
	latencies->means[which] +=
		((double)access->weight - latencies->means[which]) / latencies->counts[which];
}

/* The first group with this hash, counted from 1, or 0. It is prefetched. */
static inline u32 guess_group(const struct c2c_history *history, u32 hash)
{
	u32 number = hash_index_first(&history->group_index, hash)->number;

	if (!number)
		return 0;

	const struct group_history *group = &history->groups.items[number - 1];

	prefetch(group);
	prefetch(&group->latencies);
	prefetch(&group->latencies.counts[LATENCY_COUNT - 1]);
	if (number <= history->physical.count)
		prefetch(&history->physical.items[number - 1]);
	return number;
}

/* In three passes, so that the cache misses of the batch overlap. */
void c2c_history_add(struct c2c_history *history, const struct access *accesses, size_t count,
		     bool *moved)
{
	u32 hashes[HISTORY_BATCH], guesses[HISTORY_BATCH];

	for (size_t i = 0; i < count; i++) {
		hashes[i] = hash_key(&accesses[i].key, sizeof(accesses[i].key));
		hash_index_prefetch(&history->group_index, hashes[i]);
	}
	for (size_t i = 0; i < count; i++)
		guesses[i] = guess_group(history, hashes[i]);
	for (size_t i = 0; i < count; i++) {
		const struct access *access = &accesses[i];
		u32 number = guesses[i] - 1;

		if (unlikely(!guesses[i] || memcmp(&history->groups.items[number].key, &access->key,
						   sizeof(access->key)) != 0))
			number = find_or_add_group(history, access, hashes[i]);
		history->groups.items[number].code = access->code;
		add_latency(history, &history->groups.items[number], access);
		moved[i] = access->physical && add_physical(history, number, access->physical);
	}
}

const struct group_history *c2c_history_find(const struct c2c_history *history,
					     const struct group_key *key)
{
	u32 number =
		FIND_SLOT(&history->group_index, hash_key(key, sizeof(*key)), key, &history->groups)
			->number;

	return number ? &history->groups.items[number - 1] : NULL;
}

u64 c2c_history_physical_changes(const struct c2c_history *history,
				 const struct group_history *group)
{
	size_t number = group - history->groups.items;

	return number < history->physical.count ? history->physical.items[number].count : 0;
}
