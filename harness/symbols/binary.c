#include "symbols/binary.h"

#include <pthread.h>

#include "base/text.h"
#include "symbols/cfi.h"
#include "symbols/debug_info.h"
#include "symbols/dwarf_file.h"
#include "symbols/host.h"
#include "symbols/module_dwarf.h"
#include "symbols/search.h"

struct binary {
	struct elf_file *layout; /* its segments turn addresses into link-time ones... */
	u64 shift;		 /* ...or, without one, this is subtracted */
	bool has_code, uses_host, demangles;

	/*
	 * libdw changes its tables as it reads them. This lock spins before it sleeps, as most
	 * look-ups are quicker than a wake-up.
	 */
	pthread_mutex_t info_lock;
	struct dwarf_file info_file;
	struct debug_info *info;

	pthread_mutex_t frame_lock; /* also over libelf's reading of `layout` */
	struct dwarf_file frame_file;
};

static bool holds_code(const struct elf_file *file)
{
	vector_each(section, &file->sections)
		if (section->header.sh_flags & SHF_EXECINSTR)
			return section->header.sh_type != SHT_NOBITS;
	return file->sections.count == 1; /* its section headers were stripped */
}

static void consider_debug_sections(struct binary *binary, const struct elf_file *file,
				    const struct symbol_sources *sources)
{
	if (file->image.count || file->header.e_type == ET_REL)
		return;
	if (!binary->info_file.path && dwarf_file_has_section(file, "info") &&
	    dwarf_file_find_shared(&binary->info_file, file, sources))
		binary->info_file.path = memory_copy_text(file->path);
	if (!binary->frame_file.path && dwarf_file_has_section(file, "frame"))
		binary->frame_file.path = memory_copy_text(file->path);
}

/* Takes over the file. A debug file's offsets are not the mapped ones, so it is the last resort. */
static void consider(struct binary *binary, struct elf_file *file,
		     const struct symbol_sources *sources)
{
	if (!file)
		return;
	consider_debug_sections(binary, file, sources);
	if (binary->layout && (binary->has_code || !holds_code(file))) {
		elf_file_destroy(file);
		return;
	}
	elf_file_destroy(binary->layout);
	binary->layout = file;
	binary->has_code = holds_code(file);
}

static struct binary *create(const struct symbol_sources *sources)
{
	struct binary *binary = memory_allocate(1, sizeof(*binary));

	*binary = (struct binary){ .uses_host = host_is_source(sources),
				   .demangles = !sources->keep_mangled,
				   .info_lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP,
				   .frame_lock = PTHREAD_MUTEX_INITIALIZER,
				   .frame_file.frames_only = true };
	return binary;
}

struct binary *binary_open(const struct symbol_sources *sources, const char *path,
			   const struct build_id *build_id)
{
	CLEANUP(search_destroy) struct search search = { sources, *build_id };
	CLEANUP(binary_cleanup) struct binary *binary = create(sources);

	consider(binary, search_open_mapped(&search, path), sources);
	search_add_last_resorts(&search, path);
	vector_each(place, &search.paths)
		if (!binary->has_code || !binary->info_file.path)
			consider(binary, search_open(&search, *place), sources);
	return binary->layout ? TAKE(binary) : NULL;
}

/* Takes over the file. */
static void consider_module(struct binary *binary, struct elf_file *file,
			    const struct symbol_sources *sources)
{
	if (file && file->header.e_type == ET_REL && dwarf_file_has_section(file, "info") &&
	    dwarf_file_find_shared(&binary->info_file, file, sources)) {
		binary->info_file.path = memory_copy_text(file->path);
		binary->info_file.module = module_dwarf_create(file);
	}
	elf_file_destroy(file);
}

struct binary *binary_open_module(const struct symbol_sources *sources, const char *path,
				  const struct build_id *build_id)
{
	CLEANUP(search_destroy) struct search search = { sources, *build_id };
	struct binary *binary = create(sources);

	binary->shift = -MODULE_DWARF_BASE;
	consider_module(binary, search_open_mapped(&search, path), sources);
	search_add_last_resorts(&search, path);
	vector_each(place, &search.paths)
		if (!binary->info_file.path)
			consider_module(binary, search_open(&search, *place), sources);
	return binary;
}

struct binary *binary_open_vmlinux(const struct symbol_sources *sources, const char *path,
				   u64 shift)
{
	CLEANUP(elf_file_cleanup) struct elf_file *file = elf_file_open(path);

	if (!file)
		return NULL;
	struct binary *binary = create(sources);
	binary->shift = shift;
	consider_debug_sections(binary, file, sources);
	return binary;
}

void binary_destroy(struct binary *binary)
{
	if (!binary)
		return;
	debug_info_destroy(binary->info);
	dwarf_file_destroy(&binary->info_file);
	dwarf_file_destroy(&binary->frame_file);
	elf_file_destroy(binary->layout);
	pthread_mutex_destroy(&binary->info_lock);
	pthread_mutex_destroy(&binary->frame_lock);
	free(binary);
}

