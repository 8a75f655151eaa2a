/*
 * Every criterion gives an entry a word, or for a name one word for each eight bytes. Entries are
 * sorted by the first word, and only those that tie are asked for the next.
 */
#include "analysis/report/order.h"

#include "analysis/report/entry.h"
#include "base/sort.h"

#define LOOKAHEAD 16

enum criterion_kind {
	BY_SUM,
	BY_DEPTH,
	BY_NAME,
	BY_NUMBER,
};

struct criterion {
	enum criterion_kind kind;
	size_t index; /* of a word in the rollup row, or of a key */
	u32 event;
	bool falling;
};

struct sorter {
	const struct hist *hist;
	const struct entry *entries;
	struct VECTOR(struct criterion) criteria;
	struct sort_item *spare;
};

/* Eight bytes of the name as a number. An entry without a name goes last. */
static u64 name_word(const struct hist *hist, u32 name, size_t chunk)
{
	u8 bytes[sizeof(u64)] = { 0 };

	if (!name)
		return chunk ? 0 : UINT64_MAX;
	struct span text = interner_span(&hist->names.texts, name);
	size_t start = MIN(chunk * sizeof(bytes), text.size);
	if (text.size - start >= sizeof(bytes))
		return load_u64(text.bytes + start, !HOST_BIG_ENDIAN);
	memcpy(bytes, text.bytes + start, text.size - start);
	return load_u64(bytes, !HOST_BIG_ENDIAN);
}

static u64 word_of(const struct hist *hist, const struct entry *entry,
		   const struct criterion *criterion, size_t chunk)
{
	if (criterion->kind == BY_NAME)
		return name_word(hist, entry_identity(hist, entry, criterion->index).name, chunk);
	if (criterion->kind == BY_NUMBER)
		return entry_identity(hist, entry, criterion->index).number;
	const u64 *row = entry_row(hist, entry, criterion->event);
	return row ? row[criterion->index] : 0;
}

/* Of tied entries: whether their names differ further on. Equal names have equal numbers. */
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
	const struct plan *plan = &sorter->hist->plan;

	for (size_t key = 0; criterion->kind == BY_DEPTH && key < plan->key_count; key++)
		if (plan->keys[key].facet == FACET_COMM)
			return !names_differ(sorter, items, count, key);
	return criterion->kind != BY_NAME || names_differ(sorter, items, count, criterion->index);
}

static void sort_range(const struct sorter *sorter, struct sort_item *items, size_t count,
		       size_t level, size_t chunk)
{
	/* The largest tie is sorted by the loop and the others by calls, which bounds their depth.
	 */
	while (count > 1 && level < sorter->criteria.count) {
		const struct criterion *criterion = &sorter->criteria.items[level];
		u64 flip = criterion->falling ? UINT64_MAX : 0;

		if (!decides(sorter, criterion, items, count)) {
			level++;
			chunk = 0;
			continue;
		}
		for (size_t i = 0; i < count; i++) {
			if (i + LOOKAHEAD < count)
				__builtin_prefetch(entry_first_row(
					sorter->hist,
					&sorter->entries[items[i + LOOKAHEAD].index]));
			items[i].word =
				flip ^ word_of(sorter->hist, &sorter->entries[items[i].index],
					       criterion, chunk);
		}
		sort_items(items, sorter->spare, count);
		chunk += criterion->kind == BY_NAME;
		level += criterion->kind != BY_NAME;

		struct sort_item *largest = items, *end = items + count;
		count = 0;
		for (struct sort_item *tie = items, *next; tie < end; tie = next) {
			for (next = tie + 1; next < end && next->word == tie->word;)
				next++;
			bool larger = (size_t)(next - tie) > count;
			sort_range(sorter, larger ? largest : tie,
				   larger ? count : (size_t)(next - tie), level, chunk);
			largest = larger ? tie : largest;
			count = MAX(count, (size_t)(next - tie));
		}
		items = largest;
	}
}

static void add_key(struct sorter *sorter, size_t index)
{
	const struct key *key = &sorter->hist->plan.keys[index];

	if (key->named)
		vector_push(&sorter->criteria, { BY_NAME, index });
	if (!key->unnumbered)
		vector_push(&sorter->criteria, { BY_NUMBER, index, .falling = key->falling });
}

static void add_measure(struct sorter *sorter, const struct section *section, enum sum sum)
{
	const struct hist *hist = sorter->hist;
	size_t word = hist->rollup.rows.layout.keys + hist->sum_at[sum];

	vector_each(member, &section->members)
		vector_push(&sorter->criteria, { BY_SUM, word, *member, true });
	if (sum == SUM_CHILDREN && hist->rollup.rows.layout.maximums)
		vector_push(&sorter->criteria,
			    { BY_DEPTH, engine_row_words(&hist->rollup.rows.layout) - 1,
			      section->members.items[0], hist->plan.chain.order == ORDER_CALLER });
}

void order_section(struct hist *hist, const struct section *section)
{
	size_t count = section->entry_count;

	if (count < 2 || !section->members.count)
		return;
	struct entry *entries = hist->entries.items + section->first_entry;
	AUTO_FREE struct sort_item *items = memory_resize(NULL, 2 * count, sizeof(*items));
	struct sorter sorter = { hist, entries, .spare = items + count };

	vector_each(field, &hist->plan.order)
		if (field->measure)
			add_measure(&sorter, section, field->measure->sum);
		else
			add_key(&sorter, field->key);
	for (size_t i = 0; i < count; i++)
		items[i].index = i;
	sort_range(&sorter, items, count, 0, 0);

	const struct entry *before = memcpy(sorter.spare, entries, count * sizeof(*entries));
	for (size_t i = 0; i < count; i++)
		entries[i] = before[items[i].index];
	vector_destroy(&sorter.criteria);
}
