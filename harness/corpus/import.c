#include "corpus/import.h"

#include <dirent.h>
#include <sys/stat.h>

#include "anonymize/anonymize.h"
#include "base/file.h"
#include "base/temporary_files.h"
#include "base/text.h"
#include "corpus/case.h"
#include "corpus/facts.h"
#include "corpus/hits.h"
#include "corpus/propose.h"
#include "corpus/snapshot.h"
#include "scenario/extension.h"
#include "table/diff.h"

#define EXTENSION_FILE "extension.yaml"
/* Keeps git from converting line ends, which perf would take for part of a symbol's name. */
#define GIT_ATTRIBUTES "* -text\n"
/* What a person can review, of one snapshot. */
#define REVIEWABLE_ROWS 1000
#define REVIEWABLE_BYTES (256 * KIB)

struct import {
	const struct import_request *request;
	const char *target;
	char *staging;	    /* a hidden folder beside the target... */
	const char *folder; /* ...and the case being made in it */
	const struct schema *schema;
	struct hits hits;
	const char *source; /* the capture, or a copy with chains in place of its stack dumps */
	struct anonymizer anonymizer;
	struct buffer queries; /* as case.yaml lists them */
	struct buffer report;
	struct arena arena;
};

static void import_destroy(struct import *import)
{
	file_temporary_folder_destroy(&import->staging);
	hits_destroy(&import->hits);
	anonymizer_destroy(&import->anonymizer);
	buffer_destroy(&import->queries);
	buffer_destroy(&import->report);
	arena_destroy(&import->arena);
}

static const char *staged(struct import *import, const char *name)
{
	return arena_format(&import->arena, "%s/%s", import->folder, name);
}

/* Hidden files count too. */
static bool is_empty_folder(const char *path)
{
	DIR *folder = opendir(path);
	size_t entries = 0;

	if (!folder)
		return false;
	while (readdir(folder))
		entries++;
	closedir(folder);
	return entries == 2; /* . and .. */
}

static struct error *choose_target(struct import *import)
{
	const char *named = text_trim_slashes(import->request->folder, &import->arena);
	AUTO_FREE char *followed = NULL;

	TRY(output_follow_links(named, &followed));
	import->target = text_trim_slashes(followed, &import->arena);
	if (file_exists(import->target) && !is_empty_folder(import->target))
		return error_create(ERROR_USAGE, "%s exists, and import never overwrites", named);
	if (!*named || !strcmp(named, "-") || !strcmp(text_base_name(import->target), "."))
		return error_create(ERROR_USAGE, "the case needs a folder's name, not '%s'", named);
	return NULL;
}

static struct error *create_staging(struct import *import)
{
	const char *target = import->target;
	AUTO_FREE char *staging =
		memory_format("%.*s.import-XXXXXX", (int)(text_base_name(target) - target), target);

	TRY(file_make_parents(target));
	if (!temporary_files_make_folder(staging))
		return error_from_errno("cannot write %s", target);
	import->staging = TAKE(staging);
	import->folder = arena_format(&import->arena, "%s/case", import->staging);
	return NULL;
}

static struct error *read_capture(struct import *import)
{
	const struct import_request *request = import->request;
	const struct replay_options options = { { import->schema }, request->symbols };

	TRY(copy_check_source(request->capture));
	TRY(hits_gather(&import->hits, request->capture, &options));
	import->source = request->capture;
	if (import->hits.unwound.words.count) {
		import->source = arena_format(&import->arena, "%s/unwound.data", import->staging);
		TRY(unwound_chains_store(&import->hits.unwound, request->capture, import->schema,
					 import->source));
	}
	return anonymizer_open(&import->anonymizer, import->source, import->schema,
			       request->symbols.notes);
}

static struct error *store_capture(struct import *import)
{
	const struct import_request *request = import->request;
	const struct error *damage = import->hits.replay->capture->damage;
	const char *path = staged(import, CASE_CAPTURE);

	if (damage)
		notes_add(request->symbols.notes,
			  "the case covers the intact part of the capture: %s", damage->message);
	return request->anonymize ? anonymizer_write(&import->anonymizer, path)
				  : copy_verbatim(import->source, path);
}

static struct error *freeze_symbols(struct import *import)
{
	const struct import_request *request = import->request;
	struct hits *hits = &import->hits;

