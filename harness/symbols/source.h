/* What debug information says of an address. Texts last as long as the binary that they are from.
 */
#pragma once

#include "base/buffer.h"

/* After the name of an inlined function. */
#define INLINED_MARK " (inlined)"

struct source_line {
	const char *file; /* with its folders. NULL if the address has no line */
	u32 number;
};

/* A call that the compiler replaced with the function's code. */
struct inlined_call {
	const char *name;		  /* of the function, demangled if symbols are */
	const char *raw_name;		  /* as the file has it */
	u64 name_hash;			  /* of `name` */
	const struct inlined_call *outer; /* the inlined call that this one is in, or NULL */
};

/* The line's file, with or without its folders. "" if there is no line. */
const char *source_line_file(struct source_line line, bool full_path);

/* FILE:NUMBER, or "??:0" if there is no line. */
void source_line_append(struct buffer *out, struct source_line line, bool full_path);
