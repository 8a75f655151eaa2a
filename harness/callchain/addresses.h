/* The addresses of one sample's call chain, for those that build no tree. */
#pragma once

#include "replay/batch.h"

struct chain_address {
	u64 address;
	enum cpu_mode mode;
};

struct chain_addresses VECTOR(struct chain_address);

/* What follows a marker that is not understood. */
#define MODE_BROKEN (MISC_MODE + 1)

/* The mode of the frames that follow a marker. */
static inline u8 chain_mode_after(u64 marker)
{
	switch (marker) {
	case CONTEXT_KERNEL:
		return MODE_KERNEL;
	case CONTEXT_USER:
	case CONTEXT_USER_DEFERRED:
		return MODE_USER;
	case CONTEXT_HYPERVISOR:
		return MODE_HYPERVISOR;
	default:
		return MODE_BROKEN;
	}
}

/*
 * Replaces the list with the innermost `most` frames, leaf first. An LBR call stack stands for the
 * user's frames, so the batch must have branch stacks if the event has one.
 */
void chain_addresses_list(struct chain_addresses *list, const struct sample_batch *batch,
			  size_t index, u64 most);
