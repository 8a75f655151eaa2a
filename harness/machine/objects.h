/* The things that samples land in (files, the kernel, modules, JIT code), and their symbols. */
#pragma once

#include <pthread.h>

#include "base/interner.h"
#include "format/capture.h"
#include "machine/kernel_prefetch.h"
#include "machine/object_files.h"
#include "symbols/binary.h"
#include "symbols/stored.h"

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
	bool out_of_line; /* a KSYMBOL that is no BPF program */
	s32 pid;	  /* for JIT code or a file: the first process that mapped it */
	u64 start, size;  /* for a module or a KSYMBOL. A file has the start of its first map */

	/* For a file. */
	struct file_identity file;
	s32 last_pid;	 /* the last process that mapped it */
	u32 older;	 /* the object that came before it under its path */
	u64 file_offset; /* the lowest offset of its executable maps... */
	bool executable; /* ...if it has any */
	bool withdrawn;	 /* a later map showed that the symbols it loaded are another file's */

	bool loading;	       /* on some thread, which may have let go of the lock */
	bool loaded;	       /* set last, atomically: what follows does not change afterwards */
	struct symtab *symtab; /* after objects_symbol() has been asked about the object */
	u64 symtab_bias;       /* added to an address to look it up */
	bool symtab_borrowed;  /* from the kernel's symbols */

	bool binary_sought; /* likewise */
	struct binary *binary;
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
	u64 withdrawals; /* how many objects have lost their symbols, for those who cache them */
	struct kernel_symbols *kernel_symbols;
	struct kernel_prefetch *kernel_prefetch;
	struct object_files files;
	struct stored_symbols stored;
	struct symtab *stored_kernel;
	pthread_mutex_t load_lock; /* let go of while a file is read */
	pthread_cond_t has_loaded;
	/* If set, is called before a map that can alter what the symbols of an earlier one are. */
	void (*before_change)(void *context);
	void *change_context;
	struct arena arena;
};

void objects_create(struct objects *objects, const struct capture *capture,
		    const struct symbol_sources *sources);
void objects_destroy(struct objects *objects);

/*
 * The number of the object that is described, up to `executable`. Its texts are copied. Objects
 * must not be added while another thread looks symbols up.
 */
u32 objects_add(struct objects *objects, const struct object *description);

/* The kernel's object. `anchor` is a symbol that was at `address`, or "". */
u32 objects_add_kernel(struct objects *objects, const char *anchor, u64 address);

static inline void objects_announce_change(const struct objects *objects)
{
	if (objects->before_change)
		objects->before_change(objects->change_context);
}

static inline const struct object *objects_get(const struct objects *objects, u32 object)
{
	return &objects->list.items[object];
}

/*
 * The calls below are safe from any number of threads. An object's symbols are loaded on first
 * use.
 */

/* Starts to load the kernel's symbols on another thread. It changes no answer. */
void objects_prefetch_kernel(struct objects *objects);

/* Kernel data lies outside the recorded map: this gives it to the kernel if a symbol covers it. */
struct location objects_settle(struct objects *objects, enum cpu_mode mode,
			       struct location location);

/* The number of the symbol at a location, within its object. 0 if there is none. */
u32 objects_symbol(struct objects *objects, struct location location);

/* These two are in the object's own addresses. */
struct symbol_range objects_symbol_range(struct objects *objects, struct location location);
struct symbol objects_symbol_extent(const struct objects *objects, u32 object, u32 symbol);
const char *objects_symbol_name(struct objects *objects, u32 object, u32 symbol);

/* For an object's lines, inlined calls and unwinding rules. NULL if it has no file. */
struct binary *objects_binary(struct objects *objects, u32 object);

static inline struct source_line objects_line(struct objects *objects, struct location location)
{
	return binary_line(objects_binary(objects, location.object), location.address);
}

/* As the srcline key shows it: FILE:LINE, else SYMBOL+OFFSET, else OBJECT[ADDRESS], else ??:0. */
void objects_append_line(struct buffer *out, struct objects *objects, struct location location,
			 struct source_line line, bool full_path);
