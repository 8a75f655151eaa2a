/* Finds the names that some perf merges or cuts where perfreplay does not. */
#include "base/text.h"
#include "oracle/conditions.h"
#include "symbols/load.h"

#define LONGEST_COMMAND 256

struct extent {
	u64 start, end, base_name;
};

struct finder {
	struct interner base_names, extents, names;
	struct words first_names; /* by extent */
};

static void add_symbols(struct finder *finder, struct symtab *symtab, u64 base_name,
			struct interner *clashing)
{
	for (u32 number = 1; number <= symtab_count(symtab); number++) {
		struct symbol symbol = symtab_symbol(symtab, number);
		struct extent extent = { symbol.start, symbol.end, base_name };
		u32 id = interner_add(&finder->extents, &extent, sizeof(extent));
		const char *name = symtab_name(symtab, number);

		if (id > finder->first_names.count) {
			vector_push(&finder->first_names, interner_add_text(&finder->names, name));
			continue;
		}
		interner_add_text(clashing, name);
		interner_add_text(clashing,
				  interner_text(&finder->names, finder->first_names.items[id - 1]));
	}
}

void conditions_from_symbols(struct conditions *conditions, const char *symfs)
{
	const struct symbol_sources sources = { symfs, .sealed = true };
	bool any_files = conditions_hold(conditions, ASKS_BRANCH_MODE);
	struct finder finder = { 0 };

	for (u32 id = 1; symfs && id <= conditions->paths.entries.count; id++) {
		const char *path = interner_text(&conditions->paths, id),
			   *name = text_base_name(path);

		if (*path != '/' || !(any_files || interner_find_text(&conditions->twins, name)))
			continue;
		CLEANUP(symtab_cleanup)
		struct symtab *symtab = symbols_load_file(&sources, path, &(struct build_id){ 0 });
		add_symbols(&finder, symtab,
			    any_files ? 0 : interner_add_text(&finder.base_names, name),
			    &conditions->clashing);
	}
	interner_destroy(&finder.base_names);
	interner_destroy(&finder.extents);
	interner_destroy(&finder.names);
	vector_destroy(&finder.first_names);
}

static bool cuts_command(const struct parsed_report *ours, const struct parsed_report *perfs)
{
	CLEANUP(interner_destroy) struct interner starts = { 0 };

	vector_each(row, &ours->rows) {
		const char *comm = row->matched ? "" : parsed_value(ours, row, "comm") ?: "";

		for (size_t length = 1; length < strnlen(comm, LONGEST_COMMAND); length++)
			interner_add(&starts, comm, length);
	}
	vector_each(row, &perfs->rows)
		if (!row->matched &&
		    interner_find_text(&starts, parsed_value(perfs, row, "comm") ?: ""))
			return true;
	return false;
}

static void scan_perfs_rows(struct conditions *conditions, const struct parsed_report *perfs)
{
	CLEANUP(wordmap_destroy) struct wordmap seen = { 0 };

	vector_each(row, &perfs->rows) {
		if (row->part == PART_LOCK && *parsed_value(perfs, row, "min") == '-')
			interner_add_text(&conditions->backward, parsed_value(perfs, row, "tid"));
		if (row->part != PART_ROW)
			continue;
		if (wordmap_get(&seen, row->printed_keys))
			interner_add_text(&conditions->repeated,
					  parsed_value(perfs, row, "sym") ?: "");
		wordmap_set(&seen, row->printed_keys, true);
	}
}

static size_t count_members(const struct parsed_report *report)
{
	size_t count = 0;

	vector_each(row, &report->rows)
		for (const char *name =
			     row->part == PART_HEADING ? parsed_value(report, row, "name") : NULL;
		     name && (name = strstr(name, ", ")); name++)
			count++;
	return count;
}

static void list_scattered(struct conditions *conditions, const struct parsed_report *report)
{
	CLEANUP(interner_destroy) struct interner symbols = { 0 };

	vector_each(row, &report->rows) {
		const char *sym = parsed_value(report, row, "sym") ?: "";

		if (row->part != PART_ROW || !parsed_value(report, row, "srcline"))
			continue;
		if (interner_find_text(&symbols, sym))
			interner_add_text(&conditions->scattered, sym);
		interner_add_text(&symbols, sym);
	}
}

void conditions_from_answers(struct conditions *conditions, const struct parsed_report *ours,
			     const struct parsed_report *perfs)
{
	scan_perfs_rows(conditions, perfs);
	conditions_from_views(conditions, ours, perfs);
	list_scattered(conditions, ours);
	list_scattered(conditions, perfs);
	conditions->has[SHOWS_EMPTY_EVENT] =
		perfs->lists_empty_events || count_members(perfs) > count_members(ours);
	conditions->has[SHOWS_CUT_COMMAND] = cuts_command(ours, perfs);
	vector_each(field, &perfs->fields)
		conditions->has[SHOWS_OWNERLESS_JIT] |=
			field->value && !strcmp(field->value, "[JIT] tid -1");
	vector_each(field, &ours->fields) {
		conditions->has[SHOWS_ESCAPED_NAME] |= field->value && strstr(field->value, "\\x");
		conditions->has[SHOWS_PLT_HEADER] |= field->value && !strcmp(field->value, ".plt");
	}
}
