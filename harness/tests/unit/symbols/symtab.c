#include "base/random.h"
#include "symbols/builder.h"
#include "symbols/demangle.h"
#include "tests/support/test.h"

#define BEST (RANK_TYPED + RANK_NOT_WEAK + RANK_GLOBAL)

static struct symtab *build(const struct symtab_entry *entries)
{
	struct symtab *symtab = symtab_create(true);

	for (; entries->name; entries++)
		vector_push(&symtab->entries, *entries);
	symtab_fixup(symtab);
	return symtab_finish(symtab);
}

#define BUILD(...) build((struct symtab_entry[]){ __VA_ARGS__, { 0 } })

static const char *name_at(struct symtab *symtab, u64 address)
{
	u32 number = symtab_find(symtab, address);

	return number ? symtab_name(symtab, number) : "";
}

TEST(an_empty_table_is_null)
{
	assert_null(symtab_finish(symtab_create(true)));
	assert_int_equal(symtab_find(NULL, 1), 0);
	assert_int_equal(symtab_count(NULL), 0);
}

TEST(sizes_are_kept_and_missing_ones_reach_on)
{
	CLEANUP(symtab_cleanup)
	struct symtab *symtab =
		BUILD({ 0x1001, 0x1001, "last" }, { 10, 20, "sized" }, { 30, 30, "grows" });

	assert_string_equal(name_at(symtab, 9), "");
	assert_string_equal(name_at(symtab, 19), "sized");
	assert_string_equal(name_at(symtab, 20), "");
	assert_string_equal(name_at(symtab, 0x1000), "grows");
	assert_int_equal(symtab_symbol(symtab, 3).end, 0x3000);
}

TEST(the_last_symbol_does_not_wrap_round)
{
	CLEANUP(symtab_cleanup)
	struct symtab *symtab = BUILD({ UINT64_MAX - 5, UINT64_MAX - 5, "top" });

	assert_string_equal(name_at(symtab, UINT64_MAX - 1), "top");
}

TEST(a_range_holds_just_the_neighbours_with_the_same_symbol)
{
	CLEANUP(symtab_cleanup)
	struct symtab *symtab =
		BUILD({ 10, 90, "outer" }, { 20, 50, "middle" }, { 30, 40, "inner" },
		      { 80, 100, "across" }, { 110, 120, "apart" });

	for (u64 address = 0, first = 0; address < 130; address++) {
		const struct symbol_range range = symtab_find_range(symtab, address);
		const u32 symbol = symtab_find(symtab, address);

		first = symtab_find(symtab, first) == symbol ? first : address;
		assert_int_equal(range.symbol, symbol);
		assert_int_equal(range.first, first);
		assert_int_equal(range.last == address, symtab_find(symtab, address + 1) != symbol);
		assert_int_equal(range.last, symtab_find_range(symtab, first).last);
	}
	assert_int_equal(symtab_find_range(symtab, 120).last, UINT64_MAX);
}

