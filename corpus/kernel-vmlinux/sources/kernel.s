# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text
define _text, 0, 0, globl, notype
define schedule, 0x100, 0x80
	nop # line 13
define tick, 0x200, 0x80, local
	nop # line 15
define _ZN4core4idleEv, 0x300, 0x80
	nop
define _etext, 0x400, 0, globl, notype

.data
define jiffies, 0, 8, globl, object
.org 0x100

.section .init.text, "ax", %progbits
define start_kernel, 0, 0x80
.org 0x100
