# Instructions of one byte, which every disassembler spells alike.
.text
.globl work, rest
.type work, %function
work:
	clc
	stc
	cld
	std
	cmc
.size work, . - work

.type rest, %function
rest:
	sahf
	lahf
	hlt
.size rest, . - rest
