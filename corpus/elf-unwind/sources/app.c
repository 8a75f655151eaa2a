#include "work.h"

/* Both are always inlined. */
INLINE void mix(void)
{
	WORK(); /* line 6 */
}

INLINE void stir(void)
{
	WORK(); /* line 11 */
	mix();
}

/* A leaf: the return address is at the top of the stack. */
void hash(void)
{
	WORK(); /* line 18 */
	stir();
	mix();
}

/* From byte 16, three words lie above the return address. */
void parse(void)
{
	__asm__ volatile("sub $24, %rsp; .cfi_adjust_cfa_offset 24");
	WORK(); /* line 27 */
	mix();
}

/* From byte 16, the frame pointer locates the frame. */
void serve(void)
{
	__asm__ volatile("push %rbp; mov %rsp, %rbp; .cfi_def_cfa %rbp, 16; .cfi_offset %rbp, -16");
	WORK(); /* line 35 */
	WORK(); /* line 36 */
}

void _start(void)
{
	__asm__ volatile(".cfi_undefined %rip");
	WORK(); /* line 42 */
}
