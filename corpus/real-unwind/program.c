/* clang-format off */
/* Reaches `leaf` by six ways that an unwinder can get wrong. It needs no libc, and builds for
 * x86-64, i386 and aarch64:
 *
 *   cc -O2 -g -static -nostdlib -fno-pie -fno-stack-protector -fno-optimize-sibling-calls \
 *     -Wl,--eh-frame-hdr -ffile-prefix-map=$PWD=/src program.c
 *
 * With -DSPIN it burns time there, for `perf record`. Without, it prints its own registers and
 * stack there, as the records of a scenario.
 */
typedef unsigned long word;

#define INLINED static inline __attribute__((always_inline))
#define REAL __attribute__((noinline, used))
#ifdef SPIN
#define STACK_WORDS 1
#else
#define STACK_WORDS 2048
#endif

#if defined __x86_64__
enum { WRITE = 1, SIGACTION = 13, GETPID = 39, KILL = 62, EXIT = 60 };
enum { REGISTERS = 20, FP = 6, SP = 7, PC = 8, LR = 0 };
#define READ_REGISTERS "mov %%rbp, %0; mov %%rsp, %1; lea 0(%%rip), %2; xor %3, %3"
#define SYSCALL(n, a, b, c, d) \
	register word fourth __asm__("r10") = d; \
	__asm__ volatile("syscall" : "+a"(n) : "D"(a), "S"(b), "d"(c), "r"(fourth) : "rcx", "r11", "memory")
#define START ".cfi_undefined rip; xor %ebp, %ebp; mov %rsp, top(%rip); call main; hlt"
#define BARE "push %rbp; mov %rsp, %rbp; call below_bare; pop %rbp; ret"
#define SIGRETURN "mov $15, %rax; syscall"
#elif defined __i386__
enum { WRITE = 4, EXIT = 1 };
enum { REGISTERS = 9, FP = 6, SP = 7, PC = 8, LR = 0 };
#define READ_REGISTERS "mov %%ebp, %0; mov %%esp, %1; 1: mov $1b, %2; xor %3, %3"
#define SYSCALL(n, a, b, c, d) __asm__ volatile("int $0x80" : "+a"(n) : "b"(a), "c"(b), "d"(c) : "memory")
#define START ".cfi_undefined eip; xor %ebp, %ebp; mov %esp, top; call main; hlt"
#define BARE "push %ebp; mov %esp, %ebp; call below_bare; pop %ebp; ret"
#else
enum { WRITE = 64, SIGACTION = 134, GETPID = 172, KILL = 129, EXIT = 93 };
enum { REGISTERS = 33, FP = 29, LR = 30, SP = 31, PC = 32 };
#define READ_REGISTERS "mov %0, x29; mov %1, sp; adr %2, .; mov %3, x30"
#define SYSCALL(n, a, b, c, d) \
	register word x8 __asm__("x8") = n, x0 __asm__("x0") = a, x1 __asm__("x1") = b; \
	register word x2 __asm__("x2") = c, x3 __asm__("x3") = d; \
	__asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3) : "memory"); \
	n = x0
#define START ".cfi_undefined x30; mov x29, 0; mov x0, sp; adr x1, top; str x0, [x1]; bl main; brk 0"
#define BARE "stp x29, x30, [sp, -48]!; mov x29, sp; bl below_bare; ldp x29, x30, [sp], 48; ret"
#define SIGRETURN "mov x8, 139; svc 0"
#endif

