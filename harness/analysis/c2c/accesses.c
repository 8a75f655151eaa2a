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

static inline size_t choose_shard(u64 line, size_t count)
{
	return count == 1 ? 0 : (hash_word(line) >> 32) * count >> 32;
}

static inline u64 access_bits(u64 source, u64 address, u32 data_map, u32 code_object)
{
	return (source & ACCESS_SOURCE_MASK) | !address * ACCESS_NO_ADDRESS |
	       !data_map * ACCESS_DATA_UNMAPPED | !code_object * ACCESS_CODE_UNMAPPED;
}

static void take_batch(void *context, const struct sample_batch *restrict batch)
{
	struct collector *collector = context;
	struct accesses *accesses = collector->accesses;
	const struct c2c_plan *plan = accesses->plan;
	const u64 *addresses = batch->field[SAMPLE_ADDR], *sources = batch->field[SAMPLE_DATA_SRC];
	/* Masks that clear what does not tell groups apart. */
	const u64 code_mask = -(u64)plan->grouped_by[GROUP_CODE];
	const s32 pid_mask = -plan->grouped_by[GROUP_PID], tid_mask = -plan->grouped_by[GROUP_TID];
	const bool by_object = plan->grouped_by[GROUP_OBJECT];
	const enum counter metric = plan->metric->counter;
	struct location_columns code, data;

	sample_batch_locate(batch, batch->ip, &code);
	sample_batch_locate(batch, addresses, &data);
	for (size_t i = 0; i < batch->count; i++) {
		const struct sample_context *sample = batch->context[i];
		u32 kind = find_kind(collector, access_bits(sources[i], addresses[i], data.map[i],
							    code.object[i]));
		struct memory_owner owner =
			find_owner(collector, batch->mode[i], sample->thread_pid, data.map[i]);
		u32 object_name = by_object ? name_object(collector, code.object[i]) : 0;
		size_t shard =
			choose_shard(data.address[i] & ~plan->offset_mask, accesses->shard_count);

		*shard_next(&accesses->shards[shard]) = (struct access){
			.key = { { owner, data.address[i] },
				 batch->ip[i] & code_mask,
				 sample->thread_pid & pid_mask,
				 sample->tid & tid_mask,
				 object_name },
			.address = addresses[i],
			.physical = batch->field[SAMPLE_PHYS_ADDR][i],
			.period = batch->period[i],
			.weight = batch->field[SAMPLE_WEIGHT][i],
			.code = { code.object[i], code.address[i] },
			.thread = sample->thread,
			.kind = kind,
			.cpu = plan->settings->stats ? -1 : (s32)batch->field[SAMPLE_CPU][i],
			.latency = accesses->kinds.items[kind].latency,
			.metric = accesses->kinds.items[kind].counts[metric],
		};
	}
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
