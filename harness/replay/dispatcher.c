#include "replay/dispatcher.h"

#include "machine/changes.h"

#define ASSUMED_CPUS 4096

/* One release may use up this share of the orders that are left. */
#define ORDER_SHARE 4096

void dispatcher_create(struct dispatcher *dispatcher, struct replay *replay,
		       const struct replay_request *request, struct decoders *decoders,
		       struct workers *workers)
{
	*dispatcher = (struct dispatcher){
		&replay->machine,
		request,
		decoders,
		workers,
		request->parallelism ? replay->capture->cpus_present ?: ASSUMED_CPUS : 1,
		.trace = &replay->trace,
		.running = 1,
		.next_order = 1,
	};
	vector_push(&dispatcher->timeline, { .parallelism = 1 });
}

void dispatcher_destroy(struct dispatcher *dispatcher)
{
	vector_destroy(&dispatcher->timeline);
	vector_destroy(&dispatcher->due);
}

static void apply_record(struct dispatcher *dispatcher, const struct record *record, u64 version)
{
	if (record->type == RECORD_EXIT && dispatcher->trace->decoding) {
		const struct task_record task =
			decode_task(record, dispatcher->machine->capture->swapped);

		threads_learn_pid(&dispatcher->machine->threads, task.pid, task.tid, version);
	}
	if (record->type != RECORD_EXIT || dispatcher->request->forget_exited)
		changes_apply(dispatcher->machine, record, version);
	if (dispatcher->trace->decoding)
		trace_follow(dispatcher->trace, record, &dispatcher->machine->threads, version);
	if (record->type == RECORD_EXIT)
		dispatcher->running--;
	else if (record->type == RECORD_SWITCH || record->type == RECORD_SWITCH_CPU_WIDE)
		dispatcher->running += record->misc & MISC_SWITCH_OUT ? -1 : 1;
}

static void apply_change(struct dispatcher *dispatcher, const struct queued *change)
{
	struct machine *machine = dispatcher->machine;
	const bool swapped = machine->capture->swapped;
	const u64 version = vector_last(&dispatcher->timeline)->version + 1;

	if (change->kind == QUEUED_NEW_THREAD) {
		threads_meet(&machine->threads, thread_word_pid(change->thread, swapped),
			     thread_word_tid(change->thread, swapped), version);
	} else {
		const struct record record = record_at(change->bytes, swapped, 0);

		apply_record(dispatcher, &record, version);
	}
	vector_push(&dispatcher->timeline,
		    { change->key, version, machine->kernel_space,
		      MIN(MAX(dispatcher->running, 1), dispatcher->most_parallelism) });
}

static void apply_changes(struct dispatcher *dispatcher, struct queue *queue,
			  struct queue_key bound)
{
	struct queued_list *changes = &queue->held.changes;

	queue_sort_changes(queue);
	if (!changes->count || !queue_key_before(changes->items[0].key, bound))
		return;
	workers_lock_machine(dispatcher->workers);
	vector_each(change, changes) {
		if (!queue_key_before(change->key, bound))
			break;
		apply_change(dispatcher, change);
		change->count = 0;
	}
	workers_unlock_machine(dispatcher->workers);
}

NEVER_INLINE void cache_thread(struct threads *threads, struct cached_thread *cached, s32 tid,
			       u64 version)
{
	*cached = (struct cached_thread){ tid, threads_find(threads, tid, version) };
	threads->list.items[cached->view.thread].sampled = true;
}

static inline const struct thread_view *find_thread(struct dispatcher *dispatcher, s32 tid,
						    u64 version)
{
	struct cached_thread *cached = &dispatcher->threads[(u32)tid % THREAD_CACHE_SIZE];
	const struct thread_view *view = &cached->view;

	if (unlikely(cached->tid != tid || version - view->since >= view->until - view->since))
		cache_thread(&dispatcher->machine->threads, cached, tid, version);
	return view;
}

