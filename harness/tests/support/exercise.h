/* Puts a capture, however damaged, through everything that reads captures. */
#pragma once

#include <stdio.h>

#include "base/common.h"

/* A stream that discards what it is given. It stays open. */
FILE *exercise_sink(void);

/*
 * Runs validate, dump, the anonymizer and a query of each analysis. `choice` picks the queries, the
 * engine and the formats. `symbols` is a folder of frozen symbols, or NULL. Errors are fine; it
 * aborts if validate loses count of the bytes, or if a query's rows do not add up.
 */
void exercise_capture(const char *path, const char *symbols, u64 choice);

/* Asks an ELF file, however damaged, for lines and inlined calls, and unwinds a random stack by it.
 */
void exercise_binary(const char *path, u64 choice);