	buffer_format(&import->report, "%" PRIu64 " samples, %zu symbols frozen. Queries:\n",
		      hits->samples, hits->symbols.count);
	return hits_freeze(hits, staged(import, CASE_SYMBOLS),
			   request->anonymize ? &import->anonymizer.redactor : NULL);
}

static struct error *answer_on(const struct import *import, const char *capture,
			       struct symbol_sources symbols, const char *line,
			       struct answer *answer)
{
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;
	CLEANUP(query_destroy) struct query query = { 0 };

	TRY(query_parse_line(&query, line));
	query.input = capture;
	query.extension = import->request->extension;
	query.symbols = symbols;
	TRY(aggregator_create(DEFAULT_ENGINE, &aggregator));
	return query_run(&query, aggregator, NULL, answer);
}

static struct error *answer_on_case(struct import *import, const char *line, struct answer *answer)
{
	const char *capture = staged(import, CASE_CAPTURE);
	const struct symbol_sources symbols = {
		.symfs = case_find_beside(capture, CASE_SYMBOLS, &import->arena),
		.kallsyms = case_find_beside(capture, CASE_KALLSYMS, &import->arena),
		.sealed = true,
	};

	return answer_on(import, capture, symbols, line, answer);
}

static bool is_reviewable(const struct table *table)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	if (table->row_count > REVIEWABLE_ROWS)
		return false;
	for (size_t i = 0; i < table->cells.count && text.count <= REVIEWABLE_BYTES; i++)
		cell_append(&text, &table->columns.items[i % table->columns.count],
			    &table->cells.items[i]);
	return text.count <= REVIEWABLE_BYTES;
}

/* The user has no use for the name of a folder that is about to go. */
static const char *without_staging(const struct import *import, const char *message)
{
	return message +
	       (text_starts_with(message, import->folder) ? strlen(import->folder) + 1 : 0);
}

/* A proposal becomes a query with the first of its runs that gives rows, but not too many. */
static void try_proposal(struct import *import, const struct proposal *proposal)
{
	struct notes *notes = import->request->symbols.notes;

	for (const char *const *run = proposal->runs; *run; run++) {
		CLEANUP(answer_destroy) struct answer answer = { 0 };
		CLEANUP(error_cleanup) struct error *error = answer_on_case(import, *run, &answer);

		if (error)
			notes_add(notes, "left out '%s': %s", *run,
				  without_staging(import, error->message));
		if (error || (!answer.table.row_count && run == proposal->runs))
			return;
		if (!answer.table.row_count || !is_reviewable(&answer.table))
			continue;
		buffer_format(&import->queries, "  - name: %s\n    run: %s\n%s", proposal->name,
			      *run, answer.damage ? "    damage: true\n" : "");
		buffer_format(&import->report, "  %-12s %s\n", proposal->name, *run);
		return;
	}
	notes_add(notes, "left out '%s': its snapshot would be too long to review",
		  proposal->runs[0]);
}

static struct error *describe_case(struct import *import)
{
	CLEANUP(vector_destroy) struct proposals proposals = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	propose_for_case(import->request->capture, &import->arena, &proposals);
	vector_each(proposal, &proposals)
		try_proposal(import, proposal);
	if (!import->queries.count)
		return error_create(ERROR_INPUT, "%s: no query gives any rows",
				    import->request->capture);
	buffer_format(&text,
		      "format: %d\n"
		      "guards: This recording goes on giving the rows that it gave when imported.\n"
		      "origin: Recorded, and imported %s.\n"
		      "%squeries:\n%s",
		      CASE_FORMAT, import->request->anonymize ? "anonymized" : "as it was",
		      import->request->extension ? "extend: " EXTENSION_FILE "\n" : "",
		      buffer_text(&import->queries));
	return file_replace(staged(import, CASE_FILE), text.items, text.count);
}

/* What `check` will do with the query and its snapshot. */
static struct error *confirm_passes(const struct case_query *query, const struct answer *answer)
{
	CLEANUP(table_destroy) struct table stored = { 0 };
	CLEANUP(diff_destroy) struct diff diff = { 0 };

	TRY(snapshot_read(query->snapshot, &answer->table, &stored));
	if (diff_tables(&stored, &answer->table, &(struct diff_options){ .ordered = true },
			&diff) &&
	    facts_hold(query, answer, NULL, &diff.text))
		return NULL;
	return error_create(ERROR_INPUT, "the case would fail its query '%s': %.*s", query->name,
			    (int)strcspn(buffer_text(&diff.text), "\n"), buffer_text(&diff.text));
}

