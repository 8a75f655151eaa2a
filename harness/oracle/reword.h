/*
 * The rewrites that divergences make. Each shortens a field in place to what two readers' wordings
 * have in common, and is applied to both. A field may be a chain of names, between semicolons.
 */
#pragma once

#define TRANSACTION_WIDTH 32

/* `table+0x10` becomes `table`. */
void reword_data_offset(char *text);

/* `int max<int>(int, int)` becomes `max<int>`. */
void reword_signature(char *text);

/* `main +22` and `main ??:0` both become `main`. */
void reword_place(char *text);

/* Keeps as much of a thread's name as fits under the column's title. */
void reword_command(char *text);

/* `-nan%` becomes `0.0%`. */
void reword_nan(char *text);

/* `memcpy@@GLIBC_2.14` becomes `memcpy`. */
void reword_symbol_version(char *text);

/* `0x0000000000001100` becomes `0x1100`. */
void reword_address(char *text);

/* `L1 or L1 hit` becomes `L1 hit`, and `LFB/MAB hit` becomes `LFB hit`. */
void reword_level(char *text);

/* `cycles:ppH` becomes `cycles`. */
void reword_modifiers(char *text);

/* A number becomes its low 32 bits, with a sign where that is shorter. */
void reword_low_bits(char *text);

/* `s` becomes `.`. */
void reword_shared_letter(char *text);

/* Keeps as many of a transaction's flags as fit their column. */
void reword_transaction(char *text);

/* Likewise for the digits of a `symoff` that has no symbol. */
void reword_bare_offset(char *text);

/* `[kernel.vmlinux].init.text` becomes `[kernel.vmlinux]`. */
void reword_section(char *text);

/* `app[405420]` becomes `app[420]`: segments are moved by whole pages. */
void reword_page_offset(char *text);
