#include "oracle/row_predicates.h"

#include "base/text.h"
#include "oracle/reword.h"

#define MEAN_DIGITS 7 /* as many as fit before the point */

static const char *value(const struct differing_row *subject, const char *name)
{
	return parsed_value(subject->report, subject->row, name);
}

static bool clashes(const struct differing_row *subject, const char *name)
{
	return interner_find_text(&subject->conditions->clashing, value(subject, name) ?: "");
}

bool row_symbol_clashes(const struct differing_row *subject)
{
	return clashes(subject, "sym");
}

bool row_source_clashes(const struct differing_row *subject)
{
	return clashes(subject, "symbol_from");
}

bool row_target_clashes(const struct differing_row *subject)
{
	return clashes(subject, "symbol_to");
}

bool row_in_jit_code(const struct differing_row *subject)
{
	return text_starts_with(value(subject, "dso") ?: "", "[JIT]");
}

/* By the last part of its path. */
static bool is_anonymous(const char *name)
{
	static const char *const starts[] = { "anon", "[heap]", "[stack", "SYSV", "zero" };

	for (size_t i = 0; i < ARRAY_SIZE(starts); i++)
		if (text_starts_with(name, starts[i]))
			return true;
	return false;
}

bool row_names_anonymous_code(const struct differing_row *subject)
{
	return row_in_jit_code(subject) || is_anonymous(value(subject, "dso") ?: "");
}

bool row_maps_anonymous_code(const struct differing_row *subject)
{
	const char *path = value(subject, "path") ?: "";

	return text_starts_with(path, "/tmp/perf-") || is_anonymous(text_base_name(path));
}

bool row_in_module(const struct differing_row *subject)
{
	const char *dso = value(subject, "dso");

	return dso ? *dso == '[' && !text_starts_with(dso, "[kernel.") &&
			       strcmp(dso, "[unknown]") != 0 && !row_in_jit_code(subject)
		   : !strcmp(value(subject, "sym_mode") ?: "", "k");
}

bool row_past_kallsyms(const struct differing_row *subject)
{
	const char *dso = value(subject, "dso") ?: "";

	return (text_starts_with(dso, "[kernel.") || !strcmp(dso, "[unknown]")) &&
	       text_starts_with(value(subject, "sym") ?: "0xffff", "0xffff");
}

bool row_in_user_code(const struct differing_row *subject)
{
	return !strcmp(value(subject, "sym_mode") ?: ".", ".");
}

bool row_is_bare_address(const struct differing_row *subject)
{
	return text_starts_with(value(subject, "sym") ?: "", "0") && !value(subject, "dso");
}

bool row_is_repeated_address(const struct differing_row *subject)
{
	return row_is_bare_address(subject) &&
	       interner_find_text(&subject->conditions->repeated, value(subject, "sym"));
}

bool row_is_repeated_stray(const struct differing_row *subject)
{
	return !strcmp(value(subject, "dso") ?: "", "[unknown]") &&
	       interner_find_text(&subject->conditions->repeated, value(subject, "sym") ?: "");
}

bool row_of_later_event(const struct differing_row *subject)
{
	return strcmp(value(subject, "event"), "1") != 0;
}

bool row_in_user_line(const struct differing_row *subject)
{
	return strcmp(value(subject, "dcacheline_mode") ?: "k", "k") != 0;
}

bool row_has_symbol_size(const struct differing_row *subject)
{
	return value(subject, "symbol_size");
}

bool row_has_code_address(const struct differing_row *subject)
{
	return value(subject, "addr") || value(subject, "symoff");
}

bool row_goes_on_after_long_cell(const struct differing_row *subject)
{
	const struct parsed_row *row = subject->row;
	const struct parsed_field *last =
		&subject->report->fields.items[row->first + row->count - 1];

	const char *offset = value(subject, "symoff") ?: "";

	/* An address that fits its column starts with a zero. */
	if (text_starts_with(offset, "0x") && offset[strlen("0x")] != '0' &&
	    strcmp(last->name, "symoff") != 0)
		return true;
	return strlen(value(subject, "transaction") ?: "") >= TRANSACTION_WIDTH &&
	       strcmp(last->name, "transaction") != 0;
}

bool row_is_only_a_caller(const struct differing_row *subject)
{
	return !strcmp(value(subject, "samples") ?: "", "0");
}

bool row_has_no_symbol_key(const struct differing_row *subject)
{
	return !value(subject, "sym");
}

/* perf gives it a share unless it has all of its row's Children. */
bool row_is_first_frame(const struct differing_row *subject)
{
	return !parsed_caller(subject->report, subject->row);
}

bool row_in_named_graph(const struct differing_row *subject)
{
	return wordmap_get(&subject->conditions->named_graphs,
			   parsed_frame_owner(subject->report, subject->row)->printed_keys);
}

