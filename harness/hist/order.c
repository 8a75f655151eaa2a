/*
 * A level gives each entry a word, made of one or more criteria. Entries are sorted by the first
 * level, and only those that tie are asked for the next.
 */
#include "hist/order.h"

#include "base/sort.h"
#include "hist/entry.h"
#include "hist/place_keys.h"

#define LOOKAHEAD 16

enum criterion_kind {
	BY_SUM,
	BY_DEPTH,
	BY_NAME,
	BY_NUMBER,
	BY_RANK, /* a whole word, and so a level of its own */
};

struct criterion {
	enum criterion_kind kind;
	struct packed source; /* in a rollup row */
	struct packed name;   /* that goes with a number */
	bool signed_if_bare;  /* as in perf: the kernel's addresses then come first */
	unsigned bits;
	u32 event; /* whose row, for a sum or a depth */
	bool falling;
	size_t key, word; /* of a rank */
};

struct sorter {
	struct hist *hist;
	const struct entry *entries;
	struct VECTOR(struct criterion) criteria;
	struct sort_item *spare;
};

/* The end of the criteria that fit one word with `first`. */
static const struct criterion *end_of_level(const struct sorter *sorter,
					    const struct criterion *first)
{
	const struct criterion *end = first + 1;

	for (unsigned bits = first->bits; end <= vector_last(&sorter->criteria); end++) {
		bits += end->bits;
		if (bits > 64)
			break;
	}
	return end;
}

static u64 word_of(const struct hist *hist, const struct entry *entry,
		   const struct criterion *first, const struct criterion *end)
{
	const u64 *row = first->kind < BY_NAME ? entry_row(hist, entry, first->event)
					       : entry_first_row(hist, entry);
	u64 word = 0;

	for (const struct criterion *criterion = first; criterion < end; criterion++) {
		u64 number = row ? packed_get(&criterion->source, row) : 0;

		if (row && criterion->signed_if_bare && !packed_get(&criterion->name, row))
			number = (number ^ BIT(63)) & criterion->source.mask;
		if (criterion->kind == BY_NAME)
			number = names_rank_of(&hist->names, number);
		word = word << criterion->bits % 64 |
		       (criterion->falling ? criterion->source.mask - number : number);
	}
	return word;
}

static u64 rank_of(struct hist *hist, const struct entry *entry, const struct criterion *by)
{
	struct key_input input;

	hist_key_input(hist, entry_origin(hist, entry), by->key, &input);
	return input.key->rank(&input, entry_identity(hist, entry, by->key)).words[by->word];
}

static bool names_differ(const struct sorter *sorter, const struct sort_item *items, size_t count,
			 size_t key)
{
	u32 name = entry_identity(sorter->hist, &sorter->entries[items[0].index], key).name;

	for (size_t i = 1; i < count; i++)
		if (entry_identity(sorter->hist, &sorter->entries[items[i].index], key).name !=
		    name)
			return true;
	return false;
}

/*
 * Within one thread, perf breaks ties in Children by depth, so that callers and callees stand in
 * order. Across threads that is no consistent order, so depth decides only within one command.
 */
static bool decides(const struct sorter *sorter, const struct criterion *criterion,
		    const struct sort_item *items, size_t count)
{
	const struct hist_plan *plan = &sorter->hist->plan;

	for (size_t key = 0; criterion->kind == BY_DEPTH && key < plan->key_count; key++)
		if (key_is_comm(&plan->keys[key]))
			return !names_differ(sorter, items, count, key);
	return true;
}

static void sort_range(const struct sorter *sorter, struct sort_item *items, size_t count,
		       const struct criterion *level)
{
	struct hist *hist = sorter->hist;

	/* The largest tie is sorted by the loop and the others by calls, which bounds their depth.
	 */
	while (count > 1 && level <= vector_last(&sorter->criteria)) {
		const struct criterion *first = level;

		level = end_of_level(sorter, first);
		if (!decides(sorter, first, items, count))
			continue;
		for (size_t i = 0; i < count; i++) {
			const struct entry *entry = &sorter->entries[items[i].index];

			if (i + LOOKAHEAD < count)
				rows_prefetch(
					&hist->rollup.rows,
					sorter->entries[items[i + LOOKAHEAD].index].first_row);
			items[i].word = first->kind == BY_RANK ? rank_of(hist, entry, first)
							       : word_of(hist, entry, first, level);
		}
		sort_items(items, sorter->spare, count);

		struct sort_item *largest = items, *end = items + count;
		count = 0;
		for (struct sort_item *tie = items, *next; tie < end; tie = next) {
			for (next = tie + 1; next < end && next->word == tie->word;)
				next++;
			bool larger = (size_t)(next - tie) > count;
			sort_range(sorter, larger ? largest : tie,
				   larger ? count : (size_t)(next - tie), level);
			largest = larger ? tie : largest;
			count = MAX(count, (size_t)(next - tie));
		}
		items = largest;
	}
}

