#include "callchain/tree.h"

#include <math.h>

/* The chains of neighbouring cursors lie far apart. */
#define LOOKAHEAD 16

/* The cursors at a fork mostly go on with few frames, so their rows are remembered. */
#define PLACED_FRAMES 128

/* The words of a row in the table of one fork. */
enum {
	FORK_OBJECT,
	FORK_ADDRESS,
	FORK_SAMPLES,
	FORK_PERIOD,
	FORK_CURSORS,
};

/* A segment that is yet to be visited. */
struct branch_ahead {
	struct segment segment;
	size_t first; /* of its cursors */
	u64 object, address;
};

struct walk {
	const struct tree *tree;
	const struct chain_options *options;
	size_t stride;
	struct VECTOR(struct branch_ahead) stack;
	struct VECTOR(struct chain_cursor) spare;
	struct words places;
};

static void walk_destroy(struct walk *walk)
{
	vector_destroy(&walk->stack);
	vector_destroy(&walk->spare);
	vector_destroy(&walk->places);
}

static u64 to_period(double period)
{
	return period < (double)UINT64_MAX ? (u64)period : UINT64_MAX;
}

u64 tree_threshold(const struct chain_options *options, u64 event_period)
{
	return to_period((double)event_period * (options->threshold / 100));
}

static inline void prefetch_ahead(const struct chain_cursor *cursors, size_t index, size_t count,
				  size_t words)
{
	if (index + LOOKAHEAD < count)
		prefetch(cursors[index + LOOKAHEAD].at + words);
}

static inline void node_key(const struct walk *walk, u32 number, u64 *key)
{
	const struct node_key node = frames_node_key(&walk->tree->chains->frames, number);

	key[FORK_OBJECT] = node.object;
	key[FORK_ADDRESS] = node.address;
}

static bool same_node(const struct walk *walk, u32 a, u32 b)
{
	u64 keys[2][2];

	if (a == b)
		return true;
	node_key(walk, a, keys[0]);
	node_key(walk, b, keys[1]);
	return !memcmp(keys[0], keys[1], sizeof(keys[0]));
}

/* How many frames all the cursors have in common. They share the first. */
static size_t common_length(const struct walk *walk, const struct chain_cursor *cursors,
			    size_t count)
{
	size_t words = cursors[0].end - cursors[0].at;

	for (size_t i = 1; i < count && words > walk->stride; i++) {
		size_t most = MIN(words, (size_t)(cursors[i].end - cursors[i].at));

		prefetch_ahead(cursors, i, count, 0);
		for (words = walk->stride;
		     words < most && same_node(walk, cursors[0].at[words], cursors[i].at[words]);)
			words += walk->stride;
	}
	return words / walk->stride;
}

static struct error *group_by_next_frame(const struct walk *walk,
					 const struct chain_cursor *cursors, size_t count,
					 struct rows *rows)
{
	CLEANUP(fold_destroy) struct fold fold = { 0 };

	fold_create(&fold, walk->tree->aggregator, "fork", (struct engine_layout){ 2, 3 });
	for (size_t i = 0; i < count; i++) {
		u64 *row = fold_row(&fold);

		prefetch_ahead(cursors, i, count, 0);
		node_key(walk, *cursors[i].at, row);
		row[FORK_SAMPLES] = cursors[i].samples;
		row[FORK_PERIOD] = cursors[i].period;
		row[FORK_CURSORS] = 1;
	}
	return fold_finish(&fold, rows);
}

/* The index of the row that has a frame's node, or the number of rows if none has. */
static size_t row_of_frame(const struct walk *walk, const struct rows *rows, u32 frame)
{
	u64 key[2];

	node_key(walk, frame, key);
	const u64 *row = rows_find(rows, key);
	return row ? (size_t)(row - rows->words) / engine_row_words(&rows->layout) : rows->count;
}

