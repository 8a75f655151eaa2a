# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

# As in the C library's start files, it has no size, and the PLT comes right after it.
.section .init, "ax", %progbits
define _init, 0, 0
	ret

.text
define caller, 0, 0x20
	call alpha@PLT
	call beta@PLT
	call _Z5gammai@PLT
.org 0x20
