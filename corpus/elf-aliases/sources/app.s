# Several names for each address. The loser of a rule would win by the rules after it.

# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text

# One with a size beats one without, which does not grow unless it is the last.
define empty_and_longer, 0x0, 0
define __sized, 0x0, 16, weak

# Any other binding beats weak.
define __local, 0x20, 16, local
define weak_and_longer, 0x20, 16, weak
define weak_comes_first, 0x40, 16, weak
define __strong, 0x40, 16
define __firm, 0x60, 16
define weak_comes_last, 0x60, 16, weak

# Global beats local.
define local_and_longer, 0x80, 16, local
define __global, 0x80, 16

# Then the one with fewer leading underscores.
define _first, 0xa0, 16
define __second_and_longer, 0xa0, 16
define _first_and_longer, 0xc0, 16
define second, 0xc0, 16
define inner_under_scores, 0xe0, 16
define _leading_underscore_only, 0xe0, 16

# Then the longer name.
define longer_first, 0x100, 16
define short_last, 0x100, 16
define short_first, 0x120, 16
define longer_is_last, 0x120, 16

# Then the earlier, unless it is the wrapper of a system call.
define twin_z, 0x140, 16
define twin_a, 0x140, 16
define SyS_read, 0x160, 16
define sys_read, 0x160, 16
define compat_SyS_open, 0x180, 16
define compat_sys_open, 0x180, 16

# Of many, the best may be anywhere.
define __one, 0x1a0, 16
define _two, 0x1a0, 16, weak
define three, 0x1a0, 16
define __four, 0x1a0, 16
define _five, 0x1a0, 16

# The winner keeps its own size.
define narrow, 0x1c0, 8
define __wide, 0x1c0, 0x20
.org 0x200
