#include "machine/cgroups.h"

void cgroups_destroy(struct cgroups *cgroups)
{
	interner_destroy(&cgroups->paths);
	interner_destroy(&cgroups->namespaces);
	wordmap_destroy(&cgroups->path_by_id);
}

void cgroups_add(struct cgroups *cgroups, struct cgroup_record record)
{
	if (!wordmap_get(&cgroups->path_by_id, record.id))
		wordmap_set(&cgroups->path_by_id, record.id,
			    interner_add(&cgroups->paths, record.path.bytes, record.path.size));
}

const char *cgroups_path(const struct cgroups *cgroups, u64 id)
{
	u32 path = wordmap_get(&cgroups->path_by_id, id);

	return path ? interner_text(&cgroups->paths, path) : NULL;
}

u32 cgroups_add_namespace(struct cgroups *cgroups, struct namespace_id id)
{
	return id.device || id.inode ? interner_add(&cgroups->namespaces, &id, sizeof(id)) : 0;
}

struct namespace_id cgroups_namespace(const struct cgroups *cgroups, u32 number)
{
	struct namespace_id id = { 0 };

	if (number)
		memcpy(&id, interner_span(&cgroups->namespaces, number).bytes, sizeof(id));
	return id;
}
