#include "analysis/report/header.h"
#include "analysis/report/output.h"
#include "analysis/report/stat.h"
#include "analysis/report/tasks.h"
#include "analysis/report/thread_counts.h"
#include "base/text.h"
#include "hist/fields.h"

#define AT(member) offsetof(struct report_settings, member)
#define SEE_DUMP "`perfreplay dump` shows the records, in the order of the file"
#define NEEDS_DISASSEMBLER "it needs a disassembler"

static const struct option_spec options[] = {
	{ "sort", 's', OPTION_TEXT, AT(sort), "KEY,...",
	  "what splits rows (default: comm,dso,sym); +KEY adds to that" },
	{ "fields", 'F', OPTION_TEXT, AT(fields), "FIELD,...", "the columns, in order" },
	{ "show-nr-samples", 'n', OPTION_FLAG, AT(show_samples), NULL, "add a column of samples" },
	{ "show-total-period", 0, OPTION_FLAG, AT(show_period), NULL, "add a column of periods" },
	{ "show-cpu-utilization", 0, OPTION_FLAG, AT(show_modes), NULL,
	  "add columns of the overhead in kernel and in user mode" },
	{ "hierarchy", 'H', OPTION_FLAG, AT(hierarchy), NULL,
	  "make each key a level of a tree; {KEY,KEY} share one" },
	{ "time-quantum", 0, OPTION_TEXT, AT(time_quantum), "LENGTH",
	  "of a slice of the key time, in s, ms, us or ns (default: 100ms)" },
	{ "ns", 0, OPTION_FLAG, AT(nanoseconds), NULL, "show that key in nanoseconds" },
	{ "stdio-color", 0, OPTION_OPTIONAL, AT(colour), "WHEN",
	  "colour large percentages: always, never (default) or auto" },
	{ "field-separator", 't', OPTION_NONEMPTY, AT(separator), "TEXT",
	  "put this between columns" },
	{ "column-widths", 'w', OPTION_TEXT, AT(widths), "WIDTH,...",
	  "of the columns in turn; those of keys are used, and 0 keeps perf's" },
	{ "group", 0, OPTION_SWITCH, AT(group), NULL, "show the events of a group in one table" },
	{ "group-sort-idx", 0, OPTION_NUMBER, AT(group_sort_index), "INDEX",
	  "sort a group by this member; its leader is 0" },
	{ "skip-empty", 0, OPTION_SWITCH, AT(skip_empty), NULL,
	  "leave out what has no samples (default)" },
	{ "percentage", 0, OPTION_TEXT, AT(percentage), "HOW",
	  "absolute (default), or relative to what the filters keep" },
	{ "percent-limit", 0, OPTION_TEXT, AT(percent_limit), "PERCENT", "hide rows below this",
	  AT(limit_is_later), true },

	{ "comms", 'c', OPTION_TEXT, AT(comms), "NAME,...", "only these commands" },
	{ "dsos", 'd', OPTION_TEXT, AT(dsos), "NAME,...", "only these objects" },
	{ "symbols", 'S', OPTION_TEXT, AT(symbols), "NAME,...", "only these symbols or addresses" },
	{ "pid", 0, OPTION_TEXT, AT(pids), "PID,...", "only these processes" },
	{ "tid", 0, OPTION_TEXT, AT(tids), "TID,...", "only these threads" },
	{ "cpu", 'C', OPTION_TEXT, AT(cpus), "LIST", "only these CPUs, such as 0,2-3" },
	{ "time", 0, OPTION_TEXT, AT(time), "START,STOP",
	  "only this span, in seconds; or in percent, as 10%/2 or 0%-10%" },
	{ "parallelism", 0, OPTION_TEXT, AT(parallelism), "LIST",
	  "only while this many threads ran" },
	{ "hide-unresolved", 'U', OPTION_FLAG, AT(hide_unresolved), NULL,
	  "only what has a symbol" },
	{ "symbol-filter", 0, OPTION_TEXT, AT(symbol_filter), "TEXT",
	  "only the rows of symbols that have this in their names" },
	{ "socket-filter", 0, OPTION_TEXT, AT(socket_filter), "SOCKET",
	  "only the CPUs of this socket" },
	{ "switch-on", 0, OPTION_TEXT, AT(switch_on), "EVENT", "only what follows this event" },
	{ "switch-off", 0, OPTION_TEXT, AT(switch_off), "EVENT", "not what follows this event" },
	{ "show-on-off-events", 0, OPTION_FLAG, AT(show_on_off), NULL,
	  "count the samples that switch" },

	{ "children", 0, OPTION_SWITCH, AT(children), NULL,
	  "add callees' samples to their callers (default with call chains)" },
	{ "call-graph", 'g', OPTION_OPTIONAL, AT(call_graph), "WORD,...",
	  "graph, flat, fractal, folded or none; caller or callee; function, address or srcline; "
	  "branch; percent, period or count; a threshold; a print limit",
	  AT(limit_is_later), false },
	{ "inverted", 'G', OPTION_FLAG, AT(inverted), NULL, "call graphs in caller order" },
	{ "max-stack", 0, OPTION_TEXT, AT(max_stack), "FRAMES",
	  "cut chains to this (default: 127)" },
	{ "parent", 'p', OPTION_TEXT, AT(parent), "REGEX",
	  "add the key parent: the first function of the chain that matches" },
	{ "exclude-other", 'x', OPTION_FLAG, AT(exclude_other), NULL, "only what has a parent" },
	{ "ignore-callees", 0, OPTION_TEXT, AT(ignore_callees), "REGEX",
	  "count what these functions call as their own" },
	{ "stitch-lbr", 0, OPTION_FLAG, AT(stitch_lbr), NULL,
	  "restore the calls that a full LBR has lost" },
	{ "show-ref-call-graph", 0, OPTION_FLAG, AT(marks_reference), NULL,
	  "mark the headings of events that were recorded with call-graph=no" },
	{ "inline", 0, OPTION_SWITCH, AT(inlines), NULL,
	  "give inlined functions frames (default)" },
	{ "full-source-path", 0, OPTION_FLAG, AT(full_source_path), NULL,
	  "show source files with their folders" },
	{ "branch-stack", 'b', OPTION_SWITCH, AT(branch_stack), NULL,
	  "a row for each branch (default if they were recorded)" },
	{ "branch-history", 0, OPTION_FLAG, AT(branch_history), NULL,
	  "put branches in call graphs, with cycles and loops" },

	{ "itrace", 0, OPTION_OPTIONAL, AT(itrace), "LETTERS",
	  "the events to make from Arm SPE trace (default: i1ibfmtaM); l adds branch stacks",
	  AT(no_itrace), false },
	{ "no-itrace", 0, OPTION_FLAG, AT(no_itrace), NULL, "leave hardware trace out" },

	{ "latency", 0, OPTION_FLAG, AT(latency), NULL, "sort by share of wall time" },
	{ "raw-trace", 0, OPTION_FLAG, AT(raw_trace), NULL,
	  "show the fields of tracepoints as they are stored" },
	{ "mem-mode", 0, OPTION_FLAG, AT(mem_mode), NULL, "memory accesses, counted by weight" },
	{ "threads", 'T', OPTION_FLAG, AT(thread_counts), NULL,
	  "add each thread's counts, after `perf record -s`" },
	{ "pretty", 0, OPTION_TEXT, AT(pretty), "STYLE",
	  "of those: normal (default), or raw for a line each" },
	{ "stat", 0, OPTION_FLAG, AT(stat), NULL, "count records and samples, and nothing else" },
	{ "stats", 0, OPTION_FLAG, AT(stat), NULL, "the same" },
	{ "header", 0, OPTION_FLAG, AT(header), NULL, "first describe the capture" },
	{ "header-only", 0, OPTION_FLAG, AT(header_only), NULL, "only describe the capture" },
	{ "show-info", 'I', OPTION_FLAG, AT(show_info), NULL,
	  "add the machine's topology, caches, clocks and PMUs to that" },
	{ "tasks", 0, OPTION_FLAG, AT(tasks), NULL, "show the tree of threads, and nothing else" },
	{ "mmaps", 0, OPTION_FLAG, AT(mmaps), NULL, "the same, with what each has mapped" },

	{ "total-cycles", 0, OPTION_REFUSED, .help = NEEDS_DISASSEMBLER },
	{ "disassembler-style", 'M', OPTION_REFUSED, .help = NEEDS_DISASSEMBLER },
	{ "objdump", 0, OPTION_REFUSED, .help = NEEDS_DISASSEMBLER },
	{ "asm-raw", 0, OPTION_REFUSED, .help = NEEDS_DISASSEMBLER },
	{ "source", 0, OPTION_REFUSED, .help = NEEDS_DISASSEMBLER },
	{ "prefix", 0, OPTION_REFUSED, .help = NEEDS_DISASSEMBLER },
	{ "prefix-strip", 0, OPTION_REFUSED, .help = NEEDS_DISASSEMBLER },
	{ "percent-type", 0, OPTION_REFUSED, .help = NEEDS_DISASSEMBLER },
	{ "dump-raw-trace", 'D', OPTION_REFUSED, .help = SEE_DUMP },
	{ "disable-order", 0, OPTION_REFUSED, .help = SEE_DUMP },
	{ "samples", 0, OPTION_REFUSED, .help = "it needs a terminal interface" },
	{ 0 },
};

