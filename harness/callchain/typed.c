#include "callchain/typed.h"

#include "callchain/paths.h"

enum {
	CELL_PATH,
	CELL_FRAME,
	CELL_DEPTH,
	CELL_OWN_SAMPLES,
	CELL_OWN_PERIOD,
	CELL_ANNOTATION,
	CELL_BRANCH_SAMPLES,
	CELL_LOOPS,
	CELL_CYCLES,
	CELL_ITERATIONS,
	CELL_LOOP_CYCLES,
};

static const struct column own_columns[] = {
	[CELL_PATH] = { "path", COLUMN_TEXT, COLUMN_KEY },
	[CELL_FRAME] = { "frame", COLUMN_TEXT, COLUMN_DERIVED },
	[CELL_DEPTH] = { "depth", COLUMN_UNSIGNED, COLUMN_DERIVED },
	[CELL_OWN_SAMPLES] = { "own_samples", COLUMN_UNSIGNED, COLUMN_FOLDED },
	[CELL_OWN_PERIOD] = { "own_period", COLUMN_UNSIGNED, COLUMN_FOLDED },
	[CELL_ANNOTATION] = { "annotation", COLUMN_TEXT, COLUMN_DERIVED },
	[CELL_BRANCH_SAMPLES] = { "branch_samples", COLUMN_UNSIGNED, COLUMN_FOLDED },
	[CELL_LOOPS] = { "marks", COLUMN_UNSIGNED, COLUMN_FOLDED },
	[CELL_CYCLES] = { "cycles", COLUMN_UNSIGNED, COLUMN_DERIVED },
	[CELL_ITERATIONS] = { "iter", COLUMN_UNSIGNED, COLUMN_DERIVED },
	[CELL_LOOP_CYCLES] = { "avg_cycles", COLUMN_UNSIGNED, COLUMN_DERIVED },
};

struct filler {
	const struct tree *tree;
	struct table *table;
	const struct tree_columns *columns;
	size_t owner; /* the row that the tree belongs to */
	struct buffer path, text;
	struct words path_ends; /* by depth */
};

static void filler_destroy(struct filler *filler)
{
	buffer_destroy(&filler->path);
	buffer_destroy(&filler->text);
	vector_destroy(&filler->path_ends);
}

void tree_add_columns(struct table *table, const struct chain_options *options,
		      struct tree_columns *columns)
{
	columns->first = table->columns.count;
	for (size_t i = 0; i < (options->annotate ? ARRAY_SIZE(own_columns) : CELL_ANNOTATION); i++)
		table_add_column(table, own_columns[i]);
}

/* Cuts the path back to a depth, and adds a frame. 0 stands for the fractal form's remainder. */
static void extend_path(struct filler *filler, size_t depth, u32 frame)
{
	filler->path.count = depth ? filler->path_ends.items[depth - 1] : 0;
	filler->path_ends.count = depth;
	filler->text.count = 0;
	if (frame)
		frames_append_label(&filler->text, &filler->tree->chains->frames, frame);
	else
		buffer_append_text(&filler->text, "[...]");
	buffer_format(&filler->path, "%s%s", depth ? ";" : "", buffer_text(&filler->text));
	vector_push(&filler->path_ends, filler->path.count);
}

/* Gives the tree's own cells of a new row for the current path. */
static struct cell *add_row(struct filler *filler, struct replay_totals own,
			    struct replay_totals total, u64 base)
{
	struct table *table = filler->table;
	const struct tree_columns *columns = filler->columns;
	struct cell *row = table_add_row(table), *cells = row + columns->first;

	for (size_t i = 0; i < columns->first; i++)
		if (table->columns.items[i].role == COLUMN_KEY)
			row[i] = table_row(table, filler->owner)[i];
	row[columns->overhead] = cell_real(percent_of(total.period, base));
	row[columns->samples] = cell_number(total.samples);
	row[columns->period] = cell_number(total.period);
	cells[CELL_PATH] = cell_text(table, buffer_text(&filler->path));
	cells[CELL_FRAME] = cell_text(table, buffer_text(&filler->text));
	cells[CELL_DEPTH] = cell_number(filler->path_ends.count);
	cells[CELL_OWN_SAMPLES] = cell_number(own.samples);
	cells[CELL_OWN_PERIOD] = cell_number(own.period);
	return cells;
}

static void annotate(struct filler *filler, struct cell *cells, struct annotation annotation)
{
	filler->text.count = 0;
	annotation_append(&filler->text, &annotation);
	cells[CELL_ANNOTATION] = cell_text(filler->table, buffer_text(&filler->text));
	cells[CELL_BRANCH_SAMPLES] = cell_number(annotation.ends);
	cells[CELL_LOOPS] = cell_number(annotation.loops);
	cells[CELL_CYCLES] = cell_number(annotation_cycles(&annotation));
	cells[CELL_ITERATIONS] = cell_number(annotation_iterations(&annotation));
	cells[CELL_LOOP_CYCLES] = cell_number(annotation_loop_cycles(&annotation));
}

static void add_segment(void *context, const struct segment *segment)
{
	struct filler *filler = context;
	const struct chains *chains = filler->tree->chains;

	if (segment->remainder) {
		extend_path(filler, segment->depth, 0);
		add_row(filler, segment->own, segment->total, segment->base);
	}
	for (size_t i = 0; i < segment->length; i++) {
		extend_path(filler, segment->depth + i, segment->steps[i * chains->stride]);
		struct cell *cells = add_row(filler,
					     i + 1 == segment->length ? segment->own
								      : (struct replay_totals){ 0 },
					     segment->total, segment->base);
		if (chains->options.annotate)
			annotate(filler, cells, segment_annotation(filler->tree, segment, i));
	}
}

struct error *tree_add_rows(const struct tree *tree, struct table *table,
			    const struct tree_columns *columns)
{
	CLEANUP(filler_destroy)
	struct filler filler = { tree, table, columns, table->row_count - 1 };
	CLEANUP(vector_destroy) struct paths paths = { 0 };

	if (!chain_form_lists_paths(tree->chains->options.form))
		return tree_walk(tree, add_segment, &filler);
	TRY(paths_find(tree, &paths));
	vector_each(path, &paths) {
		for (size_t i = 0; i < path->chain.length; i++)
			extend_path(&filler, i, path->chain.steps[i * tree->chains->stride]);
		add_row(&filler, path->own, path->total, tree->base);
	}
	return NULL;
}
