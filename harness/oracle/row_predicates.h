/* Which rows of a table a rule of divergences.c concerns. */
#pragma once

#include "oracle/conditions.h"
#include "oracle/parsed.h"

/* A row, as a divergence sees it. */
struct differing_row {
	const struct conditions *conditions;
	const struct parsed_report *report;
	const struct parsed_row *row;
};

bool row_symbol_clashes(const struct differing_row *subject);
bool row_source_clashes(const struct differing_row *subject);
bool row_target_clashes(const struct differing_row *subject);
bool row_in_jit_code(const struct differing_row *subject);
bool row_names_anonymous_code(const struct differing_row *subject);
bool row_maps_anonymous_code(const struct differing_row *subject);
bool row_in_module(const struct differing_row *subject);
bool row_past_kallsyms(const struct differing_row *subject);
bool row_in_user_code(const struct differing_row *subject);
bool row_is_bare_address(const struct differing_row *subject);
bool row_is_repeated_address(const struct differing_row *subject);
bool row_is_repeated_stray(const struct differing_row *subject);
bool row_of_later_event(const struct differing_row *subject);
bool row_in_user_line(const struct differing_row *subject);
bool row_has_symbol_size(const struct differing_row *subject);
bool row_has_code_address(const struct differing_row *subject);
bool row_goes_on_after_long_cell(const struct differing_row *subject);
bool row_is_only_a_caller(const struct differing_row *subject);
bool row_is_first_frame(const struct differing_row *subject);
bool row_has_no_symbol_key(const struct differing_row *subject);
bool row_in_named_graph(const struct differing_row *subject);
bool row_has_branch_flag(const struct differing_row *subject);
bool row_may_be_plt(const struct differing_row *subject);
bool row_of_lost_samples(const struct differing_row *subject);
bool row_counts_event_types(const struct differing_row *subject);
bool row_of_collisions(const struct differing_row *subject);
bool row_waits_backward(const struct differing_row *subject);
bool row_all_stores_have_levels(const struct differing_row *subject);
bool row_from_chains(const struct differing_row *subject);
bool row_is_not_own(const struct differing_row *subject);
bool row_of_several_lines(const struct differing_row *subject);
bool row_has_no_iterations(const struct differing_row *subject);
bool row_has_instruction_address(const struct differing_row *subject);
bool row_of_line_zero(const struct differing_row *subject);
bool row_from_memory_on(const struct differing_row *subject);
bool row_from_branch_on(const struct differing_row *subject);
bool row_may_be_nested(const struct differing_row *subject);
bool row_is_nested_caller(const struct differing_row *subject);
bool row_may_be_outlying(const struct differing_row *subject);
bool row_has_long_mean(const struct differing_row *subject);
bool row_has_line(const struct differing_row *subject);
