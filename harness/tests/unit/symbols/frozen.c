/* Frozen symbols, written and read back; and the text formats, and the kernel's sources. */
#include <sys/utsname.h>
#include <unistd.h>

#include "base/file.h"
#include "symbols/freeze.h"
#include "symbols/host.h"
#include "tests/support/test.h"

#define TEXT UINT64_C(0xffffffff81000000)
#define MODULE UINT64_C(0xffffffffc0000000)

static const struct build_id id = { { 0xab, 0xcd, 0xef }, 3 };
static const struct frozen_symbol kernel_list[] = {
	{ "_text", { TEXT, TEXT + 0x10 } },
	{ "schedule", { TEXT + 0x100, TEXT + 0x200 } },
	{ "jiffies", { TEXT + 0x200, TEXT + 0x208, true } },
	{ "play", { MODULE }, "[snd]" },
};

DEFINE_CLEANUP(kernel_symbols)

static const char *name_at(struct symtab *symtab, u64 address)
{
	u32 number = symtab_find(symtab, address);

	return number ? symtab_name(symtab, number) : "";
}

static const char *write_text(const char *name, const char *text)
{
	assert_ok(file_make_parents(test_path(name)));
	return test_file(name, text, strlen(text));
}

TEST(a_stub_gives_its_symbols_back)
{
	struct frozen_symbol symbols[] = { { "first", { 0, 16 } }, { "table", { 64, 96, true } } };
	struct symbol_sources sources = { test_path("stub"), .sealed = true };

	assert_ok(freeze_file(sources.symfs, "/../../usr/./x/../app", &id, symbols, 2, NULL));
	assert_true(file_exists(test_path("stub/usr/app")));
	CLEANUP(symtab_cleanup)
	struct symtab *symtab = symbols_load_file(&sources, "/usr/app", &id);
	assert_string_equal(name_at(symtab, 0), "first");
	assert_string_equal(name_at(symtab, 16), "");
	assert_true(symtab_symbol(symtab, 2).data);
	assert_int_equal(symtab_symbol(symtab, 2).end, 96);
}

TEST(freezing_refuses_what_would_not_come_back)
{
	struct frozen_symbol broken = { "two\nlines" };
	const char *folder = test_path("refused");

	assert_fails(freeze_jit(folder, 1, &broken, 1), "does not fit");
	assert_fails(freeze_kallsyms(folder, &broken, 1), "does not fit");
	assert_fails(freeze_file(folder, "/..", NULL, NULL, 0, NULL), "not the path of a file");
	assert_ok(file_make_folder(folder));
	assert_int_equal(symlink("..", test_path("refused/up")), 0);
	assert_fails(freeze_file(folder, "/up/out", NULL, NULL, 0, NULL), "through a link");
	assert_false(file_exists(test_path("out")));
}

TEST(jit_maps_take_the_newest_whole_line)
{
	struct symbol_sources sources = { test_path("jit"), .sealed = true };
	struct frozen_symbol method = { "Foo::bar (int)", { 0x5000, 0x5010 } };

	write_text("jit/tmp/perf-7.map", "0x2000 0X1A old\r\n\n1000 10 with spaces\nrubbish\n"
					 "3000 10\n2000 1a new\n4000 10 half-writ");
	CLEANUP(symtab_cleanup) struct symtab *typed = symbols_load_jit(&sources, 7);
	assert_int_equal(symtab_count(typed), 3);
	assert_string_equal(name_at(typed, 0x100f), "with spaces");
	assert_string_equal(name_at(typed, 0x2019), "new");
	assert_string_equal(name_at(typed, 0x201a), "");

	assert_ok(freeze_jit(sources.symfs, 8, &method, 1));
	CLEANUP(symtab_cleanup) struct symtab *frozen = symbols_load_jit(&sources, 8);
	assert_string_equal(name_at(frozen, 0x500f), method.name);
	assert_null(symbols_load_jit(&sources, 9));
}

TEST(a_jit_map_that_is_no_file_gives_a_note)
{
	CLEANUP(notes_destroy) struct notes notes = { 0 };
	struct symbol_sources sources = { test_path("odd"), .sealed = true, .notes = &notes };

	assert_ok(file_make_folder(test_path("odd/tmp/perf-1.map")));
	assert_null(symbols_load_jit(&sources, 1));
	assert_non_null(strstr(notes_text(&notes, 0), "not a regular file"));
}

