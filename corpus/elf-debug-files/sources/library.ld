SECTIONS {
	. = SIZEOF_HEADERS;
	.note.gnu.build-id : { *(.note.gnu.build-id) }
	.dynsym : { *(.dynsym) }
	.gnu.hash : { *(.gnu.hash) }
	.hash : { *(.hash) }
	.dynstr : { *(.dynstr) }
	.text 0x1400 : { *(.text) }
	.dynamic 0x2500 : { *(.dynamic) }
	/DISCARD/ : { *(.comment) }
}
