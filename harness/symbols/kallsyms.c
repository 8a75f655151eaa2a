#include "symbols/kallsyms.h"

#include "base/text.h"
#include "symbols/text_lines.h"

#define TYPICAL_LINE_BYTES 32
#define LOWER_CASE_BIT 0x20

/* Assemblers' labels, and the aliases through which a live patch refers to other code. */
static bool is_ignored(const char *name)
{
	return name[0] == '$' || text_starts_with(name, ".L") || text_starts_with(name, "L0") ||
	       text_starts_with(name, ".klp.sym.");
}

/* Cuts a module such as "\t[snd_hda]" off the name, and gives its number, or 0. */
static u32 take_module(struct kallsyms *kallsyms, char *name, char *end)
{
	char *module = end[-1] == ']' ? memrchr(name, '[', end - name) : NULL;
	char *name_end = module;

	while (module && name_end > name && (name_end[-1] == '\t' || name_end[-1] == ' '))
		name_end--;
	if (name_end == module)
		return 0;
	*name_end = 0;
	return interner_add(&kallsyms->modules, module, end - module);
}

static void parse(struct kallsyms *kallsyms, struct text_lines lines, const char *anchor,
		  struct symtab *all)
{
	vector_reserve(&all->entries, kallsyms->text.count / TYPICAL_LINE_BYTES);
	for (char *line, *end; (line = text_lines_next(&lines, &end));) {
		u64 address;
		char *letter = text_lines_hex(line, &address);

		if (!letter || !address || !letter[0] || (letter[1] != ' ' && letter[1] != '\t'))
			continue;
		char *name = text_lines_skip_blanks(letter + 1);
		int type = *letter | LOWER_CASE_BIT;
		bool data = type == 'd' || type == 'b';
		u32 module = take_module(kallsyms, name, end);

		if (anchor && !module && !strcmp(name, anchor)) {
			kallsyms->anchor_address = address;
			anchor = NULL;
		}
		if ((data || type == 't' || type == 'w') && !is_ignored(name))
			vector_push(&all->entries,
				    (struct symtab_entry){ address, address, name, .module = module,
							   .data = data });
	}
}

/* Moves each module's symbols to a table of its own. What is left of `all` is the kernel's. */
static void split(struct kallsyms *kallsyms, struct symtab *all)
{
	size_t kept = 0;

	vector_push(&kallsyms->tables, all);
	for (size_t i = 0; i < kallsyms->modules.entries.count; i++)
		vector_push(&kallsyms->tables, symtab_create(false));
	vector_each(entry, &all->entries) {
		if (entry->module)
			vector_push(&kallsyms->tables.items[entry->module]->entries, *entry);
		else
			all->entries.items[kept++] = *entry;
	}
	all->entries.count = kept;
	vector_each(table, &kallsyms->tables)
		*table = symtab_finish(*table);
}

struct error *kallsyms_read(struct kallsyms *kallsyms, const char *path, const char *anchor)
{
	struct text_lines lines;

	TRY(text_lines_read(path, &kallsyms->text, &lines));
	struct symtab *all = symtab_create(false);
	parse(kallsyms, lines, anchor, all);
	symtab_fixup(all);
	split(kallsyms, all);
	return NULL;
}

struct symtab *kallsyms_table(const struct kallsyms *kallsyms, const char *module)
{
	u32 number = module ? interner_find_text(&kallsyms->modules, module) : 0;

	if (!kallsyms->tables.count || (module && !number))
		return NULL;
	return kallsyms->tables.items[number];
}

void kallsyms_destroy(struct kallsyms *kallsyms)
{
	vector_each(table, &kallsyms->tables)
		symtab_destroy(*table);
	vector_destroy(&kallsyms->tables);
	interner_destroy(&kallsyms->modules);
	buffer_destroy(&kallsyms->text);
	*kallsyms = (struct kallsyms){ 0 };
}
