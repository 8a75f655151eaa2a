/* Control groups: the path of each id, and the namespaces that threads see them through. */
#pragma once

#include "base/interner.h"
#include "base/wordmap.h"
#include "format/decode.h"

/* All zeros is empty. */
struct cgroups {
	struct interner paths, namespaces;
	struct wordmap path_by_id;
};

void cgroups_destroy(struct cgroups *cgroups);

/* An id keeps its first path. */
void cgroups_add(struct cgroups *cgroups, struct cgroup_record record);

/* NULL if no record gave one. */
const char *cgroups_path(const struct cgroups *cgroups, u64 id);

/* Namespaces have numbers. 0 is that of all zeros, which a thread has until a record says more. */
u32 cgroups_add_namespace(struct cgroups *cgroups, struct namespace_id id);
struct namespace_id cgroups_namespace(const struct cgroups *cgroups, u32 number);
