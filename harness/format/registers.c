#include "format/registers.h"

#include <fnmatch.h>
#include <strings.h>

#include "base/text.h"
#include "format/pmus.h"
#include "format/writer_encode.h"

struct register_term {
	const struct register_field *field;
	const struct register_trait *trait; /* in place of a field, until the set is made */
	u64 value;
	bool equal; /* it holds if the field has the value; else if it has any other */
	bool ends_clause;
};

struct terms VECTOR(struct register_term);

const struct register_field *register_layout_find(const struct register_layout *layout,
						  const char *name)
{
	for (const struct register_field *field = layout->fields; field->value.name; field++)
		if (!strcasecmp(field->value.name, name))
			return field;
	return NULL;
}

const struct bound_field *register_set_find(const struct register_set *set, const char *name)
{
	for (size_t i = 0; set && i < set->count; i++)
		if (!strcasecmp(set->fields[i].field->value.name, name))
			return &set->fields[i];
	return NULL;
}

static struct error *refuse_name(const struct register_layout *layout, const char *name)
{
	struct nearest nearest = { name };

	for (const struct register_field *field = layout->fields; field->value.name; field++)
		nearest_offer(&nearest, field->value.name);
	for (const struct register_trait *trait = layout->traits; trait->name; trait++)
		nearest_offer(&nearest, trait->name);
	return nearest_error(&nearest, "field, capability or CPU");
}

static struct error *parse_term(const struct register_layout *layout, const char *word,
				bool negated, struct register_term *term)
{
	const char *equals = strchr(word, '=');
	AUTO_FREE char *name = memory_format("%.*s", (int)strcspn(word, "="), word);

	*term = (struct register_term){ register_layout_find(layout, name),
					.equal = negated != (equals != NULL) };
	for (const struct register_trait *trait = layout->traits; trait->name; trait++)
		if (!strcasecmp(trait->name, name))
			term->trait = trait;
	if (!term->field && !term->trait)
		return refuse_name(layout, name);
	if (equals && (term->trait || !text_to_u64(equals + 1, &term->value)))
		return error_create(ERROR_INPUT, "expected FIELD=NUMBER, not '%s'", word);
	return NULL;
}

static struct error *parse_clause(const struct register_layout *layout, const char *clause,
				  struct arena *arena, struct terms *terms)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };

	text_split(clause, " ", arena, &words);
	for (size_t i = 0; i < words.count; i += 2) {
		const bool negated = !strcasecmp(words.items[i], "not");
		struct register_term term;

		i += negated;
		if (i == words.count || i + 2 == words.count ||
		    (i + 1 < words.count && strcasecmp(words.items[i + 1], "or") != 0))
			return error_create(ERROR_INPUT,
					    "expected terms such as A, not A or A=1, with 'or' "
					    "between them, not '%s'",
					    clause);
		TRY(parse_term(layout, words.items[i], negated, &term));
		term.ends_clause = i + 1 == words.count;
		vector_push(terms, term);
	}
	return NULL;
}

static struct error *parse_condition(const struct register_layout *layout, const char *condition,
				     struct terms *terms)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings clauses = { 0 };

	text_split(condition ?: "", ",", &arena, &clauses);
	vector_each(clause, &clauses)
		TRY(parse_clause(layout, *clause, &arena, terms));
	return NULL;
}

struct error *register_condition_check(const struct register_layout *layout, const char *condition)
{
	CLEANUP(vector_destroy) struct terms terms = { 0 };

	return parse_condition(layout, condition, &terms);
}

bool register_condition_needs(const char *condition, const char *trait)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings clauses = { 0 };

	text_split(condition ?: "", ",", &arena, &clauses);
	vector_each(clause, &clauses)
		if (!strcasecmp(*clause + strspn(*clause, " "), trait))
			return true;
	return false;
}

static bool cpuid_matches(const char *pattern, const struct feature_section *features, bool swapped)
{
	struct cursor cursor = cursor_over(features[FEATURE_CPUID].span, swapped);
	struct span text = feature_string(&cursor);
	AUTO_FREE char *cpuid = memory_format("%.*s", (int)MIN(text.size, UINT8_MAX), text.bytes);
	AUTO_FREE char *patterns = memory_copy_text(pattern);

	for (char *rest = patterns; rest;)
		if (!fnmatch(strsep(&rest, "|"), cpuid, 0))
			return true;
	return false;
}

/* A bit for each trait that the machine has. */
static u64 find_traits(const struct register_layout *layout, const struct feature_section *features,
		       bool swapped)
{
	u64 traits = 0;

	for (const struct register_trait *trait = layout->traits; trait->name; trait++)
		if (trait->cpuid ? cpuid_matches(trait->cpuid, features, swapped)
				 : pmu_has_capability(features, swapped, trait->pmu ?: layout->name,
						      trait->name))
			traits |= BIT(trait - layout->traits);
	return traits;
}

