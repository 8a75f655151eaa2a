#include "analysis/c2c/accesses.h"

#define BATCH_SAMPLES 128

const struct engine_layout facet_layouts[FACET_COUNT] = {
	[BY_KIND] = { .keys = FACET_FIRST_SUM, .sums = 2 },
	[BY_CPU] = { .keys = FACET_FIRST_SUM, .sums = 2 },
	[BY_MEMORY] = { .keys = FACET_FIRST_SUM },
};

/* Mappings with the same identity hold the same memory, whatever their paths. */
struct identity {
	u64 device, inode, generation;
	u8 build_id[BUILD_ID_BYTES];
	u32 private; /* each process has its own */
};

/* A sample, kept until its group has been fetched from memory. */
struct pending {
	struct group_key key;
	u64 address, physical, period, weight;
	struct location code;
	u32 hash, thread, kind;
	s32 cpu;
	u32 likely_group; /* counted from 1; 0 if none had its hash */
};

struct collector {
	struct accesses *accesses;
	struct replay *replay;
	struct interner object_names;
	struct hash_index groups, lines;
	struct wordmap identity_by_map, name_by_object;
	u32 last_map, last_identity;
	bool last_private;
	struct latencies unread;
	struct pending batch[BATCH_SAMPLES];
	size_t batch_count;
};

static void collector_destroy(struct collector *collector)
{
	interner_destroy(&collector->object_names);
	hash_index_destroy(&collector->groups);
	hash_index_destroy(&collector->lines);
	wordmap_destroy(&collector->identity_by_map);
	wordmap_destroy(&collector->name_by_object);
}

static const struct identity *get_identity(const struct accesses *accesses, u32 number)
{
	return (const void *)interner_span(&accesses->identities, number).bytes;
}

NEVER_INLINE u32 identify(struct collector *collector, u32 map_number)
{
	u32 number = wordmap_get(&collector->identity_by_map, map_number);

	if (likely(number))
		return number;
	const struct map *map = &collector->replay->spaces.maps.items[map_number];
	struct identity identity = { (u64)map->major << 32 | map->minor, map->inode,
				     map->generation };

	if (map->has_build_id)
		memcpy(identity.build_id,
		       objects_get(&collector->replay->objects, map->object)->build_id.bytes,
		       sizeof(identity.build_id));
	identity.private = !map->shared && !identity.device && !map->has_build_id;
	number = interner_add(&collector->accesses->identities, &identity, sizeof(identity));
	wordmap_set(&collector->identity_by_map, map_number, number);
	return number;
}

static inline struct owner find_owner(struct collector *collector,
				      const struct replay_sample *sample, u32 map)
{
	if (map != collector->last_map) {
		collector->last_map = map;
		collector->last_identity = map ? identify(collector, map) : 0;
		collector->last_private =
			map && get_identity(collector->accesses, collector->last_identity)->private;
	}
	return (struct owner){ collector->last_identity, sample->mode,
			       collector->last_private && sample->mode == MODE_USER ? sample->pid
										    : 0 };
}

NEVER_INLINE u32 name_object(struct collector *collector, u32 object)
{
	u32 name = wordmap_get(&collector->name_by_object, object);

	if (name || object == NO_OBJECT)
		return name;
	name = interner_add_text(&collector->object_names,
				 objects_get(&collector->replay->objects, object)->name);
	wordmap_set(&collector->name_by_object, object, name);
	return name;
}

NEVER_INLINE u32 add_kind(struct accesses *accesses, u64 access)
{
	struct counters one = counters_classify(access, accesses->plan->settings->any_level);
	struct access_kind *kind =
		vector_push(&accesses->kinds,
			    (struct access_kind){ access, .latency = counters_latency(&one) });

	for (enum counter i = 0; i < COUNTER_COUNT; i++)
		kind->counts[i] = one.of[i];
	wordmap_set(&accesses->kind_by_access, access, accesses->kinds.count);
	return accesses->kinds.count;
}

static inline u32 find_kind(struct accesses *accesses, u64 access)
{
	return (wordmap_get(&accesses->kind_by_access, access) ?: add_kind(accesses, access)) - 1;
}

u32 accesses_kind(struct accesses *accesses, u64 access)
{
	return find_kind(accesses, access);
}

#define ODD_MULTIPLIER UINT64_C(0xf1357aea2e62a9c5)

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
 * The index of the item that starts with `key`, among `count` that lie `stride` bytes apart. If
 * there is none it gives `count`, where the caller must put one. An interner would do, but for a
 * second copy of each key and two more cache misses for each sample.
 */
