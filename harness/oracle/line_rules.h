/*
 * The symptoms of perf's defects in a text. Each function gets two lines that stand in the same
 * place and differ. If it finds its symptom it takes that out, so the rest is still compared.
 */
#pragma once

#include "oracle/conditions.h"

struct line_pair {
	const struct conditions *conditions;
	struct buffer ours, perfs;
};

bool line_align_protection(struct line_pair *pair);
bool line_align_anonymous_code(struct line_pair *pair);
bool line_align_absent_cpu(struct line_pair *pair);
bool line_align_raw_type(struct line_pair *pair);
bool line_align_modifiers(struct line_pair *pair);
bool line_align_event_name(struct line_pair *pair);
bool line_align_unknown_tracepoint(struct line_pair *pair);
bool line_align_group(struct line_pair *pair);
bool line_align_nested_symbol(struct line_pair *pair);
bool line_align_outlying_symbol(struct line_pair *pair);
bool line_align_section(struct line_pair *pair);
bool line_align_segment(struct line_pair *pair);
bool line_align_user_leaf(struct line_pair *pair);
bool line_align_config(struct line_pair *pair);
bool line_align_transaction(struct line_pair *pair);

/* For a line that only one reader has. */
bool line_is_group_tip(const char *line);
bool line_lists_anonymous_code(const char *line);
