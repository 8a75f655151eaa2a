#include "replay/workers.h"

#include "format/pmus.h"

#define CHUNK_BYTES (256 * KIB)
#define WAITING_CHUNKS_PER_WORKER 4
#define BYTES_BEFORE_THREADS MIB

/* A round of stack dumps takes long to read, and the workers must not run dry meanwhile. */
#define WAITING_CHUNKS_OF_STACKS 16

/* Chunks are freed in order. So many more let the others go on while one worker grows a table. */
#define SPARE_CHUNKS 48

/* Alone, a chunk should stay in the cache. With threads, it should be worth a wake-up. */
#define CHUNK_RUNS_ALONE 256
#define CHUNK_RUNS_SHARED 2048

struct worker {
	struct workers *pool;
	pthread_t thread;
	struct resolver resolver;
	struct batch_builder builder;
	struct trace_batch traced;
	struct replay_totals given;
	u64 turn; /* of its chunk, to emit */
};

static bool has_threads(const struct workers *workers)
{
	return workers->end_thread > workers->first_thread;
}

/* The machine must not be locked: a change would wait for this worker, and hold up the others. */
static void emit_in_turn(struct worker *worker)
{
	struct workers *workers = worker->pool;

	pthread_mutex_lock(&workers->lock);
	while (workers->turns_ended < worker->turn)
		pthread_cond_wait(&workers->has_emitted, &workers->lock);
	pthread_mutex_unlock(&workers->lock);
	workers->request->emit(workers->request->context, worker - workers->list);
}

/* The last sink. */
static void give(void *pool, struct sample_batch *batch)
{
	struct workers *workers = pool;
	struct worker *worker = &workers->list[batch->worker];

	totals_add(&worker->given, totals_of(batch->period, batch->count));
	pthread_rwlock_rdlock(&worker->resolver.lock);
	workers->request->batch(workers->request->context, batch);
	pthread_rwlock_unlock(&worker->resolver.lock);
	if (workers->request->emit &&
	    workers->request->is_full(workers->request->context, batch->worker))
		emit_in_turn(worker);
}

static void give_record(struct worker *worker, const struct sample_context *context,
			const struct record *record)
{
	struct workers *workers = worker->pool;

	if (record->type == RECORD_CALLCHAIN_DEFERRED) {
		transforms_take_record(&workers->transforms, context, record);
		return;
	}
	pthread_rwlock_rdlock(&worker->resolver.lock);
	workers->request->record(workers->request->context, worker - workers->list, context,
				 record);
	pthread_rwlock_unlock(&worker->resolver.lock);
}

static void flush_batch(struct worker *worker, bool swapped)
{
	if (!worker->builder.batch.count)
		return;
	batch_builder_finish(&worker->builder, swapped);
	batch_sink_flush(worker->pool->transforms.first, &worker->builder.batch);
}

static void process(struct worker *worker, const struct chunk *chunk)
{
	const bool swapped = worker->pool->replay->capture->swapped;
	const struct sample_run *run = chunk->runs.items, *end = run + chunk->runs.count;

	resolver_refresh(&worker->resolver);
	if (chunk->operations.count)
		trace_samples_send(&worker->pool->replay->trace, chunk->operations.items,
				   chunk->operations.count, &worker->traced, &worker->builder.batch,
				   worker->pool->transforms.first);
	while (run < end) {
		if (unlikely(!run->count)) {
			const struct record record = record_at(run->bytes, swapped, 0);

			flush_batch(worker, swapped);
			give_record(worker, &run++->context, &record);
			continue;
		}
		run = batch_builder_add(&worker->builder, run, end, swapped);
		if (worker->builder.batch.count == BATCH_SAMPLES)
			flush_batch(worker, swapped);
	}
	flush_batch(worker, swapped);
}

