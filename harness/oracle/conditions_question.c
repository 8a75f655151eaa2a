/* The conditions of a query. Its options are read by name, from the settings that its analysis
 * fills.
 */
#include "analysis/query.h"
#include "base/text.h"
#include "hist/breakdowns.h"
#include "hist/keys.h"
#include "oracle/conditions.h"

/* NULL if the option was not given, and "" if it has no text. A switch is "on" or "off". */
static const char *option(struct query *query, const char *name)
{
	const struct option_spec *spec = query->analysis->options;

	while (spec->name && strcmp(spec->name, name) != 0)
		spec++;
	if (!spec->name)
		return NULL;

	const void *value = (const char *)query->settings + spec->offset;
	const struct option_list *list = value;
	const char *joined = NULL;

	switch (spec->kind) {
	case OPTION_FLAG:
		return *(const bool *)value ? "on" : NULL;
	case OPTION_SWITCH:
		return (const char *[]){ NULL, "on", "off" }[*(const enum option_switch *)value];
	case OPTION_TEXT:
	case OPTION_NONEMPTY:
	case OPTION_OPTIONAL:
		return *(const char *const *)value;
	case OPTION_LIST:
		for (size_t i = 0; i < list->count; i++)
			joined = arena_format(&query->arena, "%s,%s", joined ?: "", list->items[i]);
		return joined;
	default:
		return NULL;
	}
}

static bool any_entry(struct query *query, const char *name, bool (*fits)(const char *entry))
{
	CLEANUP(vector_destroy) struct strings entries = { 0 };

	text_split(option(query, name) ?: "", "+, ", &query->arena, &entries);
	vector_each(entry, &entries)
		if (fits(*entry))
			return true;
	return false;
}

static bool is_hex_name(const char *entry)
{
	return !entry[strspn(entry, "0123456789abcdefABCDEF")];
}

static bool is_weight(const char *entry)
{
	return !strcmp(entry, "weight") || !strcmp(entry, "ins_lat") ||
	       !strcmp(entry, "p_stage_cyc");
}

static bool is_breakdown(const char *entry)
{
	return breakdown_find(entry);
}

static bool is_no_key(const char *entry)
{
	for (const struct key *key = report_keys; key->name; key++)
		if (text_starts_with(key->name, entry))
			return false;
	return true;
}

static bool is_latency(const char *entry)
{
	return text_starts_with(entry, "latency") || !strcmp(entry, "parallelism");
}

static bool hides_rank(const char *entry)
{
	return strlen(entry) > 1 &&
	       (text_starts_with("flat", entry) || text_starts_with("count", entry));
}

static bool is_none(const char *entry)
{
	return !strcmp(entry, "none");
}

static bool is_set(struct query *query, const char *name, const char *to)
{
	return !strcmp(option(query, name) ?: "", to);
}

static const char *list_keys(const struct conditions *conditions, struct query *query)
{
	const char *sort = option(query, "sort"), *fields = option(query, "fields");
	const char *usual = option(query, "mem-mode")			? "sym,dso"
			    : conditions_hold(conditions, HAS_COUNTERS) ? "comm,dso,sym"
									: "trace";
	bool has_usual = sort ? *sort == '+' : !fields;

	return arena_format(&query->arena, "%s,%s,%s", has_usual ? usual : "", sort ?: "",
			    fields ?: "");
}

static bool has_symbol_above_object(const struct conditions *conditions, struct query *query)
{
	const char *keys = list_keys(conditions, query);
	const char *symbol = strstr(keys, "sym"), *object = strstr(keys, "dso");

	if (object && text_starts_with(object, "dso_size"))
		object = strstr(object + 1, "dso");
	return option(query, "hierarchy") && symbol && object && symbol < object;
}

static bool filters_rows_without_keys(const struct conditions *conditions, struct query *query)
{
	const char *keys = list_keys(conditions, query);

	return (option(query, "symbol-filter") && !(strstr(keys, "comm") && strstr(keys, "sym"))) ||
	       (option(query, "socket-filter") &&
		!(strstr(keys, "comm") && (strstr(keys, "cpu") || strstr(keys, "socket"))));
}

static bool is_caller(const char *entry)
{
	return !strcmp(entry, "caller");
}

static bool is_callee(const char *entry)
{
	return !strcmp(entry, "callee");
}

