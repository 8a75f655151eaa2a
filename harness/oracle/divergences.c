/*
 * The divergence table, which docs/divergences.md shows. The bugs that the golden cases guard
 * (split weights, the iteration count, uncounted stores) must never be explained by a row of it.
 */
#include "base/text.h"
#include "oracle/divergence.h"

#define V PERF_VERSION
#define ROWS (BIT(PART_ROW) | BIT(PART_FRAME))
#define C2C_PARTS (BIT(PART_SUMMARY) | BIT(PART_LINE) | BIT(PART_LINE_TOTALS) | BIT(PART_OFFSET))
#define C2C_TABLES (C2C_PARTS & ~BIT(PART_SUMMARY))
#define SYMBOLS "sym symbol_from symbol_to symbol_daddr srcline frame chain"

static const char *value(const struct suspect *suspect, const char *name)
{
	return sheet_value(suspect->sheet, suspect->row, name);
}

/* A row without the column may be of any object. */
static bool in_twin(const struct suspect *suspect)
{
	const char *dso = value(suspect, "dso");

	return !dso || interner_find_text(&suspect->survey->twins, dso);
}

static bool in_jit_code(const struct suspect *suspect)
{
	return text_starts_with(value(suspect, "dso") ?: "", "[JIT]");
}

static bool in_module(const struct suspect *suspect)
{
	const char *dso = value(suspect, "dso");

	return dso ? *dso == '[' && !text_starts_with(dso, "[kernel.") &&
			       strcmp(dso, "[unknown]") != 0 && !in_jit_code(suspect)
		   : !strcmp(value(suspect, "sym_mode") ?: "", "k");
}

static bool past_kallsyms(const struct suspect *suspect)
{
	const char *dso = value(suspect, "dso") ?: "";

	return (text_starts_with(dso, "[kernel.") || !strcmp(dso, "[unknown]")) &&
	       text_starts_with(value(suspect, "sym") ?: "0xffff", "0xffff");
}

static void cut(char *from, const char *to)
{
	memmove(from, to, strlen(to) + 1);
}

static void drop_data_offset(char *text)
{
	char *offset = strstr(text, "+0x");

	if (offset)
		*offset = '\0';
}

static void drop_inlined(char *text)
{
	if (!strcmp(text, "[...] (inlined)"))
		text[strlen("[...]")] = '\0';
}

static void drop_parameters(char *text)
{
	for (char *start; (start = strchr(text, '(')); text = start)
		cut(start, start + strcspn(start, ";"));
}

/* `main +22`, `main+22` and `main ??:0` all become `main`; a lone `??:0` becomes nothing. */
static void drop_place(char *text)
{
	for (char *start; (start = strstr(text, " +") ?: strstr(text, " ??:0"));)
		cut(start, start + strcspn(start, ";"));
}

static void zero_for_nan(char *text)
{
	if (strstr(text, "nan"))
		cut(text, "0.0%");
}

