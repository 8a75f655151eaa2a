#include "analysis/c2c/accesses.h"

static const struct engine_layout layout = { .keys = SUM_SAMPLES, .sums = 2 };

/* Mappings with the same identity hold the same memory, whatever their paths. */
struct identity {
	u64 device, inode, generation;
	u8 build_id[BUILD_ID_BYTES];
	u32 private; /* each process has its own */
};

struct collector {
	struct accesses *accesses;
	struct replay *replay;
	const struct plan *plan;
	struct fold fold;
	struct interner object_names;

	/* Answers that have been worked out. */
	struct wordmap identity_by_map, name_by_object, latency_by_source;
};

static void collector_destroy(struct collector *collector)
{
	fold_destroy(&collector->fold);
	interner_destroy(&collector->object_names);
	wordmap_destroy(&collector->identity_by_map);
	wordmap_destroy(&collector->name_by_object);
	wordmap_destroy(&collector->latency_by_source);
}

static const struct identity *get_identity(const struct accesses *accesses, u32 number)
{
	return (const void *)interner_span(&accesses->identities, number).bytes;
}

static u32 identify(struct collector *collector, u32 map_number)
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

static u64 find_owner(struct collector *collector, const struct replay_sample *sample, u32 map)
{
	struct owner owner = { sample->mode, map ? identify(collector, map) : 0 };

	if (map && sample->mode == MODE_USER &&
	    get_identity(collector->accesses, owner.mapping)->private)
		owner.pid = sample->pid;
	return owner_pack(owner);
}

static u32 name_object(struct collector *collector, u32 object)
{
	u32 name = wordmap_get(&collector->name_by_object, object);

	if (name || object == NO_OBJECT)
		return name;
	name = interner_add_text(&collector->object_names,
				 objects_get(&collector->replay->objects, object)->name);
	wordmap_set(&collector->name_by_object, object, name);
	return name;
}

static enum latency find_latency(struct collector *collector, u64 access)
{
	u64 known = wordmap_get(&collector->latency_by_source, access);

	if (unlikely(!known)) {
		struct counters counters = counters_classify(access, false);

		known = counters_latency(&counters) + 1;
		wordmap_set(&collector->latency_by_source, access, known);
	}
	return known - 1;
}

static struct group_history *add_group(struct collector *collector, const u64 *row,
				       const struct replay_sample *sample, struct location code)
{
	struct accesses *accesses = collector->accesses;
	u64 line_mask = ~collector->plan->offset_mask;
	u64 key[LINE_KEY_WORDS] = { row[KEY_OWNER], row[KEY_POSITION] & line_mask };
	u32 line = interner_add(&accesses->line_keys, key, sizeof(key)) - 1;
	u64 address = sample_word(&sample->fields, SAMPLE_ADDR, 0);

	if (line == accesses->lines.count)
		vector_push(&accesses->lines, (struct line_history){ address & line_mask });
	return vector_push(&accesses->groups, (struct group_history){ line, sample->thread, code });
}

static void note_physical(struct physical_changes *changes, u64 physical)
{
	changes->count += physical != changes->last;
	changes->last = physical;
}

static void follow_order(struct collector *collector, const u64 *row,
			 const struct replay_sample *sample, struct location code)
{
	struct accesses *accesses = collector->accesses;
	u32 index = interner_add(&accesses->group_keys, row, GROUP_KEY_WORDS * sizeof(*row)) - 1;
	struct group_history *group = index < accesses->groups.count
					      ? &accesses->groups.items[index]
					      : add_group(collector, row, sample, code);
	enum latency latency = find_latency(collector, bits_get(row[KEY_ACCESS], 0, ACCESS_BITS));

	if (row[KEY_PHYSICAL]) {
		note_physical(&group->physical, row[KEY_PHYSICAL]);
		note_physical(&accesses->lines.items[group->line].physical, row[KEY_PHYSICAL]);
	}
	/* A sum and a count would round otherwise than perf when the mean ends in a half. */
	if (latency < LATENCY_COUNT) {
		struct running_mean *running = &group->latencies[latency];
		double weight = (double)sample_weights(&sample->fields).weight;

		running->mean += (weight - running->mean) / ++running->count;
	}
}

