/* What a perf needs for a capture: libraries in its build, and binaries in its build id cache. */
#include "base/file.h"
#include "base/text.h"
#include "oracle/command.h"
#include "oracle/conditions.h"

const char *conditions_find_missing_library(const struct conditions *conditions,
					    const struct perf *perf)
{
	if (conditions_hold(conditions, HAS_COMPRESSION) && perf_lacks_library(perf, "zstd"))
		return "it is built without zstd";
	if (conditions_hold(conditions, HAS_TRACEPOINTS) &&
	    perf_lacks_library(perf, "libtraceevent"))
		return "it is built without libtraceevent";
	if (conditions_hold(conditions, HAS_STACK_DUMPS) &&
	    conditions_hold(conditions, ASKS_CHAINS) && perf_lacks_library(perf, "libunwind") &&
	    perf_lacks_library(perf, "libdw-dwarf-unwind"))
		return "it is built without an unwinder";
	return NULL;
}

/* Where the frozen symbols of a mapped path are, if the capture has a build id for it; or NULL. */
static char *find_binary(const struct conditions *conditions, const char *symfs, u32 id)
{
	const char *path = interner_text(&conditions->paths, id);

	if (!symfs || *path != '/' || strstr(path, "/../") ||
	    !wordmap_get(&conditions->build_id_of_path, id))
		return NULL;
	AUTO_FREE char *frozen = memory_format("%s%s", symfs, path);
	return file_exists(frozen) ? TAKE(frozen) : NULL;
}

struct error *conditions_cache_binaries(const struct conditions *conditions, const char *symfs,
					struct perf_command *command)
{
	for (u32 id = 1; id <= conditions->paths.entries.count; id++) {
		AUTO_FREE char *binary = find_binary(conditions, symfs, id);

		if (binary)
			TRY(perf_command_cache(
				command,
				interner_text(&conditions->build_ids,
					      wordmap_get(&conditions->build_id_of_path, id)),
				binary));
	}
	return NULL;
}

void conditions_list_cached(const struct conditions *conditions, const char *symfs,
			    struct interner *names)
{
	for (u32 id = 1; id <= conditions->paths.entries.count; id++) {
		AUTO_FREE char *binary = find_binary(conditions, symfs, id);

		if (binary && !interner_find_text(&conditions->twins, text_base_name(binary)))
			interner_add_text(names, text_base_name(binary));
	}
}
