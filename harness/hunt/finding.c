#include "hunt/finding.h"

#include <stdio.h>

#include "base/file.h"
#include "base/temporary_files.h"
#include "base/text.h"
#include "check/runner.h"
#include "corpus/own_answer.h"
#include "corpus/snapshot.h"
#include "hunt/laws.h"
#include "oracle/transcript.h"

#define QUERY_NAME "found"
#define MOST_FACTS 12

struct author {
	const struct finding *finding;
	const struct readers *readers;
	struct examination *examination;
	char *staging;
	const char *folder; /* in `staging` */
	struct arena arena;
};

static void author_destroy(struct author *author)
{
	file_temporary_folder_destroy(&author->staging);
	arena_destroy(&author->arena);
}

static struct error *write_file(struct author *author, const char *name, struct buffer *text)
{
	const char *path = arena_format(&author->arena, "%s/%s", author->folder, name);

	TRY(file_make_parents(path));
	return file_replace(path, text->items, text->count);
}

static void add_key(const char *prefix, const char *value, struct buffer *out)
{
	buffer_append_text(out, prefix);
	outline_print_text(value, out);
	buffer_append_text(out, "\n");
}

/* Lists the lines of one transcript that the other lacks, and says whether there are any. */
static bool add_facts(struct author *author, const char *key, const char *transcript,
		      const char *other, struct buffer *out)
{
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	const char *folded = text_fold_blanks(arena_copy_text(&author->arena, other));
	size_t count = 0;

	text_split(text_fold_blanks(arena_copy_text(&author->arena, transcript)), "\n",
		   &author->arena, &lines);
	vector_each(line, &lines) {
		if (strstr(folded, *line) || !strcmp(*line, " ") || count == MOST_FACTS)
			continue;
		if (!count++)
			buffer_format(out, "    %s:\n", key);
		add_key("      - ", *line, out);
	}
	return count;
}

static void add_perf_query(struct author *author, struct buffer *out)
{
	const struct trial *trial = &author->finding->trial;
	const char *expected = buffer_text(&author->examination->expected);
	const char *got = buffer_text(&author->examination->judgement.answer);

	add_key("    perf: ", trial->query, out);
	if (trial->then)
		add_key("    then: ", trial->then, out);
	if (transcript_shows_failure(expected))
		buffer_append_text(out, "    error: true\n");

	bool asserts = add_facts(author, "lines", expected, got, out);

	/* The right answer may be to print nothing. */
	if (*expected || (author->examination->judgement.verdict == VERDICT_DIFFERS && !trial->law))
		asserts |= add_facts(author, "absent", got, expected, out);
	if (!asserts && !add_facts(author, "lines", expected, "", out))
		buffer_append_text(out, "    absent: [Segmentation fault]\n");
}

static struct error *write_case(struct author *author, bool departs)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	CLEANUP(vector_destroy) struct strings more = { 0 };
	const struct finding *finding = author->finding;

	buffer_format(&text, "format: %d\n", CASE_FORMAT);
	add_key("guards: ",
		arena_format(&author->arena, "Found by hunt: %s. See " FINDING_REPORT ".",
			     finding->symptom),
		&text);
	add_key("origin: ", finding->origin, &text);
	buffer_append_text(&text, "queries:\n  - name: " QUERY_NAME "\n");
	if (author->examination->own)
		add_key("    run: ", finding->trial.query, &text);
	else
		add_perf_query(author, &text);
	if (departs)
		buffer_append_text(&text,
				   author->examination->own
					   ? "    damage: true\n"
					   : "    departs: the facts are a perf's own words\n");
	if (finding->trial.law && author->examination->own)
		law_list_queries(&finding->trial, &author->arena, &more);
	for (size_t i = 0; i < more.count; i++) {
		buffer_format(&text, "  - name: part-%zu\n", i + 1);
		add_key("    run: ", more.items[i], &text);
	}
	return write_file(author, CASE_FILE, &text);
}

static struct error *store_expected(struct author *author, struct corpus_case *loaded)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	const struct case_query *query = loaded->queries.items;

	answers_set(&loaded->answers,
		    &(struct stored_answer){
			    query->name, query->run,
			    series_table[author->readers->tested->series.oldest].name, ANSWER_RIGHT,
			    buffer_text(&author->examination->expected) });
	answers_print(&loaded->answers, &text);
	return write_file(author, CASE_ANSWERS, &text);
}