static void take_sample(void *context, const struct replay_sample *sample)
{
	struct collector *collector = context;
	const bool *grouped_by = collector->plan->grouped_by;
	u64 address = sample_word(&sample->fields, SAMPLE_ADDR, 0);
	u64 physical = sample_word(&sample->fields, SAMPLE_PHYS_ADDR, 0);
	u32 cpu = sample_half(&sample->fields, SAMPLE_CPU, 0);
	struct location code = replay_locate(collector->replay, sample, sample->mode, sample->ip);
	const struct space_hit *data =
		replay_find(collector->replay, sample, sample->mode, address);
	u64 *row = fold_row(&collector->fold);

	row[KEY_OWNER] = find_owner(collector, sample, data->map);
	row[KEY_POSITION] = address - data->bias;
	row[KEY_CODE] = grouped_by[GROUP_CODE] ? sample->ip : 0;
	row[KEY_TASK] = (grouped_by[GROUP_PID] ? (u64)(u32)sample->pid << 32 : 0) |
			(grouped_by[GROUP_TID] ? (u32)sample->tid : 0);
	row[KEY_OBJECT] = grouped_by[GROUP_OBJECT] ? name_object(collector, code.object) : 0;
	row[KEY_PHYSICAL] = node_ranges_find(&collector->plan->topology.memory, physical) == NO_NODE
				    ? 0
				    : physical;
	row[KEY_ACCESS] = (sample_word(&sample->fields, SAMPLE_DATA_SRC, 0) & ACCESS_SOURCE_MASK) |
			  (address ? 0 : ACCESS_NO_ADDRESS) |
			  (data->map ? 0 : ACCESS_DATA_UNMAPPED) |
			  (code.object ? 0 : ACCESS_CODE_UNMAPPED) |
			  (cpu < CAPTURE_CPU_LIMIT ? (u64)(cpu + 1) << ACCESS_BITS : 0);
	row[SUM_SAMPLES] = 1;
	row[SUM_PERIOD] = sample->period;
	follow_order(collector, row, sample, code);
}

struct error *accesses_collect(struct accesses *accesses, struct job *job, const struct plan *plan)
{
	CLEANUP(collector_destroy) struct collector collector = { accesses, job->replay, plan };
	struct replay_request request = { .ordered = true,
					  .sample = take_sample,
					  .context = &collector };

	fold_create(&collector.fold, job->aggregator, "c2c accesses", layout);
	TRY(replay_run(job->replay, &request));
	job->ledger.input = job->replay->given;
	return fold_finish(&collector.fold, &accesses->rows);
}

void accesses_destroy(struct accesses *accesses)
{
	rows_destroy(&accesses->rows);
	interner_destroy(&accesses->identities);
	interner_destroy(&accesses->line_keys);
	interner_destroy(&accesses->group_keys);
	vector_destroy(&accesses->lines);
	vector_destroy(&accesses->groups);
}

const struct group_history *accesses_history(const struct accesses *accesses, const u64 *row)
{
	u32 number = interner_find(&accesses->group_keys, row, GROUP_KEY_WORDS * sizeof(*row));

	return number ? &accesses->groups.items[number - 1] : NULL;
}

static int compare_identities(const struct identity *a, const struct identity *b)
{
	return COMPARE(a->device, b->device)		    ?:
	       COMPARE(a->inode, b->inode)		    ?:
	       COMPARE(a->generation, b->generation)	    ?:
	       memcmp(a->build_id, b->build_id, BUILD_ID_BYTES) ?: COMPARE(a->private, b->private);
}

int accesses_compare_owners(const struct accesses *accesses, u64 left, u64 right)
{
	struct owner a = owner_unpack(left), b = owner_unpack(right);

	if (a.mode != b.mode || !a.mapping || !b.mapping)
		return COMPARE(a.mode, b.mode) ?: COMPARE(!a.mapping, !b.mapping);
	return compare_identities(get_identity(accesses, a.mapping),
				  get_identity(accesses, b.mapping))
		       ?: COMPARE(a.pid, b.pid);
}
