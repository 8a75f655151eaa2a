/*
 * The files of `symbols` that a scenario's stubs cannot stand for. Each has a `path`, and is either
 * `text`, a list of lines, or an ELF file with these keys:
 *
 *     pie, machine, narrow, big_endian, base, gap, build_id   as in hunt/elf_image.h
 *     symtab, dynsym   lists of {name, at, size, type, binding}; `at` is an offset in the file
 *     imports          names, each of which gets an entry in the PLT
 *     code             bytes in hex, from the start of .text
 *     frames           the same, of .eh_frame, which lies at 0x2400
 *     frame_index      the same, of .eh_frame_hdr, at 0x2600
 *     lines            {at, line, file}, rising: where each line of source starts
 *     inlines          {name, at, size, line}: calls that were inlined into `outer`
 *     debug_link       the name of its debug file
 */
#pragma once

#include "hunt/outline.h"

/* Writes them below `symbols` in a case's folder, and their description beside that. */
struct error *files_write(const struct outline *files, const char *folder);
