/* The field srccode: the text of a sample's source line, whenever its thread has moved to another.
 */
#pragma once

#include "base/interner.h"
#include "base/wordmap.h"
#include "symbols/source.h"

struct source_file {
	struct buffer text;
	struct words starts; /* of its lines; none if it cannot be read */
};

/* All zeros is the start. */
struct source_texts {
	struct interner paths;
	struct VECTOR(struct source_file) files; /* as the paths are numbered */
	struct wordmap last_shown;		 /* by thread: a file above a line */
};

/* NULL if the thread showed this line last, or its file lacks it. It lasts as long as `texts`. */
const char *source_texts_next(struct source_texts *texts, u32 thread, struct source_line line);
void source_texts_destroy(struct source_texts *texts);
