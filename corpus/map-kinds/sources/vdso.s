# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text
define clock_gettime, 0, 0x40
.org 0x100
