../symbols/usr/bin/app: app.s
	mkdir -p $(@D)
	clang --target=x86_64-linux-gnu -fuse-ld=lld -nostdlib -Wl,--build-id=none -static -Wl,-Ttext=0x401000,-e,0x401000 -o $@ $<
	chmod -x $@