/* clang-format off */
const struct divergence divergences[] = {
	/* Files that perf does not read. */
	{ "damaged-file", 0, 0, "gives no rows for a capture that is cut short or was never finished",
	  BIT(HAS_DAMAGE), REMEDY_REFUSAL },
	{ "large-attr", 0, 0, "refuses an attr of more than 144 bytes",
	  BIT(HAS_ATTR_OVER_144), REMEDY_REFUSAL },
	{ "attr-144", 0, V(7, 3), "refuses an attr of more than 136 bytes",
	  BIT(HAS_ATTR_OVER_136), REMEDY_REFUSAL },
	{ "attr-136", 0, V(6, 12), "refuses an attr of more than 128 bytes",
	  BIT(HAS_ATTR_OVER_128), REMEDY_REFUSAL },
	{ "attr-128", 0, V(6, 1), "refuses an attr of more than 120 bytes",
	  BIT(HAS_ATTR_OVER_120), REMEDY_REFUSAL },
	{ "other-recorder", 0, 0, "refuses some files that hold another recorder's records or features",
	  BIT(HAS_FOREIGN_PARTS), REMEDY_REFUSAL },
	{ "empty-cpudesc", V(6, 13), 0, "refuses a file whose CPU description is empty",
	  BIT(HAS_EMPTY_CPU_DESCRIPTION), REMEDY_REFUSAL },
	{ "unaligned-record", V(6, 13), 0, "gives up at a record whose size is not a multiple of 8",
	  BIT(HAS_UNALIGNED_RECORD), REMEDY_REFUSAL },
	{ "new-records", 0, V(7, 3), "gives up at COMPRESSED2, a deferred call chain or a later record type",
	  BIT(HAS_NEW_RECORDS), REMEDY_REFUSAL, .certain = true },
	{ "new-features", 0, V(7, 3), "gives up at a feature record that it does not know",
	  BIT(HAS_NEW_FEATURES), REMEDY_REFUSAL },
	{ "weight-struct", 0, V(6, 1), "does not know the three-part weight",
	  BIT(HAS_WEIGHT_PARTS), REMEDY_REFUSAL, .certain = true },
	{ "piped-latency", 0, 0, "refuses latency for a capture in pipe mode",
	  BIT(HAS_PIPE_MODE) | BIT(ASKS_LATENCY), REMEDY_REFUSAL, .certain = true },
	{ "piped-stat", 0, 0, "fails at `--stat` for a compressed capture in pipe mode",
	  BIT(HAS_PIPE_MODE) | BIT(HAS_COMPRESSION) | BIT(ASKS_STAT), REMEDY_REFUSAL },

	/* Flat reports. */
	{ "hex-symbol", V(5, 11), 0, "takes a name of hex digits in `-S` for an address",
	  BIT(ASKS_HEX_SYMBOL), REMEDY_DROP, ROWS | BIT(PART_HEADING) },
	{ "twin-objects", 0, 0, "merges the symbols of two files that have one base name",
	  BIT(HAS_TWIN_OBJECTS), REMEDY_ERASE, ROWS, "sym", in_twin },
	{ "data-offset", 0, 0, "miscalculates the offset within a data symbol of a user program",
	  0, REMEDY_REWRITE, ROWS, "sym", .rewrite = drop_data_offset },
	{ "module-first", 0, 0, "has no symbols for a module that is sampled before the kernel is",
	  BIT(HAS_MODULES) | BIT(ASKS_KALLSYMS), REMEDY_ERASE, ROWS, "sym", in_module },
	{ "past-kallsyms", 0, 0, "shrinks the kernel's map to its symbols after the first sample",
	  BIT(ASKS_KALLSYMS), REMEDY_ERASE, ROWS, "dso", past_kallsyms },
	{ "jit-symfs", 0, 0, "does not look for JIT maps among frozen symbols",
	  0, REMEDY_ERASE, ROWS, "sym", in_jit_code },
	{ "cxx-parameters", 0, V(6, 12), "prints C++ names without their parameters",
	  0, REMEDY_REWRITE, ROWS, SYMBOLS, .rewrite = drop_parameters },
	{ "stat-events", 0, V(6, 1), "prints no shares and no events in `--stat`",
	  BIT(ASKS_STAT), REMEDY_ERASE, BIT(PART_RECORDS), "share", .certain = true },
	{ "stat-events", .traits = BIT(ASKS_STAT), REMEDY_DROP, BIT(PART_EVENT) },

	/* Memory. */
	{ "merged-levels", 0, 0, "groups `mem` by the old level flags alone",
	  BIT(HAS_MERGED_LEVELS), REMEDY_ERASE, ROWS, "mem" },
	{ "merged-snoops", 0, 0, "groups `snoop` without the Fwd and Peer flags",
	  BIT(HAS_MERGED_SNOOPS), REMEDY_ERASE, ROWS, "snoop" },
	{ "nan-misses", 0, 0, "prints `-nan%` for shares of no LLC misses",
	  BIT(ASKS_C2C), REMEDY_REWRITE, BIT(PART_SUMMARY),
	  "llc_misses_to_local_dram llc_misses_to_remote_dram llc_misses_to_remote_cache_hit "
	  "llc_misses_to_remote_cache_hitm", .rewrite = zero_for_nan },

	/* Call graphs and branches. */
	{ "caller-letter", 0, 0, "takes a row's `[k]` or `[.]` from whichever sample or frame made it",
	  BIT(ASKS_CHILDREN), REMEDY_ERASE, ROWS, "sym_mode" },
	{ "inlined-remainder", V(5, 11), 0, "may call the `[...]` of a fractal graph inlined",
	  BIT(ASKS_CHAINS), REMEDY_REWRITE, BIT(PART_FRAME), "frame", .rewrite = drop_inlined },
	{ "no-line", 0, V(6, 12), "prints `??:0` for a place without line data",
	  BIT(ASKS_CHAINS), REMEDY_REWRITE, BIT(PART_FRAME), "frame chain", .rewrite = drop_place },
	{ 0 },
};
/* clang-format on */
