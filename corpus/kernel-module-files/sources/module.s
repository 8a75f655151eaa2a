# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text
define probe, 0, 0x40, local
define transmit, 0x40, 0x40
define _ZN6driver4pollEv, 0xc0, 0x40
.org 0x100

# Its offset in its own section is that of `probe`.
.section .init.text, "ax", %progbits
define module_start, 0, 0x20, local
.org 0x20
