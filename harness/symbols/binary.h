/*
 * The files of one object, for what its symbols do not say: source lines, inlined calls and how to
 * unwind. Nothing is parsed until it is asked for. Any number of threads may use it at once.
 * Addresses are those of the object's symbols, and NULL is a binary that knows nothing.
 */
#pragma once

#include "symbols/load.h"
#include "symbols/source.h"

struct cfi_reader;
struct cfi_rule;
struct unwind_abi;

/* Searches where symbols_load_file() does. NULL if no file is found. */
struct binary *binary_open(const struct symbol_sources *sources, const char *path,
			   const struct build_id *build_id);

/* Likewise for a kernel module, whose addresses count from the start of its text. */
struct binary *binary_open_module(const struct symbol_sources *sources, const char *path,
				  const struct build_id *build_id);

/* A vmlinux, at a path of this host, that ran `shift` bytes above where it was linked. */
struct binary *binary_open_vmlinux(const struct symbol_sources *sources, const char *path,
				   u64 shift);
void binary_destroy(struct binary *binary);
DEFINE_CLEANUP(binary)

/* As objdump shows it. An address outside the code, or in the kernel, is given back. */
u64 binary_link_address(const struct binary *binary, u64 address);

/* Whether a file with debug information was found. This does not read it. */
bool binary_has_debug_info(const struct binary *binary);

/* That of the innermost inlined code. */
struct source_line binary_line(struct binary *binary, u64 address);

/* The innermost inlined call, or NULL; and the line where a call is written. */
const struct inlined_call *binary_inlined(struct binary *binary, u64 address);
struct source_line binary_call_site(struct binary *binary, const struct inlined_call *call);

/* Whether the code itself was found, and not only symbols or debug information. */
bool binary_has_code(const struct binary *binary, const struct unwind_abi *abi);

/*
 * From .eh_frame, else from .debug_frame, else by what the code is. NULL if there is none. The
 * reader owns the rule, and must be destroyed before the binary.
 */
const struct cfi_rule *binary_unwind_rule(struct binary *binary, struct cfi_reader *reader,
					  const struct unwind_abi *abi, u64 address);
