/* Two code segments, with different distances from address to offset. */
PHDRS { head PT_LOAD FILEHDR PHDRS; text PT_LOAD; cold PT_LOAD; data PT_LOAD; }
SECTIONS {
	. = 0x0 + SIZEOF_HEADERS;
	.rodata 0x200 : { *(.rodata) } :head
	.text 0x1400 : { *(.text) } :text
	.cold 0x200500 : { *(.cold) } :cold
	.data 0x400600 : { *(.data) } :data
	.bss : { *(.bss) } :data
	/DISCARD/ : { *(.dyn*) *(.hash) *(.gnu.hash) *(.comment) }
}
