# Big-endian, for both classes of ELF.
.text
.type first, @function
first:
	nop
	nop
.size first, 8
.type second, @function
second:
	nop
.size second, 4
	nop
