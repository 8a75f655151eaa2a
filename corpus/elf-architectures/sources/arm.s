@ The assembler adds mapping symbols: $a before Arm code, $t before Thumb code and $d before data.
.text
.arm
.type wide, %function
wide:
	nop
	.word 1
	nop
.size wide, 12

@ The value of a Thumb function is its address plus 1.
.thumb
.type narrow, %function
narrow:
	nop
	nop
.size narrow, 4
.type next, %function
next:
	nop
	nop
.size next, 4
	nop
