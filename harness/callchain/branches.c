#include "callchain/branches.h"

enum {
	TYPE_CONDITIONAL = 1,
	PAGE_SHIFT = 12,
	HUGE_PAGE_SHIFT = 21,
};

#define LOOP_SLOTS 127
#define LOOP_SLOT_BITS 7
#define LOOP_MULTIPLIER UINT64_C(0x61c8864680b583eb)

u32 branch_classes(const struct branch *branch)
{
	u64 type = bits_get(branch->flags, BRANCH_TYPE_BITS), apart = branch->from ^ branch->to;

	if (!type || !branch->from)
		return 0;
	u64 class = type == BRANCH_TYPE_EXTENDED
			    ? CLASS_EXTENDED_TYPES + bits_get(branch->flags, BRANCH_NEW_TYPE_BITS)
			    : CLASS_TYPES + type - 1;
	u32 classes = class < CLASS_COUNT ? BIT(class) : 0;
	if (type == TYPE_CONDITIONAL)
		classes |=
			BIT(branch->to > branch->from ? CLASS_COND_FORWARD : CLASS_COND_BACKWARD);
	if (apart >> PAGE_SHIFT)
		classes |= BIT(apart >> HUGE_PAGE_SHIFT ? CLASS_CROSS_2M : CLASS_CROSS_4K);
	return classes;
}

const char *branch_class_name(enum branch_class class)
{
	static const char *const derived[] = { "COND_FWD", "COND_BWD", "CROSS_4K", "CROSS_2M" };

	if (class < CLASS_TYPES)
		return derived[class];
	if (class < CLASS_EXTENDED_TYPES)
		return bit_field_name(&branch_flag_fields[BRANCH_TYPE], class - CLASS_TYPES + 1);
	return bit_field_name(&branch_flag_fields[BRANCH_NEW_TYPE], class - CLASS_EXTENDED_TYPES);
}

u64 branch_classes_base(const u64 *counts)
{
	u64 base = 0;

	for (enum branch_class class = CLASS_TYPES; class < CLASS_EXTENDED_TYPES; class ++)
		base += counts[class];
	return base;
}

static bool same_sources(const struct history_entry *a, const struct history_entry *b, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (a[i].branch.from != b[i].branch.from)
			return false;
	return true;
}

/*
 * These rules define perf's `iter`, oddities included: a source whose slot another has taken never
 * starts a loop, and the entry that moves into a gap is neither tested nor remembered.
 */
size_t branches_remove_loops(struct history_entry *entries, size_t count)
{
	u8 seen[LOOP_SLOTS] = { 0 }; /* a position among those kept, plus one */
	size_t kept = 0;

	for (size_t at = 0; at < count; entries[kept++] = entries[at++]) {
		u64 hash = entries[at].branch.from * LOOP_MULTIPLIER >> (64 - LOOP_SLOT_BITS);
		u8 *slot = &seen[hash == LOOP_SLOTS ? 0 : hash];

		if (!*slot) {
			*slot = kept + 1;
			continue;
		}
		size_t earlier = *slot - 1, length = MIN(kept - earlier, count - at);
		if (!same_sources(&entries[earlier], &entries[at], length))
			continue;
		u32 cycles = 0;
		for (size_t end = at + length; at < end; at++)
			cycles += bits_get(entries[at].branch.flags, BRANCH_CYCLES_BITS);
		if (at == count)
			break;
		entries[at].after_loop = true;
		entries[at].loop_cycles = cycles;
	}
	return kept;
}
