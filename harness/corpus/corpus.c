#include "corpus/corpus.h"

#include <fts.h>
#include <libgen.h>

#include "base/file.h"
#include "base/text.h"
#include "corpus/case.h"

#define LOCAL_CORPUS "corpus"

struct error *corpus_find_default(struct arena *arena, const char **path)
{
	static const char *const places[] = { "../share/perfreplay/corpus", "../corpus",
					      "../../corpus" };
	AUTO_FREE char *program = NULL;

	*path = LOCAL_CORPUS;
	if (file_is_folder(*path))
		return NULL;
	TRY(file_program_folder(&program));
	for (size_t i = 0; i < ARRAY_SIZE(places); i++) {
		AUTO_FREE char *real =
			realpath(arena_format(arena, "%s/%s", program, places[i]), NULL);

		if (real && file_is_folder(real)) {
			*path = arena_copy_text(arena, real);
			return NULL;
		}
	}
	return error_create(ERROR_USAGE, "no corpus at ./" LOCAL_CORPUS " or %s/%s; name one",
			    program, places[0]);
}

/* A case that has lost its case.yaml is still listed, so that it fails instead of vanishing. */
static bool looks_like_case(const char *folder)
{
	static const char *const signs[] = { CASE_FILE, CASE_CAPTURE, CASE_SNAPSHOTS };

	for (size_t i = 0; i < ARRAY_SIZE(signs); i++) {
		AUTO_FREE char *path = memory_format("%s/%s", folder, signs[i]);

		if (file_exists(path))
			return true;
	}
	return false;
}

static int compare_entries(const FTSENT **a, const FTSENT **b)
{
	return strcmp((*a)->fts_name, (*b)->fts_name);
}

/* Links are followed to a case, but not to a group, so the walk cannot loop. */
static void list_tree(const char *root, struct arena *arena, struct strings *folders)
{
	FTS *walk = memory_require(fts_open((char *[]){ (char *)root, NULL },
					    FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR,
					    compare_entries));

	for (FTSENT *entry; (entry = fts_read(walk));) {
		bool hidden = entry->fts_name[0] == '.';

		if (!entry->fts_level || entry->fts_info == FTS_DP)
			continue;
		bool found =
			!hidden && (entry->fts_info == FTS_DNR || looks_like_case(entry->fts_path));
		if (found)
			vector_push(folders, arena_copy_text(arena, entry->fts_path));
		if (found || hidden)
			fts_set(walk, entry, FTS_SKIP);
	}
	fts_close(walk);
}

static struct error *find_by_name(const char *name, struct arena *arena, const char **path)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	struct nearest nearest = { name };
	const char *corpus;

	/* Without a corpus there is just no name to suggest. */
	error_destroy(corpus_find_default(arena, &corpus)
			      ?: file_list_folder(corpus, arena, &names));
	vector_each(other, &names)
		nearest_offer(&nearest, *other);
	if (!nearest.name || strcasecmp(nearest.name, name) != 0)
		return nearest_error(&nearest, "case or corpus");
	*path = arena_format(arena, "%s/%s", corpus, nearest.name);
	return NULL;
}

struct error *corpus_list(const char *path, struct arena *arena, struct strings *folders)
{
	size_t before = folders->count;

	if (!file_exists(path) && *path && !strchr(path, '/'))
		TRY(find_by_name(path, arena, &path));
	if (file_exists(path) && !strcmp(text_base_name(path), CASE_FILE))
		path = dirname(arena_copy_text(arena, path));
	if (!file_is_folder(path))
		return error_create(ERROR_USAGE, "%s: no such case or corpus", path);
	if (!file_exists(arena_format(arena, "%s/" CASE_FILE, path)))
		list_tree(path, arena, folders);
	if (folders->count == before && looks_like_case(path))
		vector_push(folders, path);
	return NULL;
}
