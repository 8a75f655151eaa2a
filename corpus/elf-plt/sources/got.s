# A function whose address is taken as well is called through .plt.got.
.text
	call delta@PLT
	mov delta@GOTPCREL(%rip), %rax
