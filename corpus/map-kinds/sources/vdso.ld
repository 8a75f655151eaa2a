SECTIONS {
	. = SIZEOF_HEADERS;
	.note.gnu.build-id : { *(.note.gnu.build-id) }
	.dynsym : { *(.dynsym) }
	.gnu.hash : { *(.gnu.hash) }
	.hash : { *(.hash) }
	.dynstr : { *(.dynstr) }
	.text 0x400 : { *(.text) }
	/DISCARD/ : { *(.comment) }
}
