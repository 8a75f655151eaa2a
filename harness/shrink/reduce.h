/* Delta debugging: takes items out of a list for as long as what is left still fails. */
#pragma once

#include "base/error.h"
#include "base/vector.h"

/* Sets `fails` for a list of items, which keep their order. An error ends the reduction. */
typedef struct error *reduce_test(void *context, const struct words *items, bool *fails);

/*
 * The list must fail to begin with. On success no single item can be taken out of it. With k items
 * that matter among n, this takes on the order of k log n tests.
 */
struct error *reduce(struct words *items, reduce_test *test, void *context);
