#pragma once

#include "base/arena.h"

/*
 * A C++, Rust, OCaml or Java name as perf shows it, in the arena. Any other name is given back.
 * C++ and Rust need libiberty at build time.
 */
const char *demangle(const char *name, struct arena *arena);