/* For a tid that a trace is the first to name, or that comes back after its EXIT. */
NEVER_INLINE void meet_thread(struct dispatcher *dispatcher, s32 pid, s32 tid, u64 version)
{
	struct threads *threads = &dispatcher->machine->threads;

	workers_lock_machine(dispatcher->workers);
	threads_meet(threads, pid, tid, version);
	cache_thread(threads, &dispatcher->threads[(u32)tid % THREAD_CACHE_SIZE], tid, version);
}

/* The first time at which a sample of the run is not before the key. */
static inline u64 time_limit(const struct queued *run, struct queue_key key)
{
	return key.time + (run->key.position < key.position);
}

/* How a release numbers its samples: see struct sample_run. */
struct numbering {
	u32 time_scale;
	u64 order;
};

/* The context of a thread's samples, without their event. */
ALWAYS_INLINE struct sample_context context_of(struct dispatcher *dispatcher, u64 thread,
					       const struct machine_state *state, bool swapped)
{
	struct sample_context context = { .pid = thread_word_pid(thread, swapped),
					  .tid = thread_word_tid(thread, swapped) };
	const struct thread_view *view = find_thread(dispatcher, context.tid, state->version);

	if (unlikely(!view->thread) && dispatcher->request->forget_exited)
		meet_thread(dispatcher, context.pid, context.tid, state->version);
	sample_context_set_state(&context, state, view);
	return context;
}

/* Sends samples from the front of a run to the workers. They share its decoder and thread. */
ALWAYS_INLINE void send(struct dispatcher *dispatcher, struct queued *run, size_t count,
			size_t size, const struct machine_state *state, struct numbering *numbering,
			bool swapped)
{
	struct sample_run *sent = workers_add_run(dispatcher->workers, size);

	*sent = (struct sample_run){ context_of(dispatcher, run->thread, state, swapped),
				     run->decoder,
				     run->bytes,
				     run->kind == QUEUED_RECORD ? 0 : count,
				     numbering->time_scale,
				     numbering->order };
	sent->context.event = run->decoder->event;
	numbering->order += numbering->time_scale ? 0 : count;
	run->bytes += size;
	run->size -= size;
	run->count -= count;
}

/* Sends samples of a mixed run one by one. Neighbours mostly differ only in their event. */
ALWAYS_INLINE void send_mixed(struct dispatcher *dispatcher, struct queued *run, u64 limit,
			      const struct machine_state *state, struct numbering *numbering,
			      bool swapped)
{
	struct sample_context context = context_of(dispatcher, run->thread, state, swapped);
	const struct sample_decoder *decoder = run->decoder;
	const u8 *bytes = run->bytes, *end = bytes + run->size;
	const u32 scale = numbering->time_scale;
	u64 thread = run->thread, time = run->key.time;
	u32 count = 0;

	for (;;) {
		const size_t size = record_at(bytes, swapped, 0).size;
		struct sample_run *sent = workers_add_run(dispatcher->workers, size);

		*sent = (struct sample_run){ context, decoder,
					     bytes,   1,
					     scale,   numbering->order + (scale ? 0 : count) };
		sent->context.event = decoder->event;
		count++;
		bytes += size;
		if (bytes == end)
			break;
		prefetch(bytes + PREFETCH_BYTES);
		prefetch(bytes + PREFETCH_BYTES + CACHE_LINE_BYTES);
		decoder = decoders_find(dispatcher->decoders, bytes, swapped);
		time = decoder_time(decoder, bytes, swapped);

		const u64 previous = thread;

		thread = decoder_thread(decoder, bytes);
		if (time >= limit)
			break;
		if (thread != previous)
			context = context_of(dispatcher, thread, state, swapped);
	}
	numbering->order += scale ? 0 : count;
	run->bytes = bytes;
	run->size = end - bytes;
	run->count -= count;
	run->decoder = decoder;
	run->thread = thread;
	run->key.time = time;
}