static bool has_bare_addresses(const struct key *key)
{
	return key->place == PLACE_CODE && key->named && key->style == STYLE_SYMBOL;
}

/* As in perf, the later fields order the symbols of one name, and the rows that have none. */
static bool ties_by_name(const struct key *key)
{
	return has_bare_addresses(key) && key->identify == identify_symbol;
}

static void add_key(struct sorter *sorter, size_t index, bool leads)
{
	const struct hist *hist = sorter->hist;
	struct packed name = hist->rollup.names[index], number = hist->rollup.numbers[index];
	unsigned rank_bits = bits_needed(names_rank_of(&hist->names, 0));
	const struct key *key = &hist->plan.keys[index];

	if (leads && key->rank) {
		vector_push(&sorter->criteria, { BY_RANK, .bits = 64, .key = index, .word = 0 });
		vector_push(&sorter->criteria, { BY_RANK, .bits = 64, .key = index, .word = 1 });
	}
	if (name.mask && rank_bits)
		vector_push(&sorter->criteria, { BY_NAME, name, .bits = rank_bits });
	if (number.mask && !(leads && ties_by_name(key)))
		vector_push(&sorter->criteria,
			    { BY_NUMBER, number, name, has_bare_addresses(key),
			      bits_needed(number.mask), .falling = key->falling });
}

static void add_sum(struct sorter *sorter, size_t word, u32 event)
{
	vector_push(&sorter->criteria, { BY_SUM, { UINT64_MAX, word }, .bits = 64, event, true });
}

static void add_measure(struct sorter *sorter, const struct hist_section *section, enum sum sum)
{
	const struct hist *hist = sorter->hist;
	size_t word = hist->rollup.rows.layout.keys + hist->sum_at[sum];
	const u64 chosen = hist->settings->group_sort_index;
	/* As in perf, a group's members break ties in every sum but Children... */
	size_t members = sum == SUM_CHILDREN ? 1 : section->members.count;

	/* ...and --group-sort-idx leaves the leader out, or alone if it names no member. */
	if (chosen >= section->event_count)
		members = 1;
	if (chosen && members > 1) {
		add_sum(sorter, word, section->first_event + chosen);
		for (size_t i = 1; i < members; i++)
			add_sum(sorter, word, section->members.items[i]);
		members = 0;
	}
	for (size_t i = 0; i < members; i++)
		add_sum(sorter, word, section->members.items[i]);
	if (sum == SUM_CHILDREN && hist->rollup.rows.layout.maximums)
		vector_push(&sorter->criteria,
			    { BY_DEPTH,
			      { UINT64_MAX, engine_row_words(&hist->rollup.rows.layout) - 1 },
			      .bits = 64,
			      section->members.items[0],
			      hist->plan.chain.order == ORDER_CALLER });
}

void order_section(struct hist *hist, const struct hist_section *section)
{
	size_t count = section->entry_count;

	if (count < 2 || !section->members.count)
		return;
	struct entry *entries = hist->entries.items + section->first_entry;
	AUTO_FREE struct sort_item *items = memory_resize(NULL, 2 * count, sizeof(*items));
	struct sorter sorter = { hist, entries, .spare = items + count };
	/* Rows with unlike figures then tie, so it shows whether the keys are in perf's order. */
	const bool ties_unlike_rows = hist->settings->group_sort_index;
	const bool orders_by_keys = hist->settings->fields && hist->settings->sort;
	bool measured = false;

	vector_each(field, &hist->plan.order) {
		if (field->measure && !plan_knows_measure(&hist->plan, field->measure))
			continue;
		if (field->measure && field->measure->form == MEASURE_PART)
			add_measure(&sorter, section, SUM_PERIOD);
		else if (field->measure)
			add_measure(&sorter, section, field->measure->sum);
		else
			add_key(&sorter, field->key,
				!measured || ties_unlike_rows || orders_by_keys);
		measured |= field->measure != NULL;
	}
	for (size_t key = 0; key < hist->plan.key_count; key++)
		if (ties_by_name(&hist->plan.keys[key]))
			add_key(&sorter, key, false);
	for (size_t i = 0; i < count; i++)
		items[i].index = i;
	if (sorter.criteria.count)
		sort_range(&sorter, items, count, sorter.criteria.items);

	const struct entry *before = memcpy(sorter.spare, entries, count * sizeof(*entries));
	for (size_t i = 0; i < count; i++)
		entries[i] = before[items[i].index];
	vector_destroy(&sorter.criteria);
}
