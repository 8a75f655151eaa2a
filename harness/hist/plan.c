#include "hist/plan.h"

#include "base/text.h"
#include "hist/fields.h"
#include "hist/time_spans.h"
#include "hist/trace_keys.h"

#define DEFAULT_TIME_QUANTUM "100ms"
#define DEFAULT_PARENTS "^sys_|^do_page_fault"

#define MEMORY_KEYS \
	"local_weight,mem,sym,dso,symbol_daddr,dso_daddr,snoop,tlb,locked,blocked,local_ins_lat," \
	"local_p_stage_cyc"

static struct field measure_field(enum measure_index index)
{
	return (struct field){ &report_measures[index] };
}

static bool follows_switches(const struct capture *capture)
{
	vector_each(event, &capture->events)
		if (attr_has(&(*event)->layout.attr, ATTR_CONTEXT_SWITCH))
			return true;
	return false;
}

static struct error *choose_mode(struct hist_plan *plan, const struct hist_request *request)
{
	const struct report_settings *settings = request->settings;
	const struct capture *capture = request->replay->capture;
	u64 types = capture_sample_types(capture);
	bool by_default = (capture->features[FEATURE_BRANCH_STACK].present ||
			   request->replay->trace.itrace.branch_stacks) &&
			  types & BIT(SAMPLE_BRANCH_STACK) && !(types & BIT(SAMPLE_STACK_USER));

	if (settings->mem_mode && settings->branch_stack == SWITCH_ON)
		return error_create(ERROR_USAGE, "--mem-mode and -b exclude each other");
	if (settings->mem_mode) {
		plan->mode = REPORT_MEMORY;
		return replay_require(request->replay, SAMPLE_DATA_SRC, "--mem-mode");
	}
	if (settings->branch_history || request->folded || settings->branch_stack == SWITCH_OFF ||
	    (!settings->branch_stack && !by_default))
		return NULL;
	plan->mode = REPORT_BRANCH;
	return replay_require(request->replay, SAMPLE_BRANCH_STACK, "branch mode");
}

static struct error *read_percent_options(struct hist_plan *plan,
					  const struct report_settings *settings)
{
	const char *percentage = settings->percentage ?: "absolute";

	plan->relative = !strcasecmp(percentage, "relative");
	if (!plan->relative && strcasecmp(percentage, "absolute") != 0)
		return error_create(ERROR_USAGE, "--percentage is relative or absolute, not '%s'",
				    percentage);
	if (settings->percent_limit &&
	    (!text_to_real(settings->percent_limit, &plan->percent_limit) ||
	     plan->percent_limit < 0))
		return error_create(ERROR_USAGE, "--percent-limit needs a percentage, not '%s'",
				    settings->percent_limit);
	return NULL;
}

static struct error *read_row_filters(struct hist_plan *plan,
				      const struct report_settings *settings)
{
	s64 socket = NO_SOCKET;

	if (settings->socket_filter && (!text_to_s64(settings->socket_filter, &socket) ||
					socket < NO_SOCKET || socket > INT32_MAX))
		return error_create(ERROR_USAGE,
				    "--socket-filter needs a socket's number, not '%s'",
				    settings->socket_filter);
	plan->socket = (s32)socket;
	plan->filters_rows = socket != NO_SOCKET || settings->symbol_filter;
	return NULL;
}

static struct error *read_widths(struct hist_plan *plan, const char *list)
{
	CLEANUP(vector_destroy) struct strings entries = { 0 };

	text_split(list ?: "", ", ", &plan->arena, &entries);
	vector_each(entry, &entries) {
		u64 *width = vector_push(&plan->widths, 0);

		if (!text_to_u64(*entry, width) || *width > RECORD_SIZE_LIMIT)
			return error_create(ERROR_USAGE, "-w needs widths of up to %d, not '%s'",
					    RECORD_SIZE_LIMIT, *entry);
	}
	return NULL;
}

static struct error *read_chain_options(struct hist_plan *plan, const struct hist_request *request)
{
	const struct report_settings *settings = request->settings;
	struct chain_options *chain = &plan->chain;

