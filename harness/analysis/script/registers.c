/* The names of sampled registers, by their bits in an attr's mask. */
#include "analysis/script/printer.h"
#include "base/text.h"

/* In `names`, PREFIX*N stands for N registers that are numbered from 0. */
static const struct {
	const char *arches, *names;
} register_sets[] = {
	{ "x86_64 i386 i486 i586 i686 x86",
	  "AX BX CX DX SI DI BP SP IP FLAGS CS SS DS ES FS GS R8 R9 R10 R11 R12 R13 R14 R15" },
	{ "aarch64 arm64", "x*30 lr sp pc" },
	{ "arm", "r*11 fp ip sp lr pc" },
	{ "ppc powerpc",
	  "r*32 nip msr orig_r3 ctr link xer ccr softe trap dar dsisr sier mmcra "
	  "mmcr0 mmcr1 mmcr2 mmcr3 sier2 sier3 pmc1 pmc2 pmc3 pmc4 pmc5 pmc6 sdar siar" },
	{ "riscv", "pc ra sp gp tp t*3 s*2 a*8 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6" },
	{ "s390", "R*16 FP*16 MASK PC" },
};

static const char *find_names(const char *arch)
{
	for (size_t i = 0; i < ARRAY_SIZE(register_sets); i++)
		for (const char *word = register_sets[i].arches; *word; word += strspn(word, " ")) {
			size_t length = strcspn(word, " ");

			if (!strncmp(arch, word, length))
				return register_sets[i].names;
			word += length;
		}
	return "";
}

static void name_register(char *name, size_t size, const char *names, unsigned bit)
{
	for (const char *word = names; *word; word += strspn(word, " ")) {
		int length = (int)strcspn(word, " *");
		unsigned count = word[length] == '*' ? strtoul(word + length + 1, NULL, 10) : 1;

		if (bit < count) {
			snprintf(name, size, word[length] == '*' ? "%.*s%u" : "%.*s", length, word,
				 bit);
			return;
		}
		bit -= count;
		word += strcspn(word, " ");
	}
	snprintf(name, size, "unknown");
}

void script_append_registers(struct buffer *out, const char *arch, struct span field, u64 mask,
			     bool swapped)
{
	struct cursor cursor = cursor_over(field, swapped);
	const char *names = find_names(arch ?: "x86");
	u64 abi = cursor_u64(&cursor);
	char name[32];

	if (!abi)
		return;
	buffer_format(out, " ABI:%" PRIu64 " ", abi);
	for_each_bit(bit, mask) {
		name_register(name, sizeof(name), names, bit);
		buffer_format(out, "%5s:0x%" PRIx64 " ", name, cursor_u64(&cursor));
	}
}
