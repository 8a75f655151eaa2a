# Stripping leaves `exported` alone.

# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text
define exported, 0, 0x40
define internal, 0x40, 0x40, local
.org 0x80