/* Keeps the terms that the traits leave open. False if a clause can never hold. */
static bool apply_traits(const struct register_layout *layout, u64 traits, struct terms *terms)
{
	size_t kept = 0, first_of_clause = 0;
	bool holds = false;

	for (size_t i = 0; i < terms->count; i++) {
		const struct register_term term = terms->items[i];

		if (term.trait)
			holds |= !(traits & BIT(term.trait - layout->traits)) == term.equal;
		else
			terms->items[kept++] = term;
		if (!term.ends_clause)
			continue;
		if (holds)
			kept = first_of_clause;
		else if (kept == first_of_clause)
			return false;
		else
			terms->items[kept - 1].ends_clause = true;
		first_of_clause = kept;
		holds = false;
	}
	terms->count = kept;
	return true;
}

/* The conditions were checked when the layout was loaded. */
static bool settle_condition(const struct register_layout *layout, u64 traits,
			     const struct register_field *field, struct terms *terms)
{
	terms->count = 0;
	error_destroy(parse_condition(layout, layout->condition, terms));
	error_destroy(parse_condition(layout, field->condition, terms));
	return apply_traits(layout, traits, terms);
}

static const struct register_set *create_set(const struct register_layout *layout,
					     const struct feature_section *features, bool swapped,
					     struct arena *arena)
{
	CLEANUP(vector_destroy) struct terms terms = { 0 };
	struct register_set *set = arena_allocate(arena, 1, sizeof(*set));
	const u64 traits = find_traits(layout, features, swapped);
	size_t declared = 0;

	while (layout->fields[declared].value.name)
		declared++;

	struct bound_field *fields = arena_allocate(arena, declared + 1, sizeof(*fields));

	*set = (struct register_set){ layout, fields, 0, swapped };
	for (const struct register_field *field = layout->fields; field->value.name; field++)
		if (!register_set_find(set, field->value.name) &&
		    settle_condition(layout, traits, field, &terms))
			fields[set->count++].field = field;
	/* A term reads this machine's form of a field, so all those must be known first. */
	for (struct bound_field *bound = fields; bound < fields + set->count; bound++) {
		settle_condition(layout, traits, bound->field, &terms);
		vector_each(term, &terms) {
			const struct bound_field *own =
				register_set_find(set, term->field->value.name);

			term->field = own ? own->field : term->field;
		}
		bound->term_count = terms.count;
		if (terms.count)
			bound->terms =
				arena_copy(arena, terms.items, terms.count * sizeof(*terms.items));
	}
	return set;
}

struct register_binding register_binding_create(const struct register_layout *layout,
						const struct feature_section *features,
						bool swapped)
{
	struct register_binding binding = { layout, features, swapped };

	binding.has_pmu =
		!layout->by_event && pmu_find_type(features, swapped, layout->name, &binding.type);
	return binding;
}

/* Modifiers may follow the name, as in `loads:u`. */
static bool is_named(const char *event, const char *name)
{
	return text_starts_with(event, name) &&
	       (!event[strlen(name)] || event[strlen(name)] == ':');
}

const struct register_set *register_binding_apply(struct register_binding *binding,
						  const char *event, u32 type, struct arena *arena)
{
	const struct register_layout *layout = binding->layout;

	if (layout->by_event ? !is_named(event, layout->name)
			     : !binding->has_pmu || type != binding->type)
		return NULL;
	if (!binding->set)
		binding->set = create_set(layout, binding->features, binding->swapped, arena);
	return binding->set;
}

static u64 piece_mask(struct register_piece piece)
{
	return piece.width ? bits_get(UINT64_MAX, 0, piece.width) << piece.shift : 0;
}

u64 register_field_mask(const struct register_field *field)
{
	return piece_mask(field->low) | piece_mask(field->high);
}

void register_field_clear(const struct register_field *field, u8 *bytes, bool swapped)
{
	const u64 word = load_number(bytes + field->at, field->size, swapped);

	encode_at(bytes + field->at, field->size, word & ~register_field_mask(field),
		  swapped != HOST_BIG_ENDIAN);
}

void register_field_copy(const struct register_field *field, u8 *bytes, const u8 *from,
			 bool swapped)
{
	const u64 mask = register_field_mask(field);
	const u64 kept = load_number(bytes + field->at, field->size, swapped) & ~mask;

	encode_at(bytes + field->at, field->size,
		  kept | (load_number(from + field->at, field->size, swapped) & mask),
		  swapped != HOST_BIG_ENDIAN);
}

u64 register_field_stored(const struct register_field *field, struct span bytes, bool swapped)
{
	if (!register_field_fits(field, bytes.size))
		return 0;

	const u64 word = load_number(bytes.bytes + field->at, field->size, swapped);
	u64 value = bits_get(word, field->low.shift, field->low.width);

	if (field->high.width)
		value |= bits_get(word, field->high.shift, field->high.width) << field->low.width;
	return value << field->scale;
}

bool register_read(const struct register_set *set, const struct bound_field *bound,
		   struct span bytes, u64 *value)
{
	bool holds = false;

	*value = 0;
	if (!bound || !register_field_fits(bound->field, bytes.size))
		return false;
	for (size_t i = 0; i < bound->term_count; i++) {
		const struct register_term *term = &bound->terms[i];

		holds |= (register_field_stored(term->field, bytes, set->swapped) == term->value) ==
			 term->equal;
		if (term->ends_clause && !holds)
			return false;
		holds &= !term->ends_clause;
	}
	*value = register_field_stored(bound->field, bytes, set->swapped);
	return true;
}
