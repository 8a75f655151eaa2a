#include "hunt/files.h"

#include "base/file.h"
#include "base/text.h"
#include "corpus/case.h"
#include "hunt/debug_lines.h"
#include "hunt/elf_image.h"

#define DESCRIPTION "files.yaml"

/* Offsets in every ELF file. */
#define PLT_START 0x1000
#define TEXT_START 0x1100
#define TEXT_END 0x2000
#define FRAMES_START 0x2400
#define FRAME_INDEX_START 0x2600
#define GOT_START 0x2800
#define SECTION_SIZE 0x400
#define BSS_PADDING 0x18

#define PLT_ENTRY_SIZE 16
#define X86_NOP 0x90

/* The sections that symbols lie in, by their numbers. */
enum {
	IN_TEXT = 1,
	IN_CONSTANTS,
	IN_HOT_TEXT,
	IN_DATA
};

struct symbols VECTOR(struct sample_symbol);

struct builder {
	const struct outline *file;
	struct elf_sample image;
	struct VECTOR(struct sample_section) sections;
	struct symbols symtab, dynsym;
	struct debug_sections debug;
	struct arena arena;
};

static void builder_destroy(struct builder *builder)
{
	vector_destroy(&builder->sections);
	vector_destroy(&builder->symtab);
	vector_destroy(&builder->dynsym);
	debug_sections_destroy(&builder->debug);
	arena_destroy(&builder->arena);
}

static const char *text_of(const struct outline *map, const char *key)
{
	const struct outline *value = outline_get(map, key);

	return value && value->text ? value->text : "";
}

static u64 number_of(const struct outline *map, const char *key)
{
	u64 number;

	return text_to_u64(text_of(map, key), &number) ? number : 0;
}

/* The place of a key's value among names that end with NULL; else `unset`. */
static u8 choice_of(const struct outline *map, const char *key, const char *const *names, u8 unset)
{
	for (u8 i = 0; names[i]; i++)
		if (!strcmp(names[i], text_of(map, key)))
			return i;
	return unset;
}

static u16 section_at(u64 offset)
{
	if (offset < ELF_SAMPLE_SECOND)
		return offset < TEXT_END ? IN_TEXT : IN_CONSTANTS;
	return offset < ELF_SAMPLE_SECOND + SECTION_SIZE ? IN_HOT_TEXT : IN_DATA;
}

static void add_symbols(const struct outline *list, struct symbols *symbols)
{
	static const char *const types[] = { "label", "object", "function", "ifunc", NULL };
	static const char *const bindings[] = { "local", "global", "weak", NULL };
	static const u8 type_codes[] = { STT_NOTYPE, STT_OBJECT, STT_FUNC, STT_GNU_IFUNC };

	outline_each(item, list)
		vector_push(symbols,
			    { text_of(item, "name"), number_of(item, "at"), number_of(item, "size"),
			      type_codes[choice_of(item, "type", types, STT_FUNC)],
			      choice_of(item, "binding", bindings, STB_GLOBAL),
			      section_at(number_of(item, "at")) });
}

static void append_hex(struct buffer *out, const char *hex)
{
	for (; hex[0] && hex[1]; hex += 2)
		buffer_repeat(out, strtoul((char[]){ hex[0], hex[1], 0 }, NULL, 16), 1);
}

static void add_contents(struct builder *builder)
{
	const u64 code = SHF_ALLOC | SHF_EXECINSTR;
	CLEANUP(buffer_destroy) struct buffer bytes = { 0 };

	outline_each(instruction, outline_get(builder->file, "code"))
		append_hex(&bytes, instruction->text);
	buffer_repeat(&bytes, X86_NOP, TEXT_END - TEXT_START);

	const u8 *text = arena_copy(&builder->arena, bytes.items, bytes.count);

	vector_push(&builder->sections,
		    { ".text", SHT_PROGBITS, code, TEXT_START, TEXT_END - TEXT_START, 0, text });
	vector_push(&builder->sections,
		    { ".rodata", SHT_PROGBITS, SHF_ALLOC, TEXT_END, SECTION_SIZE });
	vector_push(&builder->sections, { ".text.hot", SHT_PROGBITS, code, ELF_SAMPLE_SECOND,
					  SECTION_SIZE - BSS_PADDING });
	vector_push(&builder->sections,
		    { ".bss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE, ELF_SAMPLE_SECOND + SECTION_SIZE,
		      SECTION_SIZE, .padding = BSS_PADDING });
}

/* Each entry starts with a jump through its slot, from which a reader can tell its symbol. */
static void add_plt(struct builder *builder, const struct outline *imports)
{
	GElf_Rela *relocations = arena_allocate(&builder->arena, imports->count, sizeof(GElf_Rela));
	u8 *plt = arena_allocate(&builder->arena, imports->count + 1, PLT_ENTRY_SIZE);
	size_t count = 0;

	outline_each(name, imports) {
		u64 entry = (count + 1) * PLT_ENTRY_SIZE, slot = GOT_START + count * sizeof(u64);
		u16 distance = slot - (PLT_START + entry + 6);

		memcpy(plt + entry, (u8[]){ 0xff, 0x25, distance & 0xff, distance >> 8 }, 4);
		vector_push(&builder->dynsym, { name->text, 0, 0, STT_FUNC, STB_GLOBAL });
		relocations[count++] =
			(GElf_Rela){ elf_image_address(&builder->image, slot),
				     GELF_R_INFO(builder->dynsym.count, R_X86_64_JUMP_SLOT) };
	}
	vector_push(&builder->sections,
		    { ".plt", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, PLT_START,
		      (count + 1) * PLT_ENTRY_SIZE, PLT_ENTRY_SIZE, plt });
	vector_push(&builder->sections,
		    { ".rela.plt", SHT_RELA, .size = count,
		      .entry_size = builder->image.narrow ? sizeof(Elf32_Rela) : sizeof(Elf64_Rela),
		      .bytes = relocations });
}

