#include "analysis/futex/waits.h"

#include "tracepoint/tracepoint.h"

#define SYSTEM "syscalls"
#define ENTRY "sys_enter_futex"
#define EXIT "sys_exit_futex"

enum operation {
	OPERATION_WAIT = 0,
	OPERATION_LOCK_PI = 6,
	OPERATION_WAIT_BITSET = 9,
	OPERATION_WAIT_REQUEUE_PI = 11,
	OPERATION_LOCK_PI2 = 13,
	OPERATION_PRIVATE = 128,
	OPERATION_REALTIME_CLOCK = 256,
};

#define BLOCKING_OPERATIONS \
	(BIT(OPERATION_WAIT) | BIT(OPERATION_LOCK_PI) | BIT(OPERATION_WAIT_BITSET) | \
	 BIT(OPERATION_WAIT_REQUEUE_PI) | BIT(OPERATION_LOCK_PI2))

enum field {
	FIELD_TID,
	FIELD_LOCK,
	FIELD_OPERATION,
};

static const char *const entry_fields[] = { "common_pid", "uaddr", "op", NULL };
static const char *const exit_fields[] = { "common_pid", NULL };

enum word {
	KEY_TID,
	KEY_LOCK,
	SUM_COUNT,
	SUM_WAIT,
	LEAST_WAIT,
	LEAST_ORDER,
	GREATEST_WAIT,
};

static const struct engine_layout layout = { .keys = 2, .sums = 2, .minimums = 2, .maximums = 1 };

/* What depends on the order of one thread's calls. */
struct caller {
	bool in_call, waiting;
	u32 tid, comm;
	u64 lock, since;
	struct wordmap averages; /* by lock */
};

struct collector {
	struct job *job;
	struct waits *waits;
	struct tracepoint entry, exit;
	u64 counted; /* a bit for each operation */
	u64 ended, short_payloads;
	struct wordmap by_tid;
	struct caller *last_caller; /* most events follow one of their own thread */
	struct VECTOR(struct caller) callers;
	struct fold fold;
};

static void collector_destroy(struct collector *collector)
{
	vector_each(caller, &collector->callers)
		wordmap_destroy(&caller->averages);
	vector_destroy(&collector->callers);
	wordmap_destroy(&collector->by_tid);
	fold_destroy(&collector->fold);
}

static struct caller *search_caller(struct collector *collector, u32 tid)
{
	size_t number = wordmap_get(&collector->by_tid, tid);

	if (number)
		return &collector->callers.items[number - 1];
	wordmap_set(&collector->by_tid, tid, collector->callers.count + 1);
	return vector_push(&collector->callers, (struct caller){ .tid = tid });
}

static inline struct caller *find_caller(struct collector *collector, u32 tid)
{
	if (unlikely(!collector->last_caller || collector->last_caller->tid != tid))
		collector->last_caller = search_caller(collector, tid);
	return collector->last_caller;
}

static void enter(struct collector *collector, struct caller *caller, u32 comm, u64 time,
		  const u8 *payload)
{
	u64 operation = tracepoint_get(&collector->entry, FIELD_OPERATION, payload) &
			~(u64)(OPERATION_PRIVATE | OPERATION_REALTIME_CLOCK);

	caller->in_call = true;
	if (operation > OPERATION_LOCK_PI2 || !(collector->counted & BIT(operation))) {
		collector->waits->other_calls++;
		return;
	}
	collector->job->totals.input.samples++;
	collector->waits->unpaired_entries += caller->waiting;
	caller->waiting = true;
	caller->comm = comm;
	caller->lock = tracepoint_get(&collector->entry, FIELD_LOCK, payload);
	caller->since = time;
}

/* A wordmap cannot hold 0, so an average is stored negated: the bits of -0.0 are not 0. */
union average {
	u64 value;
	double negated;
};

static void move_average(struct caller *caller, double wait)
{
	struct wordmap *averages = &caller->averages;
	struct wordmap_slot *slot = averages->slots ? wordmap_probe(averages, caller->lock) : NULL;

	if (likely(slot && slot->value)) {
		union average average = { slot->value };

		average.negated = (average.negated - wait) / 2;
		slot->value = average.value;
	} else {
		wordmap_set(averages, caller->lock, (union average){ .negated = -wait }.value);
	}
}

static void leave(struct collector *collector, struct caller *caller, u64 time)
{
	struct replay_totals *input = &collector->job->totals.input;

	/*
	 * An exit that is older than the pending entry was written late, and ends an earlier call.
	 */
	if (!caller->in_call || (caller->waiting && time < caller->since)) {
		collector->waits->unpaired_exits++;
		return;
	}
	caller->in_call = false;
	if (!caller->waiting)
		return;
	caller->waiting = false;

	u64 wait = time - caller->since, *row = fold_row(&collector->fold);
	row[KEY_TID] = caller->tid;
	row[KEY_LOCK] = caller->lock;
	row[SUM_COUNT] = 1;
	row[SUM_WAIT] = row[LEAST_WAIT] = row[GREATEST_WAIT] = wait;
	row[LEAST_ORDER] = collector->ended++;
	input->period = add_saturating(input->period, wait);
	move_average(caller, (double)wait);
}

