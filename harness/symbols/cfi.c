#include "symbols/cfi.h"

#include <dwarf.h>

/* What dwarf_frame_register() may write. */
#define SHORT_EXPRESSION 3

void cfi_reader_destroy(struct cfi_reader *reader)
{
	interner_destroy(&reader->parts);
	vector_each(table, &reader->tables)
		dwarf_cfi_end(*table);
	vector_destroy(&reader->tables);
	wordmap_destroy(&reader->table_numbers);
}

static const void *keep(struct cfi_reader *reader, const void *bytes, size_t size)
{
	return interner_span(&reader->parts, interner_add(&reader->parts, bytes, size)).bytes;
}

static bool fits_offset(u64 number)
{
	return (s64)number == (s32)number;
}

static bool read_cfa(struct cfi_rule *rule, Dwarf_Frame *frame, const struct unwind_abi *abi)
{
	Dwarf_Op *operations;
	size_t count;

	if (dwarf_frame_cfa(frame, &operations, &count) || !count)
		return false;
	if (count > 1 || operations->atom != DW_OP_bregx) {
		rule->cfa = (struct cfi_expression){ operations, count };
		return true;
	}
	rule->cfa_register = operations->number;
	rule->cfa_offset = (s32)operations->number2;
	return operations->number < abi->register_count && fits_offset(operations->number2);
}

/* Whether an expression is the CFA plus a constant, which is nearly always so. */
static bool is_stack_slot(const Dwarf_Op *operations, size_t count, s32 *offset)
{
	if (operations[0].atom != DW_OP_call_frame_cfa || count > 2 ||
	    (count == 2 &&
	     (operations[1].atom != DW_OP_plus_uconst || !fits_offset(operations[1].number))))
		return false;
	*offset = count == 2 ? (s32)operations[1].number : 0;
	return true;
}

/*
 * libdw calls a register undefined if the table does not mention it, even one that the ABI says is
 * preserved. So that counts only for the return address.
 */
static bool read_register(struct cfi_reader *reader, struct cfi_rule *rule, Dwarf_Frame *frame,
			  int number, struct cfi_expression *expression)
{
	Dwarf_Op room[SHORT_EXPRESSION], *operations;
	size_t count;

	memset(room, 0, sizeof(room));
	if (dwarf_frame_register(frame, number, room, &operations, &count))
		return false;
	if (!count) {
		rule->outermost |= operations && number == rule->return_register;
	} else if (is_stack_slot(operations, count, &rule->offsets[number])) {
		rule->saved |= BIT(number);
	} else {
		rule->computed |= BIT(number);
		expression->count = count;
		expression->operations =
			operations == room ? keep(reader, room, sizeof(room)) : operations;
	}
	return true;
}

const struct cfi_rule *cfi_rule_at(struct cfi_reader *reader, Dwarf_CFI *table,
				   const struct unwind_abi *abi, u64 address)
{
	struct cfi_expression expressions[UNWIND_REGISTER_LIMIT] = { 0 };
	AUTO_FREE Dwarf_Frame *frame = NULL;
	struct cfi_rule rule;

	if (!table || dwarf_cfi_addrframe(table, address, &frame))
		return NULL;
	memset(&rule, 0, sizeof(rule)); /* the padding too, since rules are compared as bytes */
	int return_register = dwarf_frame_info(frame, NULL, NULL, &rule.signal_frame);
	if (return_register < 0 || return_register >= abi->register_count ||
	    !read_cfa(&rule, frame, abi))
		return NULL;
	rule.return_register = return_register;
	for (int number = 0; number < abi->register_count; number++)
		if (!read_register(reader, &rule, frame, number, &expressions[number]))
			return NULL;

	/* libdw's default for the stack pointer is the CFA, as ours is. */
	const struct cfi_expression *sp = &expressions[abi->sp];
	if (sp->count == 2 && sp->operations[0].atom == DW_OP_call_frame_cfa &&
	    sp->operations[1].atom == DW_OP_stack_value)
		rule.computed &= ~BIT(abi->sp);
	if (rule.computed)
		rule.expressions = keep(reader, expressions, sizeof(expressions));
	return keep(reader, &rule, sizeof(rule));
}

const struct cfi_rule *cfi_rule_of_entry(struct cfi_reader *reader, const struct unwind_abi *abi)
{
	struct cfi_rule rule;

	memset(&rule, 0, sizeof(rule));
	rule.cfa_register = abi->sp;
	rule.return_register = abi->return_register;
	if (abi->return_register == abi->pc) {
		rule.cfa_offset = abi->word_size;
		rule.saved = BIT(abi->pc);
		rule.offsets[abi->pc] = -abi->word_size;
	}
	return keep(reader, &rule, sizeof(rule));
}

const struct cfi_rule *cfi_rule_of_sigreturn(struct cfi_reader *reader,
					     const struct unwind_abi *abi)
{
	struct cfi_rule rule;

	memset(&rule, 0, sizeof(rule));
	rule.cfa_register = abi->sp;
	rule.cfa_offset = abi->signal_context_offset;
	rule.return_register = abi->pc;
	rule.signal_frame = true;
	for (size_t i = 0; i < abi->signal_context.count; i++) {
		rule.saved |= BIT(abi->signal_context.numbers[i]);
		rule.offsets[abi->signal_context.numbers[i]] = (s32)(i * abi->word_size);
	}
	return keep(reader, &rule, sizeof(rule));
}
