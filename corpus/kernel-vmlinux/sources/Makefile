../symbols/vmlinux: kernel.s kernel.ld
	mkdir -p $(@D)
	clang --target=x86_64-linux-gnu -fuse-ld=lld -nostdlib -static -o $@ $< \
		-gdwarf-4 -fdebug-compilation-dir=/src -Wl,-T,kernel.ld,-e,0,--build-id=none
	chmod -x $@
