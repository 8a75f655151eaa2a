/* A program that is not position independent. In the file: code at 0x400, data at 0x600. */
PHDRS { head PT_LOAD FILEHDR PHDRS; text PT_LOAD; data PT_LOAD; }
SECTIONS {
	. = 0x400000 + SIZEOF_HEADERS;
	.rodata 0x400200 : { *(.rodata) } :head
	.text 0x401400 : { *(.text) } :text
	.cold 0x401480 : { *(.cold) } :text
	.data 0x602600 : { *(.data) } :data
	.bss : { *(.bss) } :data
	/DISCARD/ : { *(.dyn*) *(.hash) *(.gnu.hash) *(.comment) }
}
