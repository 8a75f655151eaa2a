#include "analysis/report/header.h"
#include "analysis/script/printer.h"
#include "base/text.h"
#include "callchain/options.h"
#include "hist/event_switch.h"
#include "hist/filter.h"

/* With more, a worker waits for its turn to write. */
#define HELD_TEXT_BYTES (2 * MIB)

/* More would wait for the reader and the output, and each has megabytes of caches. */
#define WORKER_LIMIT 4

#define AT(member) offsetof(struct script_settings, member)

static const struct option_spec options[] = {
	{ "fields", 'F', OPTION_LIST, AT(fields), "[TYPE:]FIELD,...",
	  "what a line has; +FIELD and -FIELD change the defaults; TYPE is hw, sw, trace, raw or "
	  "break" },
	{ "ns", 0, OPTION_FLAG, AT(nanoseconds), NULL, "times with nine decimals" },
	{ "reltime", 0, OPTION_FLAG, AT(relative_time), NULL, "times from the first line" },
	{ "deltatime", 0, OPTION_FLAG, AT(delta_time), NULL, "times from the line before" },
	{ "Latency", 'L', OPTION_FLAG, AT(latency_format), NULL, "short commands and CPUs" },
	{ "header", 0, OPTION_FLAG, AT(header), NULL, "first describe the capture" },
	{ "header-only", 0, OPTION_FLAG, AT(header_only), NULL, "only describe the capture" },
	{ "show-info", 'I', OPTION_FLAG, AT(show_info), NULL, "the header with the topology" },

	{ "comms", 'c', OPTION_TEXT, AT(filter.comms), "NAME,...", "only these commands" },
	{ "dsos", 0, OPTION_TEXT, AT(filter.dsos), "NAME,...", "only these objects" },
	{ "symbols", 'S', OPTION_TEXT, AT(filter.symbols), "NAME,...",
	  "only these symbols or addresses" },
	{ "addr-range", 0, OPTION_NUMBER, AT(address_range), "BYTES",
	  "an address of -S covers this many" },
	{ "pid", 0, OPTION_TEXT, AT(filter.pids), "PID,...", "only these processes" },
	{ "tid", 0, OPTION_TEXT, AT(filter.tids), "TID,...", "only these threads" },
	{ "cpu", 'C', OPTION_TEXT, AT(filter.cpus), "LIST", "only these CPUs, such as 0,2-3" },
	{ "time", 0, OPTION_TEXT, AT(filter.time), "START,STOP", "only this span, in seconds" },
	{ "switch-on", 0, OPTION_TEXT, AT(filter.switch_on), "EVENT",
	  "only what follows this event" },
	{ "switch-off", 0, OPTION_TEXT, AT(filter.switch_off), "EVENT",
	  "not what follows this event" },
	{ "show-on-off-events", 0, OPTION_FLAG, AT(filter.show_on_off), NULL,
	  "show the samples that switch" },

	{ "itrace", 0, OPTION_OPTIONAL, AT(itrace), "LETTERS",
	  "the events to make from an Arm SPE trace, as for report", AT(no_itrace), false },
	{ "no-itrace", 0, OPTION_FLAG, AT(no_itrace), NULL, "leave hardware trace out" },

	{ "hide-call-graph", 'G', OPTION_FLAG, AT(hide_chains), NULL, "no call chains" },
	{ "max-stack", 0, OPTION_TEXT, AT(max_stack), "FRAMES",
	  "keep this many innermost frames (default: 127)" },
	{ "stop-bt", 0, OPTION_TEXT, AT(stop_at), "NAME,...", "end a chain at these symbols" },
	{ "stitch-lbr", 0, OPTION_FLAG, AT(stitch_lbr), NULL,
	  "restore the calls that a full LBR has lost" },
	{ "merge-callchains", 0, OPTION_ACCEPTED, 0, NULL,
	  "join deferred chains to their samples (default)" },
	{ "show-kernel-path", 0, OPTION_FLAG, AT(show_kernel_path), NULL,
	  "modules by their paths" },
	{ "inline", 0, OPTION_SWITCH, AT(inlines), NULL, "show inlined frames (default)" },
	{ "full-source-path", 0, OPTION_FLAG, AT(full_source_path), NULL,
	  "source files with their folders" },

	{ "show-task-events", 0, OPTION_FLAG, AT(show_tasks), NULL, "show COMM, FORK and EXIT" },
	{ "show-mmap-events", 0, OPTION_FLAG, AT(show_maps), NULL, "show MMAP and MMAP2" },
	{ "show-switch-events", 0, OPTION_FLAG, AT(show_switches), NULL, "show context switches" },
	{ "show-namespace-events", 0, OPTION_FLAG, AT(show_namespaces), NULL, "show NAMESPACES" },
	{ "show-cgroup-events", 0, OPTION_FLAG, AT(show_cgroups), NULL, "show CGROUP" },
	{ "show-lost-events", 0, OPTION_FLAG, AT(show_losses), NULL, "show LOST" },
	{ "show-bpf-events", 0, OPTION_FLAG, AT(show_bpf), NULL, "show KSYMBOL and BPF_EVENT" },
	{ "show-text-poke-events", 0, OPTION_FLAG, AT(show_text_pokes), NULL,
	  "show KSYMBOL and TEXT_POKE" },
	{ "show-round-events", 0, OPTION_FLAG, AT(show_rounds), NULL,
	  "show FINISHED_ROUND, and everything in the file's order" },

	{ "script", 's', OPTION_TEXT, AT(script), "FILE",
	  "refused: no script language is built in" },
	{ "gen-script", 'g', OPTION_TEXT, AT(script), "LANGUAGE", "likewise" },
	{ 0 },
};

