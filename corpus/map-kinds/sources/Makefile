CACHED := ../symbols/.debug/.build-id/7d/7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d/vdso

$(CACHED): vdso.s
	mkdir -p $(@D)
	clang --target=x86_64-linux-gnu -fuse-ld=lld -nostdlib -shared -o $@ $< \
		-Wl,-T,vdso.ld,-z,norelro,--build-id=0x7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d
	chmod -x $@
