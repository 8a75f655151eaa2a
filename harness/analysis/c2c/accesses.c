#include "analysis/c2c/accesses.h"

/* Mappings with the same identity hold the same memory, whatever their paths. */
struct identity {
	u64 device, inode, generation;
	u8 build_id[BUILD_ID_BYTES];
	u32 private; /* each process has its own */
};

struct collector {
	struct accesses *accesses;
	struct replay *replay;
	struct interner object_names;
	struct wordmap identity_by_map, name_by_object, kind_by_bits;
	u32 last_map, last_identity;
	bool last_private;
};

static void collector_destroy(struct collector *collector)
{
	interner_destroy(&collector->object_names);
	wordmap_destroy(&collector->identity_by_map);
	wordmap_destroy(&collector->name_by_object);
	wordmap_destroy(&collector->kind_by_bits);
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
	const struct map *map = &collector->replay->machine.spaces.maps.items[map_number];
	struct identity identity = { (u64)map->major << 32 | map->minor, map->inode,
				     map->generation };

	if (map->has_build_id)
		memcpy(identity.build_id,
		       objects_get(&collector->replay->machine.objects, map->object)
			       ->build_id.bytes,
		       sizeof(identity.build_id));
	identity.private = !map->shared && !identity.device && !map->has_build_id;
	number = interner_add(&collector->accesses->identities, &identity, sizeof(identity));
	wordmap_set(&collector->identity_by_map, map_number, number);
	return number;
}

static inline struct memory_owner find_owner(struct collector *collector, enum cpu_mode mode,
					     s32 pid, u32 map)
{
	if (map != collector->last_map) {
		collector->last_map = map;
		collector->last_identity = map ? identify(collector, map) : 0;
		collector->last_private =
			map && get_identity(collector->accesses, collector->last_identity)->private;
	}
	return (struct memory_owner){ collector->last_identity, mode,
				      collector->last_private && mode == MODE_USER ? pid : 0 };
}

NEVER_INLINE u32 name_object(struct collector *collector, u32 object)
{
	u32 name = wordmap_get(&collector->name_by_object, object);

	if (name || object == NO_OBJECT)
		return name;
	name = interner_add_text(&collector->object_names,
				 objects_get(&collector->replay->machine.objects, object)->name);
	wordmap_set(&collector->name_by_object, object, name);
	return name;
}

static inline u32 find_kind(struct collector *collector, u64 bits);

NEVER_INLINE u32 add_kind(struct collector *collector, u64 bits)
{
	struct access_kinds *kinds = &collector->accesses->kinds;
	struct c2c_counters one =
		counters_classify(bits, collector->accesses->plan->settings->any_level);
	struct access_kind kind = { .latency = counters_latency(&one) };

	for (enum counter i = 0; i < COUNTER_COUNT; i++)
		kind.counts[i] = one.of[i];
	kind.if_mapped = bits & ACCESS_DATA_UNMAPPED
				 ? find_kind(collector, bits & ~ACCESS_DATA_UNMAPPED)
				 : kinds->count;
	vector_push(kinds, kind);
	wordmap_set(&collector->kind_by_bits, bits, kinds->count);
	return kinds->count;
}

static inline u32 find_kind(struct collector *collector, u64 bits)
{
	return (wordmap_get(&collector->kind_by_bits, bits) ?: add_kind(collector, bits)) - 1;
}

static inline struct shard *shard_of(struct accesses *accesses, u64 position)
{
	u64 hash = hash_word(position & ~accesses->plan->offset_mask) >> 32;

	return &accesses->shards[hash * accesses->shard_count >> 32];
}

