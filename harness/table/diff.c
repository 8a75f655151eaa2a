#include "table/diff.h"

#include "base/interner.h"
#include "base/text.h"

#define SHOWN_OF_A_KIND 8
#define SHOWN_COLUMNS 24
#define SHOWN_VALUE_LENGTH 120
#define PAIRED UINT64_MAX /* in place of a row's number */

enum side {
	EXPECTED,
	ACTUAL,
	SIDES,
};

/* A column that both tables have. */
struct shared_column {
	struct column column[SIDES];
	size_t index[SIDES];
	bool key;
};

/* Row numbers. */
struct pair {
	size_t expected, actual;
};

struct comparison {
	const struct table *tables[SIDES];
	const char *names[SIDES];
	const struct diff_options *options;
	struct VECTOR(struct shared_column) columns;
	struct words left[SIDES]; /* the rows that have no partner yet */
	size_t names_reported;
	bool reordered;
	struct buffer scratch;
	struct diff *diff;
};

void diff_append_value(struct buffer *out, const struct column *column, const struct cell *cell)
{
	CLEANUP(buffer_destroy) struct buffer value = { 0 };

	cell_append(&value, column, cell);
	if (value.count > SHOWN_VALUE_LENGTH) {
		value.count = SHOWN_VALUE_LENGTH;
		buffer_append_text(&value, "...");
	}
	text_append_printable(out, value.count ? buffer_text(&value) : "(empty)");
}

static void append_cells(struct buffer *out, const struct table *table, size_t row, bool keys_only)
{
	for (size_t i = 0, shown = 0; i < table->columns.count && shown < SHOWN_COLUMNS; i++) {
		const struct column *column = &table->columns.items[i];
		const struct cell *cell = &table_row(table, row)[i];

		if (!cell->present || (keys_only && column->role != COLUMN_KEY))
			continue;
		buffer_append_text(out, shown++ ? " " : "");
		text_append_printable(out, column->name);
		buffer_append_text(out, "=");
		diff_append_value(out, column, cell);
	}
}

void diff_append_row(struct buffer *out, const struct table *table, size_t row)
{
	append_cells(out, table, row, false);
}

static struct shared_column share(struct column expected, struct column actual)
{
	if (expected.type == COLUMN_REAL && actual.type == COLUMN_REAL)
		expected.decimals = actual.decimals = MIN(expected.decimals, actual.decimals);
	return (struct shared_column){
		{ expected, actual },
		.key = expected.role == COLUMN_KEY || actual.role == COLUMN_KEY,
	};
}

/* Starts a line about a column or a summary figure, unless there have been many. */
static bool report_name(struct comparison *comparison, const char *kind, const char *name)
{
	if (++comparison->names_reported > SHOWN_COLUMNS)
		return false;
	buffer_format(&comparison->diff->text, "%s ", kind);
	text_append_printable(&comparison->diff->text, name);
	return true;
}

static void report_lone(struct comparison *comparison, enum side side, const char *kind,
			const char *name)
{
	if (report_name(comparison, kind, name))
		buffer_format(&comparison->diff->text, ": only in %s\n", comparison->names[side]);
}

static void match_columns(struct comparison *comparison, enum side side)
{
	const struct table *table = comparison->tables[side], *other = comparison->tables[!side];

	vector_each(column, &table->columns) {
		int partner = table_find_column(other, column->name);

		if (partner < 0) {
			report_lone(comparison, side, "column", column->name);
		} else if (side == EXPECTED) {
			struct shared_column shared = share(*column, other->columns.items[partner]);

			shared.index[EXPECTED] = column - table->columns.items;
			shared.index[ACTUAL] = partner;
			vector_push(&comparison->columns, shared);
		}
	}
}

static bool cells_agree(struct comparison *comparison, const struct shared_column *shared,
			const struct cell *expected, const struct cell *actual)
{
	struct buffer *both = &comparison->scratch;

	both->count = 0;
	cell_append(both, &shared->column[EXPECTED], expected);
	size_t half = both->count;
	cell_append(both, &shared->column[ACTUAL], actual);
	return both->count == 2 * half && (!half || !memcmp(both->items, both->items + half, half));
}

static void append_both(const struct comparison *comparison, const struct shared_column *shared,
			const struct cell *expected, const struct cell *actual)
{
	struct buffer *out = &comparison->diff->text;

	buffer_format(out, ": %s ", comparison->names[EXPECTED]);
	diff_append_value(out, &shared->column[EXPECTED], expected);
	buffer_format(out, ", %s ", comparison->names[ACTUAL]);
	diff_append_value(out, &shared->column[ACTUAL], actual);
	buffer_append_text(out, "\n");
}

static void compare_summary(struct comparison *comparison, enum side side)
{
	vector_each(figure, &comparison->tables[side]->summary) {
		const char *name = figure->column.name;
		const struct table_property *partner =
			table_find_property(comparison->tables[!side], name);

		if (!partner) {
			report_lone(comparison, side, "summary", name);
			continue;
		}
		struct shared_column shared = share(figure->column, partner->column);
		if (side == EXPECTED &&
		    !cells_agree(comparison, &shared, &figure->cell, &partner->cell) &&
		    report_name(comparison, "summary", name))
			append_both(comparison, &shared, &figure->cell, &partner->cell);
	}
}

static const struct cell *cell_at(const struct comparison *comparison, enum side side, size_t row,
				  const struct shared_column *shared)
{
	return &table_row(comparison->tables[side], row)[shared->index[side]];
}

