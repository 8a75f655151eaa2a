# Builds for other architectures, checked under qemu-user. They need Debian: its packages of the
# libraries are unpacked into a sysroot in the build folder, and the host's dpkg is left alone.

CROSS_TARGETS := cross-aarch64 cross-s390x
DEBIAN_NAME_aarch64 := arm64
DEBIAN_NAME_s390x := s390x

.PHONY: cross $(CROSS_TARGETS)
cross: $(CROSS_TARGETS) ## build for aarch64 and big-endian s390x, and pass the corpus under qemu

$(BUILD)/sysroot-%: | $(AFTER_SETUP)
	$(call say,FETCH,$@)harness/scripts/get-sysroot $(DEBIAN_NAME_$*) $@ \
		$$(harness/scripts/setup --libraries)

$(CROSS_TARGETS): SYSROOT = $(abspath $(BUILD)/sysroot-$*)
$(CROSS_TARGETS): cross-%: | $(BUILD)/sysroot-%
	@$(MAKE) all BUILD=$(BUILD)/$* AR=$*-linux-gnu-ar CC='$*-linux-gnu-gcc --sysroot=$(SYSROOT)' \
		PKG_CONFIG='PKG_CONFIG_PATH= PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) \
		PKG_CONFIG_LIBDIR=$(SYSROOT)/usr/lib/$*-linux-gnu/pkgconfig pkg-config'
	$(call say,QEMU,$*)qemu-$* -L $(SYSROOT) $(BUILD)/$*/perfreplay check --quiet corpus \
		--timeout 600 -o $(BUILD)/$*/check.json
