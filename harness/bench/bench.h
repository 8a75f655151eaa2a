/* One run of the benchmarks (docs/benchmarks.md). Each part adds its measurements to the result. */
#pragma once

#include "base/notes.h"
#include "base/options.h"
#include "base/process.h"
#include "bench/result.h"

#define BENCH_USUAL_ROUNDS UINT64_MAX /* in the settings */
#define BENCH_HELPER "perfreplay-bench"
#define BENCH_USUAL_TIMEOUT 300
#define BENCH_SUBJECT_LIMIT 16 /* engines; and builds; and perfs */

/* An empty list, or 0, asks for the part's default. */
struct bench_settings {
	struct option_list engines, builds, perfs;
	struct option_list shapes, arrivals, keys, rows; /* of generated tapes */
	struct option_list inputs, queries;
	struct option_list google_flags;
	const char *symfs, *kallsyms;
	u64 samples; /* of a generated capture */
	u64 rounds, seed;
	double timeout; /* for each child */
	bool long_sweep, warm;
};

/* Whether the settings give a size or an arrival order, which only generated tapes have. */
static inline bool bench_sizes_tapes(const struct bench_settings *settings)
{
	return settings->keys.count || settings->rows.count || settings->arrivals.count;
}

struct bench {
	struct bench_settings settings;
	struct result result;
	struct notes *notes;
	void (*progress)(size_t done, size_t total, const char *workload); /* or NULL */

	bool wrong;	     /* the error is an engine's wrong answer */
	bool display;	     /* Google Benchmark writes on standard output */
	char *folder;	     /* temporary: it lasts for one part that runs commands */
	const char *program; /* perfreplay itself, even in the helper */
	struct arena arena;
};

/* For a bench whose settings and notes are set, and whose other members are zeros. */
struct error *bench_open(struct bench *bench, const struct build_stamp *stamp);
void bench_destroy(struct bench *bench);

/* The parts. One whose tool is not installed leaves a note, and measures nothing. */
struct error *bench_engines(struct bench *bench);  /* tapes, with Google Benchmark */
struct error *bench_commands(struct bench *bench); /* whole commands, with hyperfine */
struct error *bench_replay(struct bench *bench);   /* one whole command, with no tool */
struct error *bench_counts(struct bench *bench);   /* figures that repeat, with callgrind */

/*
 * The child commands of the parts: one pass over each generated tape, and a walk over a capture's
 * record headers.
 */
struct error *bench_play(struct bench *bench);
struct error *bench_floor(const char *capture, u64 *records, u64 *samples);

/* The path of a file that comes with the program, or NULL if it was not built. */
const char *bench_find_helper(struct bench *bench, const char *name);

/* The rest is for this module. */

/* False, with a note about what is left out, if the program is not installed. */
bool bench_has_tool(struct notes *notes, const char *program, const char *package,
		    const char *left_out);

/* NULL if the child ended with status 0. Else the error says how it ended, and what it said. */
struct error *bench_check_child(struct process_result *result);

/* Runs a child under the time limit, and checks it. The caller destroys the result. */
struct error *bench_run_child(const struct bench *bench, struct process_request request,
			      struct process_result *result);

/*
 * Calls the function in a child, so that a crash, a hang or its memory use cannot affect this
 * process. Copies the first `size` bytes of the context back.
 */
struct error *bench_call_apart(const struct bench *bench, struct error *(*function)(void *context),
			       void *context, size_t size);

/* The name, with "#2" or a later number if the list has it already. It is added to the list. */
const char *bench_unique_name(struct bench *bench, struct strings *names, const char *name);

/* The number of rounds to run. The default is higher for a run that is meant for a verdict. */
size_t bench_rounds(const struct bench *bench, bool for_verdict);

struct error *bench_check_size(const struct bench *bench, size_t more_measurements);
void bench_show_progress(const struct bench *bench, size_t done, size_t total,
			 const char *workload);
