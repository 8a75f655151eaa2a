#include "symbols/unwind_abi.h"

#include <elf.h>

#define BYTES(...) \
	{ \
		(const u8[]){ __VA_ARGS__ }, sizeof((const u8[]){ __VA_ARGS__ }) \
	}

#define X86_FLAGS_AND_SEGMENTS \
	NO_REGISTER, NO_REGISTER, NO_REGISTER, NO_REGISTER, NO_REGISTER, NO_REGISTER, NO_REGISTER

enum {
	RAX,
	RDX,
	RCX,
	RBX,
	RSI,
	RDI,
	RBP,
	RSP,
	R8,
	R9,
	R10,
	R11,
	R12,
	R13,
	R14,
	R15,
	RIP
};

static const struct unwind_abi x86_64 = {
	.machine = EM_X86_64,
	.word_size = 8,
	.register_count = RIP + 1,
	.sp = RSP,
	.fp = RBP,
	.pc = RIP,
	.return_register = RIP,
	.sampled = BYTES(RAX, RBX, RCX, RDX, RSI, RDI, RBP, RSP, RIP, X86_FLAGS_AND_SEGMENTS, R8,
			 R9, R10, R11, R12, R13, R14, R15),
	.sigreturn =
		BYTES(0x48, 0xc7, 0xc0, 0x0f, 0, 0, 0, 0x0f, 0x05), /* mov $15, %rax; syscall */
	.signal_context_offset = 40,
	.signal_context = BYTES(R8, R9, R10, R11, R12, R13, R14, R15, RDI, RSI, RBP, RBX, RDX, RAX,
				RCX, RSP, RIP),
};

enum {
	EAX,
	ECX,
	EDX,
	EBX,
	ESP,
	EBP,
	ESI,
	EDI,
	EIP
};

/* Its signal handlers return to the vdso, which has tables. */
static const struct unwind_abi x86_32 = {
	.machine = EM_386,
	.word_size = 4,
	.register_count = EIP + 1,
	.sp = ESP,
	.fp = EBP,
	.pc = EIP,
	.return_register = EIP,
	.sampled = BYTES(EAX, EBX, ECX, EDX, ESI, EDI, EBP, ESP, EIP),
};

enum {
	ARM64_FP = 29,
	ARM64_LR,
	ARM64_SP,
	ARM64_PC
};

#define ARM64_IN_ORDER \
	BYTES(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, \
	      23, 24, 25, 26, 27, 28, ARM64_FP, ARM64_LR, ARM64_SP, ARM64_PC)

static const struct unwind_abi arm64 = {
	.machine = EM_AARCH64,
	.word_size = 8,
	.register_count = ARM64_PC + 1,
	.sp = ARM64_SP,
	.fp = ARM64_FP,
	.pc = ARM64_PC,
	.return_register = ARM64_LR,
	.signs_returns = true,
	.sampled = ARM64_IN_ORDER,
	.sigreturn = BYTES(0x68, 0x11, 0x80, 0xd2, 0x01, 0, 0, 0xd4), /* mov x8, #139; svc #0 */
	.signal_context_offset = 312,
	.signal_context = ARM64_IN_ORDER,
};

static const struct {
	const char *arch;
	const struct unwind_abi *wide, *narrow;
} machines[] = {
	{ "x86_64", &x86_64, &x86_32 }, { "i686", NULL, &x86_32 }, { "i386", NULL, &x86_32 },
	{ "aarch64", &arm64 },		{ "arm64", &arm64 },
};

const struct unwind_abi *unwind_abi_find(const char *arch, bool is_32_bit)
{
	for (size_t i = 0; arch && i < ARRAY_SIZE(machines); i++)
		if (!strcmp(arch, machines[i].arch))
			return is_32_bit ? machines[i].narrow : machines[i].wide;
	return NULL;
}