TEST(kallsyms_is_filtered_sized_and_moved)
{
	struct symbol_sources sources = {
		.kallsyms =
			write_text("listed", "ffffffff81000000 T _text\r\n"
					     "ffffffff81000000 t alias\n"
					     "FFFFFFFF81000100 W weak\n"
					     "ffffffff81000100 w .klp.sym.vmlinux.weak,0\t[patch]\n"
					     "ffffffff81000110 R constant\n"
					     "ffffffff81000120 t .Llabel\n"
					     "ffffffff81000130 t $x\n\nnot a line\nffff \n"
					     "ffffffffc0000800 t second\t[two]\n"
					     "ffffffffc0000000 t first [one]\n"
					     "ffffffff81000200 b zeroed")
	};
	struct kernel_identity moved = { .anchor = "_text", .anchor_address = TEXT + MIB };
	CLEANUP(kernel_symbols_cleanup)
	struct kernel_symbols *kernel = symbols_load_kernel(&sources, &moved);
	struct symtab *proper = kernel_symbols_get(kernel, NULL);

	assert_int_equal(symtab_count(proper), 3);
	assert_string_equal(name_at(proper, TEXT + MIB), "alias");
	assert_string_equal(name_at(proper, TEXT + MIB + 0x1ff), "weak");
	assert_true(symtab_symbol(proper, 3).data);
	assert_int_equal(symtab_symbol(proper, 3).end, TEXT + MIB + 0x2000);
	assert_int_equal(symtab_symbol(kernel_symbols_get(kernel, "[one]"), 1).end, MODULE + 0x800);
	assert_string_equal(name_at(kernel_symbols_get(kernel, "[two]"), MODULE + 0x800), "second");
	assert_null(kernel_symbols_get(kernel, "[three]"));
}

TEST(hidden_addresses_give_a_note)
{
	CLEANUP(notes_destroy) struct notes notes = { 0 };
	struct symbol_sources sources = { .kallsyms = write_text("hidden", "00000000 T _text\n"),
					  .notes = &notes };

	assert_null(symbols_load_kernel(&sources, &(struct kernel_identity){ 0 }));
	assert_non_null(strstr(notes_text(&notes, 0), "none with an address"));
	assert_null(kernel_symbols_get(NULL, NULL));
}

TEST(a_vmlinux_of_the_right_build_comes_before_kallsyms)
{
	struct symbol_sources sources = { test_path("root"), .sealed = true };
	struct kernel_identity identity = { id, "/none", "9.9", .anchor = "_text",
					    .anchor_address = TEXT + MIB };

	assert_ok(freeze_kallsyms(sources.symfs, kernel_list, ARRAY_SIZE(kernel_list)));
	assert_ok(freeze_file(sources.symfs, "/boot/vmlinux-9.9", &id, kernel_list, 3, NULL));
	CLEANUP(kernel_symbols_cleanup)
	struct kernel_symbols *sized = symbols_load_kernel(&sources, &identity);
	assert_string_equal(name_at(kernel_symbols_get(sized, NULL), TEXT + MIB + 0x100),
			    "schedule");
	assert_string_equal(name_at(kernel_symbols_get(sized, NULL), TEXT + MIB + 0x10), "");

	identity.build_id.bytes[0]++;
	CLEANUP(kernel_symbols_cleanup)
	struct kernel_symbols *listed = symbols_load_kernel(&sources, &identity);
	assert_string_equal(name_at(kernel_symbols_get(listed, NULL), TEXT + MIB + 0x10), "_text");
	assert_string_equal(name_at(kernel_symbols_get(listed, "[snd]"), MODULE), "play");
}

TEST(a_foreign_kernel_has_only_its_cached_symbols)
{
	CLEANUP(notes_destroy) struct notes notes = { 0 };
	struct symbol_sources sources = { .notes = &notes };
	struct kernel_identity identity = { id };

	setenv("HOME", test_path("home"), true);
	assert_null(symbols_load_kernel(&sources, &identity));
	assert_non_null(strstr(notes_text(&notes, 0), "--kallsyms"));
	assert_ok(freeze_kallsyms(test_path("home/.debug/.build-id/ab/cdef"), kernel_list, 2));
	CLEANUP(kernel_symbols_cleanup)
	struct kernel_symbols *kernel = symbols_load_kernel(&sources, &identity);
	assert_int_equal(symtab_count(kernel_symbols_get(kernel, NULL)), 2);
	sources.sealed = true;
	assert_null(symbols_load_kernel(&sources, &identity));
}

