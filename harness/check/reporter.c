#include "check/reporter.h"

#include "base/file.h"
#include "base/json.h"
#include "base/text.h"

#define DETAIL_PREFIX "#   "

#define RED "\033[31m"
#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define PLAIN "\033[m"

static void append_result(struct buffer *line, enum outcome_status status, bool colour)
{
	const char *result = status >= OUTCOME_KNOWN ? "not ok" : "ok";
	const char *start = status == OUTCOME_FAILED   ? RED
			    : status == OUTCOME_PASSED ? GREEN
						       : YELLOW;

	buffer_format(line, "%s%s%s", colour ? start : "", result, colour ? PLAIN : "");
}

/* In a description, # would begin a directive. */
static void append_described(struct buffer *line, const char *before, const char *text)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	if (!text)
		return;
	buffer_append_text(line, before);
	text_append_printable(&printable, text);
	vector_each(c, &printable) {
		buffer_repeat(line, '\\', *c == '#' || *c == '\\');
		buffer_append(line, c, 1);
	}
}

void reporter_add(struct reporter *reporter, const struct outcome *outcome)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	enum outcome_status status = outcome->status;

	vector_push(&reporter->outcomes, *outcome);
	reporter->counts[status]++;
	if (reporter->quiet && status != OUTCOME_FAILED && status != OUTCOME_UNEXPECTED_PASS)
		return;
	append_result(&text, status, reporter->colour);
	buffer_format(&text, " %zu -", reporter->outcomes.count);
	append_described(&text, " ", outcome->case_name);
	append_described(&text, outcome->case_name ? "/" : " ", outcome->query);
	buffer_append_text(&text, ":");
	/* The name of a perf says that it is one. */
	if (outcome->evidence != EVIDENCE_PERF)
		append_described(&text, " ", evidence_names[outcome->evidence]);
	append_described(&text, " ", outcome->subject);
	append_described(&text, ": ", outcome->verdict);
	if (status != OUTCOME_PASSED && status != OUTCOME_FAILED)
		append_described(&text, status == OUTCOME_SKIPPED ? " # SKIP " : " # TODO ",
				 outcome->reason ?: "");
	buffer_append_text(&text, "\n");
	if (status == OUTCOME_UNEXPECTED_PASS)
		text_append_lines(&text, DETAIL_PREFIX,
				  "this was expected to fail, and now passes");
	text_append_lines(&text, DETAIL_PREFIX, outcome->details ?: "");
	fputs(buffer_text(&text), reporter->out);
}

void reporter_finish(struct reporter *reporter)
{
	static const char *const phrases[] = { [OUTCOME_SKIPPED] = "skipped",
					       [OUTCOME_UNEXPECTED_PASS] = "no longer failing",
					       [OUTCOME_KNOWN] = "known to fail" };

	fprintf(reporter->out, "# %zu case%s, %zu quer%s: %zu passed, %zu failed", reporter->cases,
		reporter->cases == 1 ? "" : "s", reporter->queries,
		reporter->queries == 1 ? "y" : "ies", reporter->counts[OUTCOME_PASSED],
		reporter->counts[OUTCOME_FAILED]);
	for (size_t i = 0; i < ARRAY_SIZE(phrases); i++)
		if (phrases[i] && reporter->counts[i])
			fprintf(reporter->out, ", %zu %s", reporter->counts[i], phrases[i]);
	fputc('\n', reporter->out);
	if (!reporter->quiet)
		fprintf(reporter->out, "1..%zu%s\n", reporter->outcomes.count,
			reporter->outcomes.count ? "" : " # SKIP this shard has no case");
}

static struct json_object *outcome_value(const struct outcome *outcome)
{
	struct json_object *value = json_object_new_object(), *details = json_object_new_array();
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings lines = { 0 };

	json_object_object_add(value, "case", json_text(outcome->case_name));
	json_object_object_add(value, "query", json_text(outcome->query));
	json_object_object_add(value, "evidence", json_text(evidence_names[outcome->evidence]));
	json_object_object_add(value, "subject", json_text(outcome->subject));
	json_object_object_add(value, "status", json_text(outcome_status_names[outcome->status]));
	json_object_object_add(value, "verdict", json_text(outcome->verdict));
	json_object_object_add(value, "reason", json_text(outcome->reason));
	text_split(outcome->details ?: "", "\n", &arena, &lines);
	vector_each(line, &lines)
		json_object_array_add(details, json_text(*line));
	json_object_object_add(value, "details", details);
	return value;
}

struct error *reporter_write_json(const struct reporter *reporter, const char *shard,
				  const char *path)
{
	struct json_object *root = json_object_new_object(), *totals = json_object_new_object();
	struct json_object *results = json_object_new_array();

	json_object_object_add(root, "format", json_object_new_int(REPORTER_JSON_FORMAT));
	json_object_object_add(root, "version", json_text(PERFREPLAY_VERSION));
	json_object_object_add(root, "shard", json_text(shard));
	json_object_object_add(root, "totals", totals);
	json_object_object_add(root, "results", results);
	json_object_object_add(totals, "cases", json_object_new_uint64(reporter->cases));
	json_object_object_add(totals, "queries", json_object_new_uint64(reporter->queries));
	for (size_t i = 0; i < OUTCOME_COUNT; i++)
		json_object_object_add(totals, outcome_status_names[i],
				       json_object_new_uint64(reporter->counts[i]));
	vector_each(outcome, &reporter->outcomes)
		json_object_array_add(results, outcome_value(outcome));

	AUTO_FREE char *text = memory_format("%s\n", json_print(root));
	json_object_put(root);
	TRY(file_make_parents(path));
	return file_replace(path, text, strlen(text));
}

void reporter_destroy(struct reporter *reporter)
{
	vector_destroy(&reporter->outcomes);
	arena_destroy(&reporter->arena);
}
