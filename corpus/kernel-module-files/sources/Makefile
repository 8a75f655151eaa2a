# Modules are relocatable files. kallsyms lists neither of these.
MODULES := ../symbols/lib/modules

.PHONY: all
all:
	mkdir -p $(MODULES)
	x86_64-linux-gnu-gcc -c -o $(MODULES)/on-disk.ko module.s
	xz --check=crc32 <$(MODULES)/on-disk.ko >$(MODULES)/packed.ko.xz
