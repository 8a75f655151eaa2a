# One source, laid out in several ways. The scripts give each address and file offset.
LAYOUTS := fixed shifted prelinked split

all: $(LAYOUTS:%=../symbols/usr/bin/%)

../symbols/usr/bin/%: app.s %.ld
	mkdir -p $(@D)
	clang --target=x86_64-linux-gnu -fuse-ld=lld -nostdlib -Wl,--build-id=none $(if $(filter fixed,$*),-static,-shared) \
		-Wl,-T,$*.ld,-e,0,-z,norelro -o $@ $<
	chmod -x $@
