/* What COMM, FORK, EXIT, MMAP and KSYMBOL records do to threads and address spaces. */
#pragma once

#include "machine/machine.h"

/* The record must hold its fixed part. One of another type changes nothing. */
void changes_apply(struct machine *machine, const struct record *record, u64 version);

/* Whether a map with this path is memory without a file. */
bool changes_path_is_anonymous(const char *path);

/* Fails if there have been too many objects, threads, names or maps of the kernel. */
struct error *changes_check_limits(const struct machine *machine);
