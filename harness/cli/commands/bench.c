#include "bench/bench.h"

#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "bench/google.h"
#include "bench/publish.h"
#include "cli/command.h"
#include "cli/terminal.h"

/* make/bench.mk defines these. */
#ifndef BUILD_COMMIT
#define BUILD_COMMIT "unknown"
#define BUILD_COMMIT_DATE ""
#define BUILD_FLAGS "unknown"
#endif

struct settings {
	struct bench_settings bench;
	const char *output, *format;
	bool quiet;
};

#define AT(member) offsetof(struct settings, member)

static const struct option_spec options[] = {
	{ "engine", 0, OPTION_LIST, AT(bench.engines), "NAME",
	  "hash, rbtree, sorted, abseil-hash, abseil-btree, boost-hash or PATH.so; repeatable "
	  "(default: all)" },
	{ "perf", 0, OPTION_LIST, AT(bench.perfs), "PATH", "time this perf too; repeatable" },
	{ "build", 0, OPTION_LIST, AT(bench.builds), "PATH",
	  "time this other perfreplay too, as ENGINE@PATH; repeatable" },
	{ "input", 'i', OPTION_LIST, AT(bench.inputs), "PATH",
	  "a capture or a case, in place of generated workloads; repeatable" },
	{ "run", 0, OPTION_LIST, AT(bench.queries), "QUERY",
	  "such as 'report -s sym'; repeatable" },
	{ "symfs", 0, OPTION_TEXT, AT(bench.symfs), "FOLDER", "the capture's binaries" },
	{ "kallsyms", 0, OPTION_TEXT, AT(bench.kallsyms), "FILE", "the capture's kernel symbols" },
	{ "shape", 0, OPTION_LIST, AT(bench.shapes), "LIST",
	  "of report, memory, callchain, branch, c2c, futex" },
	{ "arrival", 0, OPTION_LIST, AT(bench.arrivals), "LIST",
	  "of uniform, zipf, ascending, bursty" },
	{ "keys", 0, OPTION_LIST, AT(bench.keys), "LIST", "distinct keys in a generated tape" },
	{ "rows", 0, OPTION_LIST, AT(bench.rows), "LIST", "rows in a generated tape" },
	{ "samples", 0, OPTION_NUMBER, AT(bench.samples), "N", "samples in a generated capture" },
	{ "long", 0, OPTION_FLAG, AT(bench.long_sweep), NULL,
	  "go on to 10M keys, and generate larger captures" },
	{ "rounds", 0, OPTION_NUMBER, AT(bench.rounds), "N",
	  "times to take of each (default 7; 20 with --build or with up to four tapes)" },
	{ "warm", 0, OPTION_FLAG, AT(bench.warm), NULL,
	  "run each subject untimed just before it is timed" },
	{ "seed", 0, OPTION_NUMBER, AT(bench.seed), "N", "for what is generated (default 1)" },
	{ "timeout", 0, OPTION_REAL, AT(bench.timeout), "SECONDS",
	  "for each check and each round of commands (default 300; 0 for none)" },
	{ "output", 'o', OPTION_TEXT, AT(output), "FOLDER",
	  "default: results/bench-DATE-TIME; - prints the result file alone" },
	{ "format", 0, OPTION_TEXT, AT(format), "FORMAT", "text, markdown, tsv, csv or json" },
	{ "quiet", 'q', OPTION_FLAG, AT(quiet), NULL, "show no progress" },
	{ 0 },
};

static struct error *run_floor(struct bench *bench)
{
	u64 records, samples;

	if (bench->settings.inputs.count != 1)
		return error_create(ERROR_USAGE, "'floor' needs one capture: -i FILE");
	TRY(bench_floor(bench->settings.inputs.items[0], &records, &samples));
	printf("%" PRIu64 " records, %" PRIu64 " samples\n", records, samples);
	return NULL;
}

