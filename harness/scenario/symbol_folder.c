#include "scenario/symbol_folder.h"

#include <fts.h>
#include <sys/stat.h>

#include "base/text.h"
#include "symbols/freeze.h"

#define SYMBOL_FILE_LIMIT GIB

static bool is_stub(const char *path)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };
	CLEANUP(error_cleanup) struct error *error = file_read(path, SYMBOL_FILE_LIMIT, &contents);

	return !error && freeze_is_stub(buffer_span(&contents));
}

/* A real kallsyms has local symbols. Nothing tells a real JIT map from a scenario's. */
static bool may_be_own_list(const char *path)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };
	CLEANUP(error_cleanup) struct error *error = file_read(path, SYMBOL_FILE_LIMIT, &contents);

	return !error && strlen(buffer_text(&contents)) == contents.count &&
	       !strstr(buffer_text(&contents), " t ");
}

/* A copied or checked-out file has no stamp, so its contents and the capture beside it decide. */
static struct output_rules rules_for(const struct symbol_folder *folder, const char *staged,
				     const char *target)
{
	struct output_rules rules = *folder->rules;

	rules.make_parents = true;
	rules.recognise = NULL;
	rules.foreign = FOREIGN_REFUSE;
	if (output_has_stamp(target))
		return rules;
	if (is_stub(target))
		rules.foreign = folder->beside_own_capture ? FOREIGN_REPLACE : FOREIGN_KEEP;
	else if (folder->beside_own_capture && !is_stub(staged) && may_be_own_list(target))
		rules.foreign = FOREIGN_KEEP;
	return rules;
}

/* A link inside the folder could lead out of it, and a FIFO would block. */
static struct error *refuse_special(char *path, size_t root)
{
	for (char *end = path + root; *end;) {
		struct stat status;

		end = strchrnul(end + 1, '/');
		char kept = *end;
		*end = 0;
		if (!lstat(path, &status) && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
			return error_create(ERROR_INPUT,
					    "%s: will not write through a link or to a device",
					    path);
		*end = kept;
	}
	return NULL;
}

static struct error *check_file(struct symbol_folder *folder, const char *staged)
{
	const char *inside = staged + strlen(folder->staging);
	AUTO_FREE char *target = memory_format("%s%s", folder->path, inside);

	if (file_same_bytes(staged, target))
		return NULL;
	TRY(refuse_special(target, strlen(folder->path)));

	const struct output_rules rules = rules_for(folder, staged, target);

	vector_push(&folder->changed, arena_copy_text(&folder->arena, inside));
	return output_check(target, &rules);
}

struct error *symbol_folder_check(struct symbol_folder *folder)
{
	if (!*folder->path)
		return error_create(ERROR_USAGE, "the name of the symbols folder is empty");

	FTS *walk = memory_require(
		fts_open((char *[]){ folder->staging, NULL }, FTS_PHYSICAL | FTS_NOCHDIR, NULL));
	struct error *error = NULL;

	for (const FTSENT *entry; !error && (entry = fts_read(walk));)
		if (entry->fts_info == FTS_F)
			error = check_file(folder, entry->fts_path);
	fts_close(walk);
	return error_prefix(error, "cannot put symbols in %s (--symfs names another folder)",
			    folder->path);
}

struct error *symbol_folder_commit(struct symbol_folder *folder)
{
	vector_each(inside, &folder->changed) {
		CLEANUP(buffer_destroy) struct buffer contents = { 0 };
		AUTO_FREE char *staged = memory_format("%s%s", folder->staging, *inside);
		AUTO_FREE char *target = memory_format("%s%s", folder->path, *inside);
		const struct output_rules rules = rules_for(folder, staged, target);

		TRY(file_read(staged, SYMBOL_FILE_LIMIT, &contents));
		TRY(output_write(target, &rules, buffer_span(&contents)));
	}
	return NULL;
}

void symbol_folder_destroy(struct symbol_folder *folder)
{
	file_temporary_folder_destroy(&folder->staging);
	vector_destroy(&folder->changed);
	arena_destroy(&folder->arena);
}