static bool has_caller_order(struct query *query)
{
	return option(query, "inverted") || any_entry(query, "call-graph", is_caller) ||
	       !(is_set(query, "children", "off") || any_entry(query, "call-graph", is_callee));
}

static bool filters_without_key(const struct conditions *conditions, struct query *query)
{
	static const char *const keys_of[][2] = {
		{ "comms", "comm" }, { "dsos", "dso" }, { "symbols", "sym" },
		{ "pid", "pid" },    { "tid", "pid" },
	};
	const char *keys = list_keys(conditions, query);

	for (size_t i = 0; i < ARRAY_SIZE(keys_of); i++)
		if (option(query, keys_of[i][0]) && !strstr(keys, keys_of[i][1]))
			return true;
	return false;
}

static bool has_one_entry(struct query *query, const char *name)
{
	const char *list = option(query, name);

	return list && !strchr(list + (*list == ','), ',');
}

static bool is_no_slice(const char *entry)
{
	return !strchr(entry, '/');
}

static bool is_no_span(const char *entry)
{
	return !strchr(entry, '-');
}

static bool mixes_slices(struct query *query)
{
	const char *time = option(query, "time") ?: "";

	return strchr(time, '%') && strchr(time, ',') && any_entry(query, "time", is_no_slice) &&
	       any_entry(query, "time", is_no_span);
}

static bool asks_latency_twice(struct query *query)
{
	const char *sort = option(query, "sort") ?: "";

	return option(query, "latency") && strstr(sort, "latency") && !strstr(sort, "overhead");
}

static bool has_late_measure(struct query *query)
{
	CLEANUP(vector_destroy) struct strings entries = { 0 };
	bool has_key = false;

	text_split(option(query, "fields") ?: "", "+, {}", &query->arena, &entries);
	vector_each(entry, &entries) {
		const bool is_measure =
			is_no_key(*entry) || is_weight(*entry) || !strcmp(*entry, "retire_lat");

		if (has_key && is_measure)
			return true;
		has_key |= !is_measure;
	}
	return entries.count && !has_key;
}

/* It is the second number among the words of -g. */
static bool has_print_limit(struct query *query)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };
	size_t numbers = 0;

	text_split(option(query, "call-graph") ?: "", ", ", &query->arena, &words);
	vector_each(word, &words)
		numbers += text_to_real(*word, &(double){ 0 });
	return numbers > 1;
}

