#include "base/json.h"
#include "base/text.h"
#include "check/summary.h"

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

static void add_count(struct json_object *object, const char *name, size_t count)
{
	json_object_object_add(object, name, json_object_new_uint64(count));
}

static struct json_object *build_value(const struct build_totals *build)
{
	struct json_object *value = json_object_new_object();

	json_object_object_add(value, "subject", json_text(build->label));
	json_object_object_add(value, "series", json_text(build->series));
	add_count(value, "compared", build_totals_compared(build));
	add_count(value, "equal", build_totals_equal(build));
	add_count(value, "known", build->counts[OUTCOME_KNOWN]);
	add_count(value, "skipped", build->counts[OUTCOME_SKIPPED]);
	add_count(value, "failed", build->counts[OUTCOME_FAILED]);
	return value;
}

void summary_write_json(const struct summary *summary, FILE *out)
{
	const struct reporter *reporter = summary->reporter;
	CLEANUP(json_cleanup) struct json_object *root = json_object_new_object();
	struct json_object *perfs = json_object_new_array(), *totals = json_object_new_object();
	struct json_object *results = json_object_new_array();

	add_count(root, "format", SUMMARY_JSON_FORMAT);
	json_object_object_add(root, "version", json_text(PERFREPLAY_VERSION));
	json_object_object_add(root, "shard", json_text(summary->shard));
	json_object_object_add(root, "perfs", perfs);
	json_object_object_add(root, "totals", totals);
	json_object_object_add(root, "results", results);
	vector_each(build, &reporter->builds)
		json_object_array_add(perfs, build_value(build));
	add_count(totals, "cases", reporter->cases);
	add_count(totals, "queries", reporter->queries);
	for (size_t i = 0; i < OUTCOME_COUNT; i++)
		add_count(totals, outcome_status_names[i], reporter->counts[i]);
	vector_each(outcome, &reporter->outcomes)
		json_object_array_add(results, outcome_value(outcome));
	fprintf(out, "%s\n", json_print(root));
}
