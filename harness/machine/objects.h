/* The things that samples land in (files, the kernel, modules, JIT code), and their symbols. */
#pragma once

#include "base/interner.h"
#include "format/capture.h"
#include "symbols/load.h"

/* Objects are numbered from 1. This is the number of none: "[unknown]". */
#define NO_OBJECT 0
#define OBJECT_BITS 22

enum object_kind {
	OBJECT_FILE,	  /* addresses are file offsets */
	OBJECT_MODULE,	  /* addresses count from where it was loaded */
	OBJECT_KSYMBOL,	  /* likewise: code that the kernel made, such as a BPF program */
	OBJECT_KERNEL,	  /* from here on, addresses are virtual */
	OBJECT_JIT,	  /* anonymous and executable */
	OBJECT_ANONYMOUS, /* and not executable */
};

struct object {
	enum object_kind kind;
	const char *path;
	const char *name; /* as the dso column shows it */
	struct build_id build_id;
	s32 pid;	 /* for JIT code */
	u64 start, size; /* for a module or a KSYMBOL */

	bool loaded;
	struct symtab *symtab; /* after objects_symbol() has been asked about the object */
	u64 symtab_bias;       /* added to an address to look it up */
	bool symtab_borrowed;  /* from the kernel's symbols */
};

/* A place in an object, or with NO_OBJECT a virtual address. */
struct location {
	u32 object;
	u64 address;
};

struct objects {
	struct VECTOR(struct object) list;
	struct interner identities;
	const struct capture *capture;
	struct symbol_sources sources;
	struct kernel_identity kernel_identity;
	u32 kernel; /* its object */
	bool kernel_loaded;
	struct kernel_symbols *kernel_symbols;
	struct wordmap recorded_by_path; /* from a path's hash to its place in the build id table */
	size_t recorded_indexed;
	struct arena arena;
};

void objects_create(struct objects *objects, const struct capture *capture,
		    const struct symbol_sources *sources);
void objects_destroy(struct objects *objects);

/* The number of the object that is described, up to `size`. Its texts are copied. */
u32 objects_add(struct objects *objects, const struct object *description);

/* The kernel's object. `anchor` is a symbol that was at `address`, or "". */
u32 objects_add_kernel(struct objects *objects, const char *anchor, u64 address);

static inline const struct object *objects_get(const struct objects *objects, u32 object)
{
	return &objects->list.items[object];
}

/*
 * The calls below load symbols, so analyses make them for distinct locations once the replay has
 * ended, and not for each sample.
 */

/* Kernel data lies outside the recorded map: this gives it to the kernel if a symbol covers it. */
struct location objects_settle(struct objects *objects, enum cpu_mode mode,
			       struct location location);

/* The number of the symbol at a location, within its object. 0 if there is none. */
u32 objects_symbol(struct objects *objects, struct location location);

/* In the object's own addresses. */
struct symbol objects_symbol_extent(const struct objects *objects, u32 object, u32 symbol);
const char *objects_symbol_name(struct objects *objects, u32 object, u32 symbol);
