#include "scenario/extension.h"

#include "tests/support/scenarios.h"
#include "tests/support/test.h"

static struct error *load(const char *text, struct arena *arena, const struct schema **schema)
{
	AUTO_FREE char *whole = memory_format("format: 1\n%s\n", text);

	return extension_load(test_file("e.yaml", whole, strlen(whole)), arena, schema);
}

static const char declarations[] =
	"sample_fields:\n"
	"- {name: power, bit: 25, after: data_src, bits: [{name: watts, shift: 0, width: 16},\n"
	"   {name: rail, shift: 16, width: 2, values: [CORE, DRAM]}]}\n"
	"- {name: lanes, bit: 26, before: period, counted: true, size: 16}\n"
	"- {name: halves, bit: 27, counted: true, size: 4}\n"
	"- {name: tags, bit: 63, counted: true, size: 3}\n"
	"data_src: [{name: region, values: {HBM: 16}}, {name: tier, shift: 51, width: 13}]\n"
	"branch_flags: [{name: hints, shift: 33, width: 2, flags: [TAKEN, LOOP]}]\n"
	"attr_size: 184\n"
	"records: [{name: late, type: 200},\n"
	"  {name: Thermal, type: 23, fields: {tid: s32, unit: text4, at: address, zone: text}}]";

TEST(declarations_join_the_tables)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct schema *schema;

	assert_ok(extension_load(NULL, &arena, &schema));
	assert_ptr_equal(schema, &schema_builtin);
	assert_ok(load(declarations, &arena, &schema));

	const struct sample_field *power = schema_sample_field(schema, 25);
	const struct bit_field *source = schema_sample_field(schema, SAMPLE_DATA_SRC)->bits;

	assert_true(power->declared);
	assert_int_equal(power[-1].bit, SAMPLE_DATA_SRC);
	assert_int_equal(schema_sample_field(schema, 26)[1].bit, SAMPLE_PERIOD);
	assert_string_equal(bit_field_name(&power->bits[1], 1), "DRAM");
	assert_string_equal(bit_field_name(&source[SOURCE_REGION], 16), "HBM");
	assert_string_equal(bit_field_name(&source[SOURCE_REGION], 7), "MMIO");
	assert_null(bit_field_name(&data_source_fields[SOURCE_REGION], 16));
	assert_string_equal(schema_record_kind(schema, 23)->name, "THERMAL");
	assert_int_equal(schema_record_kind(schema, 23)[1].type, RECORD_ATTR);
	assert_int_equal(schema->attr_size, 184);
}

TEST(declared_things_are_written_and_dumped_by_name)
{
	static const char *const pieces[] = {
		"lanes: [[1, 2], [3, 0]], period: 4, branch_stack: [{from: 0, to: 0, hints: LOOP}]",
		"data_src: {region: HBM, tier: 5}, power: {watts: 9, rail: DRAM}, phys_addr: 0x6",
		"halves: [7, 8], tags: [\"abcd00\"]",
		"thermal: {tid: 3, unit: \"C\", at: 0x10, zone: \"cpu\", trailer: {pid: 3, tid: 3}",
		"late: {}",
	};
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct schema *schema;

	assert_ok(load(declarations, &arena, &schema));
	for (int big = 0; big <= 1; big++) {
		const char *text = arena_format(
			&arena,
			"file: {byte_order: %s}\nrecords:\n"
			"- sample: {power: {watts: 9, rail: dram}, lanes: [[1, 2], [3]], period: "
			"4,\n"
			"    data_src: {region: HBM, tier: 5}, branch_stack: [{hints: LOOP}],\n"
			"    phys_addr: 6, halves: [7, 8], tags: [abcd]}\n"
			"- thermal: {tid: 3, unit: C, at: 16, zone: cpu}\n- late\n",
			big ? "big" : "little");
		const char *path = test_scenario("new.data", text, schema);
		AUTO_FREE char *dump = test_dump(path, schema);

		for (size_t i = 0; i < ARRAY_SIZE(pieces); i++)
			if (!strstr(dump, pieces[i]))
				fail_msg("no '%s' in:\n%s", pieces[i], dump);
		assert_round_trip(path, schema);
		assert_round_trip(path, NULL);
	}
}

#define FIELD(body) "sample_fields: [{" body "}]"
#define BITS(list) FIELD("name: x, bit: 25, bits: [" list "]")
#define REGISTERS(list) "registers: [{pmu: p, fields: [" list "]}]"
#define RECORD(fields) "records: [{name: x, type: 23, fields: {" fields "}}]"