/* `departs` is set if the case must say that the capture is damaged, or that perfreplay differs. */
static struct error *write_expected(struct author *author, bool *departs)
{
	CLEANUP(case_destroy) struct corpus_case loaded = { 0 };
	CLEANUP(buffer_destroy) struct buffer complaints = { 0 };

	TRY(case_load(author->folder, &loaded));
	if (author->examination->expected.count)
		TRY(store_expected(author, &loaded));
	vector_each(query, &loaded.queries) {
		CLEANUP(answer_destroy) struct answer answer = { 0 };
		CLEANUP(error_cleanup) struct error *refusal = NULL;

		if (query->only_perf) {
			own_answer_judge(&loaded, query, REFERENCE_ENGINE, &complaints);
			*departs |= complaints.count;
		} else if (!(refusal = case_answer(&loaded, query, REFERENCE_ENGINE, &answer))) {
			TRY(file_make_parents(query->snapshot));
			TRY(snapshot_write(query->snapshot, &answer.table));
			*departs |= !!answer.damage;
		}
	}
	return NULL;
}

/* Runs in a child, since the fault may be perfreplay's own. */
static int complete_case(void *context)
{
	bool departs = false;
	CLEANUP(error_cleanup) struct error *error = write_expected(context, &departs);

	if (!error && departs)
		error = write_case(context, true);
	return !!error;
}

/* Paths in the report are those of one who stands in the folder. */
static void append_from_here(struct author *author, const char *prefix, struct buffer *text,
			     const char *scratch, struct buffer *out)
{
	CLEANUP(buffer_destroy) struct buffer outer = { 0 }, here = { 0 };

	text_append_replaced(&outer, buffer_text(text),
			     arena_format(&author->arena, "%s/twin", scratch), scratch);
	text_append_replaced(&here, buffer_text(&outer), scratch, "\"$PWD\"");
	text_append_lines(out, prefix, buffer_text(&here));
}

static void describe_build(const char *role, const struct perf *perf, struct buffer *out)
{
	buffer_format(out, "%s%s (", role, perf->name);
	text_append_printable(out, perf->path);
	buffer_append_text(out, ")\n");
}

static struct error *write_report(struct author *author, const char *scratch)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	const struct finding *finding = author->finding;
	const struct readers *readers = author->readers;
	struct judgement *judgement = &author->examination->judgement;

	buffer_format(&text, "Subject: %s %s: %s\n\n", readers->engine ? "perfreplay" : "perf",
		      finding->trial.query, finding->symptom);
	if (readers->tested)
		describe_build("Build: ", readers->tested, &text);
	else
		text_append_lines(&text, "Engine: ", readers->engine);
	if (readers->reference)
		describe_build("Held against: ", readers->reference, &text);
	buffer_format(&text,
		      "Capture: " CASE_CAPTURE ", written from " TRIAL_SCENARIO
		      "; samples: %" PRIu64 "\n\nCommand, in this folder:\n\n",
		      trial_count_samples(&finding->trial));
	append_from_here(author, "    ", &judgement->command, scratch, &text);
	buffer_append_text(&text, "\nExpected and got: ");
	append_from_here(author, "", &judgement->reason, scratch, &text);
	buffer_append_text(&text, "\n");
	append_from_here(author, "    ", &judgement->detail, scratch, &text);
	return write_file(author, FINDING_REPORT, &text);
}

struct error *finding_write(const struct finding *finding, const struct readers *readers,
			    struct examination *examination, const char *scratch)
{
	CLEANUP(author_destroy) struct author author = { finding, readers, examination };
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	const struct law *law = finding->trial.law;
	const char *name = text_base_name(finding->folder);
	AUTO_FREE char *staging = memory_format("%.*s.finding-XXXXXX",
						(int)(name - finding->folder), finding->folder);

	TRY(file_make_parents(finding->folder));
	if (!temporary_files_make_folder(staging))
		return error_from_errno("cannot write %s", finding->folder);
	author.staging = TAKE(staging);
	author.folder = arena_format(&author.arena, "%s/%s", author.staging, name);
	TRY(trial_write(finding->trial.outline,
			law && examination->expected.count ? &law->twin : NULL, author.folder));
	TRY(write_case(&author, false));
	TRY(write_report(&author, scratch));
	TRY(process_run(&(struct process_request){ .function = complete_case,
						   .context = &author,
						   .seconds = 10 * readers->seconds },
			&result));
	if (file_exists(finding->folder))
		TRY(file_remove_tree(finding->folder));
	return rename(author.folder, finding->folder)
		       ? error_from_errno("cannot write %s", finding->folder)
		       : NULL;
}
