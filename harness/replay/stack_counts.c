#include "replay/stack_counts.h"

static const struct {
	const char *name, *reason;
} ends[STACK_END_COUNT] = {
	[STACK_WHOLE] = { STACK_END_PREFIX "whole" },
	[STACK_COPY_ENDED] = { STACK_END_PREFIX "copy_ended",
			       "at the end of their copy (record more with --call-graph "
			       "dwarf,SIZE)" },
	[STACK_TOO_DEEP] = { STACK_END_PREFIX "too_deep", "at --max-stack" },
	[STACK_NO_BINARY] = { STACK_END_PREFIX "no_binary", "in a binary that is missing" },
	[STACK_NO_TABLE] = { STACK_END_PREFIX "no_table",
			     "in code without tables or frame pointers" },
	[STACK_DAMAGED] = { STACK_END_PREFIX "damaged", "where the tables do not fit the stack" },
	[STACK_OTHER_ABI] = { STACK_END_PREFIX "other_abi",
			      "in a process whose ABI is not supported" },
};

void stack_counts_add(struct stack_counts *sum, const struct stack_counts *more)
{
	for (size_t end = 0; end < STACK_END_COUNT; end++)
		sum->ends[end] += more->ends[end];
	sum->refused += more->refused;
}

u64 stack_counts_total(const struct stack_counts *counts)
{
	u64 total = 0;

	for (size_t end = 0; end < STACK_END_COUNT; end++)
		total += counts->ends[end];
	return total;
}

const char *stack_end_name(enum stack_end end)
{
	return ends[end].name;
}

struct error *stack_counts_report(const struct stack_counts *counts, const struct capture *capture)
{
	CLEANUP(buffer_destroy) struct buffer reasons = { 0 };
	u64 early = 0;

	if (counts->refused)
		return error_create(
			ERROR_USAGE,
			"%s: the stack dumps of %s cannot be unwound, only those of x86 "
			"and aarch64; leave the call graph out with --no-children -g none",
			capture->path, capture->arch ?: "an unnamed architecture");
	for (size_t end = STACK_WHOLE + 1; end < STACK_END_COUNT; end++) {
		if (counts->ends[end])
			buffer_format(&reasons, "%s%" PRIu64 " %s", early ? ", " : "",
				      counts->ends[end], ends[end].reason);
		early += counts->ends[end];
	}
	if (early)
		notes_add(capture->options.notes,
			  "%" PRIu64 " of %" PRIu64 " stacks ended early: %s", early,
			  stack_counts_total(counts), buffer_text(&reasons));
	return NULL;
}