struct worker {
	_Alignas(CACHE_LINE_BYTES) struct script script;
	struct wordmap filter_answers;
	struct replay_totals shown, hidden;
};

struct runner {
	struct job *job;
	struct field_choice choice;
	struct filter filter;
	struct trace_formats formats;
	struct event_switch event_switch;
	int label_width; /* 0 until the first sample */
	size_t worker_count;
	struct worker workers[WORKER_LIMIT];
};

static void worker_destroy(struct worker *worker)
{
	struct script *script = &worker->script;

	wordmap_destroy(&worker->filter_answers);
	vector_destroy(&script->events);
	sites_destroy(&script->sites);
	interner_destroy(&script->stop_at);
	vector_destroy(&script->chain);
	source_texts_destroy(&script->sources);
	trace_printer_destroy(script->tracer);
	for (size_t i = 0; i < LINE_STARTS; i++)
		buffer_destroy(&script->starts[i].text);
	buffer_destroy(&script->text);
	buffer_destroy(&script->scratch);
	arena_destroy(&script->arena);
}

static void runner_destroy(struct runner *runner)
{
	for (size_t i = 0; i < runner->worker_count; i++)
		worker_destroy(&runner->workers[i]);
	filter_destroy(&runner->filter);
	trace_formats_destroy(&runner->formats);
}

/* As in perf, the events' names at the first sample settle it. */
static int settle_label_width(struct runner *runner, const struct capture *capture)
{
	int width = __atomic_load_n(&runner->label_width, __ATOMIC_RELAXED);

	if (likely(width))
		return width;
	vector_each(event, &capture->events)
		width = MAX(width, (int)strlen((*event)->name));
	__atomic_store_n(&runner->label_width, width, __ATOMIC_RELAXED);
	return width;
}

/* Gives each event a view. As the capture goes on, it may rename events, and a pipe may add some.
 */
static void meet_events(const struct runner *runner, struct script *script, int width)
{
	const struct capture *capture = script->capture;

	if (unlikely(script->renamings != capture->renamings || script->label_width != width))
		script->events.count = 0;
	script->renamings = capture->renamings;
	script->label_width = width;
	while (script->events.count < capture->events.count) {
		const struct event *event = capture->events.items[script->events.count];
		u64 fields = field_choice_of(&runner->choice, event);
		CLEANUP(buffer_destroy) struct buffer name = { 0 }, label = { 0 };

		text_append_printable(&name, event->name);
		buffer_format(&label, "%*s: ", width, buffer_text(&name));
		struct event_view *view = vector_push(
			&script->events,
			{ fields,
			  fields & BIT(SHOW_IP) && !script->settings->hide_chains &&
				  event->layout.attr.sample_type & BIT(SAMPLE_CALLCHAIN),
			  event_traces_branches(event), pad_in_arena(&script->arena, &label),
			  trace_formats_find(&runner->formats, event) });

		view->is_usual = (fields & ~(BIT(SHOW_PID) | BIT(SHOW_CPU))) == USUAL_FIELDS &&
				 !view->chains && !view->traces_branches;
	}
}

