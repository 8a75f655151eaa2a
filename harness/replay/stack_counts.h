/* How the unwinding of a capture's stacks ended. */
#pragma once

#include "format/capture.h"

enum stack_end {
	STACK_WHOLE,
	STACK_COPY_ENDED,
	STACK_TOO_DEEP,
	STACK_NO_BINARY,
	STACK_NO_TABLE,
	STACK_DAMAGED,
	STACK_OTHER_ABI,
	STACK_END_COUNT,
};

struct stack_counts {
	u64 ends[STACK_END_COUNT];
	u64 refused; /* of an architecture that is not supported */
};

void stack_counts_add(struct stack_counts *sum, const struct stack_counts *more);
u64 stack_counts_total(const struct stack_counts *counts);

/* As a typed summary calls the count. All names begin alike. */
#define STACK_END_PREFIX "stacks_"
const char *stack_end_name(enum stack_end end);

/* Notes how many stacks ended early, and why. Fails if any were refused. */
struct error *stack_counts_report(const struct stack_counts *counts, const struct capture *capture);
