#include "table/diff.h"

#include "base/interner.h"
#include "base/text.h"

#define SHOWN_OF_A_KIND 8
#define SHOWN_COLUMNS 24
#define SHOWN_VALUE_LENGTH 120

enum side {
	EXPECTED,
	ACTUAL,
	SIDES,
};

/* A column that both tables have. */
struct shared_column {
	struct column column[SIDES];
	size_t index[SIDES];
	bool key, differs;
};

struct comparison {
	const struct table *tables[SIDES];
	const char *names[SIDES];
	const struct diff_options *options;
	struct VECTOR(struct shared_column) columns;
	struct words left[SIDES]; /* the rows that have no partner yet */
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

static bool is_ignored(const struct comparison *comparison, const char *name)
{
	for (const char *const *ignored = comparison->options->ignored; ignored && *ignored;
	     ignored++)
		if (!strcmp(*ignored, name))
			return true;
	return false;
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

/* Adds a column or a figure to its list, and starts a line about it unless there are many. */
static bool report_name(struct diff *diff, struct strings *list, const char *name)
{
	vector_push(list, name);
	if (list->count > SHOWN_COLUMNS)
		return false;
	buffer_append_text(&diff->text, list == &diff->columns ? "column " : "summary ");
	text_append_printable(&diff->text, name);
	return true;
}

static void report_lone(struct comparison *comparison, enum side side, struct strings *list,
			const char *name)
{
	if (!comparison->options->shared_only && report_name(comparison->diff, list, name))
		buffer_format(&comparison->diff->text, ": only in %s\n", comparison->names[side]);
}

static void match_columns(struct comparison *comparison, enum side side)
{
	const struct table *table = comparison->tables[side], *other = comparison->tables[!side];

	vector_each(column, &table->columns) {
		int partner = table_find_column(other, column->name);

		if (is_ignored(comparison, column->name))
			continue;
		if (partner < 0) {
			report_lone(comparison, side, &comparison->diff->columns, column->name);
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
	struct diff *diff = comparison->diff;

	vector_each(figure, &comparison->tables[side]->summary) {
		const char *name = figure->column.name;
		const struct table_property *partner =
			table_find_property(comparison->tables[!side], name);

		if (is_ignored(comparison, name))
			continue;
		if (!partner) {
			report_lone(comparison, side, &diff->figures, name);
			continue;
		}
		struct shared_column shared = share(figure->column, partner->column);
		if (side == EXPECTED &&
		    !cells_agree(comparison, &shared, &figure->cell, &partner->cell) &&
		    report_name(diff, &diff->figures, name))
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

static void report_changed(struct comparison *comparison, struct diff_pair pair)
{
	struct diff *diff = comparison->diff;
	bool shown = ++diff->changed <= SHOWN_OF_A_KIND;
	size_t lines = 0;

	vector_push(&diff->pairs, pair);
	if (shown) {
		buffer_append_text(&diff->text, "changed row: ");
		append_cells(&diff->text, comparison->tables[EXPECTED], pair.expected, true);
		buffer_append_text(&diff->text, "\n");
	}
	vector_each(shared, &comparison->columns) {
		const struct cell *expected = cell_at(comparison, EXPECTED, pair.expected, shared);
		const struct cell *actual = cell_at(comparison, ACTUAL, pair.actual, shared);

		if (cells_agree(comparison, shared, expected, actual))
			continue;
		if (!shared->differs)
			vector_push(&diff->columns, shared->column[EXPECTED].name);
		shared->differs = true;
		if (shown && lines++ < SHOWN_OF_A_KIND) {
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
		if (*row != DIFF_NO_ROW)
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
		struct diff_pair pair = { *row, actual->items[*place - 1] };
		*row = actual->items[*place - 1] = DIFF_NO_ROW;
		*place = next[*place];
		if (keys_only)
			report_changed(comparison, pair);
		else
			comparison->diff->reordered |= pair.expected != pair.actual;
	}
	drop_paired(expected);
	drop_paired(actual);
}

static size_t report_unpaired(struct comparison *comparison, enum side side)
{
	const struct words *rows = &comparison->left[side];
	struct diff *diff = comparison->diff;

	vector_each(row, rows) {
		vector_push(&diff->pairs, { side == EXPECTED ? *row : DIFF_NO_ROW,
					    side == ACTUAL ? *row : DIFF_NO_ROW });
		if (row - rows->items >= SHOWN_OF_A_KIND)
			continue;
		buffer_format(&diff->text, "only in %s: ", comparison->names[side]);
		diff_append_row(&diff->text, comparison->tables[side], *row);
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
	diff->reordered &= comparison->options->ordered && !diff->pairs.count;
	if (diff->reordered)
		buffer_append_text(&diff->text, "the rows are the same, but in another order\n");
	if (diff->pairs.count > 1)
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
	diff->compared_columns = comparison.columns.count;
	compare_rows(&comparison);
	vector_destroy(&comparison.columns);
	vector_destroy(&comparison.left[EXPECTED]);
	vector_destroy(&comparison.left[ACTUAL]);
	buffer_destroy(&comparison.scratch);
	return !diff->text.count;
}

void diff_destroy(struct diff *diff)
{
	vector_destroy(&diff->pairs);
	vector_destroy(&diff->columns);
	vector_destroy(&diff->figures);
	buffer_destroy(&diff->text);
}
