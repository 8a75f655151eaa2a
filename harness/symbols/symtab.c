#include "symbols/builder.h"
#include "symbols/demangle.h"
#include "symbols/elf_file.h"

/* Bounds the time of a lookup in a crafted file. Real symbols nest two or three deep. */
#define DEEPEST_NESTING 64

/* How many of the entries start at or below the address. */
static inline u32 count_below(const struct symtab_entry *entries, size_t count, u64 address)
{
	size_t first = 0;

	if (!count || address < entries[0].start)
		return 0;
	for (; count > 1; count -= count / 2)
		first += entries[first + count / 2].start <= address ? count / 2 : 0;
	return first + 1;
}

u32 symtab_floor(const struct symtab *symtab, size_t count, u64 address)
{
	return count_below(symtab->entries.items, count, address);
}

ALWAYS_INLINE struct symbol_range find_range(const struct symtab *symtab, u64 address)
{
	struct symbol_range range = { 0, UINT64_MAX };

	if (!symtab)
		return range;
	const struct symtab_entry *entries = symtab->entries.items;
	const u32 *step = &symtab->index[symtab_step(symtab, address)];
	u32 number = step[0] + count_below(entries + step[0], step[1] - step[0], address);

	if (number)
		range.first = entries[number - 1].start;
	if (number < symtab->entries.count)
		range.last = entries[number].start - 1;
	for (unsigned depth = 0; number && depth < DEEPEST_NESTING; depth++) {
		const struct symtab_entry *entry = &entries[number - 1];

		if (address < entry->end)
			return (struct symbol_range){ range.first, MIN(range.last, entry->end - 1),
						      number };
		range.first = MAX(range.first, entry->end);
		number = entry->outer;
	}
	return range;
}

u32 symtab_find(const struct symtab *symtab, u64 address)
{
	return find_range(symtab, address).symbol;
}

struct symbol_range symtab_find_range(const struct symtab *symtab, u64 address)
{
	return find_range(symtab, address);
}

u32 symtab_count(const struct symtab *symtab)
{
	return symtab ? symtab->entries.count : 0;
}

struct symbol symtab_symbol(const struct symtab *symtab, u32 number)
{
	const struct symtab_entry *entry = &symtab->entries.items[number - 1];

	return (struct symbol){ entry->start, entry->end, entry->data };
}

const char *symtab_raw_name(const struct symtab *symtab, u32 number)
{
	return symtab->entries.items[number - 1].name;
}

const char *symtab_name(struct symtab *symtab, u32 number)
{
	const char *raw = symtab_raw_name(symtab, number);

	if (!symtab->demangles)
		return raw;
	pthread_mutex_lock(&symtab->lock);
	if (!symtab->demangled)
		symtab->demangled =
			memory_allocate(symtab->entries.count, sizeof(*symtab->demangled));
	const char *name = symtab->demangled[number - 1] ?: demangle(raw, &symtab->arena);
	symtab->demangled[number - 1] = name;
	pthread_mutex_unlock(&symtab->lock);
	return name;
}

void symtab_destroy(struct symtab *symtab)
{
	if (!symtab)
		return;
	vector_destroy(&symtab->entries);
	free(symtab->demangled);
	pthread_mutex_destroy(&symtab->lock);
	free(symtab->index);
	vector_each(file, &symtab->files)
		elf_file_destroy(*file);
	vector_destroy(&symtab->files);
	arena_destroy(&symtab->arena);
	free(symtab);
}
