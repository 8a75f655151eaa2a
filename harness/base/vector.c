#include "base/vector.h"

void *vector_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
	*capacity = MAX(needed, MAX(*capacity * 2, 4));
	return memory_resize(items, *capacity, size);
}

void vector_destroy(void *vector)
{
	struct any_vector VECTOR(void) any;

	memcpy(&any, vector, sizeof(any));
	free(any.items);
	memset(vector, 0, sizeof(any));
}
