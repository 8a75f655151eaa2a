/* Finding cases. A corpus is a folder of cases, which may be grouped in further folders. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/vector.h"

/* ./corpus, else the one installed with the program, else the one in the checkout that built it. */
struct error *corpus_find_default(struct arena *arena, const char **path);

/*
 * Appends the folders of the cases at a path, in order of name. The path is a corpus, a case, a
 * case.yaml, or the name of a case in the default corpus.
 */
struct error *corpus_list(const char *path, struct arena *arena, struct strings *folders);
