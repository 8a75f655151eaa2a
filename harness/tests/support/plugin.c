#include "tests/support/plugin.h"

#include "base/arena.h"

const char *test_plugin(const char *name)
{
	static struct arena paths;

	return arena_format(&paths, "%s/plugins/%s.so", getenv("BUILD") ?: "build", name);
}