	*chain = (struct chain_options){
		.threshold =
			settings->percent_limit ? plan->percent_limit : CHAIN_DEFAULT_THRESHOLD,
		.max_stack = CHAIN_DEFAULT_DEPTH,
		.hide_unresolved = settings->hide_unresolved,
	};
	if (request->folded)
		*chain = (struct chain_options){ FORM_FOLDED, ORDER_CALLER, .max_stack = UINT64_MAX,
						 .hide_unresolved = settings->hide_unresolved,
						 .never_empty = true };
	if (settings->max_stack && !text_to_u64(settings->max_stack, &chain->max_stack))
		return error_create(ERROR_USAGE, "--max-stack needs a number, not '%s'",
				    settings->max_stack);
	if (settings->call_graph)
		TRY(chain_options_parse(chain,
					*settings->call_graph ? settings->call_graph : "caller"));
	if (settings->limit_is_later && !request->folded)
		chain->threshold = plan->percent_limit;
	if (settings->inverted)
		chain->order = ORDER_CALLER;
	if (!chain->order)
		chain->order = settings->children == SWITCH_OFF ? ORDER_CALLEE : ORDER_CALLER;
	if (settings->branch_history) {
		chain->splice = chain->annotate = true;
		chain->key = CHAIN_BY_ADDRESS;
	}
	chain->full_source_path = settings->full_source_path;
	return NULL;
}

/* Until --itrace says otherwise, perf takes any indexed trace to have call chains. */
static bool expects_traced_chains(const struct hist_request *request)
{
	const struct replay *replay = request->replay;

	return replay->trace.decoding && !request->settings->itrace && !replay->capture->pipe &&
	       replay->capture->features[FEATURE_AUXTRACE].present;
}

static bool has_call_stacks(const struct capture *capture)
{
	vector_each(event, &capture->events)
		if ((*event)->layout.attr.branch_sample_type & BRANCH_CALL_STACK)
			return true;
	return false;
}

static struct error *plan_chains(struct hist_plan *plan, const struct hist_request *request)
{
	const struct report_settings *settings = request->settings;
	bool recorded = capture_sample_types(request->replay->capture) & BIT(SAMPLE_CALLCHAIN);
	struct chain_options *chain = &plan->chain;

	TRY(read_chain_options(plan, request));
	if (plan->mode == REPORT_BRANCH)
		return settings->call_graph && chain->form != FORM_NONE
			       ? replay_require(request->replay, SAMPLE_CALLCHAIN, "-g")
			       : NULL;
	chain->hides_annotations = has_call_stacks(request->replay->capture);
	plan->shows_children = (recorded || expects_traced_chains(request)) &&
			       settings->children != SWITCH_OFF && plan->mode == REPORT_NORMAL &&
			       !request->folded;
	plan->children = plan->shows_children && recorded;
	plan->trees = request->folded || (chain->form != FORM_NONE && (recorded || chain->splice));
	if (chain->splice)
		TRY(replay_require(request->replay, SAMPLE_BRANCH_STACK, "branch history"));
	else if (settings->call_graph && chain->form != FORM_NONE && !request->folded)
		TRY(replay_require(request->replay, SAMPLE_CALLCHAIN, "-g"));
	if (request->folded)
		chain->form = FORM_FOLDED;
	return plan_needs_chains(plan) ? replay_trust(request->replay, SAMPLE_CALLCHAIN) : NULL;
}

struct error *plan_load_trace(struct hist_plan *plan, const struct hist_request *request)
{
	if (plan->trace)
		return NULL;
	return trace_keys_create(request->replay, request->settings->raw_trace, &plan->trace);
}

