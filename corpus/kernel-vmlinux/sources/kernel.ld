SECTIONS {
	.text 0xffffffff81000000 : { *(.text) }
	.data 0xffffffff81000800 : { *(.data) }
	.init.text 0xffffffff81000c00 : { *(.init.text) }
	/DISCARD/ : { *(.comment) }
}
