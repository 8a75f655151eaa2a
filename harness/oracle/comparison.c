#include "oracle/comparison.h"

#include "oracle/divergence.h"
#include "oracle/order.h"

struct divergence_list VECTOR(const struct divergence *);

/* `perf c2c` has only the symbols that were put into its build id cache. */
static void erase_uncached_symbols(const struct comparison *comparison,
				   struct parsed_report *report)
{
	CLEANUP(interner_destroy) struct interner cached = { 0 };

	conditions_list_cached(&comparison->conditions, comparison->question->symfs, &cached);
	vector_each(row, &report->rows) {
		if (row->part != PART_OFFSET ||
		    interner_find_text(&cached, parsed_value(report, row, "object") ?: ""))
			continue;
		parsed_each_field(field, report, row)
			if (!strcmp(field->name, "symbol"))
				field->value = NULL;
	}
}

bool comparison_parse(const struct comparison *comparison, struct reports *reports)
{
	for (struct parsed_report *report = reports->of; report < reports->of + SIDES; report++) {
		run_parse(&comparison->runs[report - reports->of], report);
		if (conditions_hold(&comparison->conditions, ASKS_KEY_ORDER))
			order_rank_by_keys(report);
		/* Each version makes up names in its own way. */
		if (conditions_hold(&comparison->conditions, HAS_UNNAMED_EVENT)) {
			parsed_erase(report, PART_HEADING, "name");
			parsed_erase(report, PART_EVENT, "name");
		}
		if (comparison->own != SIDES && conditions_hold(&comparison->conditions, ASKS_C2C))
			erase_uncached_symbols(comparison, report);
	}
	return parsed_match_equal(&reports->of[REFERENCE], &reports->of[TESTED]);
}

void reports_destroy(struct reports *reports)
{
	for (enum side side = 0; side < SIDES; side++)
		parsed_destroy(&reports->of[side]);
}

static bool applies(const struct comparison *comparison, const struct divergence *divergence)
{
	return divergence_applies(divergence, comparison->runs[!comparison->own].perf,
				  &comparison->conditions);
}

bool comparison_excuse_ending(struct comparison *comparison)
{
	struct run_result *run = &comparison->runs[!comparison->own];
	bool crashed = run->verdict == VERDICT_CRASHED;

	comparison->conditions.has[HAS_LARGE_ATTR] =
		comparison->conditions.largest_attr >
		series_table[run->perf->series.oldest].attr_size;
	if (crashed ? !comparison->judgement->knows_crashes
		    : run->verdict != VERDICT_REFUSED && run->verdict != VERDICT_UNSUPPORTED)
		return false;
	for (const struct divergence *row = divergences; row->name; row++) {
		if (applies(comparison, row) &&
		    divergence_explains_ending(row, crashed ? ACTION_CRASH : ACTION_REFUSAL,
					       buffer_text(&run->reason))) {
			judgement_cite(comparison->judgement, row->name,
				       divergence_head(row)->reason);
			return true;
		}
	}
	return false;
}

void comparison_excuse_order(struct comparison *comparison, struct reports *reports)
{
	if (comparison->own == SIDES)
		return;
	for (const struct divergence *row = divergences; row->name; row++) {
		if (!applies(comparison, row) ||
		    !divergence_unrank(row, &comparison->conditions, &reports->of[TESTED]))
			continue;
		comparison->judgement->verdict = VERDICT_DIVERGES;
		if (!strstr(buffer_text(&comparison->judgement->defects), row->name))
			judgement_cite(comparison->judgement, row->name,
				       divergence_head(row)->reason);
	}
}

/* Applies the divergences, and keeps in the list those that found something to edit. */
static bool reconcile(const struct comparison *comparison, struct divergence_list *list,
		      struct reports *reports)
{
	struct parsed_report *ours = &reports->of[comparison->own];
	struct parsed_report *perfs = &reports->of[!comparison->own];
	size_t kept = 0;

	vector_each(divergence, list) {
		bool edited = divergence_edit(*divergence, &comparison->conditions, ours);

		if (divergence_edit(*divergence, &comparison->conditions, perfs) || edited)
			list->items[kept++] = *divergence;
	}
	list->count = kept;
	return parsed_match_equal(ours, perfs) || parsed_match_sums(ours, perfs);
}

/* Rules edit fields, which the ordinary layout does not have. It is compared if the tables agree.
 */
static void drop_layout_unless_tables_agree(struct reports *reports)
{
	bool differ = false;

	for (enum side side = 0; side < SIDES; side++)
		vector_each(row, &reports->of[side].rows)
			differ |= !row->matched && row->part < PART_STATUS;
	for (enum side side = 0; differ && side < SIDES; side++)
		vector_each(row, &reports->of[side].rows)
			row->matched |= row->part == PART_LAYOUT;
}

/* Leaves out, last first, each divergence that the others can do without. */
static void keep_needed(const struct comparison *comparison, struct divergence_list *list)
{
	for (size_t omitted = list->count; list->count > 1 && omitted--;) {
		CLEANUP(vector_destroy) struct divergence_list others = { 0 };
		CLEANUP(reports_destroy) struct reports reports = { 0 };

		for (size_t i = 0; i < list->count; i++)
			if (i != omitted)
				vector_push(&others, list->items[i]);
		comparison_parse(comparison, &reports);
		drop_layout_unless_tables_agree(&reports);
		if (reconcile(comparison, &others, &reports))
			memmove(list->items + omitted, list->items + omitted + 1,
				(--list->count - omitted) * sizeof(*list->items));
	}
}

bool comparison_excuse_rows(struct comparison *comparison, struct reports *reports)
{
	CLEANUP(vector_destroy) struct divergence_list list = { 0 };
	const struct divergence *cited = NULL;

	drop_layout_unless_tables_agree(reports);
	if (comparison->own == SIDES)
		return false;
	conditions_from_symbols(&comparison->conditions, comparison->question);
	conditions_from_answers(&comparison->conditions, &reports->of[comparison->own],
				&reports->of[!comparison->own]);
	for (const struct divergence *row = divergences; row->name; row++)
		if (applies(comparison, row))
			vector_push(&list, row);
	if (!reconcile(comparison, &list, reports))
		return false;
	keep_needed(comparison, &list);
	vector_each(divergence, &list) {
		if (cited == divergence_head(*divergence))
			continue;
		cited = divergence_head(*divergence);
		judgement_cite(comparison->judgement, cited->name, cited->reason);
	}
	return true;
}
