/* A seeded generator (SplitMix64). Golden files depend on its sequence, so it must not change. */
#pragma once

#include "base/common.h"

struct random {
	u64 state; /* start it at the seed */
};

static inline u64 random_next(struct random *random)
{
	u64 word = random->state += UINT64_C(0x9e3779b97f4a7c15);

	word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
	return word ^ word >> 31;
}

/* From 0 to bound - 1. The bound must not be 0. */
static inline u64 random_below(struct random *random, u64 bound)
{
	return random_next(random) % bound;
}
