#include "work.h"

namespace store
{
inline __attribute__((always_inline)) void fill()
{
	WORK();
}
} // namespace store

/* From byte 16, one word lies above the return address. */
extern "C" void copy()
{
	__asm__ volatile("push %rbx; .cfi_adjust_cfa_offset 8");
	WORK(); /* line 15 */
	store::fill();
}
