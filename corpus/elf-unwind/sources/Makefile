BIN := ../symbols/usr/bin
CC := x86_64-linux-gnu-gcc -O1 -g -gno-record-gcc-switches -ffile-prefix-map=$(CURDIR)=/src \
	-fno-toplevel-reorder -falign-functions=256 -fcf-protection=none -fno-ident -nostdlib \
	-Wl,--build-id=none,--eh-frame-hdr,-z,norelro

.PHONY: all
all:
	mkdir -p $(BIN)
	$(CC) -static -fno-pie -Wl,-Ttext=0x401000 -o $(BIN)/app app.c
	$(CC) -shared -fpic -Wl,-Ttext-segment=0x20000 -o $(BIN)/library library.cc
	chmod -x $(BIN)/*