static void add_bytes(struct builder *builder, const char *name, struct span bytes)
{
	vector_push(&builder->sections,
		    { name, SHT_PROGBITS, .size = bytes.size, .bytes = bytes.bytes });
}

static void read_places(const struct builder *builder, const char *key,
			struct source_places *places)
{
	outline_each(item, outline_get(builder->file, key))
		vector_push(places, { elf_image_address(&builder->image, number_of(item, "at")),
				      number_of(item, "line"), number_of(item, "file") ?: 1,
				      number_of(item, "size"), text_of(item, "name") });
}

static void add_debug_information(struct builder *builder)
{
	CLEANUP(vector_destroy) struct source_places lines = { 0 }, inlines = { 0 };

	read_places(builder, "lines", &lines);
	read_places(builder, "inlines", &inlines);
	if (!lines.count)
		return;
	debug_sections_fill(&builder->debug, elf_image_address(&builder->image, TEXT_START),
			    elf_image_address(&builder->image, TEXT_END), &lines, &inlines);
	add_bytes(builder, ".debug_abbrev", buffer_span(&builder->debug.abbreviations));
	add_bytes(builder, ".debug_info", buffer_span(&builder->debug.info));
	add_bytes(builder, ".debug_line", buffer_span(&builder->debug.lines));
}

static void add_hex(struct builder *builder, const char *name, u64 start, const char *hex)
{
	CLEANUP(buffer_destroy) struct buffer bytes = { 0 };

	append_hex(&bytes, hex);
	vector_push(&builder->sections, { name, SHT_PROGBITS, SHF_ALLOC, start, bytes.count, 0,
					  arena_copy(&builder->arena, bytes.items, bytes.count) });
}

/* Its checksum is left 0, which perf does not look at. */
static void add_debug_link(struct builder *builder, const char *name)
{
	size_t size = roundup(strlen(name) + 1, sizeof(u32)) + sizeof(u32);
	char *bytes = arena_allocate(&builder->arena, size, 1);

	memcpy(bytes, name, strlen(name) + 1);
	add_bytes(builder, ".gnu_debuglink", (struct span){ (u8 *)bytes, size });
}

static struct error *write_elf(const struct outline *file, const char *path)
{
	CLEANUP(builder_destroy)
	struct builder builder = { file,
				   { .type = outline_get(file, "pie") ? ET_DYN : ET_EXEC,
				     .narrow = outline_get(file, "narrow"),
				     .big_endian = outline_get(file, "big_endian"),
				     .unmoved = outline_get(file, "pie"),
				     .machine = number_of(file, "machine"),
				     .base = number_of(file, "base"),
				     .gap = number_of(file, "gap"),
				     .build_id = number_of(file, "build_id") } };

	add_contents(&builder);
	add_symbols(outline_get(file, "symtab"), &builder.symtab);
	add_symbols(outline_get(file, "dynsym"), &builder.dynsym);
	if (outline_get(file, "imports"))
		add_plt(&builder, outline_get(file, "imports"));
	add_debug_information(&builder);
	if (outline_get(file, "frames"))
		add_hex(&builder, ".eh_frame", FRAMES_START, text_of(file, "frames"));
	if (outline_get(file, "frame_index"))
		add_hex(&builder, ".eh_frame_hdr", FRAME_INDEX_START, text_of(file, "frame_index"));
	if (outline_get(file, "debug_link"))
		add_debug_link(&builder, text_of(file, "debug_link"));
	vector_push(&builder.sections, { 0 });
	vector_push(&builder.symtab, { 0 });
	vector_push(&builder.dynsym, { 0 });
	builder.image.sections = builder.sections.items;
	builder.image.symtab = builder.symtab.count > 1 ? builder.symtab.items : NULL;
	builder.image.dynsym = builder.dynsym.count > 1 ? builder.dynsym.items : NULL;
	return elf_image_write(path, &builder.image);
}

static struct error *write_text(const struct outline *lines, const char *path)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	outline_each(line, lines)
		buffer_format(&text, "%s\n", line->text);
	TRY(file_make_parents(path));
	return file_replace(path, text.items, text.count);
}

struct error *files_write(const struct outline *files, const char *folder)
{
	CLEANUP(buffer_destroy) struct buffer description = { 0 };
	AUTO_FREE char *described = memory_format("%s/" DESCRIPTION, folder);

	outline_each(file, files) {
		AUTO_FREE char *path =
			memory_format("%s/" CASE_SYMBOLS "/%s", folder, text_of(file, "path"));

		TRY(outline_get(file, "text") ? write_text(outline_get(file, "text"), path)
					      : write_elf(file, path));
	}
	if (files)
		outline_print(files->key, files, &description);
	return description.count ? file_replace(described, description.items, description.count)
				 : NULL;
}