static void emit(void *context, unsigned worker)
{
	struct runner *runner = context;
	struct buffer *text = &runner->workers[worker].script.text;

	if (runner->job->text && text->count)
		fwrite(text->items, 1, text->count, runner->job->text);
	text->count = 0;
}

static bool is_full(void *context, unsigned worker)
{
	const struct runner *runner = context;

	return runner->workers[worker].script.text.count >= HELD_TEXT_BYTES;
}

/* Hides what the filters have let through but no line shows, and counts both kinds. */
static void hide_and_count(struct runner *runner, struct worker *worker,
			   const struct sample_batch *batch, u8 *restrict actions)
{
	for (size_t i = 0; i < batch->count; i++) {
		const struct event *event = batch->context[i]->event;

		if (actions[i] == FILTER_KEEP &&
		    (batch->mode[i] == MODE_GUEST_KERNEL || batch->mode[i] == MODE_GUEST_USER ||
		     !script_view(&worker->script, event)->fields ||
		     !event_switch_passes(&runner->event_switch, event)))
			actions[i] = FILTER_HIDE;
		totals_add(actions[i] == FILTER_KEEP ? &worker->shown : &worker->hidden,
			   (struct replay_totals){ 1, batch->period[i] });
	}
}

static void take_batch(void *context, const struct sample_batch *batch)
{
	struct runner *runner = context;
	struct worker *worker = &runner->workers[batch->worker];
	struct script *script = &worker->script;
	struct job *job = script->job;
	struct location_columns code;
	u8 actions[BATCH_SAMPLES] = { FILTER_KEEP };

	meet_events(runner, script, settle_label_width(runner, script->capture));
	if (unlikely(!sample_batch_locate(batch, batch->ip, &code)))
		for (size_t i = 0; i < batch->count; i++)
			code.object[i] =
				objects_settle(&script->machine->objects, batch->mode[i],
					       (struct location){ code.object[i], code.address[i] })
					.object;
	if (runner->filter.active)
		filter_apply(&runner->filter, &worker->filter_answers, batch, &code, actions);
	hide_and_count(runner, worker, batch, actions);
	sites_refresh(&script->sites);
	if (!job->table) {
		script_print_samples(script, batch, &code, actions);
		return;
	}
	for (size_t i = 0; i < batch->count; i++)
		if (actions[i] == FILTER_KEEP)
			script_add_row(script, batch, i,
				       (struct location){ code.object[i], code.address[i] });
	if (job->export)
		export_drain(job->export, job->table);
}

static void take_record(void *context, unsigned worker, const struct sample_context *thread,
			const struct record *record)
{
	struct runner *runner = context;
	struct script *script = &runner->workers[worker].script;
	const s32 cpu = thread ? script_record_cpu(thread->event, record) : -1;

	if (cpu >= 0 && !filter_keeps_cpu(&runner->filter, cpu))
		return;
	meet_events(runner, script, script->label_width);
	script_print_record(script, thread, record);
}

/* A reader that has gone, as in `script | head`, needs no more. */
static bool is_abandoned(void *context)
{
	const struct job *job = ((const struct runner *)context)->job;
	FILE *out = job->export ? job->export->out : job->text;

	return out && ferror(out);
}

static u64 shown_records(const struct script_settings *settings)
{
	return (settings->show_tasks ? BIT(RECORD_COMM) | BIT(RECORD_FORK) | BIT(RECORD_EXIT) : 0) |
	       (settings->show_maps ? BIT(RECORD_MMAP) | BIT(RECORD_MMAP2) : 0) |
	       (settings->show_switches ? BIT(RECORD_SWITCH) | BIT(RECORD_SWITCH_CPU_WIDE) : 0) |
	       (settings->show_namespaces ? BIT(RECORD_NAMESPACES) : 0) |
	       (settings->show_cgroups ? BIT(RECORD_CGROUP) : 0) |
	       (settings->show_losses ? BIT(RECORD_LOST) : 0) |
	       (settings->show_bpf ? BIT(RECORD_KSYMBOL) | BIT(RECORD_BPF_EVENT) : 0) |
	       (settings->show_text_pokes ? BIT(RECORD_KSYMBOL) | BIT(RECORD_TEXT_POKE) : 0);
}

static struct error *count_from_first_sample(struct ranges *spans, const struct capture *capture)
{
	struct cursor times = capture_feature(capture, FEATURE_SAMPLE_TIME);
	const u64 first = cursor_u64(&times);

