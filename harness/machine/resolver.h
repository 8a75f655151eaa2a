/* Finds addresses in the machine without changing it. It holds a cache, so each worker has one. */
#pragma once

#include "machine/machine.h"

#define RESOLVER_CACHE_BITS 10

/* With zeros the cache is true: in the empty space, address 0 lies in a gap. */
struct resolver {
	struct machine *machine;
	pthread_rwlock_t
		lock;	 /* while workers run: its worker reads, and a change takes them all */
	u64 compactions; /* of the spaces, when the cache was last cleared */
	struct space_hit cache[1 << RESOLVER_CACHE_BITS];
};

/* Must be called between a compaction of the machine and the next lookup. */
static inline void resolver_refresh(struct resolver *resolver)
{
	if (resolver->compactions != resolver->machine->spaces.compactions)
		memset(resolver->cache, 0, sizeof(resolver->cache));
	resolver->compactions = resolver->machine->spaces.compactions;
}

/* What covers the address, valid until the next call. */
static inline const struct space_hit *resolver_find(struct resolver *resolver, u32 space,
						    u64 address)
{
	u32 slot = (u32)((address >> 17) + space * 61) * 0x9e3779b1U >> (32 - RESOLVER_CACHE_BITS);
	struct space_hit *hit = &resolver->cache[slot];

	if (unlikely(hit->space != space || address - hit->first > hit->last - hit->first))
		spaces_search(&resolver->machine->spaces, space, address, hit);
	return hit;
}

static inline struct location resolver_locate(struct resolver *resolver, u32 space, u64 address)
{
	const struct space_hit *hit = resolver_find(resolver, space, address);

	return (struct location){ hit->object, address - hit->bias };
}
