# The relocation of this slot has no symbol, only the address of the resolver.
.file "ifunc.s"

# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text
define choose, 0, 0x10, local, gnu_indirect_function
	ret
define caller, 0x10, 0x10
	call choose@PLT
	call alpha@PLT
.org 0x20
