/* Growing arrays. All zeros is an empty one. Growth moves the items. */
#pragma once

#include "base/memory.h"

#define VECTOR(type) \
	{ \
		type *items; \
		size_t count, capacity; \
	}

struct words VECTOR(u64);
struct strings VECTOR(const char *); /* the strings are borrowed */

/* Makes room for `more` items after the last. */
#define vector_reserve(vector, more) \
	((vector)->capacity - (vector)->count < (more) \
		 ? (void)((vector)->items = \
				  vector_grow((vector)->items, &(vector)->capacity, \
					      (vector)->count + (more), sizeof(*(vector)->items))) \
		 : (void)0)

/* Appends a value, which must not point into the vector, and gives its address. */
#define vector_push(vector, ...) \
	({ \
		__auto_type vector_ = (vector); \
		__typeof__(*vector_->items) item_ = __VA_ARGS__; \
		vector_reserve(vector_, 1); \
		vector_->items[vector_->count] = item_; \
		&vector_->items[vector_->count++]; \
	})

#define vector_last(vector) (&(vector)->items[(vector)->count - 1])

/* Loops with `item` pointing at each item. The body must not grow the vector. */
#define vector_each(item, vector) \
	for (__auto_type item = (vector)->items; item && item < (vector)->items + (vector)->count; \
	     item++)

#define vector_sort(vector, compare) \
	((vector)->count \
		 ? qsort((vector)->items, (vector)->count, sizeof(*(vector)->items), compare) \
		 : (void)0)

NEVER_NULL void *vector_grow(void *items, size_t *capacity, size_t needed, size_t size);

/* Frees any vector, and leaves it empty. It suits CLEANUP(). */
void vector_destroy(void *vector);
