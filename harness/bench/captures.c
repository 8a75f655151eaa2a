#include "bench/captures.h"

#include "base/file.h"
#include "base/text.h"
#include "scenario/scenario.h"

/* Eight processes on four CPUs. Their tids are above any kernel's limit, so no JIT map is read. */
#define MACHINE \
	"format: 1\n" \
	"file: {round_every: 8192}\n" \
	"objects:\n" \
	"  - {name: compiler, symbols: [main, {name: pass, count: 4000}]}\n" \
	"  - {name: libc.so.6, symbols: [{name: routine, count: 500}]}\n" \
	"  - {name: kernel, kind: kernel, symbols: [{name: service, count: 1500}]}\n" \
	"  - {name: heap, kind: data, size: 0x100000}\n" \
	"threads:\n" \
	"  - {tid: 5000000, comm: compiler, count: 6}\n" \
	"  - {tid: 5000006, comm: linker, count: 2}\n"

#define WHO "tid: {pick: 5000000..5000007}, cpu: {pick: 0..3}, "
#define BRANCH \
	"{from: {zipf: pass0..pass99, step: 256}, to: {pick: [routine0, routine1]}, cycles: 3}"

const struct generated_capture generated_captures[] = {
	{ "report", "report -n -s comm,dso,sym", 1, "[cycles]",
	  "pick: [{sample: {" WHO "ip: {zipf: compiler, step: 4}}},"
	  " {sample: {" WHO "ip: {zipf: libc.so.6, step: 4}}},"
	  " {sample: {" WHO "ip: {zipf: service0..service1499, step: 4}}}]",
	  1 },
	{ "memory", "report --mem-mode -n -s mem,sym,local_weight", 1, "[loads]",
	  "sample: {" WHO "ip: {zipf: pass0..pass99, step: 256}, addr: {zipf: heap, step: 64},"
	  " weight: {zipf: 30..39}, data_src: {op: LOAD, lvl: L1|HIT}}",
	  1 },
	{ "callchain", "report --children -g none -s sym", 2, "[cycles]",
	  "sample: {" WHO "stack: [{zipf: routine0..routine99, step: 256},"
	  " {zipf: pass100..pass149, step: 256}, {zipf: pass10..pass13, step: 256},"
	  " pass3+8, pass2+8, pass1+8, main+8]}",
	  1 },
	{ "branch", "report -b -n", 10, "[{name: cycles, branch_sample_type: [user, any]}]",
	  "sample: {" WHO "ip: main, branch_stack: [{repeat: 16, items: [" BRANCH "]}]}", 1 },
	{ "c2c", "c2c report --stdio --no-source", 1, "[loads]",
	  "pick: [{sample: {" WHO "ip: {zipf: pass0..pass3, step: 256}, weight: {zipf: 90..99},"
	  " addr: {zipf: heap..heap+0x3fff, step: 8},"
	  " data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}},"
	  " {sample: {" WHO "ip: pass9, addr: {zipf: heap..heap+0x3fff, step: 8}, weight: 0,"
	  " data_src: {op: STORE, lvl: L1|HIT}}}]",
	  1 },
	{ "futex", "futex", 2,
	  "[{name: 'syscalls:sys_enter_futex', label: enter},"
	  " {name: 'syscalls:sys_exit_futex', label: leave}]",
	  "records: [{sample: {event: enter, tid: {cycle: 5000000..5000007},"
	  " fields: {uaddr: {zipf: heap..heap+0xffff, step: 64}, op: 0x80}}},"
	  " {sample: {event: leave, tid: {cycle: 5000000..5000007}, after: {zipf: 100..9999},"
	  " fields: {ret: 0}}}]",
	  2 },
	{ 0 },
};

struct error *generated_capture_find(const char *name, const struct generated_capture **kind)
{
	struct nearest nearest = { .typed = name };

	for (*kind = generated_captures; (*kind)->name; ++*kind) {
		if (!strcasecmp(name, (*kind)->name))
			return NULL;
		nearest_offer(&nearest, (*kind)->name);
	}
	return nearest_error(&nearest, "shape");
}

struct compilation {
	const char *text, *output;
	u64 seed;
};

static struct error *compile(void *context)
{
	const struct compilation *compilation = context;

	TRY(file_make_parents(compilation->output));
	return scenario_compile_text(compilation->text, "generated capture", compilation->output,
				     &(struct scenario_options){ .seed = &compilation->seed });
}

struct error *generated_capture_write(struct bench *bench, const struct generated_capture *kind,
				      u64 samples, const char **name, struct question *question)
{
	struct arena *arena = &bench->arena;
	u64 repeats = MAX(samples / kind->weight / kind->group, 1);

	*name = arena_format(arena, "%s-%" PRIu64, kind->name, repeats * kind->group);
	question->capture = arena_format(arena, "%s/%s/perf.data", bench->folder, *name);
	question->symfs = arena_format(arena, "%s/%s/symbols", bench->folder, *name);
	question->kallsyms = arena_format(arena, "%s/kallsyms", question->symfs);

	struct compilation compilation = {
		arena_format(arena, MACHINE "events: %s\nrecords: [{%s, repeat: %" PRIu64 "}]\n",
			     kind->events, kind->records, repeats),
		question->capture,
		bench->settings.seed,
	};

	return bench_call_apart(bench, compile, &compilation, 0);
}
