#include "corpus/case.h"

#include <ctype.h>
#include <fts.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "corpus/facts.h"
#include "corpus/perf_query.h"

#define NAME_LENGTH_LIMIT 100

static const char *path_in(struct corpus_case *loaded, const char *name)
{
	return arena_format(&loaded->arena, "%s/%s", loaded->folder, name);
}

static bool leads_inside(const char *path, const char *real_folder)
{
	AUTO_FREE char *real = realpath(path, NULL);

	return real && text_starts_with(real, real_folder) && real[strlen(real_folder)] == '/';
}

static struct error *refuse_links_out(const char *folder, const char *real_folder)
{
	FTS *walk = memory_require(fts_open((char *[]){ (char *)folder, NULL },
					    FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL));
	struct error *error = NULL;

	for (FTSENT *entry; !error && (entry = fts_read(walk));)
		if (entry->fts_info == FTS_SL && !leads_inside(entry->fts_path, real_folder))
			error = error_create(ERROR_INPUT, "%s: a link that leads out of the case",
					     entry->fts_path);
	fts_close(walk);
	return error;
}

static struct error *read_extension(struct corpus_case *loaded, const struct yaml *node,
				    const char **path)
{
	AUTO_FREE char *real_folder = realpath(loaded->folder, NULL);
	const char *name = NULL;

	TRY(yaml_text(node, &name));
	if (!name)
		return NULL;
	*path = path_in(loaded, name);
	if (!real_folder || !leads_inside(*path, real_folder))
		return yaml_error(node, "'%s' is not a file in the case's folder", name);
	return NULL;
}

/* A name becomes a file name, and a word of TAP. */
static struct error *read_name(struct corpus_case *loaded, const struct yaml *map,
			       struct case_query *query)
{
	const struct yaml *node;

	TRY(yaml_require(map, "name", &node));
	TRY(yaml_text(node, &query->name));
	bool valid = isalnum((u8)*query->name) && strlen(query->name) <= NAME_LENGTH_LIMIT;
	for (const char *c = query->name; *c; c++)
		valid &= isalnum((u8)*c) || strchr("-_.", *c);
	if (!valid)
		return yaml_error(node,
				  "a query's name is a letter or digit, and then up to %d letters, "
				  "digits, '-', '_' and '.'",
				  NAME_LENGTH_LIMIT - 1);
	vector_each(other, &loaded->queries)
		if (!strcasecmp(other->name, query->name))
			return yaml_error(node, "there is already a query '%s'", other->name);
	return NULL;
}

static bool differs(const char *a, const char *b)
{
	return strcmp(a ?: "", b ?: "") != 0;
}

/* The first option that a case may not give, or NULL. `bare` was parsed without any options. */
static const char *find_unsealed_option(const struct query *query, const struct query *bare)
{
	return differs(query->input, bare->input)			  ? "--input"
	       : differs(query->engine, bare->engine)			  ? "--engine"
	       : differs(query->format, bare->format)			  ? "--format"
	       : differs(query->extension, bare->extension)		  ? "--extend"
	       : differs(query->symbols.symfs, bare->symbols.symfs)	  ? "--symfs"
	       : differs(query->symbols.kallsyms, bare->symbols.kallsyms) ? "--kallsyms"
	       : query->symbols.vmlinux					  ? "--vmlinux"
	       : query->help						  ? "--help"
									  : NULL;
}

static struct error *read_run(struct corpus_case *loaded, const struct yaml *map,
			      struct case_query *query)
{
	CLEANUP(query_destroy) struct query parsed = { 0 };
	CLEANUP(query_destroy) struct query bare = { 0 };
	const struct yaml *node;

	TRY(yaml_require(map, "run", &node));
	TRY(yaml_text(node, &query->run));
	TRY(yaml_place(node, options_split(query->run, &loaded->arena, &query->words)));
	if (!query_find_analysis(query->words))
		return yaml_error(node, "'%s' does not start with an analysis, such as 'report'",
				  query->run);

	CLEANUP(error_cleanup) struct error *error = query_parse(&parsed, query->words);
	if (error)
		return query->error ? NULL : yaml_place(node, TAKE(error));
	TRY(query_parse_line(&bare, parsed.analysis->name));
	const char *option = find_unsealed_option(&parsed, &bare);
	if (option)
		return yaml_error(node, "a case is sealed, so its queries cannot give %s", option);
	return NULL;
}

static struct error *read_query(struct corpus_case *loaded, const struct yaml *map,
				const char *extension)
{
	static const char *const keys[] = { "name",   "run",	 "extend", "facts",
					    "absent", "summary", "rows",   "warnings",
					    "error",  "damage",	 "known",  NULL };
	struct case_query query = { .extension = extension };

	query.only_perf = yaml_get(map, "perf");
	TRY(yaml_check_keys(map, query.only_perf ? perf_query_keys : keys));
	TRY(read_name(loaded, map, &query));
	TRY(perf_query_read_known(loaded, map, &query));
	if (query.only_perf) {
		TRY(perf_query_read(loaded, map, &query));
	} else {
		TRY(facts_read(map, &query));
		TRY(read_run(loaded, map, &query));
		TRY(read_extension(loaded, yaml_get(map, "extend"), &query.extension));
	}
	if (!query.error && !query.only_perf)
		query.snapshot = arena_format(&loaded->arena,
					      "%s/" CASE_SNAPSHOTS "/%s" CASE_SNAPSHOT_SUFFIX,
					      loaded->folder, query.name);
	vector_push(&loaded->queries, query);
	return NULL;
}

static struct error *read_description(struct corpus_case *loaded)
{
	static const char *const keys[] = { "format",  "guards",  "origin", "extend",
					    "defects", "queries", NULL };
	const struct yaml *root, *queries;
	const char *extension = NULL;

