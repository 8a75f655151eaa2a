/* Branch stacks: where an entry's ends lie, its classes, and perf's removal of loops. */
#pragma once

#include "replay/batch.h"

/* perf leaves a longer stack out of --branch-history. */
#define BRANCH_HISTORY_LIMIT 127

/* Bit numbers in a set of classes, in the order that the statistics print them. */
enum branch_class {
	CLASS_COND_FORWARD,
	CLASS_COND_BACKWARD,
	CLASS_CROSS_4K,
	CLASS_CROSS_2M,
	CLASS_TYPES, /* plus the type, less 1: COND comes first */
	CLASS_EXTENDED_TYPES = CLASS_TYPES + 14,
	CLASS_COUNT = CLASS_EXTENDED_TYPES + 8,
};

u32 branch_classes(const struct branch *branch);
const char *branch_class_name(enum branch_class class);

/* From counts by class: the entries of the types 1 to 14, which the statistics are shares of. */
u64 branch_classes_base(const u64 *counts);

struct branch_end {
	struct location location;
	enum cpu_mode mode;
};

/* An entry has no mode of its own: each end is tried as user, then as kernel. */
static inline struct branch_end branch_end_locate(struct resolver *resolver,
						  const struct sample_context *context, u64 address)
{
	const struct space_hit *hit = resolver_find(resolver, context->user_space, address);
	enum cpu_mode mode = MODE_USER;

	if (!hit->map) {
		hit = resolver_find(resolver, context->kernel_space, address);
		mode = hit->map ? MODE_KERNEL : MODE_HYPERVISOR;
	}
	return (struct branch_end){ { hit->object, address - hit->bias }, mode };
}

struct history_entry {
	struct branch branch;
	bool after_loop; /* it took the place of a repeat */
	u32 loop_cycles; /* of that repeat */
};

/* Gives how many entries remain. */
size_t branches_remove_loops(struct history_entry *entries, size_t count);
