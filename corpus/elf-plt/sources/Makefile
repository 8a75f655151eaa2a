# Libraries that call the same functions through each kind of PLT. GNU ld makes those for x86.
LIB := ../symbols/usr/lib
GNU := x86_64-linux-gnu-gcc -nostdlib -shared -Wl,--build-id=none,-z,noseparate-code,-z,norelro \
	-Wl,--no-warn-rwx-segments
LLD := clang -fuse-ld=lld -nostdlib -shared -Wl,--build-id=none,-z,norelro,-z,max-page-size=4096
PLACE := -Wl,-T,plt.ld

.PHONY: all
all:
	mkdir -p $(LIB)
	$(GNU) $(PLACE) -o $(LIB)/lazy x86.s
	$(GNU) $(PLACE) -o $(LIB)/ibt x86.s -Wl,-z,ibtplt
	$(GNU) $(PLACE) -o $(LIB)/stripped x86.s -s
	$(GNU) $(PLACE) -o $(LIB)/got x86.s got.s
	$(GNU) $(PLACE) -o $(LIB)/ifunc ifunc.s
	$(GNU) $(PLACE) -o $(LIB)/i386 x86.s -m32
	$(LLD) $(PLACE) -o $(LIB)/aarch64 arm.s --target=aarch64-linux-gnu
	chmod -x $(LIB)/*