/* Reorders the cursors to lie as the rows do. */
static struct error *gather(struct walk *walk, struct chain_cursor *cursors, size_t count,
			    const struct rows *rows)
{
	struct placed_frame {
		u32 frame, row;
	} placed[PLACED_FRAMES] = { 0 };
	size_t start = 0;

	walk->places.count = 0;
	for (size_t i = 0; i < rows->count; start += rows_at(rows, i++)[FORK_CURSORS])
		vector_push(&walk->places, start);
	vector_reserve(&walk->spare, count);
	for (size_t i = 0; i < count; i++) {
		u32 frame = *cursors[i].at;
		struct placed_frame *known = &placed[frame % PLACED_FRAMES];

		prefetch_ahead(cursors, i, count, 0);
		if (known->frame != frame)
			*known = (struct placed_frame){ frame, row_of_frame(walk, rows, frame) };
		u64 *place = known->row < rows->count ? &walk->places.items[known->row] : NULL;
		if (!place || start != count || *place >= count)
			return error_create(ERROR_SYSTEM,
					    "the engine lost or miscounted a call tree's rows");
		walk->spare.items[(*place)++] = cursors[i];
	}
	memcpy(cursors, walk->spare.items, count * sizeof(*cursors));
	return NULL;
}

/* The stack is popped from its end, so the heaviest goes last. Ties go by falling address. */
static int compare_ahead(const void *a, const void *b)
{
	const struct branch_ahead *x = a, *y = b;

	return COMPARE(x->segment.total.period, y->segment.total.period)
		       ?: COMPARE(x->object, y->object) ?: COMPARE(x->address, y->address);
}

/* Pushes the siblings that reach the threshold. Gives the sum of all of them. */
static struct replay_totals push_siblings(struct walk *walk, const struct rows *rows, size_t first,
					  struct segment pattern)
{
	struct replay_totals all = { 0 };
	u64 least = tree_threshold(walk->options, walk->tree->event_period);

	for (size_t i = 0; i < rows->count; i++)
		totals_add(&all, (struct replay_totals){ rows_at(rows, i)[FORK_SAMPLES],
							 rows_at(rows, i)[FORK_PERIOD] });
	if (walk->options->form == FORM_FRACTAL)
		least = to_period(ceil((double)all.period * (walk->options->threshold / 100)));
	for (size_t i = 0; i < rows->count; first += rows_at(rows, i++)[FORK_CURSORS]) {
		const u64 *row = rows_at(rows, i);

		pattern.total = (struct replay_totals){ row[FORK_SAMPLES], row[FORK_PERIOD] };
		pattern.cursor_count = row[FORK_CURSORS];
		if (pattern.total.period >= least)
			vector_push(&walk->stack,
				    { pattern, first, row[FORK_OBJECT], row[FORK_ADDRESS] });
	}
	return all;
}

static void limit_siblings(struct walk *walk, size_t bottom)
{
	u64 limit = walk->options->print_limit;

	if (chain_form_lists_paths(walk->options->form) || !limit ||
	    walk->stack.count - bottom <= limit)
		return;
	memmove(walk->stack.items + bottom, walk->stack.items + walk->stack.count - limit,
		limit * sizeof(*walk->stack.items));
	walk->stack.count = bottom + limit;
}

/* In the fractal form, a last sibling stands for whatever the others leave of the base. */
static void push_remainder(struct walk *walk, size_t bottom, struct replay_totals all)
{
	struct segment rest = walk->stack.items[bottom].segment;
	struct replay_totals shown = { 0 };

	for (size_t i = bottom; i < walk->stack.count; i++)
		totals_add(&shown, walk->stack.items[i].segment.total);
	if (!shown.period || shown.period >= rest.base)
		return;
	rest.total =
		(struct replay_totals){ all.samples - shown.samples, rest.base - shown.period };
	rest.remainder = true;

	vector_push(&walk->stack, { 0 });
	struct branch_ahead *siblings = walk->stack.items + bottom;
	memmove(siblings + 1, siblings, (walk->stack.count - 1 - bottom) * sizeof(*siblings));
	siblings[0] = (struct branch_ahead){ rest };
}