static void forget_names(struct table *table)
{
	for (size_t i = 0; i < table->cells.count; i++)
		if (table->columns.items[i % table->columns.count].type == COLUMN_TEXT)
			table->cells.items[i] = (struct cell){ 0 };
}

/* The case has the chains, and not the stacks that they were unwound from. */
static void forget_stack_counts(struct table *table)
{
	size_t kept = 0;

	vector_each(figure, &table->summary)
		if (!text_starts_with(figure->column.name, STACK_END_PREFIX))
			table->summary.items[kept++] = *figure;
	table->summary.count = kept;
}

/* Anonymizing may change the names in a table, but neither it nor freezing may change a number. */
static struct error *compare_with_original(struct import *import, const struct case_query *query,
					   struct table *table)
{
	const struct import_request *request = import->request;
	CLEANUP(answer_destroy) struct answer original = { 0 };
	CLEANUP(diff_destroy) struct diff diff = { 0 };

	/* A copy is compressed afresh, so its count of records is not the original's. */
	if ((request->anonymize || import->source != request->capture) &&
	    strstr(query->run, "--stat"))
		return NULL;
	TRY(answer_on(import, request->capture, request->symbols, query->run, &original));
	forget_stack_counts(&original.table);
	forget_stack_counts(table);
	if (request->anonymize) {
		forget_names(&original.table);
		forget_names(table);
	}
	if (!diff_tables(&original.table, table, NULL, &diff))
		notes_add(request->symbols.notes,
			  "query '%s' differs from what the original gives: %.*s", query->name,
			  (int)strcspn(buffer_text(&diff.text), "\n"), buffer_text(&diff.text));
	return NULL;
}

static struct error *write_snapshots(struct import *import)
{
	CLEANUP(case_destroy) struct corpus_case loaded = { 0 };

	TRY(case_load(import->folder, &loaded));
	vector_each(query, &loaded.queries) {
		CLEANUP(answer_destroy) struct answer answer = { 0 };

		TRY(case_answer(&loaded, query, DEFAULT_ENGINE, &answer));
		TRY(snapshot_write(query->snapshot, &answer.table));
		TRY(confirm_passes(query, &answer));
		TRY(compare_with_original(import, query, &answer.table));
	}
	return NULL;
}

static struct error *make_case(struct import *import)
{
	const struct import_request *request = import->request;

	TRY(file_make_folder(import->folder));
	TRY(file_replace(staged(import, ".gitattributes"), GIT_ATTRIBUTES, strlen(GIT_ATTRIBUTES)));
	TRY(store_capture(import));
	if (request->extension)
		TRY(copy_verbatim(request->extension, staged(import, EXTENSION_FILE)));
	TRY(freeze_symbols(import));
	TRY(describe_case(import));
	return write_snapshots(import);
}

/* Symbols and snapshots tell what the capture tells, so all files get its protection. */
static struct error *make_case_as_private_as_source(struct import *import)
{
	mode_t mode = output_mode_like(import->request->capture), mask = umask(ACCESSPERMS);

	umask(mask | (mode & S_IRGRP ? 0 : S_IRWXG) | (mode & S_IROTH ? 0 : S_IRWXO));
	struct error *error = make_case(import);
	umask(mask);
	return error;
}

static void print_report(struct import *import, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	bool anonymized = import->request->anonymize;

	anonymizer_describe(&import->anonymizer, &text);
	fprintf(out, "%s:\n%s%s.\n%s", anonymized ? "Replaced in the case" : "The case reveals",
		buffer_text(&text),
		anonymized ? "Kept: system paths, and the names of files, threads and symbols"
			   : "It also holds any registers, stacks and payloads that were recorded",
		buffer_text(&import->report));
}

struct error *import_run(const struct import_request *request, FILE *out)
{
	CLEANUP(import_destroy) struct import import = { request };

	TRY(choose_target(&import));
	TRY(symbols_check_sources(&request->symbols));
	TRY(extension_load(request->extension, &import.arena, &import.schema));
	TRY(create_staging(&import));
	TRY(read_capture(&import));
	TRY(request->anonymize ? make_case(&import) : make_case_as_private_as_source(&import));
	/* This replaces nothing but an empty folder, whatever has happened meanwhile. */
	if (rename(import.folder, import.target))
		return error_from_errno("cannot write %s", import.target);
	if (out)
		print_report(&import, out);
	return NULL;
}
