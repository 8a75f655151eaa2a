# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text
define hot, 0, 0x40, local
define warm, 0x40, 0x40, local
.org 0x80

.section .cold, "ax", %progbits
define cold, 0, 0x40, local
.org 0x40

.section .rodata
define constants, 0, 0x40, local, object
.org 0x40

.data
define counter, 0, 8, local, object
define table, 0x10, 0x20, local, object
define data_label, 0x30, 0, local, notype
define flag, 0x40, 1, local, object
.org 0x48

# The padding before it takes no room in the file, so its section header gives another offset
# than its segment does.
.bss
.balign 0x200
define zeroed, 0, 0x100, local, object
define buffer, 0x100, 0x100, local, object
.org 0x200