	TRY(yaml_load(path_in(loaded, CASE_FILE), &loaded->arena, &root));
	TRY(yaml_check_format(root, CASE_FORMAT));
	TRY(yaml_check_keys(root, keys));
	TRY(yaml_expect(yaml_get(root, "guards"), YAML_TEXT));
	TRY(yaml_expect(yaml_get(root, "origin"), YAML_TEXT));
	TRY(read_extension(loaded, yaml_get(root, "extend"), &extension));
	TRY(perf_query_read_defects(root, loaded));
	TRY(yaml_require(root, "queries", &queries));
	TRY(yaml_expect(queries, YAML_LIST));
	if (!queries->count || queries->count > CASE_QUERY_LIMIT)
		return yaml_error(queries, "a case has from 1 to %d queries", CASE_QUERY_LIMIT);
	for (size_t i = 0; i < queries->count; i++)
		TRY(read_query(loaded, &queries->items[i], extension));
	return NULL;
}

static struct error *refuse_crlf(const char *path)
{
	CLEANUP(file_close) int descriptor = -1;
	char start[4 * KIB] = "";

	TRY(file_open_regular(path, &descriptor));
	if (read(descriptor, start, sizeof(start) - 1) < 0)
		return error_from_errno("%s", path);
	if (strstr(start, "\r\n"))
		return error_create(
			ERROR_INPUT,
			"%s: its lines end in CRLF, which perf would take as part of each "
			"name. If git converted it, mark the case -text in .gitattributes",
			path);
	return NULL;
}

/* The symbol files that are text, which a checkout with core.autocrlf rewrites. */
static struct error *refuse_converted_text(struct corpus_case *loaded)
{
	CLEANUP(vector_destroy) struct strings maps = { 0 };
	const char *folder = path_in(loaded, CASE_SYMBOLS "/tmp");

	if (loaded->kallsyms)
		TRY(refuse_crlf(loaded->kallsyms));
	if (file_is_folder(folder))
		TRY(file_list_folder(folder, &loaded->arena, &maps));
	vector_each(name, &maps)
		if (text_starts_with(*name, "perf-") && text_ends_with(*name, ".map"))
			TRY(refuse_crlf(arena_format(&loaded->arena, "%s/%s", folder, *name)));
	return NULL;
}

struct error *case_load(const char *folder, struct corpus_case *loaded)
{
	AUTO_FREE char *real_folder = realpath(folder, NULL);

	*loaded = (struct corpus_case){ 0 };
	if (!real_folder)
		return error_from_errno("%s", folder);
	loaded->folder = text_trim_slashes(folder, &loaded->arena);
	loaded->name = arena_copy_text(&loaded->arena, text_base_name(real_folder));
	loaded->capture = path_in(loaded, CASE_CAPTURE);
	TRY(refuse_links_out(loaded->folder, real_folder));
	TRY(read_description(loaded));
	if (file_exists(path_in(loaded, CASE_SYMBOLS)))
		loaded->symfs = path_in(loaded, CASE_SYMBOLS);
	if (file_exists(path_in(loaded, CASE_KALLSYMS)))
		loaded->kallsyms = path_in(loaded, CASE_KALLSYMS);
	if (file_exists(path_in(loaded, CASE_ANSWERS)))
		TRY(answers_load(&loaded->answers, path_in(loaded, CASE_ANSWERS)));
	TRY(refuse_converted_text(loaded));

	/* The reader would take a FIFO for a stream, and wait. */
	CLEANUP(file_close) int descriptor = -1;
	return file_is_folder(loaded->capture) ? NULL
					       : file_open_regular(loaded->capture, &descriptor);
}

void case_destroy(struct corpus_case *loaded)
{
	vector_destroy(&loaded->queries);
	answers_destroy(&loaded->answers);
	arena_destroy(&loaded->arena);
}

struct question case_question(const struct corpus_case *loaded, const struct case_query *query,
			      const char *engine)
{
	return (struct question){ .words = query->words,
				  .capture = loaded->capture,
				  .symfs = loaded->symfs,
				  .kallsyms = loaded->kallsyms,
				  .extension = query->extension,
				  .engine = engine,
				  .then = query->then,
				  .folder = loaded->folder };
}

struct error *case_answer(const struct corpus_case *loaded, const struct case_query *query,
			  const char *engine, struct answer *answer)
{
	const struct question question = case_question(loaded, query, engine);

	return question_answer(&question, NULL, answer);
}

struct error *case_list_orphans(struct corpus_case *loaded, struct strings *names)
{
	CLEANUP(interner_destroy) struct interner owned = { 0 };
	CLEANUP(vector_destroy) struct strings found = { 0 };
	const char *folder = path_in(loaded, CASE_SNAPSHOTS);

	if (file_exists(folder))
		TRY(file_list_folder(folder, &loaded->arena, &found));
	interner_add_text(&owned, text_base_name(CASE_ANSWERS));
	vector_each(query, &loaded->queries)
		if (query->snapshot)
			interner_add_text(&owned, text_base_name(query->snapshot));
	vector_each(name, &found)
		if (!interner_find_text(&owned, *name))
			vector_push(names, *name);
	return NULL;
}

const char *case_find_beside(const char *capture, const char *name, struct arena *arena)
{
	const char *path = arena_format(arena, "%.*s%s", (int)(text_base_name(capture) - capture),
					capture, name);

	return file_exists(path) ? path : NULL;
}

void case_append_command(struct buffer *out, const struct corpus_case *loaded,
			 const struct case_query *query, const char *engine)
{
	const struct question question = case_question(loaded, query, engine);

	question_append_command(&question, out);
	buffer_append_text(out, " --format tsv");
}