static inline void take_sample(struct collector *collector, const struct sample_batch *batch,
			       size_t i, const struct location_columns *codes,
			       const struct location_columns *data)
{
	const struct sample_context *sample = batch->context[i];
	struct accesses *accesses = collector->accesses;
	const struct c2c_plan *plan = accesses->plan;
	const bool *grouped_by = plan->grouped_by;
	u64 address = batch->field[SAMPLE_ADDR][i];
	struct location code = { codes->object[i], codes->address[i] };
	u64 bits = (batch->field[SAMPLE_DATA_SRC][i] & ACCESS_SOURCE_MASK) |
		   (address ? 0 : ACCESS_NO_ADDRESS) | (data->map[i] ? 0 : ACCESS_DATA_UNMAPPED) |
		   (code.object ? 0 : ACCESS_CODE_UNMAPPED);
	u32 kind = find_kind(collector, bits);
	u64 position = data->address[i];
	struct access *access = shard_next(shard_of(accesses, position));
	struct group_key *key = &access->key;

	key->data = (struct data_address){
		find_owner(collector, batch->mode[i], sample->thread_pid, data->map[i]), position
	};
	key->code = grouped_by[GROUP_CODE] ? batch->ip[i] : 0;
	key->pid = grouped_by[GROUP_PID] ? sample->thread_pid : 0;
	key->tid = grouped_by[GROUP_TID] ? sample->tid : 0;
	key->object_name = grouped_by[GROUP_OBJECT] ? name_object(collector, code.object) : 0;
	access->address = address;
	access->physical = batch->field[SAMPLE_PHYS_ADDR][i];
	access->period = batch->period[i];
	access->weight = batch->field[SAMPLE_WEIGHT][i];
	access->code = code;
	access->thread = sample->thread;
	access->kind = kind;
	access->cpu = plan->settings->stats ? -1 : (s32)batch->field[SAMPLE_CPU][i];
	access->latency = accesses->kinds.items[kind].latency;
	access->metric = accesses->kinds.items[kind].counts[plan->metric->counter];
}

static void take_batch(void *collector, const struct sample_batch *batch)
{
	struct location_columns code, data;

	sample_batch_locate(batch, batch->ip, &code);
	sample_batch_locate(batch, batch->field[SAMPLE_ADDR], &data);
	for (size_t i = 0; i < batch->count; i++)
		take_sample(collector, batch, i, &code, &data);
}

struct error *accesses_collect(struct accesses *accesses, struct job *job,
			       const struct c2c_plan *plan)
{
	CLEANUP(collector_destroy) struct collector collector = { accesses, job->replay };
	struct replay_request request = { .fields = BIT(SAMPLE_ADDR) | BIT(SAMPLE_DATA_SRC) |
						    BIT(SAMPLE_PHYS_ADDR) | BIT(SAMPLE_WEIGHT) |
						    BIT(SAMPLE_CPU),
					  .ordered = !plan->settings->stats,
					  .forget_exited = true,
					  .batch = take_batch,
					  .context = &collector };

	accesses->plan = plan;
	accesses->shard_count = MIN(job->replay->workers, SHARD_LIMIT);
	for (size_t i = 0; i < accesses->shard_count; i++)
		shard_create(&accesses->shards[i], plan, job->aggregator,
			     accesses->shard_count > 1);
	TRY(replay_run(job->replay, &request));
	for (size_t i = 0; i < accesses->shard_count; i++)
		shard_flush(&accesses->shards[i]);
	for (size_t i = 0; i < accesses->shard_count; i++)
		shard_wait(&accesses->shards[i]);
	job->totals.input = job->replay->given;
	return NULL;
}

void accesses_destroy(struct accesses *accesses)
{
	for (size_t i = 0; i < accesses->shard_count; i++)
		shard_destroy(&accesses->shards[i]);
	vector_destroy(&accesses->kinds);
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

int accesses_compare_addresses(const struct accesses *accesses, struct data_address a,
			       struct data_address b)
{
	int order = COMPARE(a.owner.mode, b.owner.mode);

	order = order ?: compare_mappings(accesses, a.owner.mapping, b.owner.mapping);
	order = order ?: COMPARE(a.owner.pid, b.owner.pid);
	return order ?: COMPARE(a.position, b.position);
}
