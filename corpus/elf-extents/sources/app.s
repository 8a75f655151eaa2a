# Where symbols end, and which kinds of symbol count.

# define NAME, OFFSET, SIZE[, BINDING[, TYPE]]: a symbol at that offset in the current section.
.macro define name, offset, size, binding=globl, type=function
	.org \offset
	.\binding "\name"
	.type "\name", %\type
	.size "\name", \size
"\name":
.endm

.text
define first, 0x10, 0x10
define adjacent, 0x20, 0x10
define one_byte, 0x60, 1
define sizeless, 0x80, 0
define after_sizeless, 0xc0, 0x10
define label, 0x100, 0, globl, notype
define local_label, 0x120, 0, local, notype
define holds_hidden, 0x140, 0x20
define hidden_label, 0x150, 0, globl, notype
.hidden hidden_label
define hidden_function, 0x180, 0x10
.hidden hidden_function
define resolver, 0x1a0, 0x10, globl, gnu_indirect_function
define only_weak, 0x1c0, 0x10, weak
define helper, 0x1e0, 0x10, local
define helper.cold, 0x200, 0x10, local
define helper.constprop.0.isra.0, 0x220, 0x10, local
define "name with spaces", 0x240, 0x10
.org 0x300

# These have the addresses of code, but are none.
.globl absolute
.type absolute, %function
.size absolute, 0x10
.set absolute, 0x401280

.section .unloaded, "", %progbits
.globl unloaded
.type unloaded, %function
.size unloaded, 0x10
.set unloaded, . + 0x4012a0
	.byte 0