static inline size_t find_item(struct hash_index *index, u32 hash, const void *key, size_t size,
			       const void *items, size_t stride, size_t count)
{
	struct hash_slot *slot = hash_index_first(index, hash);

	for (; slot->number; slot = hash_index_next(index, slot))
		if (likely(!memcmp((const u8 *)items + (slot->number - 1) * stride, key, size)))
			return slot->number - 1;
	hash_index_fill(index, slot, hash, count + 1);
	return count;
}

#define FIND_ITEM(index, hash, key, vector) \
	find_item(index, hash, key, sizeof(*(key)), (vector)->items, sizeof(*(vector)->items), \
		  (vector)->count)

static u32 find_line(struct collector *collector, struct place place, u64 address)
{
	struct accesses *accesses = collector->accesses;
	u64 line_mask = ~accesses->plan->offset_mask;

	place.position &= line_mask;
	size_t line = FIND_ITEM(&collector->lines, hash_key(&place, sizeof(place)), &place,
				&accesses->lines);
	if (line == accesses->lines.count)
		vector_push(&accesses->lines, (struct cache_line){ place, address & line_mask });
	return line;
}

NEVER_INLINE u32 search_group(struct collector *collector, const struct pending *sample)
{
	struct accesses *accesses = collector->accesses;
	size_t group = FIND_ITEM(&collector->groups, sample->hash, &sample->key, &accesses->groups);

	if (group == accesses->groups.count)
		vector_push(
			&accesses->groups,
			(struct group){ sample->key,
					find_line(collector, sample->key.place, sample->address),
					sample->thread, sample->code });
	return group;
}

static inline u32 find_group(struct collector *collector, const struct pending *sample)
{
	if (likely(sample->likely_group &&
		   !memcmp(&collector->accesses->groups.items[sample->likely_group - 1].key,
			   &sample->key, sizeof(sample->key))))
		return sample->likely_group - 1;
	return search_group(collector, sample);
}

static void note_physical(struct physical_changes *changes, u64 physical)
{
	changes->count += physical != changes->last;
	changes->last = physical;
}

static void count_physical(struct accesses *accesses, u32 group, u64 physical)
{
	if (node_ranges_find(&accesses->plan->topology.memory, physical) == NO_NODE)
		return;
	while (accesses->physical.count <= group)
		vector_push(&accesses->physical, { 0 });
	if (physical != accesses->physical.items[group].last)
		facet_add(accesses->folds, BY_MEMORY, group, physical, 0, 0);
	note_physical(&accesses->physical.items[group], physical);
	note_physical(&accesses->lines.items[accesses->groups.items[group].line].physical,
		      physical);
}

static void count_sample(struct collector *collector, const struct pending *sample)
{
	struct accesses *accesses = collector->accesses;
	const struct plan *plan = accesses->plan;
	u32 number = find_group(collector, sample);
	const struct access_kind *kind = &accesses->kinds.items[sample->kind];
	struct group *group = &accesses->groups.items[number];

	group->code = sample->code; /* perf shows the latest sample's */

	facet_add(accesses->folds, BY_KIND, number, sample->kind, 1, sample->period);
	if (plan->settings->stats)
		return;
	if (sample->cpu >= 0)
		facet_add(accesses->folds, BY_CPU, number, sample->cpu,
			  kind->counts[plan->metric->counter], kind->counts[COUNT_STORES]);
	if (sample->physical)
		count_physical(accesses, number, sample->physical);

	/* What is no load goes to a mean that nothing reads, which spares a branch. */
	struct latencies *const choices[] = { &group->latencies, &collector->unread };
	struct latencies *latencies = choices[kind->latency / LATENCY_COUNT];
	size_t which = kind->latency % LATENCY_COUNT;

	latencies->counts[which] += latencies->counts[which] < UINT32_MAX;
	latencies->means[which] +=
		((double)sample->weight - latencies->means[which]) / latencies->counts[which];
}

/* Lookups that wait for memory together take little longer than one. */
NEVER_INLINE void count_batch(struct collector *collector)
{
	const struct accesses *accesses = collector->accesses;
	const struct pending *end = collector->batch + collector->batch_count;

	for (struct pending *sample = collector->batch; sample < end; sample++) {
		sample->hash = hash_key(&sample->key, sizeof(sample->key));
		hash_index_fetch(&collector->groups, sample->hash);
	}
	for (struct pending *sample = collector->batch; sample < end; sample++) {
		sample->likely_group = hash_index_first(&collector->groups, sample->hash)->number;
		if (!sample->likely_group)
			continue;

		const struct group *group = &accesses->groups.items[sample->likely_group - 1];
		fetch(group);
		fetch(&group->latencies);
		fetch(&group->latencies.counts[LATENCY_COUNT - 1]);
		if (sample->likely_group <= accesses->physical.count)
			fetch(&accesses->physical.items[sample->likely_group - 1]);
	}
	for (const struct pending *sample = collector->batch; sample < end; sample++)
		count_sample(collector, sample);
	collector->batch_count = 0;
}