TEST(aliases_are_chosen_by_perfs_rules)
{
	static const struct {
		struct symtab_entry earlier, later;
		const char *winner;
	} cases[] = {
		{ { 0, 0, "empty", .rank = BEST }, { 0, 0, "grown" }, "grown" },
		{ { 0, 8, "label", .rank = BEST - RANK_TYPED },
		  { 0, 8, "f", .rank = RANK_TYPED },
		  "f" },
		{ { 0, 8, "g", .rank = BEST }, { 0, 8, "local", .rank = BEST - RANK_GLOBAL }, "g" },
		{ { 0, 8, "__libc_read" }, { 0, 8, "read" }, "read" },
		{ { 0, 8, "index" }, { 0, 8, "strchr" }, "strchr" },
		{ { 0, 8, "one" }, { 0, 8, "two" }, "one" },
		{ { 0, 8, "SyS_read" }, { 0, 8, "sys_read" }, "sys_read" },
		{ { 0, 8, "_ZN1AC2Ev" }, { 0, 8, "_ZN1AC1Ev" }, "_ZN1AC2Ev" },
		{ { 0, 8, "camlA__b__c" }, { 0, 8, "shorter" }, "shorter" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		CLEANUP(symtab_cleanup)
		struct symtab *symtab = BUILD(cases[i].earlier, cases[i].later);

		assert_int_equal(symtab_count(symtab), 1);
		assert_string_equal(symtab_raw_name(symtab, 1), cases[i].winner);
	}
}

TEST(the_innermost_of_nested_symbols_wins)
{
	CLEANUP(symtab_cleanup)
	struct symtab *symtab = BUILD({ 0, 100, "outer" }, { 10, 50, "middle" },
				      { 20, 30, "inner" }, { 60, 70, "sibling" });

	assert_string_equal(name_at(symtab, 25), "inner");
	assert_string_equal(name_at(symtab, 30), "middle");
	assert_string_equal(name_at(symtab, 55), "outer");
	assert_string_equal(name_at(symtab, 99), "outer");
	assert_string_equal(name_at(symtab, 100), "");
}

TEST(scattered_starts_are_sorted_and_found)
{
	enum {
		COUNT = 5000
	};
	CLEANUP(symtab_cleanup) struct symtab *symtab = symtab_create(false);
	struct random writing = { 1 }, reading = { 1 };

	for (int i = 0; i < COUNT; i++) {
		u64 start = random_next(&writing);

		vector_push(&symtab->entries, (struct symtab_entry){ start, start + 1, "f" });
	}
	symtab_fixup(symtab);
	assert_int_equal(symtab_count(symtab_finish(symtab)), COUNT);
	for (int i = 0; i < COUNT; i++) {
		u64 start = random_next(&reading);

		assert_int_equal(symtab_symbol(symtab, symtab_find(symtab, start)).start, start);
		assert_int_equal(symtab_find(symtab, start + 1), 0);
	}
}

static void assert_demangled(const char *const *pair)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	for (; *pair; pair += 2)
		assert_string_equal(demangle(pair[0], &arena), pair[1] ?: pair[0]);
}

/* clang-format off */
TEST(cplusplus_and_rust_read_as_in_perf)
{
#ifndef HAVE_LIBIBERTY
	skip();
#endif
	assert_demangled((const char *[]){
		"_ZN2ns3fooEi", "ns::foo(int)",
		"_Z3fooi.cold", "foo(int) [clone .cold]",
		"_ZNKSs4sizeEv", "std::string::size() const",
		"_ZN4core3fmt5write17h0123456789abcdefE", "core::fmt::write",
		"_RINvNtC3std3mem8align_ofjE", "std::mem::align_of::<usize>",
		"_RNvCs1234_3app1a.cold", "app::a.cold",
		"_RNvCs1234_3app1a.llvm.12AB34", "app::a",
		"_RNvCs1234_3app1a.cold.1.llvm.123", "app::a.cold.1",
		"_RNvCs1234_3app1a.llvm.123.cold", "app::a.llvm.123.cold",
		"_ZN3app1f17h0123456789abcdefE.cold", "app::f.cold",
		"_ZN3app1f17h0123456789abcdefE.llvm.123", "app::f",
		"_ZN3app5k..E.17h0123456789abcdefE.part.0", "app::k::E..part.0",
		"_Z3fooi@@V1", NULL,
		"i", NULL,
		NULL });
}

TEST(ocaml_and_java_read_as_in_perf)
{
	assert_demangled((const char *[]){
		"camlStdlib__bytes__$2b$2b_2205", "Stdlib.bytes.++_2205",
		"camlA$zz__b$4", "A$zz.b$4",
		"camlfoo__x", NULL,
		"Ljava/lang/Object;<init>()V", "java.lang.Object<init>()",
		"La/B$C;match(La/D;[[IZ)Z", "a.B$C.match(a.D, int[][], boolean)",
		"Lfoo;bar(I", NULL,
		"Lfoo;bar([", NULL,
		"Lock", NULL,
		NULL });
}
/* clang-format on */

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(an_empty_table_is_null),
		cmocka_unit_test(sizes_are_kept_and_missing_ones_reach_on),
		cmocka_unit_test(the_last_symbol_does_not_wrap_round),
		cmocka_unit_test(a_range_holds_just_the_neighbours_with_the_same_symbol),
		cmocka_unit_test(aliases_are_chosen_by_perfs_rules),
		cmocka_unit_test(the_innermost_of_nested_symbols_wins),
		cmocka_unit_test(scattered_starts_are_sorted_and_found),
		cmocka_unit_test(cplusplus_and_rust_read_as_in_perf),
		cmocka_unit_test(ocaml_and_java_read_as_in_perf),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
