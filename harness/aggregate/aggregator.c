#include "aggregate/aggregator.h"

#include <dlfcn.h>

#include "aggregate/internal.h"
#include "aggregate/reference.h"
#include "base/file.h"
#include "base/text.h"
#include "builtin.h"

#define PLUGIN_SYMBOL "perfreplay_engine"

static const struct engine *const builtins[] = { &engine_hash, &engine_rbtree, &engine_sorted };

const char *aggregator_builtin(size_t index)
{
	return index < ARRAY_SIZE(builtins) ? builtins[index]->name : NULL;
}

static struct error *find_builtin(const char *name, const struct engine **engine)
{
	struct nearest nearest = { .typed = name };

	for (size_t i = 0; i <= ARRAY_SIZE(builtins); i++) {
		*engine = i < ARRAY_SIZE(builtins) ? builtins[i] : &engine_reference;
		if (!strcasecmp(name, (*engine)->name))
			return NULL;
		nearest_offer(&nearest, (*engine)->name);
	}
	return nearest_error(&nearest, "engine");
}

static struct error *check_plugin(const struct engine *engine)
{
	if (!engine)
		return error_create(ERROR_INPUT, PLUGIN_SYMBOL "() returned NULL");
	if (engine->abi_version != ENGINE_ABI_VERSION)
		return error_create(ERROR_INPUT,
				    "the plugin has ABI version %u, but this program needs version "
				    "%u; build it again with this program's engine.h",
				    engine->abi_version, ENGINE_ABI_VERSION);
	if (engine->size < sizeof(*engine))
		return error_create(ERROR_INPUT, "its struct engine has size %u, but needs %zu",
				    engine->size, sizeof(*engine));
	if (!engine->name || !*engine->name || !engine->create || !engine->add || !engine->drain ||
	    !engine->destroy)
		return error_create(ERROR_INPUT,
				    "its struct engine needs a name and all of create, "
				    "add, drain and destroy");
	return NULL;
}

static struct error *load_plugin(struct aggregator *aggregator, const char *path)
{
	/* Without a slash, dlopen() would search the system's libraries. */
	AUTO_FREE char *exact = memory_format("%s%s", strchr(path, '/') ? "" : "./", path);
	CLEANUP(file_close) int descriptor = -1;

	TRY(file_open_regular(path, &descriptor));
	aggregator->plugin = dlopen(exact, RTLD_NOW | RTLD_LOCAL);
	if (!aggregator->plugin)
		return error_create(ERROR_INPUT, "cannot load the engine plugin: %s", dlerror());

	const struct engine *(*entry)(void) = dlsym(aggregator->plugin, PLUGIN_SYMBOL);

	if (!entry)
		return error_create(ERROR_INPUT,
				    "%s: not an engine plugin: it does not export the symbol %s",
				    path, PLUGIN_SYMBOL);
	aggregator->engine = entry();
	return error_prefix(check_plugin(aggregator->engine), "%s", path);
}

struct error *aggregator_create(const char *name, struct aggregator **result)
{
	CLEANUP(aggregator_cleanup)
	struct aggregator *aggregator = memory_allocate(1, sizeof(*aggregator));

	allocator_create(&aggregator->allocator);
	if (strchr(name, '/') || text_ends_with(name, ".so"))
		TRY(load_plugin(aggregator, name));
	else
		TRY(find_builtin(name, &aggregator->engine));
	*result = TAKE(aggregator);
	return NULL;
}

void aggregator_destroy(struct aggregator *aggregator)
{
	if (aggregator && aggregator->plugin)
		dlclose(aggregator->plugin);
	free(aggregator);
}

const char *aggregator_name(const struct aggregator *aggregator)
{
	return aggregator->engine->name;
}

bool aggregator_is_thread_safe(const struct aggregator *aggregator)
{
	return !aggregator->plugin && !aggregator->tapes;
}

void aggregator_record(struct aggregator *aggregator, struct tapes *tapes)
{
	aggregator->tapes = tapes;
}

struct aggregator_usage aggregator_usage(const struct aggregator *aggregator)
{
	return (struct aggregator_usage){
		.rows = aggregator->rows,
		.peak_bytes = aggregator->allocator.peak_bytes,
		.allocations = aggregator->allocator.allocations,
		.saturated = aggregator->saturated,
	};
}