static void scan_report(struct conditions *conditions, struct query *query)
{
	bool stat = option(query, "stat"), history = option(query, "branch-history");
	bool no_graph = any_entry(query, "call-graph", is_none);
	const bool traced =
		!stat && conditions_hold(conditions, HAS_SPE) && !option(query, "no-itrace");
	const char *itrace = traced ? option(query, "itrace") ?: "" : "";
	bool branch_mode = !stat && !history &&
			   (conditions_hold(conditions, HAS_BRANCHES) || strchr(itrace, 'l')) &&
			   !is_set(query, "branch-stack", "off");
	bool chains = !stat && (history || conditions_hold(conditions, HAS_CHAINS));
	bool children = chains && !is_set(query, "children", "off");
	const bool holds[CONDITION_COUNT] = {
		[ASKS_STAT] = stat,
		[ASKS_TRACE_PERIOD] = strchr(itrace, 'i') && !strstr(itrace, "i1i"),
		[ASKS_NO_TRACE_PERIOD] = *itrace && !strchr(itrace, 'i'),
		[ASKS_TRACE_BRANCHES] = traced && (!*itrace || strpbrk(itrace, "bcrl")),
		[ASKS_IMPLIED_BRANCHES] =
			history || (branch_mode && !option(query, "branch-stack")),
		[ASKS_NEW_GROUP] =
			is_set(query, "group", "on") && !conditions_hold(conditions, HAS_GROUPS),
		/* perf looks nothing up for a sample outside the span, so any may be its first. */
		[HAS_EARLY_MODULE] =
			option(query, "time") && conditions_hold(conditions, HAS_MODULES),
		[ASKS_PERCENT_LIMIT] = option(query, "percent-limit"),
		[ASKS_HEADER_ONLY] = option(query, "header-only"),
		[ASKS_LATENCY] = option(query, "latency") || option(query, "parallelism") ||
				 any_entry(query, "sort", is_latency) ||
				 any_entry(query, "fields", is_latency),
		[ASKS_LATENCY_TWICE] = asks_latency_twice(query),
		[ASKS_MIXED_SLICES] = mixes_slices(query),
		[ASKS_CHAINS] = children || (chains && !no_graph),
		[ASKS_PRINT_LIMIT] = has_print_limit(query),
		[ASKS_CHILDREN] = children,
		[ASKS_UNRANKED_FRAMES] = any_entry(query, "call-graph", hides_rank),
		[ASKS_BRANCH_HISTORY] = history,
		[ASKS_BRANCH_MODE] = branch_mode,
		[ASKS_FILTER_WITHOUT_KEY] =
			filters_without_key(conditions, query) ||
			(children && (option(query, "dsos") || option(query, "symbols"))),
		[ASKS_ONE_NAME] = has_one_entry(query, "comms") || has_one_entry(query, "dsos") ||
				  has_one_entry(query, "symbols"),
		[ASKS_CODE_FILTER] = option(query, "dsos") || option(query, "symbols"),
		[ASKS_RELATIVE_SHARES] = !strcasecmp(option(query, "percentage") ?: "", "relative"),
		[ASKS_HEX_SYMBOL] = any_entry(query, "symbols", is_hex_name),
		[ASKS_KEY_ORDER] = *(option(query, "fields") ?: "+") != '+' &&
				   (option(query, "sort") || history),
		[ASKS_FIELDS_ALONE] = option(query, "fields") && !option(query, "sort") && !history,
		[ASKS_LAST_MEASURE] = has_late_measure(query),
		[ASKS_MEAN_WEIGHT] = any_entry(query, "fields", is_weight),
		[ASKS_SYMBOL_IN_FULL] = strstr(option(query, "sort") ?: "", "symbol") ||
					strstr(option(query, "fields") ?: "", "ipc_null"),
		[ASKS_HIERARCHY] = option(query, "hierarchy"),
		[ASKS_SYMBOL_ABOVE_OBJECT] = has_symbol_above_object(conditions, query),
		[ASKS_SYMBOL_FILTER] = option(query, "symbol-filter"),
		[ASKS_SOCKET_FILTER] = option(query, "socket-filter"),
		[ASKS_BREAKDOWN] = any_entry(query, "fields", is_breakdown),
		[ASKS_TRACE_FIELD] = any_entry(query, "sort", is_no_key),
		[ASKS_TASKS] = option(query, "tasks") || option(query, "mmaps"),
		[ASKS_ROW_FILTER_WITHOUT_KEYS] = filters_rows_without_keys(conditions, query),
		[ASKS_CALLEES_IGNORED_FROM_ROOT] =
			option(query, "ignore-callees") && has_caller_order(query),
	};

	for (size_t condition = 0; condition < CONDITION_COUNT; condition++)
		conditions->has[condition] |= holds[condition];
}

void conditions_from_question(struct conditions *conditions, const struct question *question)
{
	CLEANUP(query_destroy) struct query query = { 0 };
	CLEANUP(error_cleanup) struct error *error = query_parse(&query, question->words);

	if (error)
		return;
	conditions->has[ASKS_KALLSYMS] = question->kallsyms;
	conditions->has[ASKS_C2C] = query.analysis == &analysis_c2c;
	conditions->has[ASKS_BUILD_IDS] = query.analysis == &analysis_build_ids;
	conditions->has[ASKS_TRACE_FIELD] = option(&query, "trace-fields");
	conditions->has[ASKS_FILE_ORDER] = option(&query, "show-round-events");
	conditions->has[ASKS_MANGLED_NAMES] = query.symbols.keep_mangled;
	conditions->has[ASKS_BARE_ITRACE] =
		option(&query, "itrace") && is_set(&query, "itrace", "");
	conditions->has[ASKS_CPUS] = option(&query, "cpu");
	if (query.analysis == &analysis_report)
		scan_report(conditions, &query);
}

const char *conditions_find_chance(const struct conditions *conditions)
{
	if (conditions_hold(conditions, HAS_DIRECTORY) && !conditions_hold(conditions, ASKS_STAT) &&
	    (conditions_hold(conditions, HAS_UNTIMED_RECORDS) ||
	     conditions_hold(conditions, ASKS_FILE_ORDER)))
		return "it takes a directory's unsorted records in the order in which the file "
		       "system "
		       "lists its files";
	return NULL;
}
