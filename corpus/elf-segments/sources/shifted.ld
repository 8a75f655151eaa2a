/* As lld lays out a library: each segment a page further than in the file. */
PHDRS { head PT_LOAD FILEHDR PHDRS; text PT_LOAD; data PT_LOAD; }
SECTIONS {
	. = 0x0 + SIZEOF_HEADERS;
	.rodata 0x200 : { *(.rodata) } :head
	.text 0x1400 : { *(.text) } :text
	.cold 0x1480 : { *(.cold) } :text
	.data 0x2600 : { *(.data) } :data
	.bss : { *(.bss) } :data
	/DISCARD/ : { *(.dyn*) *(.hash) *(.gnu.hash) *(.comment) }
}
