#include "symbols/binary.h"

#include <pthread.h>

#include "base/file.h"
#include "base/text.h"
#include "symbols/cfi.h"
#include "symbols/debug_info.h"
#include "symbols/host.h"
#include "symbols/search.h"
#include "symbols/symfs.h"

/* In .debug_sup, a version and a flag come before the name. */
#define DEBUG_SUP_NAME_OFFSET 3

/* A file that is parsed on first use. */
struct dwarf_file {
	char *path;	   /* NULL if there is none */
	char *shared_path; /* of the file that dwz moved common parts to, or NULL */
	bool opened;
	Dwarf *dwarf, *shared;
};

struct binary {
	struct elf_file *layout; /* its segments turn addresses into link-time ones... */
	u64 shift;		 /* ...or, without one, this is subtracted */
	bool has_code, uses_host, demangles;

	pthread_mutex_t lock; /* over the rest: libdw changes its tables as it reads them */
	struct dwarf_file info_file, frame_file;
	struct debug_info *info;
	Dwarf_CFI *eh_frame;
	struct cfi_rules rules;
};

/* Old linkers mark a compressed section by its name. */
static bool has_debug_section(const struct elf_file *file, const char *suffix)
{
	vector_each(section, &file->sections)
		if ((text_starts_with(section->name, ".debug_") ||
		     text_starts_with(section->name, ".zdebug_")) &&
		    !strcmp(strchr(section->name, '_') + 1, suffix))
			return section->header.sh_type != SHT_NOBITS;
	return false;
}

static bool holds_code(const struct elf_file *file)
{
	vector_each(section, &file->sections)
		if (section->header.sh_flags & SHF_EXECINSTR)
			return section->header.sh_type != SHT_NOBITS;
	return file->sections.count == 1; /* its section headers were stripped */
}

/* The name of the file that dwz made, or NULL. Sets the build id if the link has one. */
static const char *read_shared_link(const struct elf_file *file, struct build_id *id)
{
	struct span link = elf_section_bytes(elf_file_section(file, ".gnu_debugaltlink"));
	struct span sup = elf_section_bytes(elf_file_section(file, ".debug_sup"));
	const u8 *end = link.size ? memchr(link.bytes, 0, link.size) : NULL;

	if (end) {
		id->size = MIN((size_t)(link.bytes + link.size - end - 1), sizeof(id->bytes));
		memcpy(id->bytes, end + 1, id->size);
		return (const char *)link.bytes;
	}
	if (sup.size > DEBUG_SUP_NAME_OFFSET && !sup.bytes[DEBUG_SUP_NAME_OFFSET - 1] &&
	    memchr(sup.bytes + DEBUG_SUP_NAME_OFFSET, 0, sup.size - DEBUG_SUP_NAME_OFFSET))
		return (const char *)sup.bytes + DEBUG_SUP_NAME_OFFSET;
	return NULL;
}

/* False if the file needs one that is missing. libdw would then search this host by itself. */
static bool find_shared_file(struct dwarf_file *info_file, const struct elf_file *file,
			     const struct symbol_sources *sources)
{
	CLEANUP(search_destroy) struct search search = { sources };
	const char *name = read_shared_link(file, &search.build_id);

	if (!name)
		return true;
	if (search.build_id.size)
		search_add(&search, "%s", symfs_debug_path(&search.build_id, &search.arena));
	if (*name == '/') {
		search_add(&search, "%s", name);
	} else {
		AUTO_FREE char *real = realpath(file->path, NULL);
		const char *path = real ?: file->path;

		vector_push(&search.paths,
			    arena_format(&search.arena, "%.*s%s",
					 (int)(text_base_name(path) - path), path, name));
	}
	vector_each(path, &search.paths) {
		CLEANUP(elf_file_cleanup) struct elf_file *shared = search_open(&search, *path);

		if (shared) {
			info_file->shared_path = memory_copy_text(*path);
			return true;
		}
	}
	notes_add(sources->notes, "no source lines from %s: it needs %s, which is missing",
		  file->path, name);
	return false;
}

