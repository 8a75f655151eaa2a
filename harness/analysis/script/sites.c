#include "analysis/script/sites.h"

#include "base/text.h"

#define LONGEST_FUNCTION (256 * KIB)

static struct span add_text(struct sites *sites, const char *text)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	text_append_printable_with_tabs(&printable, text);
	return pad_in_arena(&sites->arena, &printable);
}

void sites_create(struct sites *sites, struct objects *objects)
{
	*sites = (struct sites){ objects, objects->withdrawals,
				 .cache = memory_allocate(BIT(SITE_CACHE_BITS), sizeof(void *)) };
}

void sites_refresh(struct sites *sites)
{
	if (likely(sites->withdrawals == sites->objects->withdrawals))
		return;
	sites_destroy(sites);
	sites_create(sites, sites->objects);
}

static const struct named_range *name_range(struct sites *sites, u32 object,
					    struct symbol_range range)
{
	struct named_range *named = arena_allocate(&sites->arena, 1, sizeof(*named));

	*named = (struct named_range){ range.first, range.last, .object = object };
	if (range.symbol) {
		named->symbol_start =
			objects_symbol_extent(sites->objects, object, range.symbol).start;
		named->symbol =
			add_text(sites, objects_symbol_name(sites->objects, object, range.symbol));
	}
	return named;
}

/* A function is soon sampled all over, so filling its slots now saves a miss for each. */
static void take_slots(struct sites *sites, const struct named_range *range)
{
	const u64 span = range->last - range->first;

	for (u64 offset = 0; span < LONGEST_FUNCTION && offset <= span;
	     offset += BIT(SITE_BLOCK_BITS))
		*sites_slot(sites, (struct location){ range->object, range->first + offset }) =
			range;
}

const struct named_range *sites_find_range(struct sites *sites, struct location location)
{
	const struct symbol_range range = objects_symbol_range(sites->objects, location);
	const u64 key[] = { location.object, range.first };
	const u32 number = interner_add(&sites->range_keys, key, sizeof(key));

	if (number > sites->ranges.count) {
		vector_push(&sites->ranges, name_range(sites, location.object, range));
		take_slots(sites, *vector_last(&sites->ranges));
	}
	return *sites_slot(sites, location) = sites->ranges.items[number - 1];
}

const struct inlined_call *sites_inlined(struct sites *sites, const struct site *site)
{
	const struct location location = site->location;

	if (!site->symbol.bytes)
		return NULL;
	struct binary *binary = objects_binary(sites->objects, location.object);

	if (!binary_has_debug_info(binary))
		return NULL;
	if (!sites->inline_cache)
		sites->inline_cache =
			memory_allocate(BIT(INLINE_CACHE_BITS), sizeof(struct inlined_site));

	struct inlined_site *slot =
		&sites->inline_cache[hash_word(location.address + location.object) >>
				     (64 - INLINE_CACHE_BITS)];

	if (slot->location.address != location.address || slot->location.object != location.object)
		*slot = (struct inlined_site){ location, binary_inlined(binary, location.address) };
	return slot->call;
}

const struct space_hit *sites_locate_anywhere(const struct sample_batch *batch, size_t index,
					      u64 address)
{
	const struct sample_context *context = batch->context[index];
	const bool kernel = batch->mode[index] == MODE_KERNEL;
	const struct space_hit *hit = resolver_find(
		batch->resolver, kernel ? context->kernel_space : context->user_space, address);

	return hit->map ? hit
			: resolver_find(batch->resolver,
					kernel ? context->user_space : context->kernel_space,
					address);
}

/* As in perf, a module shows its path only if the capture lists a build id under that. */
static bool is_listed(const struct capture *capture, const char *path)
{
	vector_each(recorded, &capture->build_ids)
		if (!strcmp(recorded->path, path))
			return true;
	return false;
}

static const char *path_of(const struct objects *objects, u32 number)
{
	const struct object *object = objects_get(objects, number);

	if (object->kind == OBJECT_KERNEL)
		return "[kernel.kallsyms]";
	if (!number ||
	    (object->kind == OBJECT_MODULE && !is_listed(objects->capture, object->path)))
		return object->name;
	return object->path;
}

void sites_name_object(struct sites *sites, u32 object)
{
	while (sites->paths.count <= object)
		vector_push(&sites->paths, { 0 });

	const struct object *known = objects_get(sites->objects, object);
	const struct span usual = add_text(sites, path_of(sites->objects, object));

	sites->paths.items[object] = (struct object_paths){
		usual, known->kind == OBJECT_MODULE ? add_text(sites, known->path) : usual
	};
}

void sites_destroy(struct sites *sites)
{
	arena_destroy(&sites->arena);
	interner_destroy(&sites->range_keys);
	vector_destroy(&sites->ranges);
	vector_destroy(&sites->paths);
	free(sites->cache);
	free(sites->inline_cache);
}
