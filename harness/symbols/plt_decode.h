/*
 * Recognises PLT slots by their instructions. Linkers differ in the size of the header and of the
 * slots, and in their order, but every slot jumps through one GOT entry.
 */
#pragma once

#include "base/common.h"

struct plt_slot {
	u64 got_address;
	u64 size; /* at most: the next slot or the end of the section may come sooner */
};

struct plt_code {
	struct span bytes; /* from a possible slot to the end of its section */
	u64 address;
	u64 got_base; /* what %ebx holds in position-independent i386 code */
	bool big_endian;
};

struct plt_decoder {
	u16 machine;
	u8 alignment; /* of slots, within their section */
	bool (*decode)(const struct plt_code *code, struct plt_slot *slot);
};

/* NULL if the machine's instructions are not known. */
const struct plt_decoder *plt_find_decoder(u16 machine);
