#include "corpus/facts.h"

#include <math.h>

#include "base/text.h"
#include "table/diff.h"

#define SHOWN_COMPLAINTS 12

/* Takes a map from names to single values. */
static struct error *check_values(const struct yaml *map)
{
	TRY(yaml_expect(map, YAML_MAP));
	if (map && !map->count)
		return yaml_error(map, "this names no column, so it asserts nothing");
	for (size_t i = 0; map && i < map->count; i++)
		TRY(yaml_expect(&map->items[i], YAML_TEXT));
	return NULL;
}

static struct error *check_list(const struct yaml *list, enum yaml_kind kind)
{
	TRY(yaml_expect(list, YAML_LIST));
	if (list && list->count > CASE_FACT_LIMIT)
		return yaml_error(list, "more than the limit of %d items", CASE_FACT_LIMIT);
	for (size_t i = 0; list && i < list->count; i++)
		TRY(kind == YAML_MAP ? check_values(&list->items[i])
				     : yaml_expect(&list->items[i], kind));
	return NULL;
}

struct error *facts_read_words(const struct yaml *node, const char **words)
{
	TRY(yaml_text(node, words));
	if (node && !strcasecmp(*words, "true"))
		*words = "";
	else if (node && !strcasecmp(*words, "false"))
		*words = NULL;
	return NULL;
}

static bool asserts_on_result(const struct case_query *query)
{
	return (query->facts && query->facts->count) || (query->absent && query->absent->count) ||
	       query->summary || query->rows || query->warnings || query->damage;
}

struct error *facts_read(const struct yaml *map, struct case_query *query)
{
	u64 rows;

	query->facts = yaml_get(map, "facts");
	query->absent = yaml_get(map, "absent");
	query->summary = yaml_get(map, "summary");
	query->rows = yaml_get(map, "rows");
	query->warnings = yaml_get(map, "warnings");
	TRY(check_list(query->facts, YAML_MAP));
	TRY(check_list(query->absent, YAML_MAP));
	TRY(check_values(query->summary));
	TRY(yaml_u64(query->rows, &rows));
	TRY(check_list(query->warnings, YAML_TEXT));
	TRY(facts_read_words(yaml_get(map, "error"), &query->error));
	TRY(facts_read_words(yaml_get(map, "damage"), &query->damage));
	if (query->error && asserts_on_result(query))
		return yaml_error(map, "a query that expects an error has no result to assert on");
	return NULL;
}

bool facts_exist(const struct case_query *query)
{
	return query->error || asserts_on_result(query);
}

/* One column of a fact, with the value that it wants there. */
struct term {
	size_t index;
	const struct column *column;
	struct cell cell;
};

struct terms VECTOR(struct term);

static bool term_matches(const struct term *term, const struct cell *cell)
{
	if (term->column->type == COLUMN_TEXT)
		return !strcmp(term->cell.present ? term->cell.text : "",
			       cell->present ? cell->text : "");
	if (!term->cell.present || !cell->present)
		return term->cell.present == cell->present;
	if (term->column->type != COLUMN_REAL)
		return term->cell.number == cell->number;
	if (fabs(term->cell.real - cell->real) > 1)
		return false;

	CLEANUP(buffer_destroy) struct buffer wanted = { 0 }, found = { 0 };
	cell_append(&wanted, term->column, &term->cell);
	cell_append(&found, term->column, cell);
	return !strcmp(buffer_text(&wanted), buffer_text(&found));
}

static void append_mismatch(struct buffer *out, const struct term *term, const struct cell *cell)
{
	buffer_format(out, "%s is ", term->column->name);
	diff_append_value(out, term->column, cell);
	buffer_append_text(out, ", not ");
	diff_append_value(out, term->column, &term->cell);
}

static struct error *read_terms(const struct yaml *fact, const struct table *table,
				struct terms *terms)
{
	for (size_t i = 0; i < fact->count; i++) {
		const struct yaml *value = &fact->items[i];
		struct nearest nearest = { value->key };
		struct term term = { 0 };

		vector_each(column, &table->columns) {
			nearest_offer(&nearest, column->name);
			if (!term.column && !strcasecmp(column->name, value->key))
				term = (struct term){ column - table->columns.items, column };
		}
		if (!term.column)
			return yaml_place(value, nearest_error(&nearest, "column"));
		TRY(yaml_place(value, cell_parse(term.column, value->text, &term.cell)));
		vector_push(terms, term);
	}
	return NULL;
}

/* A matching key counts for more than all the figures, so that the row meant scores highest. */
static size_t score_row(const struct terms *terms, const struct cell *row, bool *matches)
{
	size_t score = 0;

	*matches = true;
	vector_each(term, terms) {
		if (term_matches(term, &row[term->index]))
			score += term->column->role == COLUMN_KEY ? terms->count : 1;
		else
			*matches = false;
	}
	return score;
}

