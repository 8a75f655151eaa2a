#include <lzma.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include "base/file.h"
#include "base/random.h"
#include "symbols/load.h"
#include "tests/support/elf_sample.h"
#include "tests/support/test.h"

#define CODE (SHF_ALLOC | SHF_EXECINSTR)
#define TEXT \
	{ \
		".text", SHT_PROGBITS, CODE, 0x2000, 0x1000 \
	}
#define SECTIONS(...) ((const struct sample_section[]){ __VA_ARGS__, { 0 } })
#define SYMBOLS(...) ((const struct sample_symbol[]){ __VA_ARGS__, { 0 } })
#define FUNCTION(name, offset) \
	{ \
		name, offset, 0x10, STT_FUNC, STB_GLOBAL \
	}
#define APP "/usr/lib/app"

/* Holds that the table is "name:start+size ...", in hex, and destroys it. */
static void assert_table(struct symtab *symtab, const char *expected)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (u32 i = 1; i <= symtab_count(symtab); i++) {
		struct symbol symbol = symtab_symbol(symtab, i);

		buffer_format(&text, "%s%s:%" PRIx64 "+%" PRIx64, i > 1 ? " " : "",
			      symtab_name(symtab, i), symbol.start, symbol.end - symbol.start);
	}
	symtab_destroy(symtab);
	assert_string_equal(buffer_text(&text), expected);
}

static struct symtab *load(const char *path, u8 build_id)
{
	struct symbol_sources sources = { test_path("root"), .sealed = true };

	return symbols_load_file(&sources, path,
				 &(struct build_id){ { build_id }, build_id ? 4 : 0 });
}

static void assert_sample(struct elf_sample sample, const char *expected)
{
	elf_sample_write("root/sample", &sample);
	assert_table(load("/sample", sample.build_id), expected);
}

TEST(only_code_and_data_are_kept_in_any_class_and_byte_order)
{
	struct elf_sample sample = {
		.build_id = 7,
		.sections = SECTIONS(TEXT, { ".bss", SHT_NOBITS, SHF_ALLOC, 0x4000, 0x100 },
				     { ".comment", SHT_PROGBITS, 0, 0x5000, 0x10 }),
		.symtab = SYMBOLS(FUNCTION("f", 0x2000), { "label", 0x2010 }, { "undefined" },
				  { "hidden", 0x2020, .visibility = STV_HIDDEN },
				  { "file", 0x2030, 0, STT_FILE },
				  { "absolute", 0x2040, 8, STT_OBJECT, .section = SHN_ABS },
				  { "outside", 0x4000, 8, STT_OBJECT, .section = 2 },
				  { "bss_label", 0x4010, .section = 2 },
				  { "not_loaded", 0x5000, 8, STT_OBJECT, .section = 3 }),
		.dynsym = SYMBOLS(FUNCTION("f", 0x2000), FUNCTION("camlExported", 0x1000)),
	};

	for (int variant = 0; variant < 4; variant++) {
		sample.narrow = variant & 1;
		sample.big_endian = variant & 2;
		assert_sample(sample, "Exported:1000+10 f:2000+10 label:2010+1ff0 outside:4000+8");
	}
	struct symbol_sources sources = { test_path("root"), .keep_mangled = true };
	CLEANUP(symtab_cleanup)
	struct symtab *symtab = symbols_load_file(&sources, "/sample", NULL);
	assert_string_equal(symtab_name(symtab, 1), "camlExported");
}

TEST(markers_and_the_thumb_bit_are_dropped)
{
	struct elf_sample sample = {
		.sections = SECTIONS(TEXT),
		.symtab = SYMBOLS(FUNCTION("f", 0x2001), { "$d.1", 0x2020, 1 },
				  { "$xrv64", 0x2030, 1 }),
	};

	assert_sample(sample, "f:2001+10 $d.1:2020+1 $xrv64:2030+1");
	sample.machine = EM_ARM;
	assert_sample(sample, "f:2000+10 $xrv64:2030+1");
	sample.machine = EM_RISCV;
	assert_sample(sample, "f:2001+10");
}

static const struct sample_symbol imports[] = {
	{ "puts" },
	{ "exit" },
	{ "_init", 0x800, 0, STT_FUNC },
	{ "memcpy", 0x2000, 0x10, STT_GNU_IFUNC },
	{ 0 },
};

