#include "symbols/elf_file.h"

#include "base/cursor.h"
#include "base/file.h"
#include "symbols/decompress.h"

/* Bounds the search for each symbol's segment. Real files have a handful. */
#define MOST_SEGMENTS 256

struct build_id elf_notes_build_id(struct span notes, bool swapped)
{
	struct cursor cursor = cursor_over(notes, swapped);
	struct build_id id = { 0 };

	while (cursor_left(&cursor) && !id.size) {
		u64 owner_size = cursor_u32(&cursor), size = cursor_u32(&cursor);
		u32 type = cursor_u32(&cursor);
		const u8 *owner = cursor_take(&cursor, roundup(owner_size, sizeof(u32)), 1);
		const u8 *bytes = cursor_take(&cursor, roundup(size, sizeof(u32)), 1);

		if (bytes && type == NT_GNU_BUILD_ID && owner_size == sizeof(ELF_NOTE_GNU) &&
		    !memcmp(owner, ELF_NOTE_GNU, owner_size)) {
			id.size = MIN(size, sizeof(id.bytes));
			memcpy(id.bytes, bytes, id.size);
		}
	}
	return id;
}

static void list_sections(struct elf_file *file)
{
	bool swapped = elf_file_is_big_endian(file) != HOST_BIG_ENDIAN;
	size_t names = 0;

	elf_getshdrstrndx(file->elf, &names);
	vector_push(&file->sections, (struct elf_section){ .name = "" });
	for (Elf_Scn *handle = NULL; (handle = elf_nextscn(file->elf, handle));) {
		struct elf_section section = { .handle = handle };

		gelf_getshdr(handle, &section.header);
		section.name = elf_strptr(file->elf, names, section.header.sh_name) ?: "";
		vector_push(&file->sections, section);
	}
	vector_each(section, &file->sections) {
		u32 type = section->header.sh_type;

		if (type == SHT_SYMTAB)
			file->symtab = section;
		else if (type == SHT_DYNSYM)
			file->dynsym = section;
		else if (type == SHT_NOTE && !file->build_id.size)
			file->build_id = elf_notes_build_id(elf_section_bytes(section), swapped);
	}
}

static void list_segments(struct elf_file *file)
{
	GElf_Phdr segment;

	for (int i = 0; i < MOST_SEGMENTS && gelf_getphdr(file->elf, i, &segment); i++)
		if (segment.p_type == PT_LOAD)
			vector_push(&file->segments, segment);
}

/* Takes ownership of `elf` and `image`, even on failure. */
static struct elf_file *adopt(Elf *elf, struct buffer image)
{
	CLEANUP(elf_file_cleanup) struct elf_file *file = memory_allocate(1, sizeof(*file));

	file->elf = elf;
	file->image = image;
	if (!gelf_getehdr(elf, &file->header))
		return NULL;
	list_sections(file);
	list_segments(file);
	return TAKE(file);
}

struct elf_file *elf_file_from_image(struct span image)
{
	struct buffer copy = { 0 };

	if (image.size >= SELFMAG && !memcmp(image.bytes, ELFMAG, SELFMAG))
		buffer_append(&copy, image.bytes, image.size);
	else if (!decompress(image, &copy))
		buffer_destroy(&copy);
	elf_version(EV_CURRENT);
	return adopt(elf_memory((char *)copy.items, copy.count), copy);
}

/* Takes ownership of `compressed`. */
static struct elf_file *unpack(Elf *compressed)
{
	struct span bytes = { 0 };

	bytes.bytes = (const u8 *)elf_rawfile(compressed, &bytes.size);
	struct elf_file *file = elf_file_from_image(bytes);
	elf_end(compressed);
	return file;
}

struct elf_file *elf_file_open(const char *path)
{
	CLEANUP(file_close) int descriptor = -1;
	CLEANUP(error_cleanup) struct error *error = file_open_regular(path, &descriptor);