/* What some options need of a part. */
enum ability {
	TAPES = 1,
	PROGRAMS = 2,
	GOOGLE_FLAGS = 4,
};

/* In the order of running: a child's peak RSS starts at its parent's, which tapes would swell. */
static const struct part {
	const char *name;
	struct error *(*run)(struct bench *bench);
	unsigned abilities;
	bool usual, measures;
} parts[] = {
	{ PART_REPLAY, bench_replay, PROGRAMS, false, true },
	{ PART_COMMANDS, bench_commands, PROGRAMS, true, true },
	{ PART_COUNTS, bench_counts, TAPES, false, true },
	{ PART_ENGINES, bench_engines, TAPES | GOOGLE_FLAGS, true, true },
	{ "play", bench_play, TAPES },
	{ "floor", run_floor },
};

static struct error *choose_part(const char *name, bool *chosen)
{
	struct nearest nearest = { .typed = name };

	for (size_t i = 0; i < ARRAY_SIZE(parts); i++) {
		if (!strcasecmp(name, parts[i].name)) {
			chosen[i] = true;
			return NULL;
		}
		nearest_offer(&nearest, parts[i].name);
	}
	return nearest_error(&nearest, "part");
}

/* The operands are parts, and then the flags that followed `--`. */
static struct error *choose_parts(struct option_list operands, struct bench_settings *settings,
				  bool *chosen)
{
	size_t named = 0;

	while (named < operands.count && operands.items[named][0] != '-')
		TRY(choose_part(operands.items[named++], chosen));
	if (named < operands.count)
		settings->google_flags =
			(struct option_list){ operands.items + named, operands.count - named };

	unsigned needed = (bench_sizes_tapes(settings) ? TAPES : 0) |
			  (settings->builds.count ? PROGRAMS : 0) |
			  (settings->google_flags.count ? GOOGLE_FLAGS : 0),
		 offered = 0;

	for (size_t i = 0; i < ARRAY_SIZE(parts); i++) {
		if (!named && parts[i].usual)
			chosen[i] = !needed ||
				    parts[i].abilities &
					    (needed | (settings->perfs.count ? PROGRAMS : 0));
		offered |= chosen[i] ? parts[i].abilities : 0;
	}
	if ((settings->perfs.count || needed & PROGRAMS) && !(offered & PROGRAMS))
		return error_create(ERROR_USAGE,
				    "--perf and --build need the part 'commands' or 'replay'");
	if (needed & ~offered)
		return error_create(ERROR_USAGE, "--keys, --rows, --arrival and Google Benchmark's "
						 "flags need the part 'engines'");
	if (needed & TAPES && settings->inputs.count)
		return error_create(ERROR_USAGE, "--keys, --rows and --arrival do not go with -i");
	return NULL;
}

static void split_commas(struct arena *arena, struct option_list *list)
{
	CLEANUP(vector_destroy) struct strings pieces = { 0 };

	for (size_t i = 0; i < list->count; i++)
		text_split(list->items[i], ", ", arena, &pieces);
	if (pieces.count)
		*list = (struct option_list){ arena_copy(arena, pieces.items,
							 pieces.count * sizeof(*pieces.items)),
					      pieces.count };
}

/* The helper is this program with Google Benchmark linked in. If it was built, it takes over. */
static struct error *hand_over(struct bench *bench)
{
	CLEANUP(buffer_destroy) struct buffer line = { 0 };
	CLEANUP(vector_destroy) struct VECTOR(char *) words = { 0 };
	const char *helper = google_run ? NULL : bench_find_helper(bench, BENCH_HELPER);

	if (!helper)
		return NULL;
	TRY(file_read("/proc/self/cmdline", 16 * MIB, &line));
	for (char *word = buffer_text(&line); word < (char *)line.items + line.count;
	     word += strlen(word) + 1)
		vector_push(&words, word);
	vector_push(&words, NULL);
	execv(helper, words.items);
	return error_from_errno("cannot run %s", helper);
}