TEST(this_hosts_kernel_serves_only_captures_of_it)
{
	struct utsname names;
	struct kernel_identity identity = { .release = names.release, .host = "another-host" };
	struct symbol_sources sources = { .recorded_on = &identity };

	uname(&names);
	setenv("HOME", test_path("empty"), true);
	assert_null(symbols_load_kernel(&sources, &identity));
	assert_null(symbols_load_file(&sources, "[vdso]", NULL));

	identity.host = names.nodename;
	CLEANUP(elf_file_cleanup) struct elf_file *own = host_open_vdso();
	CLEANUP(symtab_cleanup) struct symtab *vdso = symbols_load_file(&sources, "[vdso]", NULL);
	assert_true(!own == !vdso);
	assert_null(symbols_load_file(&sources, "[vdso]", &id));
	sources.sealed = true;
	assert_null(symbols_load_file(&sources, "[vdso]", NULL));
	assert_null(symbols_load_kernel(&sources, &identity));
}

TEST(the_running_kernel_prefers_a_cached_list_but_not_for_modules)
{
	struct kernel_identity identity = { host_kernel_build_id(), .anchor = "_text" };
	struct symbol_sources sources = { 0 };
	CLEANUP(buffer_destroy) struct buffer folder = { 0 };

	setenv("HOME", test_path("running"), true);
	buffer_format(&folder, "%s/.debug/.build-id/", getenv("HOME"));
	for (size_t i = 0; i < identity.build_id.size; i++)
		buffer_format(&folder, "%02x%s", identity.build_id.bytes[i], i ? "" : "/");
	assert_ok(freeze_kallsyms(buffer_text(&folder), kernel_list, ARRAY_SIZE(kernel_list)));

	/* Without an anchor's address, the copy could not be moved into place. */
	struct kernel_symbols *kernel = symbols_load_kernel(&sources, &identity);
	u32 live_count = symtab_count(kernel_symbols_get(kernel, NULL));
	kernel_symbols_destroy(kernel);
	if (!live_count || file_is_folder("/usr/lib/debug/boot") ||
	    file_is_folder("/lib/modules")) {
		buffer_destroy(&folder);
		skip(); /* the addresses are hidden, or there may be a vmlinux */
	}
	assert_true(live_count > ARRAY_SIZE(kernel_list));

	identity.anchor_address = TEXT;
	kernel = symbols_load_kernel(&sources, &identity);
	assert_int_equal(symtab_count(kernel_symbols_get(kernel, NULL)), 3);
	assert_string_not_equal(name_at(kernel_symbols_get(kernel, "[snd]"), MODULE), "play");
	kernel_symbols_destroy(kernel);
}

TEST(named_sources_must_be_readable)
{
	assert_ok(symbols_check_sources(&(struct symbol_sources){ test_path(""), "/dev/null" }));
	assert_ok(symbols_check_sources(&(struct symbol_sources){ NULL, write_text("some", "") }));
	assert_fails(symbols_check_sources(&(struct symbol_sources){ test_path("none") }),
		     "--symfs");
	assert_fails(symbols_check_sources(&(struct symbol_sources){ NULL, test_path("") }),
		     "--kallsyms");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_stub_gives_its_symbols_back),
		cmocka_unit_test(freezing_refuses_what_would_not_come_back),
		cmocka_unit_test(jit_maps_take_the_newest_whole_line),
		cmocka_unit_test(a_jit_map_that_is_no_file_gives_a_note),
		cmocka_unit_test(kallsyms_is_filtered_sized_and_moved),
		cmocka_unit_test(hidden_addresses_give_a_note),
		cmocka_unit_test(a_vmlinux_of_the_right_build_comes_before_kallsyms),
		cmocka_unit_test(a_foreign_kernel_has_only_its_cached_symbols),
		cmocka_unit_test(this_hosts_kernel_serves_only_captures_of_it),
		cmocka_unit_test(the_running_kernel_prefers_a_cached_list_but_not_for_modules),
		cmocka_unit_test(named_sources_must_be_readable),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
