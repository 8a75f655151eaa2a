// The assembler adds mapping symbols: $x before code and $d before data.
.text
.type pool, %function
pool:
	nop
	.word 1
	nop
.size pool, 12
.type after, %function
after:
	nop
.size after, 4
