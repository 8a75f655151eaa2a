/* What lies at an address. Names are made printable once, and padded for put_padded(). */
#pragma once

#include "analysis/script/put.h"
#include "replay/batch.h"
#include "symbols/binary.h"

/* The range of a recent address is remembered for its block, which seldom lies in two. */
#define SITE_BLOCK_BITS 6
#define SITE_CACHE_BITS 18
#define INLINE_CACHE_BITS 16

struct site {
	struct location location;
	struct span symbol; /* its name; no bytes if there is none */
	u64 offset;	    /* from the start of the symbol */
};

ALWAYS_INLINE u8 *put_symbol(u8 *at, const struct site *site, bool with_offset)
{
	if (!site->symbol.bytes)
		return put_literal(at, "[unknown]");
	at = put_padded(at, site->symbol);
	return with_offset ? put_hex(put_literal(at, "+0x"), site->offset, 0) : at;
}

/* A symbol_range with its name, which lies just after it. */
struct named_range {
	u64 first, last, symbol_start;
	u32 object;
	struct span symbol;
};

struct inlined_site {
	struct location location;
	const struct inlined_call *call;
};

struct object_paths {
	struct span usual, whole;
};

struct sites {
	struct objects *objects;
	u64 withdrawals; /* of the objects, when the caches were last emptied */
	struct arena arena;
	struct interner range_keys; /* each is an object and a first address */
	struct VECTOR(const struct named_range *) ranges;
	const struct named_range **cache;
	struct inlined_site *inline_cache;
	struct VECTOR(struct object_paths) paths; /* by object; no bytes until it is asked for */
};

void sites_create(struct sites *sites, struct objects *objects);

/* Call this after the machine may have changed. */
void sites_refresh(struct sites *sites);

/* Neighbouring blocks get neighbouring slots, so a hot function takes few cache lines. */
static inline const struct named_range **sites_slot(const struct sites *sites,
						    struct location location)
{
	const u64 start = hash_word(location.object) >> 32;

	return &sites->cache[(start + (location.address >> SITE_BLOCK_BITS)) %
			     BIT(SITE_CACHE_BITS)];
}

static inline void sites_prefetch(const struct sites *sites, struct location location)
{
	const u8 *range = (const u8 *)*sites_slot(sites, location);

	if (range) {
		prefetch(range);
		prefetch(range + CACHE_LINE_BYTES);
	}
}

/* Puts it in the cache too. */
const struct named_range *sites_find_range(struct sites *sites, struct location location);

static inline struct site sites_find(struct sites *sites, struct location location)
{
	const struct named_range *range = *sites_slot(sites, location);

	if (unlikely(!range || range->object != location.object ||
		     location.address - range->first > range->last - range->first))
		range = sites_find_range(sites, location);
	return (struct site){ location, range->symbol, location.address - range->symbol_start };
}

/* The innermost call that was inlined at a site, or NULL. */
const struct inlined_call *sites_inlined(struct sites *sites, const struct site *site);

/* Looks in the address space of the mode. */
static inline struct site sites_find_in(struct sites *sites, struct resolver *resolver,
					const struct sample_context *context, enum cpu_mode mode,
					u64 address)
{
	struct location location = resolver_locate(resolver, sample_space(context, mode), address);

	return sites_find(sites, likely(location.object)
					 ? location
					 : objects_settle(sites->objects, mode, location));
}

/* Looks in the address space of the sample's mode, and then in the other. */
const struct space_hit *sites_locate_anywhere(const struct sample_batch *batch, size_t index,
					      u64 address);

static inline struct site sites_find_anywhere(struct sites *sites, const struct sample_batch *batch,
					      size_t index, u64 address)
{
	const struct space_hit *hit = sites_locate_anywhere(batch, index, address);

	return sites_find(sites, (struct location){ hit->object, address - hit->bias });
}

void sites_name_object(struct sites *sites, u32 object);

/*
 * The whole path of a file; "[kernel.kallsyms]" or "[unknown]". A module may have only its name,
 * such as "[snd_hda]", unless `of_modules` is set.
 */
static inline struct span sites_path(struct sites *sites, u32 object, bool of_modules)
{
	if (unlikely(object >= sites->paths.count || !sites->paths.items[object].usual.bytes))
		sites_name_object(sites, object);
	return of_modules ? sites->paths.items[object].whole : sites->paths.items[object].usual;
}

void sites_destroy(struct sites *sites);
