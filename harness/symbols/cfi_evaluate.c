#include "symbols/cfi_evaluate.h"

#include <dwarf.h>

/* Real expressions have a dozen operations, and no loop. */
#define STACK_LIMIT 64
#define STEP_LIMIT 256

/* Of DW_OP_skip and DW_OP_bra, whose operand counts from their end. */
#define JUMP_SIZE 3

/* The first failure is remembered, and later operations work on zeros. */
struct evaluation {
	struct unwind_state *state;
	struct cfi_expression expression;
	const u64 *cfa;
	size_t next, depth;
	bool failed;
	bool is_value; /* and not the address of one */
	u64 stack[STACK_LIMIT];
};

static void push(struct evaluation *evaluation, u64 value)
{
	evaluation->failed |= evaluation->depth == STACK_LIMIT;
	if (!evaluation->failed)
		evaluation->stack[evaluation->depth++] =
			bits_get(value, 0, CHAR_BIT * evaluation->state->abi->word_size);
}

static u64 peek(struct evaluation *evaluation, u64 from_top)
{
	evaluation->failed |= from_top >= evaluation->depth;
	return evaluation->failed ? 0 : evaluation->stack[evaluation->depth - 1 - from_top];
}

static u64 pop(struct evaluation *evaluation)
{
	u64 value = peek(evaluation, 0);

	evaluation->depth -= !evaluation->failed;
	return value;
}

static s64 to_signed(const struct evaluation *evaluation, u64 value)
{
	return evaluation->state->abi->word_size == sizeof(s32) ? (s32)value : (s64)value;
}

static void push_register(struct evaluation *evaluation, u64 number, u64 offset)
{
	u64 value = 0;

	evaluation->failed |= !unwind_register(evaluation->state, number, &value);
	push(evaluation, value + offset);
}

static void dereference(struct evaluation *evaluation, u64 size)
{
	u64 address = pop(evaluation), value = 0;

	evaluation->failed = evaluation->failed || !size || size > sizeof(u64) || !powerof2(size) ||
			     !unwind_read(evaluation->state, address, size, &value);
	push(evaluation, value);
}

static void jump(struct evaluation *evaluation, const Dwarf_Op *from)
{
	const struct cfi_expression *expression = &evaluation->expression;
	const u64 target = from->offset + JUMP_SIZE + (s16)from->number;

	for (size_t i = 0; i < MIN(expression->count, STEP_LIMIT); i++) {
		if (expression->operations[i].offset == target) {
			evaluation->next = i;
			return;
		}
	}
	evaluation->next = expression->count;
	evaluation->failed |= target < expression->operations[expression->count - 1].offset;
}

/* Moves the top of the stack below the `count` - 1 values under it. */
static void rotate(struct evaluation *evaluation, size_t count)
{
	u64 top = peek(evaluation, 0);

	peek(evaluation, count - 1);
	if (evaluation->failed)
		return;
	u64 *first = evaluation->stack + evaluation->depth - count;
	memmove(first + 1, first, (count - 1) * sizeof(*first));
	*first = top;
}

static u64 combine(struct evaluation *evaluation, u8 atom)
{
	const u64 b = pop(evaluation), a = pop(evaluation);
	const s64 signed_a = to_signed(evaluation, a), signed_b = to_signed(evaluation, b);

	switch (atom) {
	case DW_OP_and:
		return a & b;
	case DW_OP_or:
		return a | b;
	case DW_OP_xor:
		return a ^ b;
	case DW_OP_plus:
		return a + b;
	case DW_OP_minus:
		return a - b;
	case DW_OP_mul:
		return a * b;
	case DW_OP_div:
		evaluation->failed |= !b;
		return !b ? 0 : signed_b == -1 ? -a : (u64)(signed_a / signed_b);
	case DW_OP_mod:
		evaluation->failed |= !b;
		return b ? a % b : 0;
	case DW_OP_shl:
		return b < 64 ? a << b : 0;
	case DW_OP_shr:
		return b < 64 ? a >> b : 0;
	case DW_OP_shra:
		return signed_a >> MIN(b, 63);
	case DW_OP_eq:
		return a == b;
	case DW_OP_ne:
		return a != b;
	case DW_OP_lt:
		return signed_a < signed_b;
	case DW_OP_le:
		return signed_a <= signed_b;
	case DW_OP_gt:
		return signed_a > signed_b;
	case DW_OP_ge:
		return signed_a >= signed_b;
	default:
		evaluation->failed = true;
		return 0;
	}
}

static void execute(struct evaluation *evaluation, const Dwarf_Op *operation)
{
	const u8 atom = operation->atom;
	u64 value;

	switch (atom) {
	case DW_OP_lit0 ... DW_OP_lit31:
		push(evaluation, atom - DW_OP_lit0);
		break;
	case DW_OP_const1u ... DW_OP_consts:
		push(evaluation, operation->number);
		break;
	case DW_OP_breg0 ... DW_OP_breg31:
		push_register(evaluation, atom - DW_OP_breg0, operation->number);
		break;
	case DW_OP_bregx:
		push_register(evaluation, operation->number, operation->number2);
		break;
	case DW_OP_reg0 ... DW_OP_reg31:
	case DW_OP_regx:
		push_register(evaluation,
			      atom == DW_OP_regx ? operation->number : (u64)atom - DW_OP_reg0, 0);
		evaluation->is_value = true;
		break;
	case DW_OP_stack_value:
		evaluation->is_value = true;
		break;
	case DW_OP_call_frame_cfa:
		evaluation->failed |= !evaluation->cfa;
		push(evaluation, evaluation->cfa ? *evaluation->cfa : 0);
		break;
	case DW_OP_deref:
		dereference(evaluation, evaluation->state->abi->word_size);
		break;
	case DW_OP_deref_size:
		dereference(evaluation, operation->number);
		break;
	case DW_OP_dup:
	case DW_OP_over:
		push(evaluation, peek(evaluation, atom == DW_OP_over));
		break;
	case DW_OP_pick:
		push(evaluation, peek(evaluation, operation->number));
		break;
	case DW_OP_drop:
		pop(evaluation);
		break;
	case DW_OP_swap:
	case DW_OP_rot:
		rotate(evaluation, atom == DW_OP_swap ? 2 : 3);
		break;
	case DW_OP_plus_uconst:
		push(evaluation, pop(evaluation) + operation->number);
		break;
	case DW_OP_neg:
		push(evaluation, -pop(evaluation));
		break;
	case DW_OP_not:
		push(evaluation, ~pop(evaluation));
		break;
	case DW_OP_abs:
		value = pop(evaluation);
		push(evaluation, to_signed(evaluation, value) < 0 ? -value : value);
		break;
	case DW_OP_skip:
	case DW_OP_bra:
		if (atom == DW_OP_skip || pop(evaluation))
			jump(evaluation, operation);
		break;
	case DW_OP_nop:
		break;
	default:
		push(evaluation, combine(evaluation, atom));
		break;
	}
}

bool cfi_evaluate(struct unwind_state *state, struct cfi_expression expression, const u64 *cfa,
		  u64 *result)
{
	struct evaluation evaluation = { state, expression, cfa, .is_value = !cfa };

	for (size_t step = 0; evaluation.next < expression.count && !evaluation.failed; step++) {
		evaluation.failed = step == STEP_LIMIT;
		execute(&evaluation, &expression.operations[evaluation.next++]);
	}
	if (!evaluation.is_value)
		dereference(&evaluation, state->abi->word_size);
	*result = pop(&evaluation);
	return !evaluation.failed;
}
