/* What unwinding needs to know of an architecture. Registers have their DWARF numbers. */
#pragma once

#include "base/common.h"

#define UNWIND_REGISTER_LIMIT 33

/* In a list of registers: a word that unwinding has no use for. */
#define NO_REGISTER UINT8_MAX

struct register_list {
	const u8 *numbers;
	size_t count;
};

struct unwind_abi {
	u16 machine; /* of ELF files */
	u8 word_size;
	u8 register_count;
	u8 sp, fp, pc;
	u8 return_register; /* `pc` if a call pushes the return address, else the link register */
	bool signs_returns; /* their top bits may hold a pointer authentication code */
	struct register_list sampled; /* by bit of an attr's sample_regs_user */

	/* The code that a signal handler returns to, and where the kernel saved the registers. */
	struct span sigreturn;
	u16 signal_context_offset; /* from the stack pointer */
	struct register_list signal_context;
};

/* For a machine as uname names it, and a 32-bit or 64-bit process. NULL if it is not supported. */
const struct unwind_abi *unwind_abi_find(const char *arch, bool is_32_bit);
