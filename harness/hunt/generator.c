#include "hunt/generator.h"

#include "base/text.h"
#include "hist/keys.h"
#include "hist/measures.h"
#include "hunt/families.h"
#include "hunt/laws.h"
#include "oracle/allowed_commands.h"

#define FAMILY_QUERIES 5
#define THEN " then "

struct family_list VECTOR(const struct family *);

struct maker {
	const struct trial_generator *generator;
	struct grammar grammar;
	struct trial_set *set;
};

static void maker_destroy(struct maker *maker)
{
	grammar_destroy(&maker->grammar);
}

static u64 draw(struct maker *maker, u64 bound)
{
	return random_below(&maker->grammar.random, bound);
}

/* Lists the families with so many turns or more. Says whether there is any. */
static bool list_turn(const struct trial_generator *generator, unsigned turn,
		      struct family_list *round)
{
	const struct family *const lists[] = { wide_families, symbol_families, families,
					       command_families };
	size_t before = round->count;

	for (size_t i = 0; i < ARRAY_SIZE(lists) - generator->own_only; i++)
		for (const struct family *family = lists[i]; family->name; family++)
			if (family->extra_turns >= turn &&
			    (!generator->family || !strcmp(generator->family, family->name)))
				vector_push(round, family);
	return round->count > before;
}

struct error *trials_check_family(const struct trial_generator *generator)
{
	CLEANUP(vector_destroy) struct family_list all = { 0 };
	struct nearest nearest = { generator->family };

	if (list_turn(generator, 0, &all))
		return NULL;
	list_turn(&(struct trial_generator){ .own_only = generator->own_only }, 0, &all);
	vector_each(family, &all)
		nearest_offer(&nearest, (*family)->name);
	return nearest_error(&nearest, "family");
}

/* In turn, not at random, so that a short hunt misses none. Counts its earlier captures too. */
static const struct family *choose_family(const struct trial_generator *generator, u64 number,
					  u64 *earlier)
{
	CLEANUP(vector_destroy) struct family_list round = { 0 };

	for (unsigned turn = 0; list_turn(generator, turn, &round);)
		turn++;
	*earlier = 0;
	if (!round.count)
		return families;

	const struct family *family = round.items[number % round.count];

	for (size_t i = 0; i < round.count; i++)
		if (round.items[i] == family)
			*earlier += number / round.count + (i < number % round.count);
	return family;
}

static void add_choice(const struct maker *maker, const char *name, struct buffer *choices)
{
	if (!series_predates(maker->generator->series, name))
		buffer_format(choices, "%s%s", choices->count ? "|" : "", name);
}

static bool is_of_branches(const struct key *key)
{
	return key->place == PLACE_SOURCE || key->place == PLACE_TARGET ||
	       key->dimension == DIMENSION_BRANCH_FLAGS;
}

/* The rules that come from the tables of `report` and of the series. */
static const struct rule *make_table_rules(struct maker *maker)
{
	enum {
		PLAIN,
		MEMORY,
		BRANCH,
		MEASURE,
		KINDS
	};
	static const char *const names[KINDS] = { "plain_key", "memory_key", "branch_key",
						  "measure" };
	struct rule *rules = arena_allocate(&maker->set->arena, KINDS + 2, sizeof(*rules));
	struct buffer choices[KINDS] = { 0 };

	for (const struct key *key = report_keys; key->name; key++)
		add_choice(maker, key->name,
			   &choices[key->memory		  ? MEMORY
				    : is_of_branches(key) ? BRANCH
							  : PLAIN]);
	for (const struct measure *measure = report_measures; measure->name; measure++)
		if (!measure_is_of_branches(measure))
			add_choice(maker, measure->name, &choices[MEASURE]);
	for (size_t i = 0; i < KINDS; i++) {
		rules[i] = (struct rule){ names[i], arena_copy_text(&maker->set->arena,
								    buffer_text(&choices[i])) };
		buffer_destroy(&choices[i]);
	}
	rules[KINDS] = (struct rule){ "newest_compression",
				      series_table[maker->generator->series].last_recorder_record >=
						      RECORD_COMPRESSED2
					      ? "compressed2"
					      : "compressed" };
	return rules;
}

static const struct allowed_level *find_level(const char *query, struct arena *arena)
{
	for (const struct allowed_command *command = allowed_commands; command->outer.word;
	     command++) {
		const struct allowed_level *inner = &command->inner;

		if (text_starts_with(arena_format(arena, "%s ", query),
				     arena_format(arena, "%s %s%s", command->outer.word,
						  inner->word ?: "", inner->word ? " " : "")))
			return inner->word ? inner->options ? inner : &command->outer
					   : &command->outer;
	}
	return NULL;
}

/* The template for an option's value: the rule WORD_OPTION, or else value_OPTION; or NULL. */
static const char *find_value(struct maker *maker, const char *word, const char *option)
{
	const char *const prefixes[] = { word, "value" };

	for (size_t i = 0; i < ARRAY_SIZE(prefixes); i++) {
		char *name = arena_format(&maker->set->arena, "$%s_%s", prefixes[i], option);

		for (char *at = name; *at; at++)
			*at = (char)(*at == '-' ? '_' : *at | (*at >= 'A' && *at <= 'Z' ? ' ' : 0));
		if (grammar_has(&maker->grammar, name + 1))
			return name;
	}
	return NULL;
}

static bool is_given(const struct allowed_option *option, struct buffer *query)
{
	AUTO_FREE char *name = memory_format(" --%s", option->name);

	return strstr(buffer_text(query), name) ||
	       (option->letter &&
		strstr(buffer_text(query), (char[]){ ' ', '-', option->letter, 0 }));
}

