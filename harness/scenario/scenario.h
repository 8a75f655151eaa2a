/* Compiles a scenario (docs/scenarios.md) to a capture, with its symbols frozen beside it. */
#pragma once

#include "base/output.h"
#include "format/schema.h"

#define SCENARIO_FORMAT 1
#define SCENARIO_HOST "scenario" /* the defaults of `machine` */
#define SCENARIO_RELEASE "0.0.0-scenario"
#define SCENARIO_RECORD_LIMIT 1000000000
#define SCENARIO_BYTES_LIMIT (UINT64_C(64) << 30)

/* All zeros, or NULL, takes the scenario as it is written. */
struct scenario_options {
	const struct schema *schema;  /* NULL for the built-in one */
	const char *symbols;	      /* the folder; NULL for `symbols` beside the output */
	const char *const *overrides; /* pairs of a key of `file` and its value, then NULL */
	const u64 *seed;	      /* in place of the scenario's */
	u64 bytes_limit;	      /* a lower one than SCENARIO_BYTES_LIMIT, or 0 */
	/* NULL if the output is in one of the program's own folders. */
	const struct output_rules *rules;
};

/* Whether a capture names the machine that scenarios have by default. */
bool scenario_wrote(const char *path);

/* Nothing is written unless the whole scenario is valid. `name` is for messages. */
struct error *scenario_compile_file(const char *path, const char *output,
				    const struct scenario_options *options);
struct error *scenario_compile_text(const char *text, const char *name, const char *output,
				    const struct scenario_options *options);