	if (!first)
		return error_create(
			ERROR_USAGE,
			"%s: with --reltime, --time counts from the first sample, whose "
			"time the header lacks; record with `perf record --timestamp-boundary`",
			capture->path);
	vector_each(span, spans)
		*span = (struct range){ add_saturating(span->first, first),
					add_saturating(span->last, first) };
	return NULL;
}

static struct error *read_filters(struct runner *runner)
{
	const struct script *script = &runner->workers[0].script;
	const struct script_settings *settings = script->settings;

	TRY(filter_create(&runner->filter, script->job->replay, &settings->filter));
	if (settings->relative_time && settings->filter.time && !strchr(settings->filter.time, '%'))
		TRY(count_from_first_sample(&runner->filter.times, script->capture));
	vector_each(range, &runner->filter.addresses)
		range->last = add_saturating(range->first, MAX(settings->address_range, 1) - 1);
	return event_switch_create(&runner->event_switch, script->capture, &settings->filter);
}

static struct error *read_chain_options(struct script *script)
{
	const struct script_settings *settings = script->settings;
	CLEANUP(vector_destroy) struct strings names = { 0 };

	text_split(settings->stop_at ?: "", ",", &script->arena, &names);
	vector_each(name, &names)
		interner_add_text(&script->stop_at, *name);
	script->max_stack = CHAIN_DEFAULT_DEPTH;
	if (settings->max_stack && !text_to_u64(settings->max_stack, &script->max_stack))
		return error_create(ERROR_USAGE, "--max-stack needs a number, not '%s'",
				    settings->max_stack);
	return NULL;
}

static struct error *read_wall_clock(struct script *script)
{
	struct cursor clock = capture_feature(script->capture, FEATURE_CLOCK_DATA);

	cursor_u64(&clock); /* the version and the clock's id */
	script->wall_clock_shift = cursor_u64(&clock);
	script->wall_clock_shift -= cursor_u64(&clock);
	if (clock.failed)
		return error_create(ERROR_USAGE,
				    "%s: 'tod' needs clock data; record with `perf record -k mono`",
				    script->capture->path);
	return NULL;
}

/* Whether a line depends on those before it, or on what only one worker can use. */
static bool needs_one_worker(const struct runner *runner, u64 fields)
{
	const struct job *job = runner->job;
	const struct script_settings *settings = job->settings;

	return job->table || job->replay->capture->pipe || settings->relative_time ||
	       settings->delta_time || settings->show_rounds ||
	       event_switch_is_used(&runner->event_switch) ||
	       fields & (BIT(SHOW_DATA_SRC) | BIT(SHOW_SRCCODE)) || runner->formats.list.count;
}

static struct script *add_worker(struct runner *runner)
{
	struct job *job = runner->job;
	struct machine *machine = &job->replay->machine;
	struct script *script = &runner->workers[runner->worker_count++].script;

	*script = (struct script){ job, job->settings, job->replay->capture, machine,
				   .kernel.machine = machine };
	sites_create(&script->sites, &machine->objects);
	return script;
}

/* Gives each other worker the settings of the first. */
static struct error *add_other_workers(struct runner *runner)
{
	const struct script *first = &runner->workers[0].script;
	struct replay *replay = runner->job->replay;

	replay->workers = MIN(replay->workers, WORKER_LIMIT);
	while (runner->worker_count < replay->workers) {
		struct script *script = add_worker(runner);

		script->wall_clock_shift = first->wall_clock_shift;
		script->shows_inlines = first->shows_inlines;
		TRY(read_chain_options(script));
	}
	return NULL;
}

/* Loads what the fields need, and fills in the request for them. */
static struct error *prepare_fields(struct runner *runner, struct replay_request *request)
{
	struct script *script = &runner->workers[0].script;
	const struct script_settings *settings = script->settings;
	const struct replay *replay = script->job->replay;
	u64 fields = 0;

	TRY(field_choice_create(&runner->choice, replay, settings->fields, !settings->hide_chains));
	vector_each(event, &script->capture->events)
		fields |= field_choice_of(&runner->choice, *event);
	if (fields & BIT(SHOW_SRCCODE) && replay->options.symbols.sealed)
		return error_create(ERROR_USAGE, "a case cannot read source files for 'srccode'");
	request->cgroups = fields & BIT(SHOW_CGROUP);
	if (fields & BIT(SHOW_TOD))
		TRY(read_wall_clock(script));
	if (fields & BIT(SHOW_TRACE))
		TRY(trace_formats_load(&runner->formats, script->capture));
	script->tracer =
		trace_printer_create(&runner->formats, kernel_view_function, &script->kernel);
	meet_events(runner, script, script->label_width);

