SECTIONS {
	. = 0x10000 + SIZEOF_HEADERS;
	.note.gnu.build-id : { *(.note.gnu.build-id) }
	.text 0x11400 : { *(.text) }
	.opd 0x12800 : { *(.opd) }
	/DISCARD/ : { *(.comment) }
}
