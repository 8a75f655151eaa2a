#include "hist/fields.h"

#include "base/text.h"
#include "hist/breakdowns.h"
#include "hist/perf_names.h"
#include "hist/trace_keys.h"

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

/* Each bit field that comes after those that are `known` is a key. */
static void add_new_bits(struct key_list *keys, enum dimension dimension,
			 const struct bit_field *bits, const struct bit_field *known)
{
	for (; bits && bits->name; bits++)
		if (known && known->name)
			known++;
		else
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

static struct error *refuse_unknown(const struct key_list *keys, const char *typed)
{
	struct nearest nearest = { typed };

	vector_each(key, keys)
		nearest_offer(&nearest, key->name);
	for (const struct measure *measure = report_measures; measure->name; measure++)
		nearest_offer(&nearest, measure->name);
	return nearest_error(&nearest, "or unsupported sort key");
}

static struct error *check_mode(const struct hist_plan *plan, const struct key *key)
{
	bool branch = key->dimension == DIMENSION_BRANCH_FLAGS || key->place == PLACE_SOURCE ||
		      key->place == PLACE_TARGET;

	if (branch && plan->mode != REPORT_BRANCH)
		return error_create(ERROR_USAGE, "the key '%s' needs branch mode (-b)", key->name);
	if (key->memory && plan->mode != REPORT_MEMORY)
		return error_create(ERROR_USAGE, "the key '%s' needs --mem-mode", key->name);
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
	plan->keys[index] = key;
	plan->key_count = MAX(plan->key_count, index + 1);
	fields_add(fields, (struct field){ .key = index });
	return NULL;
}

/* A name that is no key may be a field of tracepoints. */
static struct error *add_trace_fields(struct fields *fields, struct hist_plan *plan,
				      const struct hist_request *request,
				      const struct key_list *keys, const char *typed)
{
	CLEANUP(vector_destroy) struct key_list found = { 0 };

	TRY(plan_load_trace(plan, request));
	TRY(trace_keys_find(plan->trace, typed, &found));
	vector_each(key, &found)
		TRY(add_key(fields, plan, request, *key));
	return found.count ? NULL : refuse_unknown(keys, typed);
}

static struct error *add_named(struct fields *fields, struct hist_plan *plan,
			       const struct hist_request *request, const struct key_list *keys,
			       const char *typed, bool as_column)
{
	const char *name = complete(plan, keys, typed, as_column);

	if (perf_names_need_disassembler(name))
		return error_create(ERROR_USAGE,
				    "the key '%s' is not supported: it needs a disassembler", name);
	for (int whole = true; whole >= 0; whole--) {
		const struct measure *measure = find_measure(name, whole, as_column);
		const struct key *key = find_key(keys, name, whole);

		if (measure && (as_column || !key)) {
			fields_add(fields, (struct field){ measure });
			return NULL;
		}
		if (key)
			return add_key(fields, plan, request, *key);
	}
	return add_trace_fields(fields, plan, request, keys, typed);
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

void fields_write_help(FILE *out)
{
	size_t used = HELP_WIDTH;

	fputs("\nKeys, which split rows (-s, -F):", out);
	for (const struct key *key = report_keys; key->name; key++)
		write_wrapped(out, key->name, &used);
	fputs("\nColumns, which do not:", out);
	used = HELP_WIDTH;
	for (const struct measure *measure = report_measures; measure->name; measure++)
		write_wrapped(out, measure->name, &used);
	fputs("\nBreakdowns of a row's overhead (--mem-mode -F):\n  op cache memory snoop dtlb",
	      out);
	fputs("\n", out);
}
