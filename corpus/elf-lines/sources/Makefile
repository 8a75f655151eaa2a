BIN := ../symbols/usr/bin
DEBUG := ../symbols/usr/lib/debug/usr/bin
CC := x86_64-linux-gnu-gcc -O1 -g -gno-record-gcc-switches -ffile-prefix-map=$(CURDIR)=/src \
	-fno-toplevel-reorder -falign-functions=256 -fcf-protection=none -fno-ident -nostdlib \
	-Wl,--build-id=none,--eh-frame-hdr,-z,norelro

.PHONY: all
all:
	mkdir -p $(BIN) $(DEBUG)
	$(CC) -gdwarf-5 -static -fno-pie -Wl,-Ttext=0x401000,-e,main -o $(BIN)/app app.c
	$(CC) -gdwarf-4 -shared -fpic -Wl,-Ttext-segment=0x20000 -o $(BIN)/library library.c
	x86_64-linux-gnu-objcopy --only-keep-debug $(BIN)/library $(DEBUG)/library.debug
	x86_64-linux-gnu-strip $(BIN)/library
	chmod -x $(BIN)/* $(DEBUG)/*