/* Samples of tracepoints alone are grouped by their payloads, unless -s or -F says otherwise. */
static struct error *choose_normal_keys(struct hist_plan *plan, const struct hist_request *request,
					const char **keys)
{
	const struct report_settings *settings = request->settings;
	const char *chosen = settings->sort ?: settings->fields;

	*keys = "comm,dso,symbol";
	vector_each(event, &request->replay->capture->events)
		if ((*event)->layout.attr.type != ATTR_TRACEPOINT)
			return NULL;
	if (request->folded || (chosen && *chosen != '+'))
		return NULL;
	TRY(plan_load_trace(plan, request));
	if (trace_keys_cover_capture(plan->trace))
		*keys = settings->raw_trace ? "trace_fields" : "trace";
	else
		notes_add(request->notes,
			  "a tracepoint has no format in the capture, so rows go by %s", *keys);
	return NULL;
}

static const char *sort_text(struct hist_plan *plan, const struct hist_request *request,
			     const char *normal)
{
	const struct report_settings *settings = request->settings;
	const char *usual = request->folded				  ? "comm"
			    : settings->branch_history && !settings->sort ? "srcline,symbol,dso"
			    : plan->mode == REPORT_MEMORY		  ? MEMORY_KEYS
			    : plan->mode == REPORT_BRANCH
				    ? "comm,dso_from,symbol_from,symbol_to,cycles"
				    : normal;

	if (!settings->sort)
		return settings->fields && *settings->fields != '+' && !settings->branch_history
			       ? ""
			       : usual;
	if (*settings->sort == '+')
		return arena_format(&plan->arena, "%s,%s", usual, settings->sort + 1);
	return settings->sort;
}

/* The percentages that lead the columns and the order, unless -s names one of its own. */
static void add_shares(struct hist_plan *plan, const struct hist_request *request,
		       const struct fields *sorted)
{
	const struct report_settings *settings = request->settings;
	bool latency = follows_switches(request->replay->capture), named = false;

	vector_each(field, sorted)
		named |= field->measure && field->measure->form == MEASURE_SHARE;
	if (named && !settings->latency)
		return;
	plan->latency_optional = !settings->latency;
	for (int self = !plan->shows_children; self <= 1; self++) {
		struct field time =
			measure_field(self ? MEASURE_LATENCY : MEASURE_CHILDREN_LATENCY);

		if (settings->latency)
			fields_add(&plan->order, time);
		fields_add(&plan->order, measure_field(self ? MEASURE_OVERHEAD : MEASURE_CHILDREN));
		if (latency)
			fields_add(&plan->order, time);
	}
}

/* Without -F: the percentages, the counts that options ask for, then what -s names. */
static void add_usual_columns(struct hist_plan *plan, const struct report_settings *settings)
{
	vector_each(field, &plan->order)
		if (field->measure && field->measure->form == MEASURE_SHARE)
			fields_add(&plan->columns, *field);
	if (settings->show_modes) {
		fields_add(&plan->columns, measure_field(MEASURE_KERNEL));
		fields_add(&plan->columns, measure_field(MEASURE_USER));
	}
	if (settings->show_samples)
		fields_add(&plan->columns, measure_field(MEASURE_SAMPLES));
	if (settings->show_period)
		fields_add(&plan->columns, measure_field(MEASURE_PERIOD));
}

/* As in perf, a capture without chains loses its Children. A report keeps at least one column. */
static void remove_unknown_columns(struct hist_plan *plan)
{
	size_t kept = 0;

	vector_each(field, &plan->columns)
		if (!field->measure || plan_knows_measure(plan, field->measure))
			plan->columns.items[kept++] = *field;
	if (kept)
		plan->columns.count = kept;
}

static struct error *plan_fields(struct hist_plan *plan, const struct hist_request *request)
{
	const struct report_settings *settings = request->settings;
	CLEANUP(vector_destroy) struct fields sorted = { 0 };
	bool usual = !settings->fields || *settings->fields == '+';
	const char *normal;

