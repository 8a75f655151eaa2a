#include "hist/fields.h"

#include "base/text.h"
#include "hist/bit_keys.h"
#include "hist/breakdowns.h"
#include "hist/perf_names.h"
#include "hist/record_keys.h"

#define HELP_WIDTH 78
#define NANOSECOND_TIME_WIDTH 16

bool fields_have(const struct fields *fields, struct field field)
{
	vector_each(other, fields)
		if (other->measure == field.measure && other->key == field.key)
			return true;
	return false;
}

void fields_add(struct fields *fields, struct field field)
{
	if (!fields_have(fields, field))
		vector_push(fields, field);
}

static bool is_among(const struct bit_field *field, const struct bit_field *table)
{
	for (; table && table->name; table++)
		if (!strcmp(table->name, field->name) && table->shift == field->shift)
			return true;
	return false;
}

/* Each bit field that is not `known` is a key. */
static void add_new_bits(struct key_list *keys, enum dimension dimension,
			 const struct bit_field *bits, const struct bit_field *known)
{
	for (; bits && bits->name; bits++)
		if (!is_among(bits, known))
			vector_push(keys, { bits->name, bits->name, dimension, .bits = bits,
					    .type = bits->names ? COLUMN_TEXT : COLUMN_UNSIGNED });
}

/* The built-in keys, then those that an extension declares. */
static void list_keys(struct key_list *keys, const struct schema *schema)
{
	for (const struct key *key = report_keys; key->name; key++)
		vector_push(keys, *key);
	for (const struct sample_field *field = schema->sample_fields; field->name; field++) {
		const struct sample_field *known = schema_sample_field(&schema_builtin, field->bit);

		if (!known)
			vector_push(keys, { field->name, field->name, (enum dimension)field->bit,
					    .type = COLUMN_UNSIGNED });
		add_new_bits(keys, (enum dimension)field->bit, field->bits,
			     known ? known->bits : NULL);
	}
	add_new_bits(keys, DIMENSION_BRANCH_FLAGS, schema->branch_flags, branch_flag_fields);
}

static bool fits(const char *typed, const char *name, bool whole)
{
	return whole ? !strcasecmp(typed, name) : !strncasecmp(typed, name, strlen(typed));
}

static const struct key *find_key(const struct key_list *keys, const char *typed, bool whole)
{
	vector_each(key, keys)
		if (fits(typed, key->name, whole))
			return key;
	return NULL;
}

static const struct measure *find_measure(const char *typed, bool whole, bool as_column)
{
	for (const struct measure *measure = report_measures; measure->name; measure++) {
		if (fits(typed, measure->name, whole))
			return measure;
		for (size_t i = 0; as_column && i < ARRAY_SIZE(measure->field_names); i++)
			if (measure->field_names[i] && fits(typed, measure->field_names[i], whole))
				return measure;
	}
	return NULL;
}

/* What is typed, unless it is short for one of perf's names. */
static const char *complete(const struct hist_plan *plan, const struct key_list *keys,
			    const char *typed, bool as_column)
{
	enum name_list among = !as_column		     ? NAMES_OF_SORT
			       : plan->mode == REPORT_MEMORY ? NAMES_OF_MEMORY_FIELDS
							     : NAMES_OF_FIELDS;

	return find_key(keys, typed, true) ? typed : perf_names_complete(typed, among) ?: typed;
}

static struct error *refuse_unknown(const struct key_list *keys, const struct key_list *further,
				    const char *typed)
{
	struct nearest nearest = { typed };

	vector_each(key, keys)
		nearest_offer(&nearest, key->name);
	vector_each(key, further)
		nearest_offer(&nearest, key->name);
	for (const struct measure *measure = report_measures; measure->name; measure++)
		nearest_offer(&nearest, measure->name);
	return nearest_error(&nearest, "or unsupported sort key");
}

static struct error *check_mode(const struct hist_plan *plan, const struct key *key)
{
	bool branch = key->dimension == DIMENSION_BRANCH_FLAGS ||
		      key->dimension == DIMENSION_BRANCH_COUNTERS || key->place == PLACE_SOURCE ||
		      key->place == PLACE_TARGET;

	if (branch && plan->mode != REPORT_BRANCH)
		return error_create(ERROR_USAGE, "the key '%s' needs branch mode (-b)", key->name);
	if (key->memory && plan->mode != REPORT_MEMORY)
		return error_create(ERROR_USAGE, "the key '%s' needs --mem-mode", key->name);
	return NULL;
}

/* A field of a declared record makes the rows count the records of its type. */
static struct error *count_records(struct hist_plan *plan, const struct key *key)
{
	const struct record_kind *kind = key_record_kind(key);

