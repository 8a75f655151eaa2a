/* The addresses of code equal its file offsets. */
SECTIONS {
	. = SIZEOF_HEADERS;
	.dynsym : { *(.dynsym) }
	.dynstr : { *(.dynstr) }
	.gnu.hash : { *(.gnu.hash) }
	.hash : { *(.hash) }
	.rela.dyn : { *(.rela.got) *(.rela.dyn) }
	.rela.plt : { *(.rela.plt) *(.rela.iplt) }
	.rel.plt : { *(.rel.plt) }
	.init 0x5f0 : { *(.init) }
	.plt 0x600 : { *(.plt) *(.iplt) }
	.plt.got 0x680 : { *(.plt.got) }
	.plt.sec 0x6c0 : { *(.plt.sec) }
	.text 0x700 : { *(.text) }
	.dynamic 0x1800 : { *(.dynamic) }
	/DISCARD/ : { *(.comment) *(.eh_frame) *(.note.*) }
}
