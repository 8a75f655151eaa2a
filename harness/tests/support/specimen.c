#include "tests/support/specimen.h"

#include "base/file.h"
#include "scenario/scenario.h"
#include "tests/support/test.h"

static const char *const storage[SPECIMEN_FORM_COUNT] = {
	[SPECIMEN_PLAIN] = "",
	[SPECIMEN_BIG_ENDIAN] = "byte_order: big",
	[SPECIMEN_PIPE] = "pipe: true",
	[SPECIMEN_COMPRESSED] = "compression: compressed, chunk_size: 200",
	[SPECIMEN_COMPRESSED_PIPE] = "compression: compressed2, chunk_size: 200, pipe: true",
	[SPECIMEN_KILLED] = "killed: true",
};

static const char body[] =
	"events:\n"
	"  - cycles\n"
	"  - {name: 'syscalls:sys_enter_futex', label: enter}\n"
	"  - {name: 'syscalls:sys_exit_futex', label: leave}\n"
	"objects:\n"
	"  - {name: app, symbols: [main, work], build_id: 0123456789abcdef}\n"
	"  - {name: heap, kind: data, size: 4096}\n"
	"  - {kind: kernel, symbols: [schedule]}\n"
	"threads: [{tid: 100, comm: app}]\n"
	"records:\n"
	"  - fork: {tid: 101, pid: 101}\n"
	"  - comm: {tid: 101, name: child}\n"
	"  - switch: {tid: 101}\n"
	"  - repeat: 3\n"
	"    sample:\n"
	"      {stack: [schedule, work+4, main+8], tid: {cycle: 100..101}, cpu: {cycle: 0..1},\n"
	"       period: 10, addr: heap+8, phys_addr: 4096, weight: 32, ins_lat: 3,\n"
	"       data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM},\n"
	"       branch_stack: [{from: main+8, to: work, cycles: 2, predicted: 1, type: CALL}]}\n"
	"  - finished_round\n"
	"  - sample: {event: enter, fields: {uaddr: 0x1000, op: 0x80}}\n"
	"  - sample: {event: leave, fields: {ret: 0}}\n"
	"  - lost: {lost: 2}\n"
	"  - exit: {tid: 101}\n";

const char *specimen_compile(const char *name, const char *scenario)
{
	AUTO_FREE char *text = memory_format("format: 1\n%s", scenario);
	const char *path = test_path(name);

	assert_ok(scenario_compile_text(text, name, path, NULL));
	return path;
}

const char *specimen_write(enum specimen_form form, struct buffer *bytes)
{
	AUTO_FREE char *scenario = memory_format("file: {%s}\n%s", storage[form], body);
	const char *path = specimen_compile("specimen.data", scenario);

	bytes->count = 0;
	assert_ok(file_read(path, MIB, bytes));
	return path;
}