/* Sends the samples before a time, of which the first is one. */
ALWAYS_INLINE void send_until(struct dispatcher *dispatcher, struct queued *run, u64 limit,
			      const struct machine_state *state, struct numbering *numbering,
			      bool swapped)
{
	if (run->kind == QUEUED_MIXED_SAMPLES) {
		send_mixed(dispatcher, run, limit, state, numbering, swapped);
	} else if (run->last_time < limit) {
		send(dispatcher, run, run->count, run->size, state, numbering, swapped);
	} else {
		size_t count = 0, size = 0;

		for (; run->key.time < limit; count++) {
			size += record_at(run->bytes + size, swapped, 0).size;
			run->key.time = decoder_time(run->decoder, run->bytes + size, swapped);
		}
		send(dispatcher, run, count, size, state, numbering, swapped);
	}
}

/* Sends the samples of a run that are before a key, each with the state of its time. */
static void send_run(struct dispatcher *dispatcher, struct queued *run, struct queue_key bound,
		     struct numbering *numbering)
{
	const struct timeline *timeline = &dispatcher->timeline;
	const u64 end = time_limit(run, bound);

	while (run->count && run->key.time < end) {
		const struct machine_state *state = timeline_find(timeline, run->key);
		u64 limit = state < vector_last(timeline)
				    ? MIN(end, time_limit(run, state[1].since))
				    : end;

		if (unlikely(dispatcher->machine->capture->swapped))
			send_until(dispatcher, run, limit, state, numbering, true);
		else
			send_until(dispatcher, run, limit, state, numbering, false);
	}
}

static void sift_down(struct queued **heap, size_t count, size_t at)
{
	struct queued *run = heap[at];

	for (size_t child; (child = 2 * at + 1) < count; at = child) {
		child += child + 1 < count &&
			 queue_key_before(heap[child + 1]->key, heap[child]->key);
		if (queue_key_before(run->key, heap[child]->key))
			break;
		heap[at] = heap[child];
	}
	heap[at] = run;
}

/* Sends the trace's records before a time, with the latest state. */
static void send_trace(struct dispatcher *dispatcher, u64 time)
{
	const struct machine_state *state = vector_last(&dispatcher->timeline);
	struct trace *trace = dispatcher->trace;

	for (struct trace_stream *stream; (stream = trace_first(trace)) && stream->due < time;
	     trace_advance(trace)) {
		if (!trace_accept(trace, stream))
			continue;

		const struct thread_view *view =
			find_thread(dispatcher, stream->tid, state->version);
		if (unlikely(!view->thread))
			meet_thread(dispatcher, -1, stream->tid, state->version);

		struct traced_operation *sent = workers_add_operation(dispatcher->workers);
		sent->context.pid = view->pid;
		sent->context.tid = stream->tid;
		sample_context_set_state(&sent->context, state, view);
		traced_operation_fill(sent, trace, stream);
		sent->order = dispatcher->next_order;
		dispatcher->next_order += trace->itrace.event_count;
	}
}

static void start_merging(struct dispatcher *dispatcher)
{
	for (size_t at = dispatcher->due.count / 2; at--;)
		sift_down(dispatcher->due.items, dispatcher->due.count, at);
}

/* Merges the runs and the trace up to a key, and numbers the samples as they come. */
static void send_in_time_order(struct dispatcher *dispatcher, struct queue_key bound)
{
	struct queued **heap = dispatcher->due.items;
	size_t count = dispatcher->due.count;

	while (count && queue_key_before(heap[0]->key, bound)) {
		struct queue_key until = bound;

		if (unlikely(trace_first(dispatcher->trace))) {
			send_trace(dispatcher, heap[0]->key.time);

			const struct trace_stream *next = trace_first(dispatcher->trace);

			if (next && next->due < until.time)
				until = (struct queue_key){ next->due + 1, 0 };
		}
		for (size_t child = 1; child <= 2 && child < count; child++)
			if (queue_key_before(heap[child]->key, until))
				until = heap[child]->key;

		struct numbering numbering = { .order = dispatcher->next_order };

		send_run(dispatcher, heap[0], until, &numbering);
		dispatcher->next_order = numbering.order;
		if (!heap[0]->count)
			heap[0] = heap[--count];
		sift_down(heap, count, 0);
	}
	dispatcher->due.count = count;
	send_trace(dispatcher, bound.time);
}