/* The GOT is at 0x2800, and the relocations are in neither its order nor that of the slots. */
#define GOT (ELF_SAMPLE_BASE + 0x2800)
static const GElf_Rela slots[] = {
	{ GOT + 0x20, GELF_R_INFO(2, R_X86_64_JUMP_SLOT) },
	{ GOT + 0x18, GELF_R_INFO(1, R_X86_64_JUMP_SLOT) },
	{ GOT + 0x28, GELF_R_INFO(0, R_X86_64_IRELATIVE), ELF_SAMPLE_BASE + 0x2000 },
	{ GOT + 0x30, GELF_R_INFO(0, R_X86_64_IRELATIVE), ELF_SAMPLE_BASE + 0x2001 },
};
#define RELOCATIONS \
	{ \
		".rela.plt", SHT_RELA, SHF_ALLOC, .size = 4, .bytes = slots \
	}

/* At 0x1000: a header that jumps through GOT + 0x10, then slots for 0x20, 0x18, 0x28 and 0x30. */
static const u8 plt_code[5][16] = {
	{ 0xff, 0x25, 0x0a, 0x18 },
	{ 0xff, 0x25, 0x0a, 0x18 },
	{ 0xf3, 0x0f, 0x1e, 0xfa, 0xf2, 0xff, 0x25, 0xed, 0x17 },
	{ 0xf3, 0x0f, 0x1e, 0xfa, 0x41, 0xbb, 2, 0, 0, 0, 0xff, 0x25, 0xe8, 0x17 },
	{ 0xff, 0x25, 0xea, 0x17 },
};

TEST(plt_slots_are_named_by_where_they_jump)
{
	struct sample_section sections[] = { TEXT,
					     { ".plt", SHT_PROGBITS, CODE, 0x1000, 0x50,
					       .bytes = plt_code },
					     RELOCATIONS,
					     { 0 } };
	struct elf_sample sample = { .sections = sections, .dynsym = imports };

	assert_sample(sample, "_init:800+800 .plt:1000+10 exit@plt:1010+10 puts@plt:1020+10 "
			      "memcpy@plt:1030+10 offset_0x1040@plt:1040+10 memcpy:2000+10");
	sections[1].name = ".plt.got";
	sections[2].size = 2;
	assert_sample(sample, "_init:800+800 exit@plt:1010+10 puts@plt:1020+10 memcpy:2000+10");
}

TEST(a_stripped_program_still_has_its_plt)
{
	struct symbol_sources sources = { test_path("root"), .as_perf = true };

	assert_sample((struct elf_sample){ .sections = SECTIONS({ ".plt", SHT_PROGBITS, CODE,
								  0x1000, 0x20, .bytes = plt_code },
								RELOCATIONS),
					   .dynsym = SYMBOLS({ "puts" }, { "exit" }) },
		      ".plt:1000+10 exit@plt:1010+10");
	assert_null(symbols_load_file(&sources, "/sample", NULL));
}

TEST(without_a_decoder_slots_are_counted_or_left_unnamed)
{
	struct elf_sample sample = {
		.machine = EM_LOONGARCH,
		.sections =
			SECTIONS(TEXT, { ".plt", SHT_PROGBITS, CODE, 0x1000, 0x40 }, RELOCATIONS),
		.dynsym = imports,
	};

	assert_sample(sample, "_init:800+800 .plt:1000+20 exit@plt:1020+10 puts@plt:1030+10 "
			      "memcpy:2000+10");
	sample.machine = EM_MIPS;
	assert_sample(sample, "_init:800+800 .plt:1000+40 memcpy:2000+10");
}

TEST(a_ppc64_descriptor_names_its_code)
{
	static const u8 descriptors[2][24] = { { 0, 0, 0, 0, 0, 0x40, 0x20, 0x40 } };

	assert_sample(
		(struct elf_sample){
			.machine = EM_PPC64,
			.big_endian = true,
			.sections = SECTIONS(TEXT, { ".opd", SHT_PROGBITS, SHF_ALLOC, 0x1000, 48,
						     .bytes = descriptors }),
			.symtab = SYMBOLS({ "work", 0x1000, 0x30, STT_FUNC, .section = 2 },
					  { "discarded", 0x1018, 0x30, STT_FUNC, .section = 2 }) },
		"work:2040+30");
}

static void write_debug_file(const char *name, u8 build_id, const char *function)
{
	elf_sample_write(
		name, &(struct elf_sample){
			      .build_id = build_id,
			      .sections = SECTIONS({ ".text", SHT_NOBITS, CODE, 0x2000, 0x1000 }),
			      .symtab = SYMBOLS(FUNCTION(function, 0x2000)) });
}

