/* Slots as linkers wrote them, for machines other than x86-64, which cli/report-plt.t links for. */
#include <elf.h>

#include "symbols/plt_decode.h"
#include "tests/support/test.h"

#define CODE(text) \
	{ \
		(const u8 *)(text), sizeof(text) - 1 \
	}

TEST(a_slot_gives_the_address_of_its_relocation)
{
	static const struct {
		u16 machine;
		u64 address, got_base;
		struct plt_slot expected;
		struct span bytes;
	} cases[] = {
		/* AArch64 */
		{ EM_AARCH64,
		  0x10450,
		  0,
		  { 0x30598, 24 },
		  CODE("\x10\x01\x00\x90\x11\xce\x42\xf9\x10\x62\x16\x91\x20\x02\x1f\xd6") },
		/* ARM */
		{ EM_ARM,
		  0x24c,
		  0,
		  { 0x2010, 16 },
		  CODE("\x00\xc6\x8f\xe2\x01\xca\x8c\xe2\xbc\xfd\xbc\xe5") },
		/* ARM, with --long-plt */
		{ EM_ARM,
		  0x250,
		  0,
		  { 0x2010, 16 },
		  CODE("\x00\xc2\x8f\xe2\x00\xc6\x8c\xe2\x01\xca\x8c\xe2\xb8\xfd\xbc\xe5") },
		/* ARM, by mold */
		{ EM_ARM,
		  0x12c0,
		  0,
		  { 0x3448, 16 },
		  CODE("\x04\xc0\x9f\xe5\x0f\xc0\x8c\xe0\x00\xf0\x9c\xe5\x7c\x21\x00\x00") },
		/* RISC-V */
		{ EM_RISCV,
		  0x1420,
		  0,
		  { 0x3568, 16 },
		  CODE("\x17\x2e\x00\x00\x03\x3e\x8e\x14\x67\x03\x0e\x00\x13\x00\x00\x00") },
		/* s390x */
		{ EM_S390,
		  0x398,
		  0,
		  { 0x2008, 32 },
		  CODE("\xc0\x10\x00\x00\x0e\x38\xe3\x10\x10\x00\x00\x04") },
		/* i386 */
		{ EM_386,
		  0x12f0,
		  0x33a8,
		  { 0x33b4, 16 },
		  CODE("\xff\xa3\x0c\x00\x00\x00\x68\x00\x00\x00\x00\xe9\xe0\xff\xff\xff") },
		/* i386, with retpolines */
		{ EM_386,
		  0x1310,
		  0x3408,
		  { 0x3414, 32 },
		  CODE("\x50\x8b\x83\x0c\x00\x00\x00\xe8\xe4\xff\xff\xff") },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		const struct plt_decoder *decoder = plt_find_decoder(cases[i].machine);
		struct plt_code code = { cases[i].bytes, cases[i].address, cases[i].got_base };
		struct plt_slot slot;

		assert_true(decoder->decode(&code, &slot));
		assert_int_equal(slot.got_address, cases[i].expected.got_address);
		assert_int_equal(slot.size, cases[i].expected.size);
		code.bytes.size = 5;
		assert_false(decoder->decode(&code, &slot));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_slot_gives_the_address_of_its_relocation),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
