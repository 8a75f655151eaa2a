#include "check/expectations.h"

#include <fnmatch.h>

static struct error *read_entry(const struct yaml *map, struct expectation *entry)
{
	static const char *const keys[] = { "case", "query", "perf", "reason", NULL };
	const struct yaml *node;

	*entry = (struct expectation){ .query = "*", .perf = "*" };
	TRY(yaml_check_keys(map, keys));
	TRY(yaml_require(map, "case", &node));
	TRY(yaml_text(node, &entry->case_name));
	TRY(yaml_require(map, "reason", &node));
	TRY(yaml_text(node, &entry->reason));
	TRY(yaml_text(yaml_get(map, "query"), &entry->query));
	return yaml_text(yaml_get(map, "perf"), &entry->perf);
}

struct error *expectations_load(const char *path, struct arena *arena, struct expectations *list)
{
	static const char *const keys[] = { "format", "failures", NULL };
	const struct yaml *root, *failures;

	TRY(yaml_load(path, arena, &root));
	TRY(yaml_check_format(root, EXPECTATIONS_FORMAT));
	TRY(yaml_check_keys(root, keys));
	TRY(yaml_require(root, "failures", &failures));
	TRY(yaml_expect(failures, YAML_LIST));
	if (failures->count > EXPECTATION_LIMIT)
		return yaml_error(failures, "more than the limit of %d entries", EXPECTATION_LIMIT);
	list->items = arena_allocate(arena, failures->count, sizeof(*list->items));
	for (list->count = 0; list->count < failures->count; list->count++)
		TRY(read_entry(&failures->items[list->count], &list->items[list->count]));
	return NULL;
}

static bool matches(const char *pattern, const char *name)
{
	return !fnmatch(pattern, name, FNM_CASEFOLD);
}

void expectations_apply(const struct expectations *list, const struct perf *perf,
			struct outcome *outcome)
{
	const char *version = perf->name + strcspn(perf->name, "0123456789");

	for (size_t i = 0; i < list->count; i++) {
		const struct expectation *entry = &list->items[i];

		if (!matches(entry->case_name, outcome->case_name) ||
		    !matches(entry->query, outcome->query) ||
		    !(matches(entry->perf, perf->path) || matches(entry->perf, version)))
			continue;
		if (outcome->status != OUTCOME_FAILED && outcome->status != OUTCOME_PASSED)
			continue;
		outcome->status =
			outcome->status == OUTCOME_FAILED ? OUTCOME_KNOWN : OUTCOME_UNEXPECTED_PASS;
		outcome->reason = entry->reason;
	}
}
