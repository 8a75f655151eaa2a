#include "tests/support/exercise.h"

#include "analysis/query.h"
#include "anonymize/anonymize.h"
#include "base/file.h"
#include "base/random.h"
#include "scenario/dump.h"
#include "symbols/binary.h"
#include "symbols/unwind_state.h"
#include "validate/output.h"

#define CHOOSE(random, array) (array)[random_below(random, ARRAY_SIZE(array))]

static const char *const flat_reports[] = {
	"report",
	"report -n -s pid,cpu,dso,sym --no-children -g none",
	"report --group -s comm,local_weight,weight",
	"report --mem-mode",
	"report -s trace,trace_fields",
	"report --latency",
	"report --stat",
};

static const char *const chain_reports[] = {
	"report --children -g graph,0,caller",
	"report --no-children -g fractal,0,callee,address",
	"report -g folded",
	"report -s srcline,srcfile -g srcline",
	"report -b",
	"report --branch-history",
};

static const char *const scripts[] = {
	"script",
	"script -F +brstacksym,+srcline,+misc,+dsoff --max-stack 4",
	"script -F ip,sym,iregs,uregs",
	"script --show-task-events --show-mmap-events --show-switch-events --show-lost-events",
	"script --show-cgroup-events --show-namespace-events",
	"script --show-bpf-events --show-text-poke-events",
	"script --show-round-events --deltatime",
	"evlist -v --trace-fields",
	"buildid-list -H",
};

static const char *const c2c_reports[] = { "c2c report", "c2c report -N -N -c pid,iaddr" };

/* NULL asks for the typed table. */
static const char *const formats[] = { "text", "text", "json", "csv", NULL };
static const char *const engines[] = { "hash", "rbtree", "sorted" };

FILE *exercise_sink(void)
{
	static FILE *sink;

	if (!sink)
		sink = memory_require(fopencookie(NULL, "w", (cookie_io_functions_t){ 0 }));
	return sink;
}

static void require(bool holds, const char *what, const char *subject)
{
	if (holds)
		return;
	fprintf(stderr, "%s: %s\n", subject, what);
	abort();
}

static void require_success(struct error *error, const char *subject)
{
	require(!error, error ? error->message : "", subject);
}

static void run_validate(const char *path, struct random *random)
{
	static void (*const writers[])(const struct validation_output *,
				       FILE *) = { validation_write_text, validation_write_tap,
						   validation_write_json };
	CLEANUP(validation_destroy) struct validation validation = { 0 };
	u64 bytes = 0;

	validate_capture(path, NULL, &validation);
	for (size_t use = 0; use < BYTE_USE_COUNT; use++) {
		require(validation.bytes[use] <= validation.size, "a section is too large", path);
		bytes += validation.bytes[use];
	}
	require(bytes == validation.size, "validate does not account for every byte", path);
	CHOOSE(random, writers)(&(struct validation_output){ &validation, 1 }, exercise_sink());
}

static void run_dump(const char *path)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;

	error_destroy(
		capture_open(path, &(struct capture_options){ .keep_payloads = true }, &capture)
			?: dump_capture(capture, &(struct dump_selection){ 0 }, exercise_sink()));
}

/* A directory cannot be written to a device, so that ends once it has been read. */
static void run_anonymizer(const char *path)
{
	CLEANUP(anonymizer_destroy) struct anonymizer anonymizer = { 0 };

	error_destroy(anonymizer_open(&anonymizer, path, NULL, NULL)
			      ?: anonymizer_write(&anonymizer, "/dev/null"));
}

static void run_query(const char *line, const char *path, const char *symbols,
		      struct random *random)
{
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;
	CLEANUP(query_destroy) struct query query = { 0 };
	CLEANUP(answer_destroy) struct answer answer = { 0 };
	AUTO_FREE char *kallsyms = symbols ? memory_format("%s/kallsyms", symbols) : NULL;
	const char *format = CHOOSE(random, formats);

	require_success(query_parse_line(&query, line), line);
	require_success(aggregator_create(CHOOSE(random, engines), &aggregator), line);
	query.input = path;
	query.format = format ?: query.format;
	query.symbols.sealed = true;
	query.symbols.symfs = symbols;
	query.symbols.kallsyms = kallsyms && file_exists(kallsyms) ? kallsyms : NULL;
	CLEANUP(error_cleanup)
	struct error *error =
		query_run(&query, aggregator, format ? exercise_sink() : NULL, &answer);
	const struct control_totals *totals = &answer.totals;
	require(error || totals->input.samples == totals->rows.samples + totals->filtered.samples,
		"samples were lost or doubled", line);
}

void exercise_capture(const char *path, const char *symbols, u64 choice)
{
	struct random random = { choice };

	run_validate(path, &random);
	run_dump(path);
	run_anonymizer(path);
	run_query(CHOOSE(&random, flat_reports), path, symbols, &random);
	run_query(CHOOSE(&random, chain_reports), path, symbols, &random);
	run_query(CHOOSE(&random, c2c_reports), path, symbols, &random);
	run_query(CHOOSE(&random, scripts), path, symbols, &random);
	run_query("futex", path, symbols, &random);
}

/* The corpus's programs have their code at these file offsets. */
#define CODE_SPAN 0x1800
#define STACK_WORDS 64

static void unwind_at_random(const struct unwind_abi *abi, const struct cfi_rule *rule,
			     struct random *random)
{
	u64 stack[STACK_WORDS];
	struct unwind_state state = { abi,
				      { (const u8 *)stack, sizeof(stack) },
				      MIB,
				      .known = BIT(abi->register_count) - 1 };

	for (size_t i = 0; i < STACK_WORDS; i++)
		stack[i] = state.registers[i % UNWIND_REGISTER_LIMIT] =
			MIB + random_below(random, sizeof(stack));
	if (unwind_by_rule(&state, rule))
		unwind_by_frame_pointer(&state);
}

/* Takes over the binary. */
static void ask_binary(struct binary *opened, u64 choice)
{
	const struct unwind_abi *abis[] = { unwind_abi_find("x86_64", false),
					    unwind_abi_find("x86_64", true),
					    unwind_abi_find("aarch64", false) };
	CLEANUP(binary_cleanup) struct binary *binary = opened;
	CLEANUP(cfi_reader_destroy) struct cfi_reader reader = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	struct random random = { choice };

	for (u64 offset = 0; binary && offset < CODE_SPAN;
	     offset += 1 + random_below(&random, 16)) {
		text.count = 0;
		source_line_append(&text, binary_line(binary, offset), true);
		for (const struct inlined_call *call = binary_inlined(binary, offset); call;
		     call = call->outer) {
			buffer_append_text(&text, call->name);
			source_line_append(&text, binary_call_site(binary, call), true);
		}
		for (size_t i = 0; i < ARRAY_SIZE(abis); i++) {
			const struct cfi_rule *rule =
				binary_unwind_rule(binary, &reader, abis[i], offset);

			if (rule)
				unwind_at_random(abis[i], rule, &random);
		}
	}
}

void exercise_binary(const char *path, u64 choice)
{
	const struct symbol_sources sources = { .symfs = "/" };
	const struct build_id any = { 0 };
	AUTO_FREE char *absolute = memory_require(realpath(path, NULL));

	ask_binary(binary_open(&sources, absolute, &any), choice);
	ask_binary(binary_open_module(&sources, absolute, &any), choice);
}
