/* The registers of one frame of a sampled stack, and the step from them to the caller's. */
#pragma once

#include "base/cursor.h"
#include "symbols/cfi.h"

struct unwind_state {
	const struct unwind_abi *abi;
	struct span stack; /* the copy, which begins at the sampled stack pointer */
	u64 stack_start;
	bool swapped;
	bool overran; /* something was to be read past the end of the copy */
	u64 known;    /* a bit for each register */
	u64 registers[UNWIND_REGISTER_LIMIT];
};

/* False if the copy does not hold `size` bytes there. */
static inline bool unwind_read(struct unwind_state *state, u64 address, size_t size, u64 *value)
{
	u64 offset = address - state->stack_start;

	if (unlikely(offset >= state->stack.size || size > state->stack.size - offset)) {
		state->overran |= address >= state->stack_start;
		return false;
	}
	*value = load_number(state->stack.bytes + offset, size, state->swapped);
	return true;
}

static inline bool unwind_register(const struct unwind_state *state, u64 number, u64 *value)
{
	if (number >= UNWIND_REGISTER_LIMIT || !(state->known & BIT(number)))
		return false;
	*value = state->registers[number];
	return true;
}

/* Starts to bring into the cache the top of the frame, where most rules find their registers. */
static inline void unwind_prefetch(const struct unwind_state *state, const struct cfi_rule *rule)
{
	const u64 top =
		state->registers[rule->cfa_register] + rule->cfa_offset - state->stack_start;

	if (top - 1 < state->stack.size) {
		prefetch(state->stack.bytes + top - 1);
		prefetch(state->stack.bytes + top - MIN(top, CACHE_LINE_BYTES));
	}
}

/* Each replaces the registers with the caller's. False if its address cannot be found. */
bool unwind_by_rule(struct unwind_state *state, const struct cfi_rule *rule);
bool unwind_by_frame_pointer(struct unwind_state *state);
