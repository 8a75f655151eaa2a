#include "corpus/import.h"

#include <unistd.h>

#include "base/file.h"
#include "base/leftovers.h"
#include "base/text.h"
#include "corpus/case.h"
#include "corpus/copy.h"
#include "corpus/hits.h"
#include "corpus/privacy.h"
#include "corpus/propose.h"
#include "corpus/snapshot.h"
#include "scenario/extension.h"
#include "table/diff.h"

#define EXTENSION_FILE "extension.yaml"

struct import {
	const struct import_request *request;
	const char *target;
	char *staging;	    /* a hidden folder beside the target... */
	const char *folder; /* ...and the case being made in it */
	const struct schema *schema;
	struct copy copy;
	struct privacy privacy;
	/* Each query's answer, with the symbols as they were. */
	struct VECTOR(struct table) originals;
	struct buffer report;
	struct arena arena;
};

static void import_destroy(struct import *import)
{
	file_temporary_folder_destroy(&import->staging);
	copy_destroy(&import->copy);
	privacy_destroy(&import->privacy);
	vector_each(table, &import->originals)
		table_destroy(table);
	vector_destroy(&import->originals);
	buffer_destroy(&import->report);
	arena_destroy(&import->arena);
}

static const char *staged(struct import *import, const char *name)
{
	return arena_format(&import->arena, "%s/%s", import->folder, name);
}

static struct error *refuse_occupied(struct import *import)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	const char *target = import->target;

	if (!*target)
		return error_create(ERROR_USAGE, "the case needs a folder");
	if (file_is_folder(target))
		TRY(file_list_folder(target, &import->arena, &names));
	if (file_exists(target) && (names.count || !file_is_folder(target)))
		return error_create(ERROR_USAGE, "%s exists, and import never overwrites", target);
	return NULL;
}

static struct error *create_staging(struct import *import)
{
	const char *target = import->target;
	AUTO_FREE char *staging =
		memory_format("%.*s.import-XXXXXX", (int)(text_base_name(target) - target), target);

	TRY(file_make_parents(target));
	if (!leftovers_make_folder(staging))
		return error_from_errno("cannot write %s", target);
	import->staging = TAKE(staging);
	import->folder = arena_format(&import->arena, "%s/case", import->staging);
	return file_make_folder(import->folder);
}

static struct error *store_capture(struct import *import)
{
	const struct import_request *request = import->request;
	const struct capture *capture = import->copy.capture;
	struct notes *notes = request->symbols.notes;

	if (capture->damage)
		notes_add(notes, "the case covers the intact part of the capture: %s",
			  capture->damage->message);
	if (!request->anonymize)
		return copy_verbatim(request->capture, staged(import, CASE_CAPTURE));
	if (import->privacy.host_mentions)
		notes_add(notes,
			  "the host name is still in %" PRIu64 " record(s), such as the name of a "
			  "thread or a file",
			  import->privacy.host_mentions);
	if (import->privacy.drops_unknown)
		notes_add(notes, "records of unknown types are left out");
	if (capture_sample_types(capture) & BIT(SAMPLE_RAW))
		notes_add(notes, "tracepoint data is kept as it is, and may hold paths");
	return copy_write(&import->copy, staged(import, CASE_CAPTURE));
}

static const char *keep_name(UNUSED void *context, const char *path)
{
	return path;
}

static struct error *freeze_symbols(struct import *import)
{
	const struct import_request *request = import->request;
	const struct replay_options options = { { import->schema }, request->symbols };
	CLEANUP(replay_cleanup) struct replay *replay = NULL;
	CLEANUP(hits_destroy) struct hits hits = { 0 };

	TRY(replay_open(request->capture, &options, &replay));
	TRY(hits_gather(&hits, replay));
	buffer_format(&import->report, "%" PRIu64 " samples, %zu symbols frozen. Queries:\n",
		      hits.samples, hits.symbols.count);
	return hits_freeze(&hits, staged(import, CASE_SYMBOLS),
			   request->anonymize ? privacy_rename : keep_name, &import->privacy);
}

static struct error *answer_unsealed(const struct import *import, const char *capture,
				     const char *line, struct answer *answer)
{
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;
	CLEANUP(query_destroy) struct query query = { 0 };

	TRY(query_parse_line(&query, line));
	query.input = capture;
	query.extension = import->request->extension;
	query.symbols = import->request->symbols;
	TRY(aggregator_create(DEFAULT_ENGINE, &aggregator));
	return query_run(&query, aggregator, NULL, answer);
}