	if (!kind)
		return NULL;
	if (kind->type >= RECORD_FIRST_OF_RECORDER)
		return error_create(ERROR_USAGE,
				    "the key '%s' is of a record that has no event or thread; only "
				    "types below %d do",
				    key->name, RECORD_FIRST_OF_RECORDER);
	if (plan->mode != REPORT_NORMAL)
		return error_create(ERROR_USAGE, "the key '%s' counts records, so it %s", key->name,
				    plan->mode == REPORT_BRANCH ? "needs --no-branch-stack"
								: "excludes --mem-mode");
	if (plan->counted_records && plan->counted_records != kind)
		return error_create(ERROR_USAGE, "a report cannot count both %s and %s records",
				    plan->counted_records->name, kind->name);
	plan->counted_records = kind;
	return NULL;
}

static bool is_arch(const struct capture *capture, const char *part)
{
	return capture->arch && strstr(capture->arch, part);
}

static struct error *add_key(struct fields *fields, struct hist_plan *plan,
			     const struct hist_request *request, struct key key)
{
	const struct capture *capture = request->replay->capture;
	bool powerpc = is_arch(capture, "ppc") || is_arch(capture, "powerpc");
	size_t index = 0;

	TRY(check_mode(plan, &key));
	TRY(count_records(plan, &key));
	if (key.stage_cycles && capture->arch && !powerpc && !is_arch(capture, "86")) {
		if (plan->mode != REPORT_MEMORY)
			notes_add(request->notes, "the key '%s' is left out: %s does not have it",
				  key.name, capture->arch);
		return NULL;
	}
	if (plan->mode == REPORT_BRANCH && key.place == PLACE_CODE &&
	    (key.style == STYLE_SYMBOL || key.type == COLUMN_ADDRESS))
		key.dimension = DIMENSION_BRANCH_TARGET;
	if (key.dimension == DIMENSION_TIME_SLICE && request->settings->nanoseconds)
		key.width = NANOSECOND_TIME_WIDTH;
	if (powerpc && key.ppc_title)
		key.title = key.ppc_title;
	while (index < plan->key_count && strcmp(plan->keys[index].name, key.name) != 0)
		index++;
	if (index == PLAN_KEY_LIMIT)
		return error_create(ERROR_LIMIT, "more sort keys than the limit of %d",
				    PLAN_KEY_LIMIT);
	if (key.reader)
		key.dimension = DIMENSION_READ + index;
	bit_keys_prepare(&key, capture, &plan->arena);
	plan->keys[index] = key;
	plan->key_count = MAX(plan->key_count, index + 1);
	fields_add(fields, (struct field){ .key = index });
	return NULL;
}

static bool has_tracepoints(const struct capture *capture)
{
	vector_each(event, &capture->events)
		if ((*event)->layout.attr.type == ATTR_TRACEPOINT)
			return true;
	return false;
}

static struct error *refuse_further(const struct capture *capture, const struct key_list *keys,
				    const struct key_list *further, const char *typed)
{
	const struct register_layout *layout = bit_keys_layout_of(typed);

	if (!layout)
		return refuse_unknown(keys, further, typed);
	return error_create(ERROR_USAGE,
			    "%s: the key '%s' needs an event of the PMU %s, and the capture names "
			    "none; record with `perf record -R -e %s//`",
			    capture->path, typed, layout->name, layout->name);
}

/*
 * A name that is no key may be a field of tracepoints, as in perf. Only if it is not may it be a
 * bit field or a field of records, so that those take no name from perf.
 */
static struct error *add_further(struct fields *fields, struct hist_plan *plan,
				 const struct hist_request *request, const struct key_list *keys,
				 const char *typed)
{
	const struct capture *capture = request->replay->capture;
	CLEANUP(vector_destroy) struct key_list further = { 0 };
	CLEANUP(vector_destroy) struct key_list found = { 0 };

	record_keys_list(capture->options.schema, &plan->record_texts, &plan->arena, &further);
	bit_keys_list(capture, &plan->arena, &further);

	const struct key *own = find_key(&further, typed, true);
	const bool qualified = strchr(typed, '.');

	if (own && qualified)
		return add_key(fields, plan, request, *own);
	if (qualified && !has_tracepoints(capture))
		return refuse_further(capture, keys, &further, typed);
	TRY(plan_load_trace(plan, request));
	TRY(trace_keys_find(plan->trace, typed, &found));
	if (own && !found.count)
		vector_push(&found, *own);
	vector_each(key, &found)
		TRY(add_key(fields, plan, request, *key));
	return found.count ? NULL : refuse_further(capture, keys, &further, typed);
}

/* perf titles a key in the architecture's words only if -s names it. */
static struct key as_field(const struct hist_plan *plan, struct key key)
{
	for (size_t i = 0; i < plan->key_count; i++)
		if (!strcmp(plan->keys[i].name, key.name))
			return plan->keys[i];
	key.title = key.stage_cycles ? "Local Pipeline Stage Cycle" : key.title;
	key.ppc_title = NULL;
	key.stage_cycles = false;
	return key;
}