bool row_has_branch_flag(const struct differing_row *subject)
{
	return value(subject, "mispredict") || value(subject, "in_tx") || value(subject, "abort");
}

/* The object is asked first, as perf's letter for a caller may be wrong. */
bool row_may_be_plt(const struct differing_row *subject)
{
	const char *sym = value(subject, "sym") ?: "", *dso = value(subject, "dso");

	return (dso ? *dso != '[' : row_in_user_code(subject)) &&
	       (!strcmp(sym, ".plt") || text_starts_with(sym, "0x"));
}

bool row_of_lost_samples(const struct differing_row *subject)
{
	const char *what = value(subject, "warning") ?: value(subject, "type");

	return text_starts_with(what, "LOST_SAMPLES") || text_starts_with(what, "lost s");
}

bool row_counts_event_types(const struct differing_row *subject)
{
	const char *type = value(subject, "type");

	return !strcmp(type, "TOTAL") || !strcmp(type, "EVENT_TYPE");
}

bool row_of_collisions(const struct differing_row *subject)
{
	return !strcmp(value(subject, "warning"), "colliding AUX");
}

bool row_waits_backward(const struct differing_row *subject)
{
	return interner_find_text(&subject->conditions->backward, value(subject, "tid"));
}

bool row_all_stores_have_levels(const struct differing_row *subject)
{
	return !strtod(value(subject, "n_a") ?: value(subject, "store_no_available_memory_level") ?: "0", NULL);
}

bool row_from_chains(const struct differing_row *subject)
{
	return subject->row->part == PART_FRAME || value(subject, "children");
}

/* A frame, or a row that no sample is in. */
bool row_is_not_own(const struct differing_row *subject)
{
	return !strcmp(value(subject, "samples") ?: "0", "0") &&
	       !strcmp(value(subject, "samples#2") ?: "0", "0");
}

bool row_of_several_lines(const struct differing_row *subject)
{
	return row_from_chains(subject) &&
	       interner_find_text(&subject->conditions->scattered, value(subject, "sym") ?: "");
}

bool row_has_no_iterations(const struct differing_row *subject)
{
	return !strstr(value(subject, "annotation") ?: "", "iter:");
}

/* Whether the row is of a table whose event is one of these, each with a blank on both sides. */
static bool in_table(const struct differing_row *subject, const char *events)
{
	const struct parsed_row *row = subject->row;

	while (row->parent)
		row = &subject->report->rows.items[row->parent - 1];

	AUTO_FREE char *name =
		memory_format(" %s ", parsed_value(subject->report, row, "name") ?: "");

	return row->part == PART_HEADING && strstr(events, name);
}

bool row_has_instruction_address(const struct differing_row *subject)
{
	return (value(subject, "symbol_daddr") || value(subject, "dso_daddr")) &&
	       in_table(subject, " instructions ");
}

bool row_of_line_zero(const struct differing_row *subject)
{
	return !strcmp(value(subject, "address") ?: "", "0x0");
}

/* Tables are told apart by their place, so `instructions` moves if `memory` comes or goes. */
bool row_from_memory_on(const struct differing_row *subject)
{
	return in_table(subject, " memory instructions ");
}

bool row_from_branch_on(const struct differing_row *subject)
{
	return in_table(subject, " branch branch-miss remote-access memory instructions ");
}

/* Whether the row's own place is one of the symbols, or has none. */
static bool is_among_or_bare(const struct differing_row *subject, const struct interner *symbols)
{
	const char *place =
		value(subject, "sym") ?: value(subject, "symoff") ?: value(subject, "srcline");

	return place && (*place == '0' || text_ends_with(place, "]") ||
			 conditions_cell_names(place, symbols));
}

bool row_may_be_nested(const struct differing_row *subject)
{
	/* A `symoff` may have been cut within the name. */
	return value(subject, "symoff") || is_among_or_bare(subject, &subject->conditions->nested);
}

bool row_is_nested_caller(const struct differing_row *subject)
{
	return row_is_only_a_caller(subject) && row_may_be_nested(subject);
}

bool row_may_be_outlying(const struct differing_row *subject)
{
	const char *mode = value(subject, "sym_mode") ?: value(subject, "symoff_mode") ?: "k";

	return *mode == 'k' && is_among_or_bare(subject, &subject->conditions->outlying);
}

bool row_has_long_mean(const struct differing_row *subject)
{
	const struct parsed_row *row = subject->row->part == PART_FRAME
					       ? parsed_frame_owner(subject->report, subject->row)
					       : subject->row;

	parsed_each_field(field, subject->report, row)
		if (text_starts_with(field->name, "weight1") &&
		    strcspn(field->value ?: "", ".") > MEAN_DIGITS)
			return true;
	return false;
}

bool row_has_line(const struct differing_row *subject)
{
	return value(subject, "srcline");
}
