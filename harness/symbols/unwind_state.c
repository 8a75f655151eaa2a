#include "symbols/unwind_state.h"

#include "symbols/cfi_evaluate.h"

static bool find_cfa(struct unwind_state *state, const struct cfi_rule *rule, u64 *cfa)
{
	const u8 fp = state->abi->fp;

	if (unlikely(rule->cfa.count))
		return cfi_evaluate(state, rule->cfa, NULL, cfa);
	if (likely(unwind_register(state, rule->cfa_register, cfa))) {
		*cfa += rule->cfa_offset;
		return true;
	}
	/* After a step by frame pointer, that still points at where this frame saved the last. */
	if (rule->cfa_register != state->abi->sp || !(rule->saved & BIT(fp)) ||
	    !unwind_register(state, fp, cfa))
		return false;
	*cfa -= rule->offsets[fp];
	return true;
}

static inline void set_register(struct unwind_state *state, unsigned number, bool known, u64 value)
{
	state->registers[number] = value;
	state->known = (state->known & ~BIT(number)) | (u64)known << number;
}

/* Expressions speak of this frame's registers, so none is set until all have been evaluated. */
NEVER_INLINE void compute_registers(struct unwind_state *state, const struct cfi_rule *rule,
				    u64 cfa)
{
	struct unwind_state callee = *state;

	for (u64 rest = rule->computed; rest; rest &= rest - 1) {
		unsigned number = __builtin_ctzll(rest);
		u64 value = 0;
		bool known = cfi_evaluate(&callee, rule->expressions[number], &cfa, &value);

		set_register(state, number, known, value);
	}
	state->overran = callee.overran;
}

bool unwind_by_rule(struct unwind_state *state, const struct cfi_rule *rule)
{
	const struct unwind_abi *abi = state->abi;
	u64 cfa, caller;

	if (!find_cfa(state, rule, &cfa))
		return false;
	if (unlikely(rule->computed))
		compute_registers(state, rule, cfa);
	if (!(rule->computed & BIT(abi->sp)))
		set_register(state, abi->sp, true, cfa);
	for (u64 rest = rule->saved; rest; rest &= rest - 1) {
		unsigned number = __builtin_ctzll(rest);
		u64 slot = cfa + rule->offsets[number], value = 0;
		bool known = unwind_read(state, slot, abi->word_size, &value);

		/* Tables leave out that an epilogue has popped a register: it has its value then.
		 */
		if (likely(known) || slot >= state->stack_start || number == abi->pc)
			set_register(state, number, known, value);
	}
	if (!unwind_register(state, rule->return_register, &caller))
		return false;
	set_register(state, abi->pc, true, caller);
	return true;
}

/* The frame pointer points at the caller's, and the return address lies after that. */
bool unwind_by_frame_pointer(struct unwind_state *state)
{
	const struct unwind_abi *abi = state->abi;
	const size_t word = abi->word_size;
	u64 fp, sp = 0, next, caller;

	unwind_register(state, abi->sp, &sp);
	if (!unwind_register(state, abi->fp, &fp) || fp < sp || fp % word ||
	    !unwind_read(state, fp, word, &next) || !unwind_read(state, fp + word, word, &caller))
		return false;
	state->known = 0;
	set_register(state, abi->fp, true, next);
	set_register(state, abi->pc, true, caller);
	/* Only where calls push the return address do the two words lie at the top of the frame. */
	set_register(state, abi->sp, abi->return_register == abi->pc, fp + 2 * word);
	return true;
}
