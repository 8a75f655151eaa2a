# Under --symfs, perf looks for types only in debug files: 6.12 by path, and 7.3 by build id.
APP := ../symbols/usr/bin/app
BY_PATH := ../symbols/usr/lib/debug/usr/bin/app.debug
BY_ID := ../symbols/usr/lib/debug/.build-id/07/07070707070707070707070707070707070707.debug

$(APP): app.c
	mkdir -p $(dir $(APP) $(BY_PATH) $(BY_ID))
	x86_64-linux-gnu-gcc -O1 -g -gno-record-gcc-switches -ffile-prefix-map=$(CURDIR)=/src \
		-fno-toplevel-reorder -falign-functions=256 -fcf-protection=none -fno-ident -nostdlib -static -fno-pie \
		-Wl,--build-id=0x0707070707070707070707070707070707070707,-Ttext=0x401000,-e,head -o $@ $<
	chmod -x $@
	cp $@ $(BY_PATH)
	cp $@ $(BY_ID)