/* With the lock held, which it lets go of meanwhile. */
static void process_next(struct worker *worker)
{
	struct workers *workers = worker->pool;
	struct chunk *chunk = &workers->ring[workers->claimed++ % workers->ring_size];

	worker->turn = workers->turns_given++;
	pthread_mutex_unlock(&workers->lock);
	process(worker, chunk);
	if (workers->request->emit)
		emit_in_turn(worker);
	pthread_mutex_lock(&workers->lock);
	workers->turns_ended++;
	pthread_cond_broadcast(&workers->has_emitted);
	chunk->done = true;
	pthread_cond_signal(&workers->has_finished);
}

static void *work(void *context)
{
	struct worker *worker = context;
	struct workers *workers = worker->pool;

	pthread_mutex_lock(&workers->lock);
	while (!workers->stopping)
		if (workers->claimed < workers->submitted)
			process_next(worker);
		else
			pthread_cond_wait(&workers->has_work, &workers->lock);
	pthread_mutex_unlock(&workers->lock);
	return NULL;
}

/* If the system refuses threads, the work is done with fewer. */
static void start_threads(struct workers *workers)
{
	const struct replay_request *request = workers->request;
	const bool concurrent = request->concurrent &&
				!(request->emit ? workers->transforms.ordered : request->ordered);
	const size_t end = concurrent ? workers->replay->workers : 1;

	workers->stopping = false;
	workers->first_thread = workers->end_thread = concurrent;
	for (struct worker *worker = &workers->list[concurrent];
	     workers->end_thread < end && !pthread_create(&worker->thread, NULL, work, worker);
	     worker++)
		workers->end_thread++;
	workers->threads_refused = !has_threads(workers);
	if (!workers->replay->options.tiny_buffers)
		workers->chunk_runs = CHUNK_RUNS_SHARED;
}

static void stop_threads(struct workers *workers)
{
	pthread_mutex_lock(&workers->lock);
	workers->stopping = true;
	pthread_cond_broadcast(&workers->has_work);
	pthread_mutex_unlock(&workers->lock);
	while (has_threads(workers))
		pthread_join(workers->list[--workers->end_thread].thread, NULL);
}

/* With the lock held: waits, or works, until at most this many chunks are in use, and few wait. */
static void reclaim(struct workers *workers, size_t most)
{
	const bool reader_works = !has_threads(workers) || workers->first_thread;
	const size_t most_waiting =
		(workers->transforms.fields & BIT(SAMPLE_STACK_USER) ? WAITING_CHUNKS_OF_STACKS
								     : WAITING_CHUNKS_PER_WORKER) *
		workers->replay->workers;

	while (workers->reclaimed < workers->submitted) {
		struct chunk *oldest = &workers->ring[workers->reclaimed % workers->ring_size];

		if (oldest->done) {
			queue_blocks_free(&oldest->blocks);
			oldest->runs.count = oldest->operations.count = 0;
			oldest->bytes = oldest->done = 0;
			workers->reclaimed++;
		} else if (workers->submitted - workers->reclaimed <= most &&
			   workers->submitted - workers->claimed <= most_waiting) {
			return;
		} else if (reader_works && workers->claimed < workers->submitted) {
			process_next(&workers->list[0]);
		} else {
			pthread_cond_wait(&workers->has_finished, &workers->lock);
		}
	}
}

static void submit(struct workers *workers, size_t most_in_use)
{
	workers_unlock_machine(workers);
	pthread_mutex_lock(&workers->lock);
	workers->submitted++;
	pthread_cond_signal(&workers->has_work);
	reclaim(workers, most_in_use);
	/* An idle ring starts over, at the chunk that is still in the cache. */
	if (workers->reclaimed == workers->submitted)
		workers->submitted = workers->claimed = workers->reclaimed = 0;
	workers->filling = &workers->ring[workers->submitted % workers->ring_size];
	pthread_mutex_unlock(&workers->lock);
	vector_reserve(&workers->filling->runs, workers->chunk_runs);
}

void workers_submit(struct workers *workers)
{
	workers->bytes_before_threads -=
		MIN(workers->bytes_before_threads, workers->filling->bytes);
	if (workers->replay->workers > 1 && !workers->request->light &&
	    !workers->bytes_before_threads && !has_threads(workers) && !workers->threads_refused)
		start_threads(workers);
	submit(workers, has_threads(workers) ? workers->ring_size - 1 : 0);
}

