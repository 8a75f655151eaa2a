#include "symbols/plt_decode.h"

#include <elf.h>

#include "base/cursor.h"

#define USUAL_SLOT_BYTES 16
#define LARGE_SLOT_BYTES 32
#define PAGE_BITS 12

static struct cursor read_code(const struct plt_code *code, bool big_endian)
{
	return cursor_over(code->bytes, big_endian != HOST_BIG_ENDIAN);
}

static u64 sign_extend(u64 value, unsigned bits)
{
	return (value ^ BIT(bits - 1)) - BIT(bits - 1);
}

/* Steps over these bytes if they come next. */
static bool accept(struct cursor *cursor, const char *bytes)
{
	size_t size = strlen(bytes);

	return size <= cursor_left(cursor) &&
	       !memcmp(cursor->span.bytes + cursor->position, bytes, size) &&
	       cursor_take(cursor, size, 1);
}

/* Steps over the next instruction if its bits under `mask` are `opcode`, and gives it. Else 0. */
static u32 accept_word(struct cursor *cursor, u32 mask, u32 opcode)
{
	struct cursor ahead = *cursor;
	u32 word = cursor_u32(&ahead);

	if ((word & mask) != opcode)
		return 0;
	*cursor = ahead;
	return word;
}

#define X86_ENDBR64 "\xf3\x0f\x1e\xfa"
#define X86_ENDBR32 "\xf3\x0f\x1e\xfb"
#define X86_BND "\xf2"
#define X86_JMP_MEMORY "\xff\x25"
#define X86_JMP_EBX_RELATIVE "\xff\xa3"
#define X86_LOAD_R11 "\x4c\x8b\x1d"
#define X86_SET_R11D "\x41\xbb"
#define X86_SET_ECX "\xb9"
#define X86_PUSH_EAX_AND_LOAD "\x50\xa1"
#define X86_PUSH_EAX_AND_LOAD_EBX_RELATIVE "\x50\x8b\x83"

/* mold first puts the slot's number in a register. lld's retpolines load the target instead. */
static bool decode_x86_64(const struct plt_code *code, struct plt_slot *slot)
{
	struct cursor cursor = read_code(code, false);

	accept(&cursor, X86_ENDBR64);
	if (accept(&cursor, X86_SET_R11D))
		cursor_u32(&cursor);
	accept(&cursor, X86_BND);
	if (accept(&cursor, X86_JMP_MEMORY))
		slot->size = USUAL_SLOT_BYTES;
	else if (accept(&cursor, X86_LOAD_R11))
		slot->size = LARGE_SLOT_BYTES;
	else
		return false;
	u64 displacement = sign_extend(cursor_u32(&cursor), 32);

	slot->got_address = code->address + cursor.position + displacement;
	return !cursor.failed;
}

static bool decode_i386(const struct plt_code *code, struct plt_slot *slot)
{
	static const struct {
		const char *bytes;
		bool relative;
		u8 size;
	} forms[] = {
		{ X86_JMP_MEMORY, false, USUAL_SLOT_BYTES },
		{ X86_JMP_EBX_RELATIVE, true, USUAL_SLOT_BYTES },
		{ X86_PUSH_EAX_AND_LOAD, false, LARGE_SLOT_BYTES },
		{ X86_PUSH_EAX_AND_LOAD_EBX_RELATIVE, true, LARGE_SLOT_BYTES },
	};
	struct cursor cursor = read_code(code, false);

	accept(&cursor, X86_ENDBR32);
	if (accept(&cursor, X86_SET_ECX))
		cursor_u32(&cursor);
	for (size_t i = 0; i < ARRAY_SIZE(forms); i++) {
		if (!accept(&cursor, forms[i].bytes))
			continue;
		slot->got_address =
			(u32)(cursor_u32(&cursor) + (forms[i].relative ? code->got_base : 0));
		slot->size = forms[i].size;
		return !cursor.failed;
	}
	return false;
}

