#include "symbols/builder.h"

#include "base/text.h"
#include "symbols/demangle.h"

#define PAGE_BYTES 4096
#define DIGIT_BITS 11

struct symtab *symtab_create(bool demangles)
{
	struct symtab *symtab = memory_allocate(1, sizeof(*symtab));

	symtab->demangles = demangles;
	pthread_mutex_init(&symtab->lock, NULL);
	return symtab;
}

static void distribute(const struct symtab_entry *from, struct symtab_entry *to, size_t count,
		       unsigned shift)
{
	u32 offsets[BIT(DIGIT_BITS)] = { 0 };

	for (size_t i = 0; i < count; i++)
		offsets[bits_get(from[i].start, shift, DIGIT_BITS)]++;
	for (u32 digit = 0, total = 0; digit < ARRAY_SIZE(offsets); digit++) {
		total += offsets[digit];
		offsets[digit] = total - offsets[digit];
	}
	for (size_t i = 0; i < count; i++)
		to[offsets[bits_get(from[i].start, shift, DIGIT_BITS)]++] = from[i];
}

/*
 * A stable radix sort, over only the bits in which starts differ. It moves the entries themselves:
 * with sort_items() and a gather, a large library takes half as long again to load.
 */
static void sort_entries(struct symtab *symtab)
{
	size_t count = symtab->entries.count;
	struct symtab_entry *entries = symtab->entries.items;
	bool sorted = true;
	u64 varying = 0;

	for (size_t i = 1; i < count; i++) {
		sorted &= entries[i - 1].start <= entries[i].start;
		varying |= entries[i - 1].start ^ entries[i].start;
	}
	if (sorted)
		return;

	struct symtab_entry *spare = memory_resize(NULL, count, sizeof(*spare));
	while (varying) {
		unsigned shift = __builtin_ctzll(varying);
		struct symtab_entry *from = entries;

		distribute(from, spare, count, shift);
		entries = spare;
		spare = from;
		varying &= ~((BIT(DIGIT_BITS) - 1) << shift);
	}
	free(spare);
	symtab->entries.items = entries;
	symtab->entries.capacity = count;
}

/* Where a symbol without a size ends. `next` is NULL for the last. */
static u64 guess_end(const struct symtab_entry *entry, const struct symtab_entry *next)
{
	u64 page_end = add_saturating(entry->start, -entry->start % PAGE_BYTES + PAGE_BYTES);

	if (!next)
		return page_end;
	return next->module == entry->module ? next->start : MIN(next->start, page_end);
}

/*
 * Whether two C++ names are variants of one constructor or destructor, which look the same when
 * demangled. Most aliases are, and this saves demangling them.
 */
static bool are_variants(const char *a, const char *b)
{
	size_t i = 0;

	while (a[i] && a[i] == b[i])
		i++;
	return text_starts_with(a, "_ZN") && i && (a[i - 1] == 'C' || a[i - 1] == 'D') && a[i] &&
	       b[i] && strchr("012", a[i]) && strchr("012", b[i]) && !strcmp(a + i + 1, b + i + 1);
}

static bool has_better_name(struct symtab *symtab, const char *later, const char *earlier)
{
	if (symtab->demangles) {
		if (are_variants(later, earlier))
			return false;
		later = demangle(later, &symtab->arena);
		earlier = demangle(earlier, &symtab->arena);
	}
	int order = COMPARE(strspn(earlier, "_"), strspn(later, "_"))
			    ?: COMPARE(strlen(later), strlen(earlier));

	if (order)
		return order > 0;
	return text_starts_with(earlier, "SyS") || text_starts_with(earlier, "compat_SyS");
}

static void merge_alias(struct symtab *symtab, struct symtab_entry *kept,
			const struct symtab_entry *later)
{
	bool indirect = kept->indirect || later->indirect;
	int order = COMPARE(later->end > later->start, kept->end > kept->start)
			    ?: COMPARE(later->rank, kept->rank);

	/* Equal names are common, from .symtab and .dynsym, and need no demangling. */
	if (order ? order > 0
		  : strcmp(later->name, kept->name) != 0 &&
			    has_better_name(symtab, later->name, kept->name))
		*kept = *later;
	kept->indirect = indirect;
}

void symtab_fixup(struct symtab *symtab)
{
	size_t count = symtab->entries.count, kept = 0;

	sort_entries(symtab);
	struct symtab_entry *entries = symtab->entries.items;
	for (size_t i = 0; i < count; i++) {
		struct symtab_entry *entry = &entries[i];

		if (entry->end == entry->start)
			entry->end = guess_end(entry, i + 1 < count ? entry + 1 : NULL);
		if (kept && entries[kept - 1].start == entry->start)
			merge_alias(symtab, &entries[kept - 1], entry);
		else
			entries[kept++] = *entry;
	}
	symtab->entries.count = kept;
}

/* Outliers, such as per-CPU symbols, would stretch every step, so they go in the first and last. */
static void build_index(struct symtab *symtab)
{
	const struct symtab_entry *entries = symtab->entries.items;
	size_t count = symtab->entries.count, outliers = count / 32;
	u64 span = entries[count - 1 - outliers].start - entries[outliers].start;

	free(symtab->index); /* relocating a kernel finishes its table again */
	symtab->step_bits = 0;
	symtab->base = entries[outliers].start;
	while (span >> symtab->step_bits > count)
		symtab->step_bits++;
	symtab->steps = (span >> symtab->step_bits) + 1;
	symtab->index = memory_allocate(symtab->steps + 1, sizeof(*symtab->index));
	for (size_t i = 0; i < count; i++)
		symtab->index[symtab_step(symtab, entries[i].start) + 1]++;
	for (size_t step = 0; step < symtab->steps; step++)
		symtab->index[step + 1] += symtab->index[step];
}

struct symtab *symtab_finish(struct symtab *symtab)
{
	if (!symtab->entries.count) {
		symtab_destroy(symtab);
		return NULL;
	}
	sort_entries(symtab);
	struct symtab_entry *entries = symtab->entries.items;
	for (u32 i = 0; i < symtab->entries.count; i++) {
		u32 outer = i;

		while (outer && entries[outer - 1].end <= entries[i].end)
			outer = entries[outer - 1].outer;
		entries[i].outer = outer;
	}
	build_index(symtab);
	return symtab;
}