void workers_wait(struct workers *workers)
{
	submit(workers, 0);
}

void workers_take_blocks(struct workers *workers, struct queue_blocks *blocks)
{
	vector_each(block, blocks)
		vector_push(&workers->filling->blocks, *block);
	blocks->count = 0;
	if (workers->filling->blocks.count * WINDOW_SIZE > CHUNK_BYTES)
		workers_submit(workers);
}

void workers_lock_machine(struct workers *workers)
{
	for (size_t i = 0; !workers->machine_locked && i < workers->replay->workers; i++)
		pthread_rwlock_wrlock(&workers->list[i].resolver.lock);
	workers->machine_locked = true;
}

void workers_unlock_machine(struct workers *workers)
{
	for (size_t i = 0; workers->machine_locked && i < workers->replay->workers; i++)
		pthread_rwlock_unlock(&workers->list[i].resolver.lock);
	workers->machine_locked = false;
}

void workers_create(struct workers *workers, struct replay *replay,
		    const struct replay_request *request)
{
	const bool tiny = replay->options.tiny_buffers;

	*workers = (struct workers){
		replay,
		request,
		memory_allocate(replay->workers, sizeof(*workers->list)),
		.transforms.unwinding = { .replay = replay,
					  .most_frames = request->unwound_frames },
		.ring_size = (WAITING_CHUNKS_PER_WORKER + 1) * replay->workers + SPARE_CHUNKS,
		.chunk_bytes = CHUNK_BYTES,
		.chunk_runs = tiny ? 1 : CHUNK_RUNS_ALONE,
		.bytes_before_threads = tiny ? 0 : BYTES_BEFORE_THREADS,
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.has_work = PTHREAD_COND_INITIALIZER,
		.has_finished = PTHREAD_COND_INITIALIZER,
		.has_emitted = PTHREAD_COND_INITIALIZER,
	};
	workers->filling = workers->ring =
		memory_allocate(workers->ring_size, sizeof(struct chunk));
	vector_reserve(&workers->filling->runs, workers->chunk_runs);
	for (unsigned i = 0; i < replay->workers; i++) {
		struct worker *worker = &workers->list[i];

		worker->pool = workers;
		worker->resolver.machine = &replay->machine;
		worker->resolver.lock =
			(pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
		worker->builder.batch.worker = i;
		worker->builder.batch.resolver = &worker->resolver;
	}
}

void workers_configure(struct workers *workers)
{
	workers_wait(workers);
	stop_threads(workers);
	if (workers->request->stitches_call_stacks)
		workers->transforms.stitching.ring_size = pmu_branch_ring_size(
			workers->replay->capture->features, workers->replay->capture->swapped);
	transforms_configure(&workers->transforms, workers->replay->capture,
			     (struct batch_sink){ give, workers });
	for (size_t i = 0; i < workers->replay->workers; i++)
		sample_batch_add_fields(&workers->list[i].builder.batch,
					workers->request->fields | workers->transforms.fields);
}

void workers_finish(struct workers *workers, const struct machine_state *last)
{
	workers_wait(workers);
	stop_threads(workers);
	transforms_finish(&workers->transforms, last);
	if (workers->request->emit)
		emit_in_turn(&workers->list[0]);
	for (size_t i = 0; i < workers->replay->workers; i++)
		totals_add(&workers->replay->given, workers->list[i].given);
}

void workers_destroy(struct workers *workers)
{
	stop_threads(workers);
	for (size_t i = 0; i < workers->replay->workers; i++) {
		sample_batch_destroy(&workers->list[i].builder.batch);
		sample_batch_destroy(&workers->list[i].traced.batch);
	}
	for (size_t i = 0; i < workers->ring_size; i++) {
		vector_destroy(&workers->ring[i].runs);
		vector_destroy(&workers->ring[i].operations);
		queue_blocks_free(&workers->ring[i].blocks);
	}
	transforms_destroy(&workers->transforms);
	free(workers->list);
	free(workers->ring);
}
