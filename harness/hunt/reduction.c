#include "hunt/reduction.h"

#include "base/text.h"
#include "shrink/reduce.h"

/* Counts, not times, so that the result depends on the seed alone. */
#define MOST_RUNS 250
#define MOST_RUNS_OF_A_HANG 24
#define SECONDS_OF_A_HANG 1

struct reduction {
	struct readers readers;
	struct trial *trial;
	const char *symptom, *folder;
	size_t runs_left;
	struct arena *arena;
	bool changes_no_row;

	/* While nodes are reduced. Those of one group come and go together. */
	struct outlines nodes;
	struct words groups; /* of each node */

	/* While a line is. */
	const char **line;
	struct strings pieces;
};

static void reduction_destroy(struct reduction *reduction)
{
	vector_destroy(&reduction->nodes);
	vector_destroy(&reduction->groups);
	vector_destroy(&reduction->pieces);
}

/* Rows that are missing or extra must not give way to a wrong figure, which is another fault. */
static bool changes_no_row(struct examination *examination)
{
	return text_starts_with(buffer_text(&examination->judgement.reason), "0 rows changed");
}

static struct error *try(struct reduction *reduction, bool *fails)
{
	CLEANUP(examination_destroy) struct examination examination = { 0 };

	*fails = false;
	if (!reduction->runs_left)
		return NULL;
	CLEANUP(error_cleanup)
	struct error *invalid = trial_write(reduction->trial->outline, NULL, reduction->folder);
	if (invalid)
		return NULL;
	reduction->runs_left--;
	TRY(examine(&reduction->readers, reduction->trial, reduction->folder, &examination));
	*fails = examination.result == RESULT_FAILS &&
		 !strcmp(buffer_text(&examination.symptom), reduction->symptom) &&
		 (!reduction->changes_no_row || changes_no_row(&examination));
	return NULL;
}

static bool holds(const struct words *list, u64 wanted)
{
	vector_each(item, list)
		if (*item == wanted)
			return true;
	return false;
}

static void show_groups(struct reduction *reduction, const struct words *kept)
{
	for (size_t i = 0; i < reduction->nodes.count; i++)
		reduction->nodes.items[i]->hidden = !holds(kept, reduction->groups.items[i]);
}

static struct error *try_groups(void *context, const struct words *kept, bool *fails)
{
	struct reduction *reduction = context;

	show_groups(reduction, kept);
	/* A file without records looks like a killed recorder's, which is another failure. */
	*fails = false;
	outline_each(record, outline_get(reduction->trial->outline, "records"))
		return try(reduction, fails);
	return NULL;
}

/* Reduces the nodes that have been listed: each by itself, or all that have one key together. */
static struct error *reduce_nodes(struct reduction *reduction, bool by_key)
{
	CLEANUP(vector_destroy) struct words kept = { 0 };
	struct outline **nodes = reduction->nodes.items;

	for (size_t i = 0; i < reduction->nodes.count; i++) {
		size_t group = by_key ? 0 : i;

		while (group < i && strcmp(nodes[group]->key, nodes[i]->key) != 0)
			group++;
		vector_push(&reduction->groups, group);
		if (group == i)
			vector_push(&kept, i);
	}
	TRY(reduce(&kept, try_groups, reduction));
	show_groups(reduction, &kept);
	reduction->nodes.count = reduction->groups.count = 0;
	return NULL;
}

static struct error *reduce_items(struct reduction *reduction, const char *key)
{
	const struct outline *list = outline_get(reduction->trial->outline, key);

	outline_each(item, list)
		vector_push(&reduction->nodes, item);
	return reduce_nodes(reduction, false);
}

/* A map or a thread without a name is no simpler. It is odd, and may fail for another cause. */
static bool gives_name(const struct outline *node)
{
	return node->key && traits_within(node->key, "name path object");
}

/* What lies within the items of a top-level list: the keys of maps, or else the items of lists. */
static struct error *reduce_within(struct reduction *reduction, const char *key, bool keys)
{
	CLEANUP(vector_destroy) struct outlines below = { 0 };
	const struct outline *list = outline_get(reduction->trial->outline, key);

	outline_each(item, list)
		outline_list(item, &below);
	vector_each(node, &below)
		if (!!(*node)->key == keys && !gives_name(*node))
			vector_push(&reduction->nodes, *node);
	return reduce_nodes(reduction, keys);
}

/* Finds the least count that fails, as if every count above it did. */
static struct error *reduce_count(struct reduction *reduction, struct outline *count)
{
	u64 passing = 0, failing;
	bool fails;

