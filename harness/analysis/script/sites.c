#include "analysis/script/sites.h"

#include "base/text.h"
#include "callchain/branches.h"

static u32 add_text(struct sites *sites, const char *text)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	text_append_printable_with_tabs(&printable, text);
	return interner_add_text(&sites->texts, buffer_text(&printable));
}

static struct span name_symbol(struct sites *sites, u32 object, u32 symbol)
{
	const u64 key = (u64)object << 32 | symbol;
	u32 text = wordmap_get(&sites->text_of, key);

	if (unlikely(!text)) {
		text = add_text(sites, objects_symbol_name(sites->objects, object, symbol));
		wordmap_set(&sites->text_of, key, text);
	}
	return interner_span(&sites->texts, text);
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

const struct site *sites_find_anywhere(struct sites *sites, struct resolver *resolver,
				       const struct sample_context *context, u64 address)
{
	return sites_find(sites, branch_end_locate(resolver, context, address).location);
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

struct span sites_path(struct sites *sites, u32 object)
{
	while (unlikely(sites->paths.count <= object))
		vector_push(&sites->paths, { 0 });

	struct span *path = &sites->paths.items[object];
	if (unlikely(!path->bytes))
		*path = interner_span(&sites->texts,
				      add_text(sites, path_of(sites->objects, object)));
	return *path;
}

void sites_destroy(struct sites *sites)
{
	interner_destroy(&sites->texts);
	wordmap_destroy(&sites->text_of);
	vector_destroy(&sites->paths);
	free(sites->cache);
}
