/*
 * Loads the symbols of what a capture mapped. Missing symbols are not an error: the loaders return
 * NULL, and add a note if the user can do something about it.
 */
#pragma once

#include "base/error.h"
#include "base/notes.h"
#include "format/build_id.h"
#include "symbols/symtab.h"

/*
 * Frozen symbols are a folder that serves as `symfs`, here and for perf: stub ELF files at the
 * recorded paths, a file `kallsyms`, and JIT maps as tmp/perf-PID.map.
 */
struct symbol_sources {
	const char *symfs;    /* or NULL */
	const char *kallsyms; /* or NULL */
	bool sealed;	      /* use nothing of this host: only the two above */
	bool flat_symfs;      /* it holds files by their base names */
	bool keep_mangled, demangles_kernel;
	/*
	 * Skip what perf never reads: tables in the capture, the PLT of a file without symbols, a
	 * frozen vdso without a build id.
	 */
	bool as_perf;
	const char *vmlinux; /* or NULL. As in perf, `kallsyms` wins over it */
	bool ignore_vmlinux; /* look for none */
	struct notes *notes; /* or NULL */
	/* If it is this host's kernel, its vdso and its running processes may be used. Or NULL. */
	const struct kernel_identity *recorded_on;
	/* A container's root, or NULL. With one, this host's files count only by build id. */
	const char *root;
};

/* Fails if a source that was named cannot be read. */
struct error *symbols_check_sources(const struct symbol_sources *sources);

/*
 * A mapped file, "[vdso]" or a module's .ko file. Addresses are file offsets, but in a
 * module they count from the start of its code.
 */
struct symtab *symbols_load_file(const struct symbol_sources *sources, const char *path,
				 const struct build_id *build_id);

/* The ELF file that now lies at a recorded path. */
struct file_on_disk {
	u64 inode; /* 0 if there is no such file */
	struct build_id build_id;
	bool is_32_bit;
	u16 machine;
};

struct file_on_disk symbols_probe_file(const struct symbol_sources *sources, const char *path);

/* Addresses are virtual. A running process's map is read in its own namespaces. */
struct symtab *symbols_load_jit(const struct symbol_sources *sources, s32 pid);

/* What a capture says of its kernel. Any part may be missing: zeros, or NULL. */
struct kernel_identity {
	struct build_id build_id;
	const char *path;		   /* in the build id table */
	const char *release, *host, *arch; /* of the recording machine */
	const char *anchor;		   /* a symbol such as _text... */
	u64 anchor_address;		   /* ...and where it was */
};

struct kernel_symbols;

/* From kallsyms or a vmlinux. The running kernel's are used only for a capture of it. */
struct kernel_symbols *symbols_load_kernel(const struct symbol_sources *sources,
					   const struct kernel_identity *identity);
void kernel_symbols_destroy(struct kernel_symbols *kernel);

/*
 * The symbols of a module such as "[snd_hda]", or with NULL those of the kernel proper. Addresses
 * are virtual, as at the time of recording. The table is borrowed. `kernel` may be NULL.
 */
struct symtab *kernel_symbols_get(struct kernel_symbols *kernel, const char *module);

/* The vmlinux that the symbols are from, or NULL. See symbols/binary.h. */
struct binary *kernel_symbols_open_binary(const struct kernel_symbols *kernel,
					  const struct symbol_sources *sources);
