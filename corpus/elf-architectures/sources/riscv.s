# Mapping symbols, as newer assemblers add them.
.text
.type pool, %function
pool:
	.word 0
"$d":
	.word 1
"$xrv64i2p1":
	.word 0
.size pool, 12