static void consider_debug_sections(struct binary *binary, const struct elf_file *file,
				    const struct symbol_sources *sources)
{
	/* The addresses in a module's debug information are yet to be relocated. */
	if (!file->path || file->header.e_type == ET_REL)
		return;
	if (!binary->info_file.path && has_debug_section(file, "info") &&
	    find_shared_file(&binary->info_file, file, sources))
		binary->info_file.path = memory_copy_text(file->path);
	if (!binary->frame_file.path && has_debug_section(file, "frame"))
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

	binary->uses_host = host_is_source(sources);
	binary->demangles = !sources->keep_mangled;
	pthread_mutex_init(&binary->lock, NULL);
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

/* libdw unpacks sections in place, so it gets a handle of its own. */
static Dwarf *open_dwarf(const char *path)
{
	CLEANUP(file_close) int descriptor = -1;
	CLEANUP(error_cleanup) struct error *error = file_open_regular(path, &descriptor);
	Dwarf *dwarf = error ? NULL : dwarf_begin(descriptor, DWARF_C_READ);

	if (dwarf)
		elf_cntl(dwarf_getelf(dwarf), ELF_C_FDREAD);
	return dwarf;
}

static Dwarf *dwarf_file_get(struct dwarf_file *file)
{
	if (file->path && !file->opened) {
		file->shared = file->shared_path ? open_dwarf(file->shared_path) : NULL;
		file->dwarf = file->shared || !file->shared_path ? open_dwarf(file->path) : NULL;
		if (file->dwarf && file->shared)
			dwarf_setalt(file->dwarf, file->shared);
	}
	file->opened = true;
	return file->dwarf;
}

static void dwarf_file_destroy(struct dwarf_file *file)
{
	dwarf_end(file->dwarf);
	dwarf_end(file->shared);
	free(file->path);
	free(file->shared_path);
}

void binary_destroy(struct binary *binary)
{
	if (!binary)
		return;
	debug_info_destroy(binary->info);
	cfi_rules_destroy(&binary->rules);
	dwarf_cfi_end(binary->eh_frame);
	dwarf_file_destroy(&binary->info_file);
	dwarf_file_destroy(&binary->frame_file);
	elf_file_destroy(binary->layout);
	pthread_mutex_destroy(&binary->lock);
	free(binary);
}

static bool to_link_time(const struct binary *binary, u64 *address)
{
	*address -= binary->shift;
	return !binary->layout || elf_file_code_address(binary->layout, address);
}

/* If there is debug information, locks the binary and gives it. */
static struct debug_info *lock_info(struct binary *binary)
{
	if (!binary || !binary->info_file.path)
		return NULL;
	pthread_mutex_lock(&binary->lock);
	if (!binary->info && dwarf_file_get(&binary->info_file))
		binary->info = debug_info_create(
			binary->info_file.dwarf,
			(struct debug_info_options){ binary->info_file.path, binary->uses_host,
						     binary->demangles });
	struct debug_info *info = binary->info;
	if (!info)
		pthread_mutex_unlock(&binary->lock);
	return info;
}

struct source_line binary_line(struct binary *binary, u64 address)
{
	if (!binary || !to_link_time(binary, &address) || !lock_info(binary))
		return (struct source_line){ 0 };
	struct source_line line = debug_info_line(binary->info, address);
	pthread_mutex_unlock(&binary->lock);
	return line;
}

const struct inlined_call *binary_inlined(struct binary *binary, u64 address)
{
	if (!binary || !to_link_time(binary, &address) || !lock_info(binary))
		return NULL;
	const struct inlined_call *call = debug_info_inlined(binary->info, address);
	pthread_mutex_unlock(&binary->lock);
	return call;
}

struct source_line binary_call_site(struct binary *binary, const struct inlined_call *call)
{
	if (!lock_info(binary))
		return (struct source_line){ 0 };
	struct source_line line = debug_info_call_site(binary->info, call);
	pthread_mutex_unlock(&binary->lock);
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

static const struct cfi_rule *find_rule(struct binary *binary, const struct unwind_abi *abi,
					u64 offset, u64 address)
{
	struct cfi_rules *rules = &binary->rules;

	binary->eh_frame = binary->eh_frame ?: dwarf_getcfi_elf(binary->layout->elf);
	const struct cfi_rule *rule =
		cfi_rule_at(rules, binary->eh_frame, abi, address)
			?: cfi_rule_at(rules, dwarf_getcfi(dwarf_file_get(&binary->frame_file)),
				       abi, address);
	if (rule)
		return rule;
	if (is_sigreturn(binary->layout, abi, offset))
		return cfi_rule_of_sigreturn(rules, abi);
	return is_in_plt(binary->layout, address) ? cfi_rule_of_entry(rules, abi) : NULL;
}

const struct cfi_rule *binary_unwind_rule(struct binary *binary, const struct unwind_abi *abi,
					  u64 address)
{
	const u64 offset = address;

	if (!binary_has_code(binary, abi) || !to_link_time(binary, &address))
		return NULL;
	pthread_mutex_lock(&binary->lock);
	const struct cfi_rule *rule = find_rule(binary, abi, offset, address);
	pthread_mutex_unlock(&binary->lock);
	return rule;
}