static struct error *judge_fact(const struct yaml *fact, const struct table *table, size_t wanted)
{
	CLEANUP(vector_destroy) struct terms terms = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	size_t count = 0, best = 0, best_score = 0;

	TRY(read_terms(fact, table, &terms));
	for (size_t row = 0; row < table->row_count; row++) {
		bool matches;
		size_t score = score_row(&terms, table_row(table, row), &matches);

		count += matches;
		if (score > best_score) {
			best = row;
			best_score = score;
		}
	}
	if (count == wanted)
		return NULL;
	if (!table->row_count)
		return yaml_error(fact, "the table has no rows");
	if (count)
		buffer_format(&text, "%zu %s, not %zu. The first is ", count,
			      count == 1 ? "row matches" : "rows match", wanted);
	else
		buffer_append_text(&text, "no row matches. In the nearest, ");
	vector_each(term, &terms)
		if (!term_matches(term, &table_row(table, best)[term->index])) {
			append_mismatch(&text, term, &table_row(table, best)[term->index]);
			buffer_append_text(&text, "; ");
		}
	buffer_append_text(&text, count ? "" : "it is ");
	diff_append_row(&text, table, best);
	return yaml_error(fact, "%s", buffer_text(&text));
}

static struct error *judge_figure(const struct yaml *value, const struct table *table)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	struct nearest nearest = { value->key };

	vector_each(figure, &table->summary) {
		struct term term = { .column = &figure->column };

		nearest_offer(&nearest, figure->column.name);
		if (strcasecmp(figure->column.name, value->key) != 0)
			continue;
		TRY(yaml_place(value, cell_parse(term.column, value->text, &term.cell)));
		if (term_matches(&term, &figure->cell))
			return NULL;
		append_mismatch(&text, &term, &figure->cell);
		return yaml_error(value, "%s", buffer_text(&text));
	}
	return yaml_place(value, nearest_error(&nearest, "summary figure"));
}

static struct error *judge_row_count(const struct yaml *node, const struct table *table)
{
	u64 rows = table->row_count;

	TRY(yaml_u64(node, &rows));
	if (rows != table->row_count)
		return yaml_error(node, "the table has %zu rows, not %" PRIu64, table->row_count,
				  rows);
	return NULL;
}

static struct error *judge_warnings(const struct yaml *list, const struct buffer *warnings)
{
	AUTO_FREE char *text = memory_format("%.*s", (int)warnings->count,
					     warnings->count ? (char *)warnings->items : "");

	if (list && !list->count && *text)
		return yaml_error(list, "there should be no warning, but there is: %s", text);
	for (size_t i = 0; list && i < list->count; i++)
		if (!strstr(text, list->items[i].text))
			return yaml_error(&list->items[i], "no warning says '%s'",
					  list->items[i].text);
	return NULL;
}

static struct error *judge_trouble(const char *what, const char *words, const struct error *found)
{
	if (!words && found)
		return error_create(ERROR_INPUT, "unexpected %s: %s", what, found->message);
	if (words && !found)
		return error_create(ERROR_INPUT, "the expected %s did not occur", what);
	if (words && !strstr(found->message, words))
		return error_create(ERROR_INPUT, "the %s should say '%s', but says: %s", what,
				    words, found->message);
	return NULL;
}

struct complaints {
	struct buffer *text;
	size_t count;
};

static void complain(struct complaints *complaints, struct error *error)
{
	if (error && complaints->count++ < SHOWN_COMPLAINTS) {
		text_append_printable(complaints->text, error->message);
		buffer_append_text(complaints->text, "\n");
	}
	error_destroy(error);
}

bool facts_hold(const struct case_query *query, const struct answer *answer,
		const struct error *failure, struct buffer *text)
{
	struct complaints complaints = { text };
	const struct table *table = &answer->table;

	complain(&complaints, judge_trouble("error", query->error, failure));
	if (failure)
		return !complaints.count;
	complain(&complaints, judge_trouble("damage", query->damage, answer->damage));
	complain(&complaints, judge_row_count(query->rows, table));
	complain(&complaints, judge_warnings(query->warnings, &answer->warnings));
	for (size_t i = 0; query->summary && i < query->summary->count; i++)
		complain(&complaints, judge_figure(&query->summary->items[i], table));
	for (size_t i = 0; query->facts && i < query->facts->count; i++)
		complain(&complaints, judge_fact(&query->facts->items[i], table, 1));
	for (size_t i = 0; query->absent && i < query->absent->count; i++)
		complain(&complaints, judge_fact(&query->absent->items[i], table, 0));
	if (complaints.count > SHOWN_COMPLAINTS)
		buffer_format(text, "and %zu more\n", complaints.count - SHOWN_COMPLAINTS);
	return !complaints.count;
}