static struct error *run_hist(struct job *job)
{
	CLEANUP(hist_destroy) struct hist hist = { 0 };
	const struct report_settings *settings = job->settings;
	CLEANUP(thread_counts_destroy) struct thread_counts counts = { 0 };
	const struct hist_request request = {
		job->replay, job->aggregator, settings,
		job->notes,  job->folded,     settings->thread_counts ? thread_counts_add : NULL,
		&counts
	};
	const bool raw_counts = settings->pretty && !strcasecmp(settings->pretty, "raw");

	if (settings->pretty && !raw_counts && strcasecmp(settings->pretty, "normal") != 0)
		return error_create(ERROR_USAGE, "--pretty is normal or raw, not '%s'",
				    settings->pretty);
	if (settings->thread_counts && !job->text)
		return error_create(ERROR_USAGE, "-T has only the text format");
	if (!settings->no_itrace)
		TRY(replay_use_trace(job->replay, settings->itrace, settings->itrace));
	TRY(hist_create(&hist, &request));
	job->totals = hist.totals;
	if (settings->header && job->text)
		header_write_text(job->replay->capture, settings->show_info, job->text);
	if (!job->replay->given.samples && !hist.plan.counted_records) {
		buffer_append_text(job->warnings, "The ");
		text_append_printable(job->warnings, job->replay->capture->path);
		buffer_append_text(job->warnings, " data has no samples!\n");
	}
	if (job->table)
		return report_fill_table(&hist, job->table);
	if (job->folded)
		return report_write_folded(&hist, job->folded);
	TRY(report_write_text(&hist, job->quiet, job->text));
	if (settings->thread_counts)
		thread_counts_write(&counts, raw_counts, job->text);
	return NULL;
}