/* Where a sample may make its thread, each change has to wait for all before it. */
static void send_in_step(struct dispatcher *dispatcher, struct queue *queue, struct queue_key bound)
{
	const bool swapped = dispatcher->machine->capture->swapped;

	queue_sort_changes(queue);
	start_merging(dispatcher);
	vector_each(change, &queue->held.changes) {
		if (!queue_key_before(change->key, bound))
			break;
		send_in_time_order(dispatcher, change->key);
		if (change->kind == QUEUED_CHANGE && dispatcher->trace->decoding &&
		    !dispatcher->trace->timed) {
			const struct record record = record_at(change->bytes, swapped, 0);

			if (record.type == RECORD_EXIT)
				trace_meet_exit(dispatcher->trace, &record);
			send_trace(dispatcher, TRACE_LAST_TIME);
		}
		/* Paths of cgroups have no versions, and earlier samples must not see this one. */
		if (change->kind == QUEUED_CHANGE &&
		    record_at(change->bytes, swapped, 0).type == RECORD_CGROUP)
			workers_wait(dispatcher->workers);
		workers_lock_machine(dispatcher->workers);
		apply_change(dispatcher, change);
		change->count = 0;
	}
	send_in_time_order(dispatcher, bound);
	workers_unlock_machine(dispatcher->workers);
}

/*
 * Sends the runs one after another, which is quicker than merging them. A sample's order is then
 * worked out from its time and, for ties between runs, the run's place in the file. False, with
 * nothing sent, if that would not give each sample an order of its own.
 */
static bool send_in_file_order(struct dispatcher *dispatcher, struct queue_key bound)
{
	const size_t count = dispatcher->due.count;
	u64 first = UINT64_MAX, last = 0, position = 0, orders;

	vector_each(due, &dispatcher->due) {
		const struct queued *run = *due;

		if (run->has_ties || !run->key.time || run->key.position < position)
			return false;
		position = run->key.position;
		first = MIN(first, run->key.time);
		last = MAX(last, MIN(run->last_time, bound.time));
	}
	if (count > UINT32_MAX || __builtin_mul_overflow(last - first + 1, count, &orders) ||
	    orders > (UINT64_MAX / 2 - MIN(dispatcher->next_order, UINT64_MAX / 2)) / ORDER_SHARE)
		return false;
	for (size_t i = 0; i < count; i++)
		send_run(dispatcher, dispatcher->due.items[i], bound,
			 &(struct numbering){ count, dispatcher->next_order + i - first * count });
	dispatcher->next_order += orders;
	return true;
}

static void send_after_changes(struct dispatcher *dispatcher, struct queue *queue,
			       struct queue_key bound)
{
	apply_changes(dispatcher, queue, bound);
	if (!dispatcher->due.count ||
	    (!dispatcher->request->ordered && send_in_file_order(dispatcher, bound)))
		return;
	start_merging(dispatcher);
	send_in_time_order(dispatcher, bound);
}

/* Later samples can see only the last state. */
static void forget_past(struct dispatcher *dispatcher)
{
	struct timeline *timeline = &dispatcher->timeline;

	timeline->items[0] = *vector_last(timeline);
	timeline->count = 1;
	if (!machine_should_compact(dispatcher->machine))
		return;
	workers_wait(dispatcher->workers);
	machine_compact(dispatcher->machine);
	timeline->items[0].kernel_space = dispatcher->machine->kernel_space;
	memset(dispatcher->threads, 0, sizeof(dispatcher->threads));
}

void dispatcher_release(struct dispatcher *dispatcher, struct queue *queue, struct queue_key bound)
{
	dispatcher->due.count = 0;
	vector_each(run, &queue->held.samples)
		if (queue_key_before(run->key, bound))
			vector_push(&dispatcher->due, run);
	if (dispatcher->trace->decoding || dispatcher->request->forget_exited)
		send_in_step(dispatcher, queue, bound);
	else
		send_after_changes(dispatcher, queue, bound);
	queue_remove_used(queue);
	workers_take_blocks(dispatcher->workers, &queue->finished);
	forget_past(dispatcher);
}
