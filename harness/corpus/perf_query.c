#include "corpus/perf_query.h"

#include <ctype.h>

#include "base/file.h"
#include "base/text.h"
#include "corpus/facts.h"
#include "oracle/divergence.h"
#include "oracle/transcript.h"

#define SHOWN_COMPLAINTS 12
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"

const char *const perf_query_keys[] = {
	"name", "perf", "then", "lines", "absent", "error", "needs", "known", "departs", NULL,
};

static struct error *check_texts(const struct yaml *list)
{
	TRY(yaml_expect(list, YAML_LIST));
	if (list && list->count > CASE_FACT_LIMIT)
		return yaml_error(list, "more than the limit of %d items", CASE_FACT_LIMIT);
	for (size_t i = 0; list && i < list->count; i++) {
		const struct yaml *item = &list->items[i];

		TRY(yaml_expect(item, YAML_TEXT));
		if (!item->text[strspn(item->text, " \t\n")])
			return yaml_error(item, "this is empty, so it asserts nothing");
	}
	return NULL;
}

static struct error *check_command(struct corpus_case *loaded, const struct case_query *query)
{
	CLEANUP(vector_destroy) struct strings captures = { 0 };
	const struct question question = case_question(loaded, query, NULL);

	TRY(transcript_check(&question, &loaded->arena, &captures));
	vector_each(name, &captures) {
		CLEANUP(file_close) int descriptor = -1;

		TRY(file_open_regular(arena_format(&loaded->arena, "%s/%s", loaded->folder, *name),
				      &descriptor));
	}
	return NULL;
}

static size_t count_of(const struct yaml *list)
{
	return list ? list->count : 0;
}

struct error *perf_query_read(struct corpus_case *loaded, const struct yaml *map,
			      struct case_query *query)
{
	const struct yaml *node = yaml_get(map, "perf"), *then = yaml_get(map, "then");

	TRY(yaml_text(node, &query->run));
	TRY(yaml_place(node, options_split(query->run, &loaded->arena, &query->words)));
	if (then) {
		TRY(yaml_expect(then, YAML_TEXT));
		TRY(yaml_place(then, options_split(then->text, &loaded->arena, &query->then)));
		query->run = arena_format(&loaded->arena, "%s, then %s", query->run, then->text);
	}
	TRY(yaml_place(node, check_command(loaded, query)));
	TRY(check_texts(query->lines = yaml_get(map, "lines")));
	TRY(check_texts(query->absent = yaml_get(map, "absent")));
	TRY(check_texts(query->needs = yaml_get(map, "needs")));
	TRY(yaml_text(yaml_get(map, "departs"), &query->departs));
	TRY(facts_read_words(yaml_get(map, "error"), &query->error));
	if (!count_of(query->lines) && !count_of(query->absent) && !query->error)
		return yaml_error(
			map, "a query that only perf answers needs 'lines', 'absent' or 'error'");
	return NULL;
}

/* The first line from `start` on that holds the words, as what follows it; or NULL. */
static const char *find_line(const char *start, const char *words)
{
	AUTO_FREE char *folded = text_fold_blanks(memory_copy_text(words));
	size_t length = strlen(folded);

	for (const char *found = start; (found = strstr(found, folded)); found++) {
		/* "5" is not in "15" or "50". */
		bool joined_before =
			found > start && isalnum((u8)found[-1]) && isalnum((u8)*folded);
		bool joined_after = isalnum((u8)found[length]) && isalnum((u8)folded[length - 1]);

		if (!joined_before && !joined_after)
			return strchrnul(found + length - 1, '\n');
	}
	return NULL;
}

static void complain(struct buffer *text, size_t *count, const struct yaml *fact, const char *what)
{
	AUTO_FREE char *line =
		memory_format("%s:%u: '%s' %s", fact->path, fact->line, fact->text, what);

	if (++*count > SHOWN_COMPLAINTS)
		return;
	text_append_printable(text, line);
	buffer_append_text(text, "\n");
}

static bool ending_holds(const struct case_query *query, const char *transcript,
			 struct buffer *text)
{
	bool failed = transcript_shows_failure(transcript);

	if (query->error ? *query->error ? !!find_line(transcript, query->error) : failed : !failed)
		return true;
	buffer_append_text(text, query->error ? "perf does not give the error that is expected\n"
					      : "perf ends with an error\n");
	return false;
}

bool perf_query_facts_hold(const struct case_query *query, const char *transcript,
			   struct buffer *text)
{
	AUTO_FREE char *folded = text_fold_blanks(memory_copy_text(transcript));
	const char *rest = folded;
	size_t complaints = !ending_holds(query, folded, text);

	for (size_t i = 0; i < count_of(query->lines); i++) {
		const struct yaml *fact = &query->lines->items[i];
		const char *after = find_line(rest, fact->text);

		if (after)
			rest = after;
		else
			complain(text, &complaints, fact,
				 find_line(folded, fact->text) ? "comes too early"
							       : "is in no line");
	}
	for (size_t i = 0; i < count_of(query->absent); i++)
		if (find_line(folded, query->absent->items[i].text))
			complain(text, &complaints, &query->absent->items[i], "should be absent");
	return !complaints;
}

struct error *perf_query_read_defects(const struct yaml *root, struct corpus_case *loaded)
{
	loaded->defects = yaml_get(root, "defects");
	TRY(yaml_expect(loaded->defects, YAML_MAP));
	for (size_t i = 0; i < count_of(loaded->defects); i++) {
		const struct yaml *entry = &loaded->defects->items[i];

		TRY(yaml_expect(entry, YAML_TEXT));
		if (!*entry->key || entry->key[strspn(entry->key, NAME_LETTERS)] ||
		    !strcmp(entry->key, ANSWER_RIGHT) || !strcmp(entry->key, ANSWER_SKIPPED))
			return yaml_error(entry,
					  "a defect's name is small letters, digits, '-' and '_', "
					  "and is not '" ANSWER_RIGHT "' or '" ANSWER_SKIPPED "'");
	}
	return NULL;
}

struct error *perf_query_read_known(const struct corpus_case *loaded, const struct yaml *map,
				    struct case_query *query)
{
	query->known = yaml_get(map, "known");
	TRY(yaml_expect(query->known, YAML_MAP));
	for (size_t i = 0; i < count_of(query->known); i++) {
		const struct yaml *entry = &query->known->items[i];

		if (!perf_query_describe_defect(loaded, entry->key))
			return yaml_error(entry, "'%s' is not among the case's defects",
					  entry->key);
		TRY(check_texts(entry));
		for (size_t k = 0; k < entry->count; k++)
			if (series_find(entry->items[k].text) == SERIES_COUNT)
				return yaml_error(entry, "'%s' is not a series of perf, such as %s",
						  entry->items[k].text,
						  series_table[SERIES_COUNT - 1].name);
	}
	return NULL;
}

void perf_query_list_known(const struct case_query *query, enum series series,
			   struct strings *names)
{
	for (size_t i = 0; i < count_of(query->known); i++) {
		const struct yaml *entry = &query->known->items[i];

		for (size_t k = 0; k < entry->count; k++)
			if (series_find(entry->items[k].text) == series)
				vector_push(names, entry->key);
	}
}

const char *perf_query_describe_defect(const struct corpus_case *loaded, const char *name)
{
	const struct yaml *own = loaded->defects ? yaml_get(loaded->defects, name) : NULL;
	const struct divergence *rule = divergence_find(name);

	return own ? own->text : rule ? rule->reason : NULL;
}