TEST(debug_files_are_tried_in_order_and_by_build_id)
{
	static const char *const places[] = {
		"root/link",
		"root/usr/lib/link",
		"root/usr/lib/.debug/link",
		"root/usr/lib/debug/usr/lib/link",
		"root/.debug/.build-id/07/000000/elf",
		"root/.debug/.build-id/07/000000/debug",
		"root/usr/lib/debug/usr/lib/app.debug",
		"root/usr/lib/debug/usr/lib/app",
		"root/usr/lib/debug/.build-id/07/000000.debug",
		"root/usr/lib/.debug/app",
		"root/usr/lib/debug/lib/app",
	};

	elf_sample_write(
		"root" APP,
		&(struct elf_sample){ .build_id = 7,
				      .sections = SECTIONS(TEXT, { ".gnu_debuglink", SHT_PROGBITS,
								   .size = 5, .bytes = "link" }),
				      .dynsym = SYMBOLS(FUNCTION("exported", 0x2100)) });
	for (size_t i = 0; i < ARRAY_SIZE(places); i++)
		write_debug_file(places[i], 7, places[i]);
	for (size_t i = 0; i < ARRAY_SIZE(places); i++) {
		AUTO_FREE char *expected = memory_format("%s:2000+10", places[i]);

		assert_table(load(APP, i % 2 ? 7 : 0), expected);
		write_debug_file(places[i], 8, "of_another_build");
	}
	assert_table(load(APP, 0), "exported:2100+10");
}

TEST(a_rebuilt_file_gives_a_note_and_no_names)
{
	CLEANUP(notes_destroy) struct notes notes = { 0 };
	struct symbol_sources sources = { .notes = &notes };

	write_debug_file("rebuilt", 8, "f");
	assert_table(symbols_load_file(&sources, test_path("rebuilt"), NULL), "f:2000+10");
	assert_null(
		symbols_load_file(&sources, test_path("rebuilt"), &(struct build_id){ { 9 }, 2 }));
	assert_non_null(strstr(notes_text(&notes, 0), "does not have the build id 0900"));
	sources.sealed = true;
	assert_null(symbols_load_file(&sources, test_path("rebuilt"), NULL));
}

enum compression {
	XZ,
	ZSTD,
	GZIP,
	COMPRESSION_COUNT
};

/* Replaces a file by its compressed self, which is also left in `packed`. */
static void pack(const char *name, enum compression method, struct buffer *packed)
{
	CLEANUP(buffer_destroy) struct buffer plain = { 0 };

	assert_ok(file_read(test_path(name), MIB, &plain));
	packed->count = 0;
	vector_reserve(packed, plain.count);
	if (method == GZIP) {
		gzFile file = gzopen(test_path(name), "wb");

		assert_int_equal(gzwrite(file, plain.items, plain.count), plain.count);
		assert_int_equal(gzclose(file), Z_OK);
		assert_ok(file_read(test_path(name), MIB, packed));
	} else if (method == XZ)
		assert_int_equal(lzma_easy_buffer_encode(0, LZMA_CHECK_CRC32, NULL, plain.items,
							 plain.count, packed->items, &packed->count,
							 plain.count),
				 LZMA_OK);
	else
		packed->count =
			ZSTD_compress(packed->items, plain.count, plain.items, plain.count, 1);
	test_file(name, packed->items, packed->count);
}

TEST(embedded_debug_data_joins_the_dynamic_symbols)
{
	CLEANUP(buffer_destroy) struct buffer packed = { 0 };

	write_debug_file("mini", 0, "private");
	pack("mini", XZ, &packed);
	assert_sample(
		(struct elf_sample){
			.sections = SECTIONS(TEXT, { ".gnu_debugdata", SHT_PROGBITS,
						     .size = packed.count, .bytes = packed.items }),
			.dynsym = SYMBOLS(FUNCTION("exported", 0x2100)) },
		"private:2000+10 exported:2100+10");
}

TEST(a_modules_code_is_laid_out_as_the_kernel_does)
{
	CLEANUP(buffer_destroy) struct buffer packed = { 0 };
	struct elf_sample module = {
		.type = ET_REL,
		.unmoved = true,
		.sections = SECTIONS(TEXT, { ".init.text", SHT_PROGBITS, CODE, 0x3000, 0x100 },
				     { ".text.unlikely", SHT_PROGBITS, CODE, 0x4000, 0x100 },
				     { ".data", SHT_PROGBITS, SHF_ALLOC, 0x5000, 0x100 }),
		.symtab = SYMBOLS(FUNCTION("hot", 0x20), { "init", 8, 8, STT_FUNC, .section = 2 },
				  { "cold", 8, 8, STT_FUNC, .section = 3 },
				  { "data", 8, 8, STT_OBJECT, .section = 4 }),
	};

	for (int method = 0; method < COMPRESSION_COUNT; method++) {
		assert_sample(module, "hot:20+10 cold:1008+8");
		pack("root/sample", method, &packed);
		assert_table(load("/sample", 0), "hot:20+10 cold:1008+8");
		test_file("root/sample", packed.items, packed.count / 2);
		assert_null(load("/sample", 0));
	}
}

