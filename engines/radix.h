/* A radix sort for keys of any number of words. */
#pragma once

#include "pool.h"

/*
 * Gives the rows of a pool to the sink, ascending, with those of one key folded. The pool stays as
 * it was. The sort borrows 16 bytes a row from the pool's allocator.
 */
enum engine_status radix_drain(const struct pool *rows, const struct engine_layout *layout,
			       engine_sink *sink, void *context);