	if (!text_to_u64(count->text, &failing))
		return NULL;
	while (failing - passing > 1) {
		u64 middle = passing ? passing + (failing - passing) / 2 : 1;

		count->text = arena_format(reduction->arena, "%" PRIu64, middle);
		TRY(try(reduction, &fails));
		*(fails ? &failing : &passing) = middle;
	}
	count->text = arena_format(reduction->arena, "%" PRIu64, failing);
	return NULL;
}

static struct error *reduce_repeats(struct reduction *reduction)
{
	CLEANUP(vector_destroy) struct outlines below = { 0 };

	outline_list(reduction->trial->outline, &below);
	vector_each(node, &below)
		if ((*node)->key && !strcmp((*node)->key, "repeat"))
			TRY(reduce_count(reduction, *node));
	return NULL;
}

/* Piece 0 is the command. Each other is an option with its first value, or a further value. */
static void split_line(struct reduction *reduction, const char *line, bool at_commas)
{
	reduction->pieces.count = 0;
	for (const char *start = line, *at = line; *start; at++) {
		/* A comma that starts a value, as that of -t, is no separator. */
		const bool at_separator = at_commas && *at == ',' && !strchr(" =", at[-1]);

		if (*at && !text_starts_with(at, " -") && !at_separator)
			continue;
		vector_push(&reduction->pieces, arena_copy(reduction->arena, start, at - start));
		start = at;
	}
}

/* An option whose first value is gone still goes before its further ones. */
static void join_line(struct reduction *reduction, const struct words *kept)
{
	CLEANUP(buffer_destroy) struct buffer line = { 0 };
	const char *missing = NULL;

	for (size_t i = 0; i < reduction->pieces.count; i++) {
		const char *piece = reduction->pieces.items[i];
		bool stays = !i || holds(kept, i);

		if (*piece != ',')
			missing = stays ? NULL : piece;
		if (stays && missing)
			buffer_format(&line, "%.*s%s", (int)strcspn(missing + 1, " =") + 2, missing,
				      piece + 1);
		else if (stays)
			buffer_append_text(&line, piece);
		if (stays)
			missing = NULL;
	}
	*reduction->line = arena_copy_text(reduction->arena, buffer_text(&line));
}

static struct error *try_pieces(void *context, const struct words *kept, bool *fails)
{
	join_line(context, kept);
	return try(context, fails);
}

static struct error *reduce_line(struct reduction *reduction, const char **line, bool at_commas)
{
	CLEANUP(vector_destroy) struct words kept = { 0 };

	/* A law reads the columns that its own query asks for. */
	if (!*line || reduction->trial->law)
		return NULL;
	reduction->line = line;
	split_line(reduction, *line, at_commas);
	for (size_t i = 1; i < reduction->pieces.count; i++)
		vector_push(&kept, i);
	TRY(reduce(&kept, try_pieces, reduction));
	join_line(reduction, &kept);
	return NULL;
}

static struct error *reduce_all(struct reduction *reduction)
{
	static const char *const lists[] = { "events",	"objects",  "threads",
					     "machine", "features", TRIAL_FILES };
	struct trial *trial = reduction->trial;

	TRY(reduce_items(reduction, "records"));
	TRY(reduce_items(reduction, TRIAL_OTHER));
	TRY(reduce_line(reduction, &trial->query, false));
	TRY(reduce_line(reduction, &trial->query, true));
	TRY(reduce_line(reduction, &trial->then, true));
	TRY(reduce_items(reduction, "file"));
	TRY(reduce_repeats(reduction));
	TRY(reduce_within(reduction, "records", false));
	TRY(reduce_within(reduction, "records", true));
	TRY(reduce_items(reduction, "records"));
	for (size_t i = 0; i < ARRAY_SIZE(lists); i++)
		TRY(reduce_items(reduction, lists[i]));
	return reduce_within(reduction, TRIAL_FILES, false);
}

struct error *reduce_trial(const struct readers *readers, struct trial *trial,
			   struct examination *failure, const char *folder, struct arena *arena)
{
	const char *symptom = buffer_text(&failure->symptom);
	CLEANUP(reduction_destroy)
	struct reduction reduction = {
		*readers, trial, symptom, folder, MOST_RUNS, arena, changes_no_row(failure)
	};

	if (!strcmp(symptom, verdict_names[VERDICT_TIMED_OUT])) {
		if (readers->engine)
			reduction.readers.seconds = MIN(readers->seconds, SECONDS_OF_A_HANG);
		reduction.runs_left = MOST_RUNS_OF_A_HANG;
	}
	return reduce_all(&reduction);
}
