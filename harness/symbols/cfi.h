/* Call frame information: turns what libdw says of an address into a rule that is quick to apply.
 */
#pragma once

#include <elfutils/libdw.h>

#include "base/interner.h"
#include "base/wordmap.h"
#include "symbols/unwind_abi.h"

struct cfi_expression {
	const Dwarf_Op *operations;
	size_t count;
};

/*
 * How to find the caller's registers. The canonical frame address (CFA) is the stack pointer before
 * the call. A register that is in neither mask keeps its value.
 */
struct cfi_rule {
	u64 saved;    /* a bit for each register that lies at the CFA plus its offset */
	u64 computed; /* and for each that has an expression */
	const struct cfi_expression *expressions; /* by register, if any is computed */
	struct cfi_expression cfa;		  /* if it is not a register plus an offset */
	s32 cfa_offset;
	u8 cfa_register, return_register;
	bool signal_frame; /* the "caller" was interrupted, at exactly its address */
	bool outermost;	   /* there is no caller */
	s32 offsets[UNWIND_REGISTER_LIMIT];
};

/* One thread's rules, with equal ones kept once, and its tables. All zeros is an empty one. */
struct cfi_reader {
	struct interner parts;
	struct VECTOR(Dwarf_CFI *) tables;
	struct wordmap table_numbers; /* by binary, from 1 */
};

void cfi_reader_destroy(struct cfi_reader *reader);

/* NULL if the table is NULL, has nothing for the link-time address, or is damaged there. */
const struct cfi_rule *cfi_rule_at(struct cfi_reader *reader, Dwarf_CFI *table,
				   const struct unwind_abi *abi, u64 address);

/* For code that has not touched the stack since it was called, such as a PLT slot. */
const struct cfi_rule *cfi_rule_of_entry(struct cfi_reader *reader, const struct unwind_abi *abi);
const struct cfi_rule *cfi_rule_of_sigreturn(struct cfi_reader *reader,
					     const struct unwind_abi *abi);