#define FUNCTION(name, code) \
	__asm__(".text; .p2align 4; .globl " #name "; .type " #name ", %function; " #name ": " code \
		"; .size " #name ", . - " #name)

/* Only the first has unwinding tables. */
FUNCTION(_start, ".cfi_startproc; " START "; .cfi_endproc");
FUNCTION(bare, BARE);
void bare(void);

word *top;
static volatile word sink, count, registers[REGISTERS], stack[STACK_WORDS];

INLINED word call_kernel(word number, word a, word b, word c, word d)
{
	SYSCALL(number, a, b, c, d);
	return number;
}

INLINED void mix(void)
{
#ifdef SPIN
	for (word i = 0; i < 4000000; i++)
		sink = sink * 31 + i;
#else
	word fp, *sp, pc, lr;

	__asm__ volatile(READ_REGISTERS : "=&r"(fp), "=&r"(sp), "=&r"(pc), "=&r"(lr)); /* sampled */
	registers[LR] = lr, registers[FP] = fp, registers[SP] = (word)sp, registers[PC] = pc;
	for (count = 0; sp + count <= top; count++)
		stack[count] = sp[count];
#endif
}

INLINED void stir(void)
{
	mix(); /* calls mix */
	sink++;
}

REAL void leaf(void)
{
	stir(); /* calls stir */
}

static void print(const char *text)
{
	for (; *text; text++)
		call_kernel(WRITE, 1, (word)text, 1, 0);
}

static void print_digits(word number, int digits)
{
	while (digits--)
		call_kernel(WRITE, 1, (word)("0123456789abcdef" + (number >> 4 * digits & 15)), 1, 0);
}

REAL static void print_sample(void)
{
	if (!count)
		return;
	print("  - sample:\n      ip: 0x");
	print_digits(registers[PC], 2 * sizeof(word));
	print(sizeof(word) == 4 ? "\n      regs_user: {abi: 1, values: [" : "\n      regs_user: {values: [");
	for (int i = 0; i < REGISTERS; i++) {
		print(i ? ", 0x" : "0x");
		print_digits(registers[i], registers[i] ? 2 * sizeof(word) : 1);
	}
	print("]}\n      stack_user: {data: \"");
	for (word i = 0; i < (count + 1) / 2 * 2 * sizeof(word); i++)
		print_digits(((volatile unsigned char *)stack)[i], 2);
	print("\"}\n");
}

REAL void descend(int depth)
{
	if (depth)
		descend(depth - 1);
	else
		leaf();
	sink++;
}

/* On x86, gcc finds this frame by an expression. */
REAL void aligned(int size)
{
	volatile char line[64] __attribute__((aligned(64))), varying[size];

	line[0] = varying[0] = size;
	leaf();
	sink += line[0] + varying[0];
}

REAL void below_bare(void)
{
	leaf();
	sink++;
}

REAL void above_bare(void)
{
	sink = (word)__builtin_frame_address(0);
	bare();
	sink++;
}

#ifdef SIGRETURN
#ifdef SIGNAL_TABLES
/* As in glibc for x86-64: expressions find the stack pointer, %rbp and %rip in the context. */
__asm__(".text; .cfi_startproc simple; .cfi_signal_frame; .cfi_escape 0x0f, 4, 0x77, 0xa0, 1, 6;"
	".cfi_escape 0x10, 6, 3, 0x77, 0xf8, 0; .cfi_escape 0x10, 16, 3, 0x77, 0xa8, 1; nop;"
	".type restore, %function; restore: " SIGRETURN "; .size restore, . - restore; .cfi_endproc");
#else
FUNCTION(gap, "nop");
FUNCTION(restore, SIGRETURN);
#endif
void restore(void);

REAL void handler(int signal)
{
	leaf();
	sink += signal;
}

REAL void interrupted(void)
{
	enum { SIGUSR1 = 10, SA_RESTORER = 0x4000000 };
	static const word action[] = { (word)handler, SA_RESTORER, (word)restore, 0 };

	call_kernel(SIGACTION, SIGUSR1, (word)action, 0, 8);
	call_kernel(KILL, call_kernel(GETPID, 0, 0, 0, 0), SIGUSR1, 0, 0);
	sink++;
}
#endif

REAL __attribute__((noreturn)) void finish(void)
{
	leaf();
	print_sample();
	for (;;)
		call_kernel(EXIT, 0, 0, 0, 0);
}

/* Its last instruction is a call, whose return address lies outside it. */
REAL int main(void)
{
	leaf(); /* calls leaf */
	print_sample();
	descend(3);
	print_sample();
	aligned(sink % 8 + 8);
	print_sample();
	above_bare();
	print_sample();
#ifdef SIGRETURN
	interrupted();
	print_sample();
#endif
	finish();
}