	request->concurrent = !needs_one_worker(runner, fields);
	request->fields = BIT(SAMPLE_TIME) | BIT(SAMPLE_CPU) | script_fields_sources(fields);
	vector_each(event, &script->capture->events) {
		const struct event_view *view = script_view(script, *event);
		const struct attr *attr = &(*event)->layout.attr;

		if (view->chains)
			request->fields |= BIT(SAMPLE_CALLCHAIN) |
					   (attr->sample_type & BIT(SAMPLE_BRANCH_STACK));
		if (view->fields & BIT(SHOW_TRACE) && !view->format)
			notes_add(script->job->notes, "the capture has no format for '%s'",
				  (*event)->name);
	}
	if (request->fields & BIT(SAMPLE_CALLCHAIN)) {
		request->unwound_frames = script->max_stack;
		request->stitches_call_stacks = settings->stitch_lbr;
		script->shows_inlines = settings->inlines != SWITCH_OFF;
	}
	for_each_bit(bit, request->fields)
		TRY(replay_trust(replay, bit));
	/* Events that a pipe describes later may show other fields than the first do. */
	if (script->capture->pipe) {
		for (size_t class = 0; class < EVENT_CLASS_COUNT; class ++)
			request->fields |= script_fields_sources(runner->choice.of[class].shown);
		request->fields |=
			BIT(SAMPLE_ADDR) | BIT(SAMPLE_CALLCHAIN) | BIT(SAMPLE_BRANCH_STACK);
	}
	return NULL;
}

static struct error *check_options(const struct job *job)
{
	const struct script_settings *settings = job->settings;

	if (settings->script)
		return error_create(ERROR_USAGE,
				    "script languages (Python, Perl) are not supported; read "
				    "--format json or tsv from your own program");
	if (job->replay->capture->features[FEATURE_STAT].present && !settings->header_only)
		return error_create(ERROR_USAGE,
				    "%s: the counts of `perf stat record` are not supported",
				    job->replay->capture->path);
	if (settings->relative_time && settings->delta_time)
		return error_create(ERROR_USAGE, "--reltime and --deltatime exclude each other");
	if (job->table && (shown_records(settings) || settings->show_rounds))
		return error_create(
			ERROR_USAGE,
			"the typed formats hold only samples; `dump` shows other records");
	return NULL;
}

static struct error *run(struct job *job)
{
	const struct script_settings *settings = job->settings;
	struct replay *replay = job->replay;
	CLEANUP(runner_destroy)
	struct runner runner = { job };
	struct script *script = add_worker(&runner);
	struct replay_request request = { .ordered = true,
					  .forget_exited = true,
					  .record_types = shown_records(settings),
					  .rounds = settings->show_rounds,
					  .batch = take_batch,
					  .record = take_record,
					  .emit = emit,
					  .is_full = is_full,
					  .is_abandoned = is_abandoned,
					  .context = &runner };

	TRY(check_options(job));
	if (!settings->header_only) {
		if (!settings->no_itrace)
			TRY(replay_use_trace(replay, settings->itrace, settings->itrace));
		TRY(read_filters(&runner));
		TRY(read_chain_options(script));
		TRY(prepare_fields(&runner, &request));
		if (request.concurrent)
			TRY(add_other_workers(&runner));
	}
	if (job->text && (settings->header || settings->header_only))
		header_write_text(replay->capture, settings->show_info, job->text);
	if (settings->header_only) {
		if (job->table)
			header_fill_table(replay->capture, settings->show_info, job->table);
		return NULL;
	}
	if (job->table)
		script_add_columns(script, job->table);
	if (job->text || job->export)
		replay->options.progress = NULL; /* it would be drawn among the lines */

	struct error *error = replay_run(replay, &request);
	for (size_t i = 0; i < runner.worker_count; i++) {
		totals_add(&job->totals.rows, runner.workers[i].shown);
		totals_add(&job->totals.filtered, runner.workers[i].hidden);
	}
	job->totals.input = replay->given;
	return error;
}

const struct analysis analysis_script = {
	.name = "script",
	.summary = "Print each sample, in time order, as perf script does",
	.example = "perfreplay script -i perf.data -F comm,tid,time,ip,sym",
	.options = options,
	.settings_size = sizeof(struct script_settings),
	.comparison = COMPARE_TEXT,
	.run = run,
	.write_help = script_fields_write_help,
};
