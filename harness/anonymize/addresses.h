/*
 * Tells addresses from other words. Without frame pointers, the kernel follows whatever a register
 * holds, and so collects words of the program's memory as frames of its call chain.
 */
#pragma once

#include "base/vector.h"
#include "base/wordmap.h"
#include "format/record.h"

struct address_range {
	u64 first, last;
};

struct address_ranges VECTOR(struct address_range);

/* All zeros is ready. Add the mappings, seal, add the sampled addresses, and then clean. */
struct addresses {
	struct address_ranges user, kernel; /* mapped at any time, in any process */
	struct wordmap sampled;		    /* unmapped, but reported by the hardware */
	struct wordmap stand_ins;
};

void addresses_add_mapping(struct addresses *addresses, enum cpu_mode mode, u64 start, u64 size);
void addresses_seal(struct addresses *addresses);
void addresses_add_sampled(struct addresses *addresses, u64 address);

/*
 * A frame that is known to be an address stays. Any other word gets an unmapped stand-in of its
 * own, so that rows neither merge nor split. `of_user` says that it is in a chain's user part.
 */
u64 addresses_clean_frame(struct addresses *addresses, u64 word, bool of_user);

/* An instruction, data or branch address stays, unless it is text that was taken for a pointer. */
u64 addresses_clean_sampled(struct addresses *addresses, u64 word);

/* Whether all eight bytes are printable ASCII, which is so of no address. */
bool word_is_text(u64 word);

void addresses_destroy(struct addresses *addresses);
