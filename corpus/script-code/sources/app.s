.text
.globl main
.type main, %function
main:
0:	clc		# line 5, offset 0
	mov $7, %eax	# line 6, offset 1
	jmp 1f		# line 7, offset 6
	hlt
1:	stc		# line 9, offset 9
	jmp 0b		# line 10, offset 10
.size main, . - main
