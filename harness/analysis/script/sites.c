#include "analysis/script/sites.h"

#include "analysis/script/put.h"
#include "base/text.h"

static struct span add_text(struct sites *sites, const char *text)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	text_append_printable_with_tabs(&printable, text);
	return pad_in_arena(&sites->arena, &printable);
}

static struct span name_symbol(struct sites *sites, u32 object, u32 symbol)
{
	const u64 key = (u64)object << 32 | symbol;
	size_t number = wordmap_get(&sites->name_of, key);

	if (unlikely(!number)) {
		vector_push(&sites->names,
			    add_text(sites, objects_symbol_name(sites->objects, object, symbol)));
		number = sites->names.count;
		wordmap_set(&sites->name_of, key, number);
	}
	return sites->names.items[number - 1];
}

void sites_create(struct sites *sites, struct objects *objects)
{
	*sites = (struct sites){ objects, .cache = memory_allocate(BIT(SITE_CACHE_BITS),
								   sizeof(struct site)) };
}

void sites_fill(struct sites *sites, struct site *site, struct location location)
{
	u32 symbol = objects_symbol(sites->objects, location);
	*site = (struct site){ location };
	if (symbol && sites->finds_inlines)
		site->inlined = binary_inlined(objects_binary(sites->objects, location.object),
					       location.address);
	if (symbol) {
		site->symbol = name_symbol(sites, location.object, symbol);
		site->offset = location.address -
			       objects_symbol_extent(sites->objects, location.object, symbol).start;
	}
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
	wordmap_destroy(&sites->name_of);
	vector_destroy(&sites->names);
	vector_destroy(&sites->paths);
	free(sites->cache);
}
