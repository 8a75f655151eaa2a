# `make` builds build/perfreplay. `make help` lists the other targets.

VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell nproc)
endif
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

# V=1 shows whole commands.
say = $(if $(V),,@printf '  %-7s %s\n' $(1) $(2);)

# These ask about installed packages, so they are expanded at first use: after `setup` has run.
once = $(eval $(1) := $(2))$($(1))
PACKAGES := libelf libdw libzstd liblzma zlib libtraceevent yaml-0.1 json-c popt libxxhash
PACKAGE_CFLAGS = $(call once,PACKAGE_CFLAGS,$(patsubst -I%,-isystem %,\
	$(shell $(PKG_CONFIG) --cflags $(PACKAGES))))
PACKAGE_LIBS = $(call once,PACKAGE_LIBS,$(shell $(PKG_CONFIG) --libs $(PACKAGES)))
LIBIBERTY = $(call once,LIBIBERTY,$(filter /%,$(shell $(CC) -print-file-name=libiberty.a)))

WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wpointer-arith \
	-Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers \
	$(if $(WERROR),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
ALL_CPPFLAGS = -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DPERFREPLAY_VERSION='"$(VERSION)"' \
	$(if $(LIBIBERTY),-DHAVE_LIBIBERTY) -Iharness -Iengines $(PACKAGE_CFLAGS) $(CPPFLAGS)
# Fused multiply-add would change the last digit of figures that must equal perf's.
ALL_CFLAGS = -std=gnu11 -ffp-contract=off $(WARNINGS) $(SANITIZERS) $(CFLAGS)
ALL_LDLIBS = -Wl,--as-needed $(PACKAGE_LIBS) $(LIBIBERTY) -pthread -ldl -lm $(LDLIBS)

# In layers: a module includes only those before it, and none joined to it by a plus.
LAYERS := base format spe tracepoint anonymize symbols table aggregate machine replay callchain hist scenario \
	analysis oracle corpus validate+check+bench diff+shrink hunt cli
MODULES := $(subst +, ,$(LAYERS))

sources = $(wildcard $(foreach dir,$(1),$(dir)/*.c $(dir)/*/*.c))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
LIBRARY_SOURCES := $(wildcard engines/*.c) \
	$(call sources,$(addprefix harness/,$(filter-out cli,$(MODULES))))
PROGRAM_SOURCES := $(call sources,harness/cli)
LIBRARY := $(BUILD)/libperfreplay.a
PROGRAM := $(BUILD)/perfreplay

# Whatever needs a package waits for this, so that `make setup test` works in parallel.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

.PHONY: all setup clean help always
all: $(PROGRAM) ## build the program

setup: ## install the missing packages that the other targets on the command line need
	@harness/scripts/setup $(filter-out setup,$(MAKECMDGOALS))

# This file changes only when the compiler or its flags do, and all that is compiled depends on it.
FLAGS_STAMP := $(BUILD)/flags
FLAGS = $(subst ','\'',$(VERSION) $(CC) $(CXX) $(CPPFLAGS) $(CFLAGS) $(CXXFLAGS) $(SANITIZERS) \
	$(LDFLAGS) $(LDLIBS) $(LIBIBERTY))
$(FLAGS_STAMP): always | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@printf '%s\n' '$(FLAGS)' | cmp -s - $@ || printf '%s\n' '$(FLAGS)' >$@

$(BUILD)/%.o: %.c $(FLAGS_STAMP)
	@mkdir -p $(@D)
	$(call say,CC,$<)$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# Members are appended, not replaced: files of different modules may share a name.
$(LIBRARY): $(call objects,$(LIBRARY_SOURCES))
	$(call say,AR,$@)rm -f $@ && $(AR) qcs $@ $^

$(PROGRAM): $(call objects,$(PROGRAM_SOURCES)) $(LIBRARY)
	$(call say,LINK,$@)$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(ALL_LDLIBS)

clean: ## remove everything built
	rm -rf $(BUILD)

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' Makefile harness/make/*.mk | expand -t 14

include harness/make/test.mk
include $(filter-out %/test.mk,$(sort $(wildcard harness/make/*.mk)))
$(PLUGIN_OBJECTS) $(BUILD)/plugins/example.so $(BUILD)/harness/bench/google.o $(YARDSTICKS): \
	$(FLAGS_STAMP)
-include $(shell find $(BUILD)/engines $(BUILD)/harness -name '*.d' 2>/dev/null)