	if (error)
		return NULL;
	elf_version(EV_CURRENT);
	Elf *elf = elf_begin(descriptor, ELF_C_READ_MMAP, NULL);

	/* A capture may map more files than a process can hold open. */
	elf_cntl(elf, ELF_C_FDREAD);
	struct elf_file *file =
		elf_kind(elf) == ELF_K_ELF ? adopt(elf, (struct buffer){ 0 }) : unpack(elf);

	if (file)
		file->path = memory_copy_text(path);
	return file;
}

void elf_file_destroy(struct elf_file *file)
{
	if (!file)
		return;
	elf_end(file->elf);
	free(file->path);
	buffer_destroy(&file->image);
	vector_destroy(&file->sections);
	vector_destroy(&file->segments);
	free(file);
}

const struct elf_section *elf_file_section(const struct elf_file *file, const char *name)
{
	vector_each(section, &file->sections)
		if (!strcmp(section->name, name))
			return section;
	return NULL;
}

const struct elf_section *elf_file_section_at(const struct elf_file *file, size_t number)
{
	return number && number < file->sections.count ? &file->sections.items[number] : NULL;
}

Elf_Data *elf_section_data(const struct elf_section *section)
{
	Elf_Data *data = section ? elf_getdata(section->handle, NULL) : NULL;

	return data && data->d_buf ? data : NULL;
}

struct span elf_section_bytes(const struct elf_section *section)
{
	Elf_Data *data = section ? elf_rawdata(section->handle, NULL) : NULL;

	return data && data->d_buf ? (struct span){ data->d_buf, data->d_size }
				   : (struct span){ 0 };
}

bool elf_file_offset(const struct elf_file *file, u64 *address)
{
	vector_each(segment, &file->segments) {
		if (*address - segment->p_vaddr < MAX(segment->p_memsz, segment->p_filesz)) {
			*address += segment->p_offset - segment->p_vaddr;
			return true;
		}
	}
	return false;
}

bool elf_file_code_address(const struct elf_file *file, u64 *offset)
{
	vector_each(segment, &file->segments) {
		if (segment->p_flags & PF_X && *offset - segment->p_offset < segment->p_memsz) {
			*offset += segment->p_vaddr - segment->p_offset;
			return true;
		}
	}
	return false;
}

u64 elf_file_read_word(const struct elf_file *file, u64 address)
{
	struct span image = { 0 };

	image.bytes = (const u8 *)elf_rawfile(file->elf, &image.size);
	if (!elf_file_offset(file, &address))
		return 0;
	struct cursor cursor = cursor_over(image, elf_file_is_big_endian(file) != HOST_BIG_ENDIAN);

	cursor_take(&cursor, address, 1);
	return cursor_number(&cursor, gelf_fsize(file->elf, ELF_T_ADDR, 1, EV_CURRENT));
}

struct elf_symbols elf_symbols_open(const struct elf_file *file, const struct elf_section *table)
{
	struct elf_symbols symbols = { .data = elf_section_data(table) };

	if (!symbols.data || symbols.data->d_type != ELF_T_SYM)
		return symbols;
	symbols.count = symbols.data->d_size / gelf_fsize(file->elf, ELF_T_SYM, 1, EV_CURRENT);
	symbols.count = MIN(symbols.count, INT_MAX);
	symbols.strings = elf_section_bytes(elf_file_section_at(file, table->header.sh_link));
	while (symbols.strings.size && symbols.strings.bytes[symbols.strings.size - 1])
		symbols.strings.size--;
	return symbols;
}

const char *elf_symbols_get(const struct elf_symbols *symbols, size_t index, GElf_Sym *symbol)
{
	if (index >= symbols->count || !gelf_getsym(symbols->data, index, symbol) ||
	    !symbol->st_name || symbol->st_name >= symbols->strings.size)
		return NULL;
	return (const char *)symbols->strings.bytes + symbol->st_name;
}
