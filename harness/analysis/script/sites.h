/* What lies at an address. Names are made printable once, and padded for put_padded(). Recent
 * addresses are remembered. */
#pragma once

#include "replay/batch.h"
#include "symbols/binary.h"

#define SITE_CACHE_BITS 17

struct site {
	struct location location;
	struct span symbol;		    /* its name; no bytes if there is none */
	const struct inlined_call *inlined; /* the innermost call, or NULL */
	u64 offset;			    /* from the start of the symbol */
};

struct object_paths {
	struct span usual, whole;
};

struct sites {
	struct objects *objects;
	bool finds_inlines;
	struct arena arena;
	struct wordmap name_of; /* by object and symbol: a number in `names`, from 1 */
	struct VECTOR(struct span) names;
	struct VECTOR(struct object_paths) paths; /* by object; no bytes until it is asked for */
	struct site *cache;
};

void sites_create(struct sites *sites, struct objects *objects);

static inline struct site *sites_slot(const struct sites *sites, struct location location)
{
	/* Neighbouring addresses get neighbouring slots, so a hot function takes few pages. */
	u64 start = hash_word((location.address >> 8) + ((u64)location.object << 40)) >> 32;

	return &sites->cache[(start + location.address) % BIT(SITE_CACHE_BITS)];
}

static inline void sites_prefetch(const struct sites *sites, struct location location)
{
	const struct site *site = sites_slot(sites, location);

	prefetch(site);
	prefetch(&site->offset); /* it may lie in the next cache line */
}

void sites_fill(struct sites *sites, struct site *site, struct location location);

/* Valid until the next call. */
static inline const struct site *sites_find(struct sites *sites, struct location location)
{
	struct site *site = sites_slot(sites, location);

	if (unlikely(site->location.address != location.address ||
		     site->location.object != location.object))
		sites_fill(sites, site, location);
	return site;
}

/* Looks in the address space of the mode. */
static inline const struct site *sites_find_in(struct sites *sites, struct resolver *resolver,
					       const struct sample_context *context,
					       enum cpu_mode mode, u64 address)
{
	struct location location = resolver_locate(resolver, sample_space(context, mode), address);

	return sites_find(sites, likely(location.object)
					 ? location
					 : objects_settle(sites->objects, mode, location));
}

/* Looks in the address space of the sample's mode, and then in the other. */
const struct space_hit *sites_locate_anywhere(const struct sample_batch *batch, size_t index,
					      u64 address);

static inline const struct site *sites_find_anywhere(struct sites *sites,
						     const struct sample_batch *batch, size_t index,
						     u64 address)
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
