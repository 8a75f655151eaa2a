# The code is at 0x11400, and at 0x400 in the file.
BIN := ../symbols/usr/bin
LINK := clang -fuse-ld=lld -nostdlib -static -Wl,-T,app.ld,-e,0,--build-id=none,-z,max-page-size=4096

.PHONY: all
all:
	mkdir -p $(BIN)
	$(LINK) -o $(BIN)/arm arm.s --target=armv7-linux-gnueabi
	$(LINK) -o $(BIN)/aarch64 aarch64.s --target=aarch64-linux-gnu
	$(LINK) -o $(BIN)/riscv riscv.s --target=riscv64-linux-gnu
	$(LINK) -o $(BIN)/powerpc powerpc.s --target=powerpc-linux-gnu -Wl,--build-id=0x0102030405060708
	$(LINK) -o $(BIN)/powerpc64 powerpc.s --target=powerpc64-linux-gnu
	$(LINK) -o $(BIN)/descriptors descriptors.s --target=powerpc64-linux-gnu
	chmod -x $(BIN)/*