/* The caller, or NULL if the payload is too short to be read. */
static inline struct caller *caller_of(struct collector *collector,
				       const struct tracepoint *tracepoint, struct span payload)
{
	if (likely(payload.size >= tracepoint->size))
		return find_caller(collector, tracepoint_get(tracepoint, FIELD_TID, payload.bytes));
	collector->short_payloads++;
	return NULL;
}

/* Remembers the last event that was found to be of the tracepoint. */
static inline bool is_of(const struct tracepoint *tracepoint, const struct event *event,
			 const struct event **known)
{
	if (event != *known && tracepoint_is_of(tracepoint, event))
		*known = event;
	return event == *known;
}

static void take_batch(void *context, const struct sample_batch *restrict batch)
{
	struct collector *collector = context;
	const u64 *times = batch->field[SAMPLE_TIME];
	const struct event *entry = NULL, *exit = NULL;

	for (size_t i = 0; i < batch->count; i++) {
		const struct event *event = batch->context[i]->event;
		const struct span payload = batch->raw[i];
		struct caller *caller;

		if (event != exit && is_of(&collector->entry, event, &entry)) {
			if ((caller = caller_of(collector, &collector->entry, payload)))
				enter(collector, caller, batch->context[i]->comm, times[i],
				      payload.bytes);
		} else if (is_of(&collector->exit, event, &exit)) {
			if ((caller = caller_of(collector, &collector->exit, payload)))
				leave(collector, caller, times[i]);
		}
	}
}

static void take_rows(void *context, const u64 *row, size_t count)
{
	struct collector *collector = context;
	struct threads *threads = &collector->job->replay->machine.threads;
	struct replay_totals *totals = &collector->job->totals.rows;

	for (; count--; row += engine_row_words(&layout)) {
		const struct caller *caller = find_caller(collector, row[KEY_TID]);
		union average stored = { wordmap_get(&caller->averages, row[KEY_LOCK]) };

		totals->samples += row[SUM_COUNT];
		totals->period = add_saturating(totals->period, row[SUM_WAIT]);
		if (!stored.value)
			continue; /* a faulty engine made the key up: the checks will tell */
		double average = -stored.negated;
		struct contention contention = {
			.comm = threads_name(threads, threads_comm_then(threads, caller->comm)),
			.tid = (s32)row[KEY_TID],
			.lock = row[KEY_LOCK],
			.count = row[SUM_COUNT],
			.total = row[SUM_WAIT],
			.min = row[LEAST_WAIT],
			.max = row[GREATEST_WAIT],
			.average = average < (double)UINT64_MAX ? (u64)average : UINT64_MAX,
			.order = row[LEAST_ORDER],
		};
		vector_push(&collector->waits->rows, contention);
	}
}

static struct error *require_event(const struct capture *capture, const char *name,
				   const char *const *fields, struct tracepoint *tracepoint)
{
	TRY(tracepoint_find(capture, SYSTEM, name, fields, tracepoint));
	vector_each(event, &capture->events)
		if (tracepoint_is_of(tracepoint, *event))
			return NULL;
	return error_create(ERROR_USAGE,
			    "%s: futex needs the tracepoint " SYSTEM
			    ":%s and its format, which the "
			    "capture lacks; record with `perf record -e " SYSTEM ":" ENTRY
			    " -e " SYSTEM ":" EXIT "`",
			    capture->path, name);
}

struct error *waits_collect(struct job *job, bool all_waits, struct waits *waits)
{
	CLEANUP(collector_destroy)
	struct collector collector = {
		.job = job,
		.waits = waits,
		.counted = all_waits ? BLOCKING_OPERATIONS : BIT(OPERATION_WAIT),
	};
	struct replay_request request = {
		.fields = BIT(SAMPLE_TIME) | BIT(SAMPLE_RAW),
		.ordered = true,
		.light = true,
		.forget_exited = true,
		.batch = take_batch,
		.context = &collector,
	};
	struct capture *capture = job->replay->capture;

	TRY(require_event(capture, ENTRY, entry_fields, &collector.entry));
	TRY(require_event(capture, EXIT, exit_fields, &collector.exit));
	TRY(replay_require(job->replay, SAMPLE_RAW, "futex"));
	TRY(replay_require(job->replay, SAMPLE_TIME, "futex"));
	fold_create(&collector.fold, job->aggregator, "futex waits", layout);
	TRY(replay_run(job->replay, &request));
	if (collector.short_payloads)
		notes_add(job->notes,
			  "%" PRIu64
			  " futex events are shorter than their format, and were left out",
			  collector.short_payloads);
	vector_each(caller, &collector.callers)
		waits->unpaired_entries += caller->waiting;
	job->totals.filtered.samples = waits->unpaired_entries;
	return fold_drain(&collector.fold, take_rows, &collector);
}