/* Rows that agree get the same id. */
static u32 identify(struct comparison *comparison, struct interner *ids, enum side side, size_t row,
		    bool keys_only)
{
	struct buffer *text = &comparison->scratch;

	text->count = 0;
	vector_each(shared, &comparison->columns) {
		if (shared->key || !keys_only)
			cell_append(text, &shared->column[side],
				    cell_at(comparison, side, row, shared));
		buffer_repeat(text, 0, 1);
	}
	return interner_add(ids, text->items, text->count);
}

static void report_changed(struct comparison *comparison, struct pair pair)
{
	struct diff *diff = comparison->diff;
	size_t lines = 0;

	if (++diff->changed > SHOWN_OF_A_KIND)
		return;
	buffer_append_text(&diff->text, "changed row: ");
	append_cells(&diff->text, comparison->tables[EXPECTED], pair.expected, true);
	buffer_append_text(&diff->text, "\n");
	vector_each(shared, &comparison->columns) {
		const struct cell *expected = cell_at(comparison, EXPECTED, pair.expected, shared);
		const struct cell *actual = cell_at(comparison, ACTUAL, pair.actual, shared);

		if (!cells_agree(comparison, shared, expected, actual) &&
		    lines++ < SHOWN_OF_A_KIND) {
			buffer_append_text(&diff->text, "  ");
			text_append_printable(&diff->text, shared->column[EXPECTED].name);
			append_both(comparison, shared, expected, actual);
		}
	}
}

static void drop_paired(struct words *rows)
{
	size_t kept = 0;

	vector_each(row, rows)
		if (*row != PAIRED)
			rows->items[kept++] = *row;
	rows->count = kept;
}

/* Pairs each expected row that is left with the first actual one that agrees with it. */
static void pair_rows(struct comparison *comparison, bool keys_only)
{
	struct words *expected = &comparison->left[EXPECTED], *actual = &comparison->left[ACTUAL];
	CLEANUP(interner_destroy) struct interner ids = { 0 };
	/* For each id, a chain of places in `actual`. They count from 1, and 0 ends a chain. */
	AUTO_FREE size_t *first =
		memory_allocate(expected->count + actual->count + 1, sizeof(*first));
	AUTO_FREE size_t *next = memory_allocate(actual->count + 1, sizeof(*next));

	for (size_t place = actual->count; place; place--) {
		u32 id = identify(comparison, &ids, ACTUAL, actual->items[place - 1], keys_only);

		next[place] = first[id];
		first[id] = place;
	}
	vector_each(row, expected) {
		size_t *place = &first[identify(comparison, &ids, EXPECTED, *row, keys_only)];

		if (!*place)
			continue;
		struct pair pair = { *row, actual->items[*place - 1] };
		*row = actual->items[*place - 1] = PAIRED;
		*place = next[*place];
		if (keys_only)
			report_changed(comparison, pair);
		else
			comparison->reordered |= pair.expected != pair.actual;
	}
	drop_paired(expected);
	drop_paired(actual);
}

static size_t report_unpaired(struct comparison *comparison, enum side side)
{
	const struct words *rows = &comparison->left[side];
	struct diff *diff = comparison->diff;

	for (size_t i = 0; i < MIN(rows->count, SHOWN_OF_A_KIND); i++) {
		buffer_format(&diff->text, "only in %s: ", comparison->names[side]);
		diff_append_row(&diff->text, comparison->tables[side], rows->items[i]);
		buffer_append_text(&diff->text, "\n");
	}
	return rows->count;
}

static void compare_rows(struct comparison *comparison)
{
	struct diff *diff = comparison->diff;

	for (enum side side = 0; side < SIDES; side++)
		for (size_t row = 0; row < comparison->tables[side]->row_count; row++)
			vector_push(&comparison->left[side], row);
	pair_rows(comparison, false);
	pair_rows(comparison, true);
	diff->missing = report_unpaired(comparison, EXPECTED);
	diff->extra = report_unpaired(comparison, ACTUAL);
	size_t differing = diff->changed + diff->missing + diff->extra;
	if (comparison->reordered && comparison->options->ordered && !differing)
		buffer_append_text(&diff->text, "the rows are the same, but in another order\n");
	if (differing > 1)
		buffer_format(&diff->text, "rows: %zu changed, %zu only in %s, %zu only in %s\n",
			      diff->changed, diff->missing, comparison->names[EXPECTED],
			      diff->extra, comparison->names[ACTUAL]);
}

bool diff_tables(const struct table *expected, const struct table *actual,
		 const struct diff_options *options, struct diff *diff)
{
	static const struct diff_options defaults;
	struct comparison comparison = { { expected, actual },
					 .options = options ?: &defaults,
					 .diff = diff };

	*diff = (struct diff){ 0 };
	comparison.names[EXPECTED] = comparison.options->expected_name ?: "expected";
	comparison.names[ACTUAL] = comparison.options->actual_name ?: "actual";
	for (enum side side = 0; side < SIDES; side++) {
		match_columns(&comparison, side);
		compare_summary(&comparison, side);
	}
	compare_rows(&comparison);
	vector_destroy(&comparison.columns);
	vector_destroy(&comparison.left[EXPECTED]);
	vector_destroy(&comparison.left[ACTUAL]);
	buffer_destroy(&comparison.scratch);
	return !diff->text.count;
}

void diff_destroy(struct diff *diff)
{
	buffer_destroy(&diff->text);
}