static struct error *run(struct job *job)
{
	const struct report_settings *settings = job->settings;
	const bool tasks = settings->tasks || settings->mmaps;

	if (!settings->stat && !settings->header_only && !tasks)
		return run_hist(job);
	if (job->folded)
		return error_create(
			ERROR_USAGE,
			"--stat, --tasks, --mmaps and --header-only have no folded format");
	if (settings->stat && tasks)
		return error_create(ERROR_USAGE, "--stat excludes --tasks and --mmaps");
	if (job->text && (settings->header || settings->header_only))
		header_write_text(job->replay->capture, settings->show_info, job->text);
	if (!settings->header_only)
		return tasks ? tasks_run(job, settings->mmaps)
			     : stat_run(job, settings->skip_empty != SWITCH_OFF);
	if (job->table)
		header_fill_table(job->replay->capture, settings->show_info, job->table);
	return NULL;
}

const struct analysis analysis_report = {
	.name = "report",
	.summary = "Aggregate a capture's samples into perf's rows",
	.example = "perfreplay report -i perf.data -n -s comm,dso,sym",
	.options = options,
	.settings_size = sizeof(struct report_settings),
	.folds_stacks = true,
	.comparison = COMPARE_REPORT,
	.run = run,
	.write_help = fields_write_help,
};