static void take_sample(void *context, const struct replay_sample *sample)
{
	struct collector *collector = context;
	const bool *grouped_by = collector->accesses->plan->grouped_by;
	u64 address = sample_word(&sample->fields, SAMPLE_ADDR, 0);
	struct location code = replay_locate(collector->replay, sample, sample->mode, sample->ip);
	const struct space_hit *data =
		replay_find(collector->replay, sample, sample->mode, address);
	struct pending *pending = &collector->batch[collector->batch_count++];
	u64 access = (sample_word(&sample->fields, SAMPLE_DATA_SRC, 0) & ACCESS_SOURCE_MASK) |
		     (address ? 0 : ACCESS_NO_ADDRESS) | (data->map ? 0 : ACCESS_DATA_UNMAPPED) |
		     (code.object ? 0 : ACCESS_CODE_UNMAPPED);
	struct group_key *key = &pending->key;

	key->place.owner = find_owner(collector, sample, data->map);
	key->place.position = address - data->bias;
	key->code = grouped_by[GROUP_CODE] ? sample->ip : 0;
	key->pid = grouped_by[GROUP_PID] ? sample->pid : 0;
	key->tid = grouped_by[GROUP_TID] ? sample->tid : 0;
	key->object_name = grouped_by[GROUP_OBJECT] ? name_object(collector, code.object) : 0;
	pending->kind = find_kind(collector->accesses, access);
	pending->address = address;
	pending->physical = sample_word(&sample->fields, SAMPLE_PHYS_ADDR, 0);
	pending->period = sample->period;
	pending->weight = sample_weights(&sample->fields).weight;
	pending->code = code;
	pending->thread = sample->thread;
	pending->cpu = sample_half(&sample->fields, SAMPLE_CPU, 0);
	if (collector->batch_count == BATCH_SAMPLES)
		count_batch(collector);
}

struct error *accesses_collect(struct accesses *accesses, struct job *job, const struct plan *plan)
{
	static const char *const names[FACET_COUNT] = { "c2c accesses", "c2c CPUs", "c2c memory" };
	CLEANUP(collector_destroy) struct collector collector = { accesses, job->replay };
	struct replay_request request = { .ordered = !plan->settings->stats,
					  .forget_exited = true,
					  .sample = take_sample,
					  .context = &collector };

	accesses->plan = plan;
	hash_index_prepare(&collector.groups);
	hash_index_prepare(&collector.lines);
	for (enum facet facet = 0; facet < FACET_COUNT; facet++)
		fold_create(&accesses->folds[facet], job->aggregator, names[facet],
			    facet_layouts[facet]);
	TRY(replay_run(job->replay, &request));
	count_batch(&collector);
	job->ledger.input = job->replay->given;
	return NULL;
}

void accesses_destroy(struct accesses *accesses)
{
	for (enum facet facet = 0; facet < FACET_COUNT; facet++)
		fold_destroy(&accesses->folds[facet]);
	vector_destroy(&accesses->lines);
	vector_destroy(&accesses->groups);
	vector_destroy(&accesses->physical);
	vector_destroy(&accesses->kinds);
	wordmap_destroy(&accesses->kind_by_access);
	interner_destroy(&accesses->identities);
}

static int compare_mappings(const struct accesses *accesses, u32 left, u32 right)
{
	if (!left || !right)
		return COMPARE(!left, !right);
	const struct identity *a = get_identity(accesses, left), *b = get_identity(accesses, right);
	int order = COMPARE(a->device, b->device) ?: COMPARE(a->inode, b->inode);

	order = order ?: COMPARE(a->generation, b->generation);
	order = order ?: memcmp(a->build_id, b->build_id, sizeof(a->build_id));
	return order ?: COMPARE(a->private, b->private);
}

int accesses_compare_places(const struct accesses *accesses, struct place a, struct place b)
{
	int order = COMPARE(a.owner.mode, b.owner.mode);

	order = order ?: compare_mappings(accesses, a.owner.mapping, b.owner.mapping);
	order = order ?: COMPARE(a.owner.pid, b.owner.pid);
	return order ?: COMPARE(a.position, b.position);
}