static struct error *add_named(struct fields *fields, struct hist_plan *plan,
			       const struct hist_request *request, const struct key_list *keys,
			       const char *typed, bool as_column)
{
	const char *name = complete(plan, keys, typed, as_column);

	if (perf_names_need_disassembler(name))
		return error_create(ERROR_USAGE,
				    "the key '%s' is not supported: it needs a disassembler%s",
				    name,
				    plan->mode == REPORT_BRANCH && !strcmp(name, "type")
					    ? "; a branch's is " BRANCH_KEY_PREFIX "type"
					    : "");
	for (int whole = true; whole >= 0; whole--) {
		const struct measure *measure = find_measure(name, whole, as_column);
		const struct key *key = find_key(keys, name, whole);

		if (measure && (as_column || !key)) {
			fields_add(fields, (struct field){ measure });
			return NULL;
		}
		if (key)
			return add_key(fields, plan, request,
				       as_column ? as_field(plan, *key) : *key);
	}
	return add_further(fields, plan, request, keys, typed);
}

/* `mem` and `snoop` are keys too, and mean breakdowns only in the company of another. */
static bool names_breakdown(const struct hist_plan *plan, const struct strings *names,
			    const struct key_list *keys)
{
	vector_each(name, names) {
		const char *whole = complete(plan, keys, *name, true);

		if (breakdown_find(whole) && !find_key(keys, whole, true))
			return true;
	}
	return false;
}

static struct error *add_breakdown(struct fields *fields, const struct hist_plan *plan,
				   const struct breakdown *breakdown)
{
	if (plan->mode != REPORT_MEMORY)
		return error_create(ERROR_USAGE, "the field '%s' needs --mem-mode",
				    breakdown->name);
	for (size_t i = 0; i < breakdown->part_count; i++)
		fields_add(fields, (struct field){ &breakdown->parts[i] });
	return NULL;
}

/* Puts the keys from `first` on at a new level, or at that of the key before them. */
static void set_level(struct hist_plan *plan, size_t first, bool shared)
{
	for (size_t i = first; i < plan->key_count; i++)
		plan->level_of[i] = first ? plan->level_of[first - 1] + !shared : 0;
}

/* Names between the same braces share a level of a hierarchy. */
static struct error *add_group(struct fields *fields, struct hist_plan *plan,
			       const struct hist_request *request, const struct key_list *keys,
			       const char *list, bool as_column, bool braced)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	const size_t first = plan->key_count;

	text_split(list, ", ", &plan->arena, &names);
	const bool breakdowns = as_column && names_breakdown(plan, &names, keys);
	vector_each(name, &names) {
		const char *whole = complete(plan, keys, *name, as_column);
		const struct breakdown *breakdown =
			breakdowns ? breakdown_find(strcasecmp(whole, "mem") ? whole : "memory")
				   : NULL;
		const size_t before = plan->key_count;

		TRY(breakdown ? add_breakdown(fields, plan, breakdown)
			      : add_named(fields, plan, request, keys, *name, as_column));
		set_level(plan, before, braced && before > first);
	}
	return NULL;
}

struct error *fields_add_list(struct fields *fields, struct hist_plan *plan,
			      const struct hist_request *request, const char *list, bool as_column)
{
	CLEANUP(vector_destroy) struct key_list keys = { 0 };

	list_keys(&keys, request->replay->capture->options.schema);
	for (bool braced = false;; braced = *list++ == '{') {
		size_t length = strcspn(list, "{}");

		TRY(add_group(fields, plan, request, &keys, arena_copy(&plan->arena, list, length),
			      as_column, braced));
		list += length;
		if (!*list)
			return NULL;
	}
}

static void write_wrapped(FILE *out, const char *name, size_t *used)
{
	if (*used + 1 + strlen(name) > HELP_WIDTH) {
		fputs("\n ", out);
		*used = 1;
	}
	*used += fprintf(out, " %s", name);
}

static void write_bit_fields(FILE *out, const char *prefix, const struct bit_field *bits,
			     size_t *used)
{
	for (; bits->name; bits++) {
		AUTO_FREE char *name = memory_format("%s%s", prefix, bits->name);

		write_wrapped(out, name, used);
	}
}

void fields_write_help(FILE *out)
{
	size_t used = HELP_WIDTH;

	fputs("\nKeys, which split rows (-s, -F):", out);
	for (const struct key *key = report_keys; key->name; key++)
		write_wrapped(out, key->name, &used);
	fputs("\nBit fields, which are keys too. OWNER. may be left out of a name that is free:",
	      out);
	used = HELP_WIDTH;
	write_bit_fields(out, SOURCE_KEY_PREFIX, data_source_fields, &used);
	write_bit_fields(out, BRANCH_KEY_PREFIX, branch_flag_fields, &used);
	write_wrapped(out, BRANCH_KEY_PREFIX "counters", &used);
	for (const struct register_layout *layout = register_layouts; layout->name; layout++) {
		AUTO_FREE char *name = memory_format("%s.FIELD", layout->name);

		write_wrapped(out, name, &used);
	}
	fputs("\nColumns, which do not split rows:", out);
	used = HELP_WIDTH;
	for (const struct measure *measure = report_measures; measure->name; measure++)
		write_wrapped(out, measure->name, &used);
	fputs("\nBreakdowns of a row's overhead (--mem-mode -F):\n  op cache memory snoop dtlb",
	      out);
	fputs("\n", out);
}