TEST(clashes_and_mistakes_are_refused)
{
	/* clang-format off */
	static const char *const mistakes[][2] = {
		{ FIELD("name: x, bit: 14"), "e.yaml:2: bit 14 clashes with the sample field 'weight'" },
		{ FIELD("name: Weight, bit: 25"), "'Weight' clashes with a name of" },
		{ FIELD("name: ins_lat, bit: 25"), "a word of the scenario language" },
		{ FIELD("name: 'a b', bit: 25"), "is not a name" },
		{ FIELD("name: x"), "bit" },
		{ FIELD("name: x, bit: 64"), "from 0 to 63" },
		{ FIELD("name: x, bit: 25, after: wieght"), "the nearest is 'weight'" },
		{ FIELD("name: x, bit: 25, after: ip"), "must come after 'id'" },
		{ FIELD("name: x, bit: 25, after: cpu, before: aux"), "either 'after' or 'before'" },
		{ FIELD("name: x, bit: 25, size: 12"), "a multiple of 8" },
		{ FIELD("name: x, bit: 25, size: 4, counted: true, bits: []"), "'bits' needs a size" },
		{ BITS("{name: x, shift: 0, width: 1}"), "its own bit field" },
		{ BITS("{name: period, shift: 0, width: 1}"), "the sample field 'period'" },
		{ BITS("{name: a, shift: 60, width: 5}"), "from 1 to 4" },
		{ BITS("{name: a, shift: 0, width: 1, values: [A, B, C]}"), "only up to 1" },
		{ "data_src: [{name: a, shift: 50, width: 2}]", "'region', which has bits 46 to 50" },
		{ "data_src: [{name: lvl, shift: 60, width: 1}]", "a bit field of that name" },
		{ "data_src: [{name: lvl_num, values: {HBM: 9}}]", "HBM (9) clashes with CXL (9)" },
		{ "data_src: [{name: hops, values: {node: 7}}]", "clashes with NODE (2)" },
		{ "data_src: [{name: op, values: [A]}]", "has flags, not values" },
		{ "branch_flag: []", "the nearest is 'branch_flags'" },
		{ "attr_size: 128", "from 177 to 4096" },
		{ "records: [{name: x, type: 9}]", "the record type SAMPLE (9)" },
		{ "records: [{name: mmap, type: 23}]", "the record type MMAP (1)" },
		{ RECORD("a: float"), "expected u8 to u64" },
		{ RECORD("a: text, b: u8"), "only the last field" },
		{ RECORD("time: u64"), "a word of the scenario language" },
		{ RECORD("pid: u64"), "'pid: s32'" },
		{ "branch_sample_type: {x: 3}", "x (3) clashes with any (3)" },
		{ "registers: [{fields: []}]", "either 'pmu' or 'event'" },
		{ "registers: [{pmu: p, fields: []}, {pmu: p, fields: []}]", "declared twice" },
		{ "registers: [{event: e, capabilities: [a], fields: []}]", "needs 'pmu'" },
		{ "registers: [{pmu: p, cpus: {a: '*'}, fields: [{name: a, at: 0}]}]", "a field of that name" },
		{ REGISTERS("{name: a, at: 0, size: 3}"), "1, 2, 4 or 8" },
		{ REGISTERS("{name: a, at: 4090}"), "from 0 to 4088" },
		{ REGISTERS("{name: a, at: 0, size: 1, shift: 4, width: 5}"), "from 1 to 4" },
		{ REGISTERS("{name: a, at: 0, high: {shift: 1, width: 1}}"), "pieces of 'a' overlap" },
		{ REGISTERS("{name: a, at: 0, unit: 2}"), "does not fit in 64 bits" },
		{ REGISTERS("{name: a, at: 0}, {name: b, at: 7}"), "the bits of 'a'" },
		{ REGISTERS("{name: a, at: 0}, {name: A, at: 8}"), "a field of that name" },
		{ REGISTERS("{name: hit, at: 0, if: hot}"), "the nearest is 'hit'" },
		{ REGISTERS("{name: a, at: 0, if: a or}"), "with 'or' between them" },
		{ REGISTERS("{name: a, at: 0, if: a=b}"), "FIELD=NUMBER" },
	};
	/* clang-format on */
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct schema *schema;

	for (size_t i = 0; i < ARRAY_SIZE(mistakes); i++)
		assert_fails(load(mistakes[i][0], &arena, &schema), mistakes[i][1]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(declarations_join_the_tables),
		cmocka_unit_test(declared_things_are_written_and_dumped_by_name),
		cmocka_unit_test(clashes_and_mistakes_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
