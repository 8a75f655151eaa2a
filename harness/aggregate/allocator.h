/* The allocator that engines are given. It counts exactly, and can be told to refuse. */
#pragma once

#include <pthread.h>

#include "base/common.h"
#include "engine.h"

/* It must not move once it is in use. */
struct allocator {
	struct engine_allocator interface;
	pthread_mutex_t lock; /* over the rest */
	u64 live_bytes, peak_bytes, live_blocks;
	u64 allocations; /* that were asked for */
	u64 refuse_from; /* the first allocation to refuse, counted from 1; 0 for none */
};

void allocator_create(struct allocator *allocator);

/* Safe while other threads allocate. */
u64 allocator_live_bytes(struct allocator *allocator);