static bool to_link_time(const struct binary *binary, u64 *address)
{
	*address -= binary->shift;
	return !binary->layout || elf_file_code_address(binary->layout, address);
}

u64 binary_link_address(const struct binary *binary, u64 address)
{
	if (binary && binary->layout)
		to_link_time(binary, &address);
	return address;
}

bool binary_has_debug_info(const struct binary *binary)
{
	return binary && binary->info_file.path;
}

/* If there is debug information, locks the binary and gives it. */
static struct debug_info *lock_info(struct binary *binary)
{
	if (!binary_has_debug_info(binary))
		return NULL;
	pthread_mutex_lock(&binary->info_lock);
	if (!binary->info && dwarf_file_get(&binary->info_file))
		binary->info = debug_info_create(
			binary->info_file.dwarf,
			(struct debug_info_options){ binary->info_file.path, binary->uses_host,
						     binary->demangles });
	struct debug_info *info = binary->info;
	if (!info)
		pthread_mutex_unlock(&binary->info_lock);
	return info;
}

struct source_line binary_line(struct binary *binary, u64 address)
{
	if (!binary || !to_link_time(binary, &address) || !lock_info(binary))
		return (struct source_line){ 0 };
	struct source_line line = debug_info_line(binary->info, address);
	pthread_mutex_unlock(&binary->info_lock);
	return line;
}

const struct inlined_call *binary_inlined(struct binary *binary, u64 address)
{
	if (!binary || !to_link_time(binary, &address) || !lock_info(binary))
		return NULL;
	const struct inlined_call *call = debug_info_inlined(binary->info, address);
	pthread_mutex_unlock(&binary->info_lock);
	return call;
}

struct source_line binary_call_site(struct binary *binary, const struct inlined_call *call)
{
	if (!lock_info(binary))
		return (struct source_line){ 0 };
	struct source_line line = debug_info_call_site(binary->info, call);
	pthread_mutex_unlock(&binary->info_lock);
	return line;
}

bool binary_has_code(const struct binary *binary, const struct unwind_abi *abi)
{
	return binary && binary->has_code && binary->layout->header.e_machine == abi->machine;
}

static bool is_in_plt(const struct elf_file *file, u64 address)
{
	vector_each(section, &file->sections)
		if (section->header.sh_flags & SHF_EXECINSTR &&
		    address - section->header.sh_addr < section->header.sh_size)
			return text_starts_with(section->name, ".plt") ||
			       !strcmp(section->name, ".iplt");
	return false;
}

/* A return address is looked up one byte early. */
static bool is_sigreturn(const struct elf_file *file, const struct unwind_abi *abi, u64 offset)
{
	const struct span code = abi->sigreturn;
	size_t size = 0;
	const char *image = elf_rawfile(file->elf, &size);

	return code.size && offset < size &&
	       memmem(image + offset, MIN(code.size + 1, size - offset), code.bytes, code.size);
}

/* Each reader has a table of its own, so that the look-ups need no lock. NULL if there is none. */
static Dwarf_CFI *eh_frame_for(struct binary *binary, struct cfi_reader *reader)
{
	u64 number = wordmap_get(&reader->table_numbers, (uintptr_t)binary);

	if (!number) {
		pthread_mutex_lock(&binary->frame_lock);
		vector_push(&reader->tables, dwarf_getcfi_elf(binary->layout->elf));
		pthread_mutex_unlock(&binary->frame_lock);
		number = reader->tables.count;
		wordmap_set(&reader->table_numbers, (uintptr_t)binary, number);
	}
	return reader->tables.items[number - 1];
}

static const struct cfi_rule *rule_in_debug_frame(struct binary *binary, struct cfi_reader *reader,
						  const struct unwind_abi *abi, u64 address)
{
	pthread_mutex_lock(&binary->frame_lock);
	const struct cfi_rule *rule = cfi_rule_at(
		reader, dwarf_getcfi(dwarf_file_get(&binary->frame_file)), abi, address);
	pthread_mutex_unlock(&binary->frame_lock);
	return rule;
}

const struct cfi_rule *binary_unwind_rule(struct binary *binary, struct cfi_reader *reader,
					  const struct unwind_abi *abi, u64 address)
{
	const u64 offset = address;

	if (!binary_has_code(binary, abi) || !to_link_time(binary, &address))
		return NULL;
	const struct cfi_rule *rule =
		cfi_rule_at(reader, eh_frame_for(binary, reader), abi, address)
			?: rule_in_debug_frame(binary, reader, abi, address);
	if (rule)
		return rule;
	if (is_sigreturn(binary->layout, abi, offset))
		return cfi_rule_of_sigreturn(reader, abi);
	return is_in_plt(binary->layout, address) ? cfi_rule_of_entry(reader, abi) : NULL;
}