/* An anonymized copy has lost any damage but that within whole records. */
static bool stays_damaged(struct import *import, const char *line)
{
	CLEANUP(answer_destroy) struct answer answer = { 0 };

	error_destroy(answer_unsealed(import, staged(import, CASE_CAPTURE), line, &answer));
	return answer.damage;
}

/* A proposal becomes a query if it gives rows. */
static void try_proposal(struct import *import, const struct proposal *proposal,
			 struct buffer *description)
{
	CLEANUP(answer_destroy) struct answer answer = { 0 };
	CLEANUP(error_cleanup)
	struct error *error =
		answer_unsealed(import, import->request->capture, proposal->run, &answer);

	if (error)
		notes_add(import->request->symbols.notes, "left out '%s': %s", proposal->run,
			  error->message);
	if (error || !answer.table.row_count)
		return;
	buffer_format(description, "  - name: %s\n    run: %s\n", proposal->name, proposal->run);
	buffer_format(&import->report, "  %-12s %s\n", proposal->name, proposal->run);
	if (answer.damage && stays_damaged(import, proposal->run))
		buffer_append_text(description, "    damage: true\n");
	vector_push(&import->originals, answer.table);
	answer.table = (struct table){ 0 };
}

static struct error *describe_case(struct import *import)
{
	CLEANUP(vector_destroy) struct proposals proposals = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	buffer_format(&text,
		      "format: %d\n"
		      "guards: This recording goes on giving the rows that it gave when imported.\n"
		      "origin: Recorded, and imported%s.\n"
		      "%squeries:\n",
		      CASE_FORMAT, import->request->anonymize ? " with --anonymize" : "",
		      import->request->extension ? "extend: " EXTENSION_FILE "\n" : "");
	propose_for_case(import->request->capture, &import->arena, &proposals);
	vector_each(proposal, &proposals)
		try_proposal(import, proposal, &text);
	if (!import->originals.count)
		return error_create(ERROR_INPUT, "%s: no query gives any rows",
				    import->request->capture);
	return file_replace(staged(import, CASE_FILE), text.items, text.count);
}

/* The snapshots come from the sealed case, which is held against the original on the way. */
static struct error *write_snapshots(struct import *import)
{
	CLEANUP(case_destroy) struct corpus_case loaded = { 0 };

	TRY(case_load(import->folder, &loaded));
	for (size_t i = 0; i < loaded.queries.count; i++) {
		const struct case_query *query = &loaded.queries.items[i];
		CLEANUP(answer_destroy) struct answer answer = { 0 };
		CLEANUP(diff_destroy) struct diff diff = { 0 };

		TRY(case_answer(&loaded, query, DEFAULT_ENGINE, &answer));
		TRY(snapshot_write(query->snapshot, &answer.table));
		/* A copy has other wrappers, so its count of records is not the original's. */
		if (import->request->anonymize && strstr(query->run, "--stat"))
			continue;
		if (!diff_tables(&import->originals.items[i], &answer.table, NULL, &diff))
			notes_add(import->request->symbols.notes,
				  "query '%s' differs from what the original gives: %.*s",
				  query->name, (int)strcspn(buffer_text(&diff.text), "\n"),
				  buffer_text(&diff.text));
	}
	return NULL;
}

struct error *import_run(const struct import_request *request, FILE *out)
{
	CLEANUP(import_destroy) struct import import = { request };

	import.target = text_trim_slashes(request->folder, &import.arena);
	import.privacy.capture = &import.copy.capture;
	import.copy = (struct copy){ .edit_record = privacy_edit_record,
				     .edit_head = privacy_edit_head,
				     .context = &import.privacy };
	TRY(refuse_occupied(&import));
	TRY(symbols_check_sources(&request->symbols));
	TRY(extension_load(request->extension, &import.arena, &import.schema));
	TRY(copy_open(&import.copy, request->capture, import.schema));
	TRY(create_staging(&import));
	TRY(store_capture(&import));
	if (request->extension)
		TRY(copy_verbatim(request->extension, staged(&import, EXTENSION_FILE)));
	TRY(freeze_symbols(&import));
	TRY(describe_case(&import));
	TRY(write_snapshots(&import));
	/* This replaces nothing but an empty folder, whatever has happened meanwhile. */
	if (rename(import.folder, import.target))
		return error_from_errno("cannot write %s", import.target);
	if (out) {
		privacy_show(&import.privacy, request->anonymize, out);
		fputs(buffer_text(&import.report), out);
	}
	return NULL;
}