static void show_progress(size_t done, size_t total, const char *workload)
{
	terminal_say("[%zu/%zu] %s", done + 1, total, workload);
}

static const char *new_folder_name(struct arena *arena)
{
	char stem[sizeof("results/bench-20000101-000000")];
	const char *name = stem;
	struct tm now;

	strftime(stem, sizeof(stem), "results/bench-%Y%m%d-%H%M%S",
		 gmtime_r(&(time_t){ time(NULL) }, &now));
	for (unsigned number = 2; file_exists(name); number++)
		name = arena_format(arena, "%s-%u", stem, number);
	return arena_copy_text(arena, name);
}

static struct error *publish(struct bench *bench, const struct settings *settings,
			     table_renderer *write)
{
	const char *folder = settings->output ?: new_folder_name(&bench->arena);

	if (!bench->result.measurements.count)
		return bench->display ? NULL : error_create(ERROR_USAGE, "nothing was measured");
	bool show = !bench->display && !output_is_stdout(folder);
	if (show && !strcasecmp(settings->format, "json"))
		result_write(&bench->result, stdout);
	else if (show)
		publish_tables(&bench->result, write, stdout);
	fflush(stdout);
	TRY(publish_folder(bench, folder));
	if (!settings->quiet && !output_is_stream(folder))
		terminal_say("wrote %s/" PUBLISHED_RESULT " and " PUBLISHED_PAGE, folder);
	return NULL;
}

static struct error *run(struct invocation *invocation)
{
	const struct settings *settings = invocation->settings;
	CLEANUP(bench_destroy)
	struct bench bench = { settings->bench, .notes = invocation->notes,
			       .progress = settings->quiet ? NULL : show_progress };
	bool chosen[ARRAY_SIZE(parts)] = { 0 }, measures = false;
	struct error *error = NULL;
	table_renderer *write;

	TRY(render_find_format(settings->format, &write));
	TRY(choose_parts(invocation->operands, &bench.settings, chosen));
	for (size_t i = 0; i < ARRAY_SIZE(parts); i++) {
		measures |= chosen[i] && parts[i].measures;
		if (chosen[i] && parts[i].run == bench_engines)
			TRY(hand_over(&bench));
	}
	split_commas(&bench.arena, &bench.settings.shapes);
	split_commas(&bench.arena, &bench.settings.arrivals);
	split_commas(&bench.arena, &bench.settings.keys);
	split_commas(&bench.arena, &bench.settings.rows);
	if (measures)
		TRY(bench_open(&bench, &(struct build_stamp){ BUILD_COMMIT, BUILD_COMMIT_DATE,
							      BUILD_FLAGS }));
	if (measures)
		TRY(publish_check(&bench, settings->output ?: new_folder_name(&bench.arena)));
	for (size_t i = 0; !error && i < ARRAY_SIZE(parts); i++)
		error = chosen[i] ? parts[i].run(&bench) : NULL;
	if (!error || !bench.wrong)
		return error || !measures ? error : publish(&bench, settings, write);
	terminal_say("%s", error->message);
	error_destroy(error);
	invocation->status = STATUS_FAILED;
	return NULL;
}

const struct command command_bench = {
	.name = "bench",
	.operands = "[engines] [commands] [replay] [counts] [-- GOOGLE_BENCHMARK_FLAG...]",
	.summary = "Measure the engines alone and in whole commands, and draw charts",
	.example = "perfreplay bench engines --engine ./mine.so --keys 1000,1000000",
	.options = options,
	.defaults = &(const struct settings){ .bench = { .rounds = BENCH_USUAL_ROUNDS,
							 .seed = 1,
							 .timeout = BENCH_USUAL_TIMEOUT },
					      .format = "text" },
	.settings_size = sizeof(struct settings),
	.most_operands = SIZE_MAX,
	.run = run,
};
