/* A library that is linked at one address and loaded at another. */
PHDRS { head PT_LOAD FILEHDR PHDRS; text PT_LOAD; data PT_LOAD; }
SECTIONS {
	. = 0x3000000000 + SIZEOF_HEADERS;
	.rodata 0x3000000200 : { *(.rodata) } :head
	.text 0x3000001400 : { *(.text) } :text
	.cold 0x3000001480 : { *(.cold) } :text
	.data 0x3000002600 : { *(.data) } :data
	.bss : { *(.bss) } :data
	/DISCARD/ : { *(.dyn*) *(.hash) *(.gnu.hash) *(.comment) }
}