/* Landing pads and pointer authentication make a slot 8 bytes longer. */
static bool decode_aarch64(const struct plt_code *code, struct plt_slot *slot)
{
	struct cursor cursor = read_code(code, false);

	accept_word(&cursor, UINT32_MAX, 0xd503245f); /* bti c */
	u64 address = code->address + cursor.position;
	u32 page = accept_word(&cursor, 0x9f00001f, 0x90000010); /* adrp x16, PAGE */
	u32 load = accept_word(&cursor, 0xffc003ff, 0xf9400211); /* ldr x17, [x16, #OFFSET] */
	u64 pages = sign_extend(bits_get(page, 5, 19) << 2 | bits_get(page, 29, 2), 21);

	slot->got_address = (((address >> PAGE_BITS) + pages) << PAGE_BITS) +
			    bits_get(load, 10, 12) * sizeof(u64);
	slot->size = USUAL_SLOT_BYTES + sizeof(u64);
	return page && load;
}

/* An immediate operand: eight bits, rotated right by twice the four above them. */
static u32 arm_immediate(u32 instruction)
{
	u32 value = bits_get(instruction, 0, 8), rotation = 2 * bits_get(instruction, 8, 4);

	return value >> rotation | value << (-rotation % 32);
}

/* pc reads as the address of the instruction after the next. */
static bool decode_arm(const struct plt_code *code, struct plt_slot *slot)
{
	struct cursor cursor = read_code(code, false);

	accept_word(&cursor, 0xffff, 0x4778); /* bx pc: the entry for Thumb callers */
	u32 pc = code->address + cursor.position + 2 * sizeof(u32), word;

	slot->size = cursor.position + USUAL_SLOT_BYTES;
	/* ldr ip, [pc, #4]; add ip, ip, pc; ldr pc, [ip]; .word OFFSET */
	if (accept_word(&cursor, UINT32_MAX, 0xe59fc004) &&
	    accept_word(&cursor, UINT32_MAX, 0xe08cc00f) &&
	    accept_word(&cursor, UINT32_MAX, 0xe59cf000)) {
		cursor.swapped = code->big_endian != HOST_BIG_ENDIAN;
		slot->got_address = (u32)(pc + sizeof(u32) + cursor_u32(&cursor));
		return !cursor.failed;
	}
	if (!(word = accept_word(&cursor, 0xfffff000, 0xe28fc000))) /* add ip, pc, #HIGH */
		return false;
	u32 address = pc + arm_immediate(word);
	for (int i = 0; i < 2; i++)
		address += arm_immediate(
			accept_word(&cursor, 0xfffff000, 0xe28cc000)); /* add ip, ip */
	word = accept_word(&cursor, 0xfffff000, 0xe5bcf000);	       /* ldr pc, [ip, #LOW]! */
	slot->got_address = (u32)(address + bits_get(word, 0, 12));
	return word;
}

static bool decode_riscv(const struct plt_code *code, struct plt_slot *slot)
{
	struct cursor cursor = read_code(code, false);
	u32 high = accept_word(&cursor, 0xfff, 0xe17);	   /* auipc t3, HIGH */
	u32 load = accept_word(&cursor, 0xfefff, 0xe2e03); /* lw or ld t3, LOW(t3) */

	slot->got_address =
		code->address + sign_extend(high & ~0xfffU, 32) + sign_extend(load >> 20, 12);
	slot->size = USUAL_SLOT_BYTES;
	return high && load;
}

static bool decode_s390(const struct plt_code *code, struct plt_slot *slot)
{
	struct cursor cursor = read_code(code, true);

	if (!accept(&cursor, "\xc0\x10")) /* larl %r1, HALFWORDS */
		return false;
	slot->got_address = code->address + 2 * sign_extend(cursor_u32(&cursor), 32);
	slot->size = LARGE_SLOT_BYTES;
	return !cursor.failed;
}

const struct plt_decoder *plt_find_decoder(u16 machine)
{
	static const struct plt_decoder decoders[] = {
		{ EM_X86_64, 8, decode_x86_64 },   { EM_386, 8, decode_i386 },
		{ EM_AARCH64, 4, decode_aarch64 }, { EM_ARM, 4, decode_arm },
		{ EM_RISCV, 16, decode_riscv },	   { EM_S390, 16, decode_s390 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(decoders); i++)
		if (decoders[i].machine == machine)
			return &decoders[i];
	return NULL;
}