	TRY(choose_normal_keys(plan, request, &normal));
	plan->sort_text = sort_text(plan, request, normal);
	TRY(fields_add_list(&sorted, plan, request, plan->sort_text, false));
	if (usual)
		add_shares(plan, request, &sorted);
	vector_each(field, &sorted)
		fields_add(&plan->order, *field);
	if (usual)
		add_usual_columns(plan, settings);
	if (settings->fields)
		TRY(fields_add_list(&plan->columns, plan, request, settings->fields + usual, true));
	vector_each(field, &sorted)
		fields_add(&plan->columns, *field);
	if (usual && settings->children != SWITCH_OFF && plan->mode == REPORT_NORMAL)
		remove_unknown_columns(plan);
	vector_each(field, &plan->columns)
		fields_add(&plan->order, *field);
	if (settings->branch_history && !settings->sort)
		for (int index = MEASURE_PREDICTED; index <= MEASURE_CYCLES; index++)
			fields_add(&plan->columns, measure_field(index));
	if (settings->parent) {
		TRY(fields_add_list(&plan->columns, plan, request, "parent", false));
		TRY(fields_add_list(&plan->order, plan, request, "parent", false));
	}
	if (!plan->columns.count)
		return error_create(ERROR_USAGE, "-F names no column");
	return NULL;
}

/* In a hierarchy the numbers come first, and then the keys by level. */
static void plan_levels(struct hist_plan *plan, const struct hist_request *request)
{
	size_t measures = 0;

	plan->hierarchy = request->settings->hierarchy && !request->folded && plan->key_count;
	if (!plan->hierarchy) {
		memset(plan->level_of, 0, sizeof(plan->level_of));
		plan->level_count = 1;
		return;
	}
	plan->level_count = plan->level_of[plan->key_count - 1] + 1;
	plan->widths.count = 0;
	vector_each(field, &plan->columns)
		if (field->measure)
			plan->columns.items[measures++] = *field;
	plan->columns.count = measures;
	for (size_t key = 0; key < plan->key_count; key++)
		vector_push(&plan->columns, { .key = key });
}

static struct error *plan_patterns(struct hist_plan *plan, const struct hist_request *request)
{
	const struct report_settings *settings = request->settings;

	if (settings->ignore_callees)
		TRY(chain_pattern_create(&plan->ignored_callees, "--ignore-callees",
					 settings->ignore_callees));
	if (plan_uses_dimension(plan, DIMENSION_PARENT)) {
		TRY(replay_require(request->replay, SAMPLE_CALLCHAIN, "the key 'parent'"));
		return chain_pattern_create(&plan->parent, "-p",
					    settings->parent ?: DEFAULT_PARENTS);
	}
	return settings->exclude_other
		       ? error_create(ERROR_USAGE, "-x needs -p, or the key 'parent'")
		       : NULL;
}

size_t plan_given_width(const struct hist_plan *plan, struct field field)
{
	for (size_t i = 0; i < MIN(plan->columns.count, plan->widths.count); i++)
		if (plan->columns.items[i].measure == field.measure &&
		    plan->columns.items[i].key == field.key)
			return plan->widths.items[i];
	return 0;
}

bool plan_uses_sum(const struct hist_plan *plan, enum sum sum)
{
	vector_each(field, &plan->columns)
		if (field->measure && (field->measure->sum == sum || field->measure->over == sum))
			return true;
	return false;
}

bool plan_uses_dimension(const struct hist_plan *plan, enum dimension dimension)
{
	for (size_t i = 0; i < plan->key_count; i++)
		if (plan->keys[i].dimension == dimension)
			return true;
	return false;
}

/* perf shows zeros for a field that was not recorded, and says nothing. We show them, and say so.
 */
static void note_absence(const struct hist_request *request, enum sample_bit bit,
			 const char *needer)
{
	u64 types = capture_sample_types(request->replay->capture);

	if (types & BIT(bit) || (bit == SAMPLE_WEIGHT && types & BIT(SAMPLE_WEIGHT_STRUCT)))
		return;
	CLEANUP(error_cleanup) struct error *absence = replay_require(request->replay, bit, needer);
	notes_add(request->notes, "%s", absence->message);
}

static struct error *check_needs(struct hist_plan *plan, const struct hist_request *request)
{
	const struct report_settings *settings = request->settings;
	const struct replay *replay = request->replay;