TEST(damaged_files_give_sound_tables_or_none)
{
	CLEANUP(buffer_destroy) struct buffer intact = { 0 };
	struct random random = { 1 };

	elf_sample_write(
		"root/sample",
		&(struct elf_sample){
			.sections = SECTIONS(
				TEXT,
				{ ".plt", SHT_PROGBITS, CODE, 0x1000, 0x50, .bytes = plt_code },
				{ ".plt.got", SHT_PROGBITS, CODE, 0x1100, 16, 8 }, RELOCATIONS),
			.build_id = 1,
			.symtab = imports,
			.dynsym = imports });
	assert_ok(file_read(test_path("root/sample"), MIB, &intact));
	for (int round = 0; round < 1000; round++) {
		AUTO_FREE u8 *bytes =
			memcpy(memory_allocate(intact.count, 1), intact.items, intact.count);

		/* The headers and tables are at the two ends. */
		for (int i = 0; i < 8; i++)
			bytes[(intact.count + 128 - random_below(&random, 1200)) % intact.count] =
				random_next(&random);
		test_file("root/sample", bytes, round ? intact.count : 0);
		CLEANUP(symtab_cleanup) struct symtab *symtab = load("/sample", 0);
		for (u32 i = 1; i <= symtab_count(symtab); i++) {
			assert_true(strlen(symtab_name(symtab, i)) < intact.count);
			assert_true(symtab_symbol(symtab, i).start <= symtab_symbol(symtab, i).end);
		}
	}
}

TEST(links_do_not_lead_out_of_a_container)
{
	struct symbol_sources sources = { .root = test_path("container") };

	write_debug_file("host_only", 7, "on_host");
	write_debug_file("container/real/app", 0, "inside");
	assert_int_equal(symlink("/real", test_path("container/absolute")), 0);
	assert_int_equal(symlink("../../absolute/app", test_path("container/real/relative")), 0);
	assert_int_equal(symlink(test_path("host_only"), test_path("container/out")), 0);
	assert_int_equal(symlink("loop", test_path("container/loop")), 0);
	assert_table(symbols_load_file(&sources, "/absolute/relative", NULL), "inside:2000+10");
	assert_null(symbols_load_file(&sources, "/out", NULL));
	assert_null(symbols_load_file(&sources, "/loop", NULL));
	assert_null(symbols_load_file(&sources, test_path("host_only"), NULL));
	assert_table(
		symbols_load_file(&sources, test_path("host_only"), &(struct build_id){ { 7 }, 4 }),
		"on_host:2000+10");
}

TEST(what_is_no_regular_file_is_not_opened)
{
	assert_ok(file_make_folder(test_path("root")));
	assert_int_equal(mkfifo(test_path("root/fifo"), 0600), 0);
	assert_null(load("/fifo", 0));
	assert_null(load("/", 0));
}

TEST(a_sealed_query_gets_the_vdso_of_the_host_only_under_its_root)
{
	struct utsname names;

	if (!getauxval(AT_SYSINFO_EHDR))
		skip();
	assert_int_equal(uname(&names), 0);

	const struct kernel_identity here = { .release = names.release, .host = names.nodename };
	struct symbol_sources sources = { .sealed = true, .recorded_on = &here };

	assert_null(symbols_load_file(&sources, "[vdso]", NULL));
	sources.symfs = "/";

	struct symtab *symtab = symbols_load_file(&sources, "[vdso]", NULL);

	assert_non_null(symtab);
	symtab_destroy(symtab);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(only_code_and_data_are_kept_in_any_class_and_byte_order),
		cmocka_unit_test(markers_and_the_thumb_bit_are_dropped),
		cmocka_unit_test(plt_slots_are_named_by_where_they_jump),
		cmocka_unit_test(a_stripped_program_still_has_its_plt),
		cmocka_unit_test(without_a_decoder_slots_are_counted_or_left_unnamed),
		cmocka_unit_test(a_ppc64_descriptor_names_its_code),
		cmocka_unit_test(debug_files_are_tried_in_order_and_by_build_id),
		cmocka_unit_test(a_rebuilt_file_gives_a_note_and_no_names),
		cmocka_unit_test(embedded_debug_data_joins_the_dynamic_symbols),
		cmocka_unit_test(a_modules_code_is_laid_out_as_the_kernel_does),
		cmocka_unit_test(damaged_files_give_sound_tables_or_none),
		cmocka_unit_test(links_do_not_lead_out_of_a_container),
		cmocka_unit_test(what_is_no_regular_file_is_not_opened),
		cmocka_unit_test(a_sealed_query_gets_the_vdso_of_the_host_only_under_its_root),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