/* These print something else than a report, to which further options would make no difference. */
static bool is_other_view(const char *text)
{
	static const char *const options[] = { "stat", "tasks", "mmaps", "header-only" };

	for (size_t i = 0; i < ARRAY_SIZE(options); i++)
		if (text_starts_with(text + strspn(text, " -"), options[i]))
			return true;
	return false;
}

static void add_option(struct maker *maker, const struct allowed_level *level, struct buffer *query)
{
	size_t count = 0;

	while (level->options[count].name)
		count++;
	if (!count)
		return;
	const struct allowed_option *option = &level->options[draw(maker, count)];
	const char *value = find_value(maker, level->word, option->name);

	/* What --verbose adds is about the host and the build. */
	if (!strcmp(option->name, "verbose") || is_given(option, query) ||
	    (is_other_view(option->name) && text_starts_with(buffer_text(query), "report")))
		return;
	if (option->value == VALUE_NONE || (!value && option->value != VALUE_REQUIRED))
		buffer_format(query, " --%s", option->name);
	else
		buffer_format(query, " --%s=%s", option->name,
			      grammar_text(&maker->grammar, value ?: "<0..3>"));
}

/* Elsewhere a key's name means something else, as in `sched latency` and `script -F symoff`. */
static bool takes_sort_keys(const char *command)
{
	return traits_within(command, "report c2c mem diff");
}

static bool is_too_new(struct maker *maker, const char *query)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };

	text_split(query, " ,=+", &maker->set->arena, &words);
	vector_each(word, &words)
		if ((**word == '-' || takes_sort_keys(words.items[0])) &&
		    series_predates(maker->generator->series, *word + strspn(*word, "-")))
			return true;
	return false;
}

static u64 count_added_options(struct maker *maker)
{
	if (maker->generator->two_builds)
		return draw(maker, 2) ? 0 : 1 + draw(maker, 3);
	return draw(maker, 3) ? 0 : 1 + draw(maker, 2);
}

static const char *deal_text(struct maker *maker, const char *template, struct deal deal)
{
	maker->grammar.deal = deal;

	const char *text = grammar_text(&maker->grammar, template);

	maker->grammar.deal = (struct deal){ 0 };
	return text;
}

static void add_query(struct maker *maker, struct outline *outline, const char *text)
{
	CLEANUP(buffer_destroy) struct buffer query = { 0 };
	struct arena *arena = &maker->set->arena;
	char *line = arena_copy_text(arena, text);
	char *then = strstr(line, THEN);
	const struct allowed_level *level = find_level(line, arena);

	if (text_starts_with(line, "report") && is_other_view(line + strlen("report")))
		level = NULL;
	if (then)
		*then = '\0';
	buffer_append_text(&query, line);
	for (u64 more = count_added_options(maker); level && more--;)
		add_option(maker, level, &query);
	if (is_too_new(maker, buffer_text(&query)))
		return;
	vector_each(earlier, &maker->set->trials)
		if (!then && !strcmp(earlier->query, buffer_text(&query)))
			return;
	vector_push(&maker->set->trials, { outline, arena_copy_text(arena, buffer_text(&query)),
					   then ? then + strlen(THEN) : NULL });
}

static void add_law(struct maker *maker, struct outline *outline)
{
	const struct law *law = &laws[draw(maker, law_count)];

	vector_push(
		&maker->set->trials,
		{ outline,
		  arena_copy_text(&maker->set->arena, grammar_text(&maker->grammar, law->query)),
		  .law = law });
}

static void leave_uncompressed(const struct outline *outline)
{
	static const char *const keys[] = { "compression", "chunk_size", "level" };

	for (size_t i = 0; i < ARRAY_SIZE(keys); i++) {
		struct outline *key = outline_get(outline_get(outline, "file"), keys[i]);

		if (key)
			key->hidden = true;
	}
}

struct error *trials_generate(const struct trial_generator *generator, u64 number,
			      struct trial_set *set)
{
	static const struct rule other_storage[] = { { "file", "$storage" }, { 0 } };
	u64 earlier;
	const struct family *family = choose_family(generator, number, &earlier);
	u64 salt = hash_word(generator->seed + 1), seed = hash_word(salt + number);
	CLEANUP(maker_destroy)
	struct maker maker = { generator,
			       { .seed = seed, .random = { seed }, .once_deal = { salt, earlier } },
			       set };
	const struct rule *tables[GRAMMAR_TABLES] = { draw(&maker, 4) ? NULL : other_storage,
						      family->rules, shared_rules, query_rules,
						      make_table_rules(&maker) };
	struct outline *outline;

	memcpy(maker.grammar.tables, tables, sizeof(tables));
	set->family = family->name;
	TRY(outline_parse(grammar_text(&maker.grammar, "$scenario"), family->name, &set->arena,
			  &outline));
	if (generator->lacks_zstd)
		leave_uncompressed(outline);
	for (u64 i = 0; i < FAMILY_QUERIES; i++)
		add_query(&maker, outline,
			  deal_text(&maker, "$query",
				    (struct deal){ salt, earlier * FAMILY_QUERIES + i }));
	do
		add_query(&maker, outline, grammar_text(&maker.grammar, "$any_query"));
	while (!set->trials.count);
	if (generator->laws)
		add_law(&maker, outline);
	return NULL;
}

void trial_set_destroy(struct trial_set *set)
{
	vector_destroy(&set->trials);
	arena_destroy(&set->arena);
}