	plan->parallelism = plan_uses_sum(plan, SUM_LATENCY) || settings->parallelism ||
			    plan_uses_dimension(plan, DIMENSION_PARALLELISM) || settings->latency;
	if (plan->parallelism && !follows_switches(replay->capture))
		return error_create(
			ERROR_USAGE,
			"%s: latency and parallelism need context_switch records, which no "
			"event has; record with `perf record --switch-events`",
			replay->capture->path);
	for (size_t i = 0; i < plan->key_count; i++) {
		const struct key *key = &plan->keys[i];

		if (key->dimension == DIMENSION_PAYLOAD) {
			TRY(replay_trust(replay, SAMPLE_RAW));
			TRY(plan_load_trace(plan, request));
			trace_keys_use(plan->trace, key);
		}
		for_each_bit(bit, key->reader ? key->reader->fields : 0) {
			TRY(replay_trust(replay, bit));
			note_absence(request, bit, key->name);
		}
		if (key->dimension < DIMENSION_HEAD) {
			TRY(replay_trust(replay, (enum sample_bit)key->dimension));
			if (plan->mode != REPORT_MEMORY || settings->sort)
				note_absence(request, (enum sample_bit)key->dimension, key->name);
		}
		plan->chain.exact_frames |= key->exact || key->mapped;
		plan->chain.mapped_frames |= key->mapped;
	}
	plan->cgroups = plan_uses_dimension(plan, (enum dimension)SAMPLE_CGROUP) ||
			plan_uses_dimension(plan, DIMENSION_CGROUP_NAMESPACE);
	if (plan_uses_dimension(plan, DIMENSION_TIME_SLICE))
		note_absence(request, SAMPLE_TIME, "time");
	if (plan->socket != NO_SOCKET)
		note_absence(request, SAMPLE_CPU, "--socket-filter");
	/* Debug information is slow to read, so it is left alone if nothing could show it. */
	plan->chain.inlines = settings->inlines != SWITCH_OFF &&
			      (plan->trees || plan_uses_dimension(plan, DIMENSION_ADDRESS));
	if (settings->time)
		note_absence(request, SAMPLE_TIME, "--time");
	if (plan->mode == REPORT_MEMORY ||
	    plan_uses_dimension(plan, (enum dimension)SAMPLE_WEIGHT) ||
	    plan_uses_sum(plan, SUM_WEIGHT) || plan_uses_sum(plan, SUM_INSTRUCTION_LATENCY) ||
	    plan_uses_sum(plan, SUM_STAGE_CYCLES)) {
		TRY(replay_trust(replay, SAMPLE_WEIGHT));
		TRY(replay_trust(replay, SAMPLE_WEIGHT_STRUCT));
	}
	return NULL;
}

struct error *plan_create(struct hist_plan *plan, const struct hist_request *request)
{
	TRY(choose_mode(plan, request));
	TRY(read_percent_options(plan, request->settings));
	TRY(read_widths(plan, request->settings->widths));
	TRY(read_row_filters(plan, request->settings));
	TRY(time_quantum_read(request->settings->time_quantum ?: DEFAULT_TIME_QUANTUM,
			      &plan->time_quantum));
	TRY(plan_chains(plan, request));
	TRY(plan_fields(plan, request));
	if (plan->counted_records)
		notes_add(request->notes, "the rows count %s records, not samples",
			  plan->counted_records->name);
	plan_levels(plan, request);
	TRY(plan_patterns(plan, request));
	return check_needs(plan, request);
}

static void remove_latency(struct fields *fields)
{
	size_t kept = 0;

	vector_each(field, fields)
		if (!field->measure || field->measure->over != SUM_LATENCY)
			fields->items[kept++] = *field;
	fields->count = kept;
}

void plan_remove_latency(struct hist_plan *plan)
{
	remove_latency(&plan->columns);
	remove_latency(&plan->order);
}

void plan_destroy(struct hist_plan *plan)
{
	vector_destroy(&plan->columns);
	vector_destroy(&plan->order);
	vector_destroy(&plan->widths);
	trace_keys_destroy(plan->trace);
	interner_destroy(&plan->record_texts);
	chain_pattern_destroy(&plan->parent);
	chain_pattern_destroy(&plan->ignored_callees);
	arena_destroy(&plan->arena);
}
