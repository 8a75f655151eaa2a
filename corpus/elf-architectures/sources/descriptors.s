# In the first ABI of 64-bit PowerPC, a function's symbol is at a descriptor, which points at the code.
.text
.Lfirst:
	nop
	nop
.Lsecond:
	nop
	nop

.section .opd, "aw"
.type first, @function
first:
	.quad .Lfirst, 0, 0
.size first, 8
.type second, @function
second:
	.quad .Lsecond, 0, 0
.size second, 4