/* Pushes the segments that start with the next frames of some cursors, none of which has ended. */
static struct error *fork_at(struct walk *walk, size_t first, size_t count, struct segment pattern,
			     bool first_fork)
{
	const struct tree *tree = walk->tree;
	CLEANUP(rows_destroy) struct rows rows = { 0 };
	bool fractal = walk->options->form == FORM_FRACTAL;
	size_t bottom = walk->stack.count;

	TRY(group_by_next_frame(walk, tree->cursors + first, count, &rows));
	struct replay_totals all = push_siblings(walk, &rows, first, pattern);
	size_t kept = walk->stack.count - bottom;
	if (!kept)
		return NULL;
	TRY(gather(walk, tree->cursors + first, count, &rows));

	struct branch_ahead *siblings = walk->stack.items + bottom;
	qsort(siblings, kept, sizeof(*siblings), compare_ahead);
	for (size_t i = 0; i < kept; i++)
		siblings[i].segment.base = !fractal	? tree->base
					   : first_fork ? tree->row_period
							: all.period;
	siblings[0].segment.trunk =
		!pattern.depth && kept == 1 && siblings[0].segment.total.period == tree->row_period;
	limit_siblings(walk, bottom);
	if (fractal)
		push_remainder(walk, bottom, all);
	walk->stack.items[bottom].segment.last = true;
	return NULL;
}

/* Advances the cursors, and moves those that end to the front. Gives how many ended. */
static size_t advance(struct chain_cursor *cursors, size_t count, size_t words)
{
	size_t ended = 0;

	for (size_t i = 0; i < count; i++) {
		if (cursors[i].at + words != cursors[i].end) {
			cursors[i].at += words;
			continue;
		}

		struct chain_cursor cursor = cursors[i];
		cursor.at = cursor.end;
		cursors[i] = cursors[ended];
		cursors[ended++] = cursor;
	}
	return ended;
}

static const struct chain_cursor *earliest(const struct chain_cursor *cursors, size_t count)
{
	const struct chain_cursor *found = cursors;

	for (size_t i = 1; i < count; i++)
		if (cursors[i].when.earliest < found->when.earliest)
			found = &cursors[i];
	return found;
}

static struct error *visit_next(struct walk *walk, segment_visitor *visit, void *context)
{
	struct branch_ahead ahead = walk->stack.items[--walk->stack.count];
	struct segment *segment = &ahead.segment;
	struct chain_cursor *cursors = walk->tree->cursors + ahead.first;
	size_t count = segment->cursor_count;

	if (segment->remainder) {
		visit(context, segment);
		return NULL;
	}
	segment->cursors = cursors;
	/* Frames of one line may be in several functions. The first sample's names the node. */
	segment->steps =
		(walk->options->key == CHAIN_BY_LINE ? earliest(cursors, count) : cursors)->at;
	segment->length = common_length(walk, cursors, count);
	size_t words = segment->length * walk->stride;
	for (size_t i = 0; i < count; i++)
		if (cursors[i].at + words == cursors[i].end)
			totals_add(&segment->own,
				   (struct replay_totals){ cursors[i].samples, cursors[i].period });
	visit(context, segment);

	size_t ended = advance(cursors, count, words);
	struct segment below = { .level = segment->level + !segment->trunk,
				 .depth = segment->depth + segment->length };
	if (ended == count)
		return NULL;
	return fork_at(walk, ahead.first + ended, count - ended, below, segment->trunk);
}

struct error *tree_walk(const struct tree *tree, segment_visitor *visit, void *context)
{
	CLEANUP(walk_destroy)
	struct walk walk = { tree, &tree->chains->options, tree->chains->stride };
	size_t empty = advance(tree->cursors, tree->count, 0);

	if (empty < tree->count)
		TRY(fork_at(&walk, empty, tree->count - empty, (struct segment){ 0 }, true));
	while (walk.stack.count)
		TRY(visit_next(&walk, visit, context));
	return NULL;
}

struct annotation segment_annotation(const struct tree *tree, const struct segment *segment,
				     size_t index)
{
	const size_t info = index * ANNOTATED_STRIDE + STEP_INFO;
	struct annotation annotation = { 0 };

	for (size_t i = 0; i < segment->cursor_count; i++) {
		const struct chain_cursor *cursor = &segment->cursors[i];

		prefetch_ahead(segment->cursors, i, segment->cursor_count, info);
		annotation_add(&annotation, &tree->chains->cycle_table, cursor->at[info],
			       cursor->samples, cursor->when);
	}
	return annotation;
}
