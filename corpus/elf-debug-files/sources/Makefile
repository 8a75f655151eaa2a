# One library for each place where symbols may be kept. The build id of each is a byte, repeated.
ROOT := ../symbols
LIB := $(ROOT)/opt/lib
DEBUG := $(ROOT)/usr/lib/debug
CACHE := $(ROOT)/.debug/.build-id

# $(call id,BYTE) has 20 bytes, and $(call rest,BYTE) all but the first.
rest = $1$1$1$1$1$1$1$1$1$1$1$1$1$1$1$1$1$1$1
id = $1$(call rest,$1)

# $(call link,FILE,BUILD ID). The code is at 0x1400, and at 0x400 in the file.
link = mkdir -p $(dir $1) && clang --target=x86_64-linux-gnu -fuse-ld=lld -nostdlib -shared \
	-Wl,-T,library.ld,-z,norelro,--build-id=0x$2 -o $1 library.s && chmod -x $1

# $(call split,NAME,BYTE,DEBUG FILE[,OPTION]) leaves NAME stripped.
split = $(call link,$(LIB)/$1,$(call id,$2)) && mkdir -p $(dir $3) && \
	x86_64-linux-gnu-objcopy --only-keep-debug $(LIB)/$1 $3 && \
	x86_64-linux-gnu-objcopy --strip-all $(if $4,--add-gnu-debuglink=$3) $(LIB)/$1

.PHONY: all
all:
	$(call link,$(LIB)/whole,$(call id,01))
	$(call split,stripped,02,./unused) && rm unused
	$(call split,beside,03,$(LIB)/beside.symbols,link)
	$(call split,below,04,$(LIB)/.debug/below.symbols,link)
	$(call split,linked,05,$(DEBUG)/opt/lib/linked.symbols,link)
	$(call split,suffixed,06,$(DEBUG)/opt/lib/suffixed.debug)
	$(call split,mirrored,07,$(DEBUG)/opt/lib/mirrored)
	$(call split,by_id,08,$(DEBUG)/.build-id/08/$(call rest,08).debug)
	$(call split,embedded,09,$(LIB)/.debug/embedded)
	$(call link,$(CACHE)/0a/$(call rest,0a)/elf,$(call id,0a))
	$(call split,cached_debug,0b,$(CACHE)/0b/$(call rest,0b)/debug)
	$(call split,mini,0c,./mini) && xz -f mini
	x86_64-linux-gnu-objcopy --add-section .gnu_debugdata=mini.xz $(LIB)/mini && rm mini.xz
	$(call split,stale,0d,./unused) && rm unused
	$(call link,$(DEBUG)/opt/lib/stale.debug,$(call id,ee))
	$(call link,$(LIB)/rebuilt,$(call rest,0e)ee)
	$(call link,$(LIB)/short_id,0f0f0f0f0f0f0f0f)
	$(call link,$(LIB)/padded_id,10101010101010101010101010101010)
	$(call link,$(LIB)/partial,$(call id,13))
	x86_64-linux-gnu-objcopy --strip-symbol=exported $(LIB)/partial
	head -c 600 $(LIB)/whole >$(LIB)/truncated
	echo 'GROUP(libc.so.6)' >$(LIB)/script
	: >$(LIB)/empty
	$(call link,$(LIB)/mapped_id,$(call id,11))
	$(call link,$(LIB)/mapped_other,$(call id,ee))
