#include "oracle/conditions.h"

#include <unistd.h>

#include "base/text.h"
#include "callchain/addresses.h"
#include "format/auxtrace.h"
#include "format/capture.h"
#include "format/decode.h"
#include "format/writer_encode.h"
#include "machine/changes.h"
#include "spe/info.h"

#define USUAL_LINE_SIZE 64
#define LAST_OLD_BRANCH_TYPE 10
#define MOST_HOPS 4
#define EVENT_TYPE_SIZE 80
#define LEAST_ATTR_RECORD_SIZE 72

struct scanner {
	struct conditions *conditions;
	struct capture *capture;
	struct interner names;
	u64 modules_start, modules_end;
	u64 first_in_kernel, first_in_module;	   /* times of samples */
	struct wordmap exits, last_samples;	   /* from a tid to a time plus 1 */
	struct wordmap first_names, first_samples; /* from a tid to an inverted time */
	struct words named;			   /* the tids in first_names */
	struct wordmap levels, snoops; /* from the old field to the new ones first seen with it */
	struct wordmap generated;      /* from the start of a KSYMBOL to its name */
	struct interner generated_names;
	struct wordmap pids;  /* from a tid to that of its first sample, plus 1 */
	struct wordmap times; /* in a directory, those seen so far */
	struct spe_info spe;
};

static void note(struct scanner *scanner, enum condition condition, bool holds)
{
	scanner->conditions->has[condition] |= holds;
}

static bool varies(struct wordmap *seen, u64 key, u64 value)
{
	u64 first = wordmap_get(seen, key);

	if (!first)
		wordmap_set(seen, key, value + 1);
	return first && first != value + 1;
}

static void scan_data_source(struct scanner *scanner, u64 word)
{
	const struct bit_field *fields = data_source_fields;
	u64 level = data_source_get(word, SOURCE_LEVEL);
	u64 snoop = data_source_get(word, SOURCE_SNOOP);
	u64 snoopx = data_source_get(word, SOURCE_SNOOPX);
	u64 hops = data_source_get(word, SOURCE_HOPS);
	u64 new_level = word & (bit_field_mask(&fields[SOURCE_LEVEL_NUMBER]) |
				bit_field_mask(&fields[SOURCE_REMOTE]) |
				bit_field_mask(&fields[SOURCE_HOPS]));

	note(scanner, HAS_L2_HITM,
	     data_source_get(word, SOURCE_OP) & OP_LOAD && level & LEVEL_HIT && level & LEVEL_L2 &&
		     snoop & SNOOP_HITM);
	note(scanner, HAS_PEERS, snoopx);
	note(scanner, HAS_HOPS, hops);
	note(scanner, HAS_LEVEL_NUMBERS,
	     new_level || (level & (LEVEL_HIT | LEVEL_MISS) && level < LEVEL_L1) ||
		     (level & LEVEL_HIT && level & LEVEL_MISS));
	note(scanner, HAS_UNNAMED_LEVELS,
	     hops > MOST_HOPS || data_source_get(word, SOURCE_LEVEL_NUMBER) == LEVEL_NUMBER_L0);
	note(scanner, HAS_MERGED_LEVELS, varies(&scanner->levels, level, new_level));
	note(scanner, HAS_MERGED_SNOOPS, varies(&scanner->snoops, snoop, snoopx));
}

static void scan_kernel_sample(struct scanner *scanner, const struct sample *sample)
{
	u64 ip = sample_word(sample, SAMPLE_IP, 0);
	bool in_module = ip >= scanner->modules_start && ip < scanner->modules_end;
	u64 *first = in_module ? &scanner->first_in_module : &scanner->first_in_kernel;

	*first = MIN(*first, sample_word(sample, SAMPLE_TIME, 0));
	note(scanner, HAS_KERNEL_SAMPLES, true);
}

/* Records are not in time order, so either of a thread's exit and a later sample may come first. */
static void scan_lifetime(struct scanner *scanner, u32 tid, u64 time, bool exits)
{
	struct wordmap *times = exits ? &scanner->exits : &scanner->last_samples;

	wordmap_set(times, tid, MAX(exits ? 0 : wordmap_get(times, tid), add_saturating(time, 1)));

	u64 exit = wordmap_get(&scanner->exits, tid);
	note(scanner, HAS_SAMPLE_AFTER_EXIT,
	     exit && wordmap_get(&scanner->last_samples, tid) >= exit);
}

static void scan_exit(struct scanner *scanner, const struct record *record)
{
	struct task_record task = decode_task(record, scanner->capture->swapped);

	scan_lifetime(scanner, task.tid, task.time, true);
}

static void keep_earliest(struct wordmap *times, u32 tid, u64 time)
{
	wordmap_set(times, tid, MAX(wordmap_get(times, tid), ~time));
}

static void scan_name(struct scanner *scanner, const struct record *record)
{
	const struct event *event = capture_event_of(scanner->capture, record);
	const u32 tid = decode_comm(record, scanner->capture->swapped).tid;

	if (!event)
		return;
	if (!wordmap_get(&scanner->first_names, tid))
		vector_push(&scanner->named, tid);
	keep_earliest(&scanner->first_names, tid,
		      sample_trailer_word(&event->layout, record, event->layout.trailer_time, 0));
}

static bool has_packed_fields(const struct sample *sample)
{
	return sample_half(sample, SAMPLE_TID, 0) != sample_half(sample, SAMPLE_TID, 1) ||
	       sample_half(sample, SAMPLE_CPU, 0) > 0 || sample_has(sample, SAMPLE_RAW) ||
	       sample_has(sample, SAMPLE_WEIGHT_STRUCT) || sample_branch_count(sample);
}

static bool has_unknown_marker(struct word_array chain)
{
	for (size_t i = 0; i < chain.count; i++)
		if (word_array_at(&chain, i) >= CONTEXT_FIRST &&
		    chain_mode_after(word_array_at(&chain, i)) == MODE_BROKEN)
			return true;
	return false;
}

static void scan_sample(struct scanner *scanner, const struct record *record)
{
	const struct event *event = capture_event_of(scanner->capture, record);
	u32 cpus = scanner->capture->cpus_present;
	struct sample sample;

	if (!event || sample_locate(&sample, &event->layout, record->bytes, record->size))
		return;
	if ((record->misc & MISC_MODE) == MODE_KERNEL)
		scan_kernel_sample(scanner, &sample);
	scan_lifetime(scanner, sample_half(&sample, SAMPLE_TID, 1),
		      sample_word(&sample, SAMPLE_TIME, 0), false);
	keep_earliest(&scanner->first_samples, sample_half(&sample, SAMPLE_TID, 1),
		      sample_word(&sample, SAMPLE_TIME, 0));
	note(scanner, HAS_GUEST_SAMPLES, (record->misc & MISC_MODE) >= MODE_GUEST_KERNEL);
	note(scanner, HAS_UNTIMED_RECORDS, !sample_word(&sample, SAMPLE_TIME, 0));
	note(scanner, HAS_TID_IN_TWO_PROCESSES,
	     varies(&scanner->pids, (u32)sample_half(&sample, SAMPLE_TID, 1),
		    (u32)sample_half(&sample, SAMPLE_TID, 0)));
	note(scanner, HAS_EMPTY_CALL_STACK,
	     sample.layout->attr.branch_sample_type & BRANCH_CALL_STACK &&
		     !sample_branch_count(&sample));
	note(scanner, HAS_PACKED_FIELDS, has_packed_fields(&sample));
	note(scanner, HAS_DISCARDED_CHAIN, has_unknown_marker(sample_chain(&sample)));
	note(scanner, HAS_STACK_DUMPS, sample_user_stack(&sample).bytes.size);
	scanner->conditions->cpus_present = cpus;
	note(scanner, HAS_ABSENT_CPU, cpus && sample_half(&sample, SAMPLE_CPU, 0) >= (s64)cpus);
	if (sample_has(&sample, SAMPLE_DATA_SRC))
		scan_data_source(scanner, sample_word(&sample, SAMPLE_DATA_SRC, 0));
	for (size_t i = 0; i < sample_branch_count(&sample); i++) {
		u64 flags = sample_branch(&sample, i).flags;
		u64 type = bit_field_get(&branch_flag_fields[BRANCH_TYPE], flags);

		note(scanner, HAS_BRANCH_TYPES, type);
		note(scanner, HAS_NEW_BRANCH_TYPES, type > LAST_OLD_BRANCH_TYPE);
		note(scanner, HAS_UNRATED_BRANCHES,
		     !bit_field_get(&branch_flag_fields[BRANCH_PREDICTED], flags) &&
			     !bit_field_get(&branch_flag_fields[BRANCH_MISPREDICTED], flags));
	}
}

/* Before 7.3, only three cores had a table, and events filled no gap in what it gave. */
static bool is_old_source(const struct spe_record *record, const struct spe_cpu *cpu, u64 word)
{
	static const u16 parts[] = { 0xd0c, 0xd40, 0xd49 };
	const u64 events = record->value[SPE_EVENTS];
	bool known = false;

	for (size_t i = 0; i < ARRAY_SIZE(parts); i++)
		known |= cpu->table && bits_get(cpu->midr, MIDR_PART_BITS) == parts[i];
	if (!known || events & BIT(SPE_REMOTE))
		return false;
	return data_source_get(word, SOURCE_OP) == OP_STORE ||
	       data_source_get(spe_source_table_get(cpu->table, record->value[SPE_SOURCE]),
			       SOURCE_SNOOP);
}

static void scan_spe_record(struct scanner *scanner, const struct spe_record *record, s32 cpu)
{
	const struct spe_cpu *model = spe_info_cpu(&scanner->spe, cpu);
	const u64 word = spe_record_data_source(record, model);

	note(scanner, HAS_SPE_CALLS, spe_record_calls_or_returns(record));
	note(scanner, HAS_SPE_VECTORS, word && record->class != SPE_CLASS_ACCESS);
	note(scanner, HAS_NEW_SPE_LEVELS, word && !is_old_source(record, model, word));
	note(scanner, HAS_KERNEL_SAMPLES, spe_code_address(record->value[SPE_PC]) >> 63);
	note(scanner, HAS_BRANCH_TYPES, spe_record_is_branch(record));
	note(scanner, HAS_UNRATED_BRANCHES, spe_record_has(record, SPE_PREVIOUS_TARGET));
	scan_data_source(scanner, word);
}

static void scan_trace(struct scanner *scanner, const struct record *record)
{
	const s32 cpu = auxtrace_decode(record, scanner->capture->swapped).cpu;
	struct spe_input input = { scanner->capture->payload };
	struct spe_decoder decoder = { 0 };
	enum spe_outcome outcome;
	size_t fault;

	while ((outcome = spe_decode(&decoder, &input, &fault)) != SPE_NEEDS_MORE)
		if (outcome == SPE_DECODED)
			scan_spe_record(scanner, &decoder.record, cpu);
}

static void scan_trace_info(struct scanner *scanner, const struct record *record)
{
	const struct capture *capture = scanner->capture;

	if (auxtrace_kind_of(record, capture->swapped) != AUXTRACE_ARM_SPE ||
	    conditions_hold(scanner->conditions, HAS_SPE))
		return;
	spe_info_read(&scanner->spe, capture, record);
	note(scanner, HAS_SPE, true);
	note(scanner, HAS_DATA_SOURCES, true);
	note(scanner, HAS_WEIGHTS, true);
	note(scanner, HAS_NEW_SPE_INFO, scanner->spe.version > 1);
}

static void add_build_id(struct conditions *conditions, u32 path, const struct build_id *id)
{
	CLEANUP(buffer_destroy) struct buffer hex = { 0 };

	for (size_t i = 0; i < id->size; i++)
		buffer_append_hex(&hex, id->bytes[i], 2);
	if (path && id->size > 1)
		wordmap_set(&conditions->build_id_of_path, path,
			    interner_add_text(&conditions->build_ids, buffer_text(&hex)));
}

static void scan_mapping(struct scanner *scanner, const struct record *record)
{
	struct mmap_record map = decode_mmap(record, scanner->capture->swapped);
	size_t known = scanner->conditions->paths.entries.count;
	u32 id = interner_add(&scanner->conditions->paths, map.path.bytes, map.path.size);
	const char *path = interner_text(&scanner->conditions->paths, id);

	note(scanner, HAS_MAPPED_BUILD_IDS, map.has_build_id);
	note(scanner, HAS_ANONYMOUS_CODE, map.executable && changes_path_is_anonymous(path));
	if (id <= known)
		return;
	if (map.has_build_id)
		add_build_id(scanner->conditions, id, &map.build_id);

	const char *name = text_base_name(path);
	if (map.mode == MODE_KERNEL && !text_starts_with(path, "[kernel.")) {
		scanner->modules_start = MIN(scanner->modules_start, map.start);
		scanner->modules_end =
			MAX(scanner->modules_end, add_saturating(map.start, map.size));
		note(scanner, HAS_MODULES, true);
	}
	if (interner_find_text(&scanner->names, name))
		interner_add_text(&scanner->conditions->twins, name);
	interner_add_text(&scanner->names, name);
}

/* Code that the kernel made, where other code was never unregistered. */
static void scan_ksymbol(struct scanner *scanner, const struct record *record)
{
	const struct ksymbol_record ksymbol = decode_ksymbol(record, scanner->capture->swapped);
	const u32 earlier = wordmap_get(&scanner->generated, ksymbol.start);
	struct interner *names = &scanner->generated_names, *nested = &scanner->conditions->nested;
	const u32 name = interner_add(names, ksymbol.name.bytes, ksymbol.name.size);

	if (ksymbol.unregister || !earlier) {
		wordmap_set(&scanner->generated, ksymbol.start, ksymbol.unregister ? 0 : name);
		return;
	}
	interner_add_text(nested, interner_text(names, earlier));
	interner_add_text(nested, interner_text(names, name));
}

static void scan_time(struct scanner *scanner, const struct record *record)
{
	const struct event *event = capture_event_of(scanner->capture, record);
	struct sample sample;
	u64 time = 0;

	if (event && record->type != RECORD_SAMPLE)
		time = sample_trailer_word(&event->layout, record, event->layout.trailer_time, 0);
	else if (event && !sample_locate(&sample, &event->layout, record->bytes, record->size))
		time = sample_word(&sample, SAMPLE_TIME, 0);
	note(scanner, HAS_TIES_IN_DIRECTORY, time && wordmap_get(&scanner->times, time));
	wordmap_set(&scanner->times, time, true);
}

static void scan_record(struct scanner *scanner, const struct record *record)
{
	u32 type = record->type;

	if (scanner->capture->directory && type < RECORD_FIRST_OF_RECORDER &&
	    !conditions_hold(scanner->conditions, HAS_TIES_IN_DIRECTORY))
		scan_time(scanner, record);
	if (type == RECORD_SAMPLE)
		scan_sample(scanner, record);
	else if (type == RECORD_MMAP || type == RECORD_MMAP2)
		scan_mapping(scanner, record);
	else if (type == RECORD_COMM)
		scan_name(scanner, record);
	else if (type == RECORD_EXIT)
		scan_exit(scanner, record);
	else if (type == RECORD_KSYMBOL)
		scan_ksymbol(scanner, record);
	else if (type == RECORD_AUXTRACE_INFO)
		scan_trace_info(scanner, record);
	else if (type == RECORD_AUXTRACE && conditions_hold(scanner->conditions, HAS_SPE))
		scan_trace(scanner, record);
	note(scanner, HAS_TRACING_RECORD, type == RECORD_TRACING_DATA);
	note(scanner, HAS_HARDWARE_TRACE, type == RECORD_AUXTRACE_INFO);
	note(scanner, HAS_COMPRESSION, record_type_wraps(type));
	note(scanner, HAS_BPF_LOSSES,
	     type == RECORD_LOST_SAMPLES && record->misc & MISC_LOST_BY_BPF);
	note(scanner, HAS_SHORT_ATTR_RECORD,
	     type == RECORD_ATTR && record->size < LEAST_ATTR_RECORD_SIZE);
	note(scanner, HAS_SHORT_EVENT_TYPE,
	     type == RECORD_EVENT_TYPE && record->size < EVENT_TYPE_SIZE);
	note(scanner, HAS_FOREIGN_PARTS, type >= RECORD_TYPE_COUNT);
	note(scanner, HAS_NEW_RECORDS,
	     type == RECORD_CALLCHAIN_DEFERRED ||
		     (type >= RECORD_COMPRESSED2 && type < RECORD_TYPE_COUNT));
	note(scanner, HAS_UNALIGNED_RECORD,
	     record->size % sizeof(u64) && type != RECORD_TRACING_DATA && type != RECORD_FEATURE &&
		     type != RECORD_COMPRESSED);
}

static bool is_unknown_to_perf(const char *name)
{
	static const char *const starts[] = { "type ",		 "bpf-output",
					      "cgroup-switches", "L1-icache-store",
					      "iTLB-store",	 "iTLB-prefetch",
					      "branch-store",	 "branch-prefetch" };

	for (size_t i = 0; i < ARRAY_SIZE(starts); i++)
		if (text_starts_with(name, starts[i]))
			return true;
	return false;
}

static bool has_own_name(const struct event *event)
{
	CLEANUP(buffer_destroy) struct buffer made_up = { 0 };

	attr_append_name(&made_up, &event->layout.attr);
	return event->layout.attr.type != ATTR_TRACEPOINT &&
	       strncmp(event->name, buffer_text(&made_up), strcspn(buffer_text(&made_up), ":")) !=
		       0;
}

static void scan_event(struct scanner *scanner, const struct event *event)
{
	const struct attr *attr = &event->layout.attr;
	u64 fields = attr->sample_type;

	if (!scanner->capture->pipe)
		scanner->conditions->largest_attr =
			MAX(scanner->conditions->largest_attr, attr->size);
	note(scanner, HAS_THREAD_IDS, fields & BIT(SAMPLE_TID));
	note(scanner, HAS_CPU_NUMBERS, fields & BIT(SAMPLE_CPU));
	note(scanner, HAS_DUMMY_EVENT,
	     attr->type == ATTR_SOFTWARE && attr->config == SOFTWARE_DUMMY);
	note(scanner, HAS_CPULESS_EVENT, !(fields & BIT(SAMPLE_CPU)));
	note(scanner, HAS_GROUPS, event->group_size > 1);
	note(scanner, HAS_INHERITED_READS,
	     fields & BIT(SAMPLE_READ) && attr_has(attr, ATTR_INHERIT));
	note(scanner, HAS_CHAINS, fields & BIT(SAMPLE_CALLCHAIN));
	note(scanner, HAS_BRANCHES, fields & BIT(SAMPLE_BRANCH_STACK));
	note(scanner, HAS_CHAINLESS_EVENT, !(fields & BIT(SAMPLE_CALLCHAIN)));
	note(scanner, HAS_UNLISTED_BRANCHES,
	     fields & BIT(SAMPLE_BRANCH_STACK) &&
		     !scanner->capture->features[FEATURE_BRANCH_STACK].present);
	note(scanner, HAS_BRANCH_COUNTERS, attr->branch_sample_type & BRANCH_COUNTERS);
	note(scanner, HAS_CALL_STACKS, attr->branch_sample_type & BRANCH_CALL_STACK);
	note(scanner, HAS_WEIGHTS, fields & (BIT(SAMPLE_WEIGHT) | BIT(SAMPLE_WEIGHT_STRUCT)));
	note(scanner, HAS_INTERRUPT_REGISTERS, attr->sample_regs_intr);
	note(scanner, HAS_WEIGHT_PARTS, fields & BIT(SAMPLE_WEIGHT_STRUCT));
	note(scanner, HAS_DATA_SOURCES, fields & BIT(SAMPLE_DATA_SRC));
	note(scanner, HAS_SWITCHES, attr_has(attr, ATTR_CONTEXT_SWITCH));
	note(scanner, HAS_UNNAMED_EVENT, !event->named);
	note(scanner, HAS_OWN_NAME, has_own_name(event));
	note(scanner, HAS_UNKNOWN_EVENT, !event->named && is_unknown_to_perf(event->name));
	note(scanner, HAS_TRACEPOINTS, attr->type == ATTR_TRACEPOINT);
	note(scanner, HAS_COUNTERS, attr->type != ATTR_TRACEPOINT);
	note(scanner, HAS_UNTIMED_RECORDS,
	     !(fields & BIT(SAMPLE_TIME)) || !attr_has(attr, ATTR_SAMPLE_ID_ALL));
	note(scanner, HAS_FUTEX_EVENTS,
	     event->name && text_ends_with(event->name, "sys_enter_futex"));
}

static bool has_tight_topology(const struct capture *capture)
{
	struct cursor topology = capture_feature(capture, FEATURE_CPU_TOPOLOGY);
	const u32 strings = cursor_u32(&topology);

	return strings && cursor_u32(&topology) % FEATURE_STRING_ALIGNMENT;
}

/* After the records, since a pipe's events and features are among them. */
static void scan_header(struct scanner *scanner)
{
	const struct capture *capture = scanner->capture;
	const struct feature_section *features = capture->features;
	struct cursor line_size = capture_feature(capture, FEATURE_CLN_SIZE);
	long host_line_size = sysconf(_SC_LEVEL1_DCACHE_LINESIZE);

	vector_each(event, &capture->events)
		scan_event(scanner, *event);
	vector_each(entry, &capture->build_ids)
		add_build_id(scanner->conditions,
			     interner_find_text(&scanner->conditions->paths, entry->path),
			     &entry->id);
	note(scanner, HAS_EARLY_MODULE,
	     scanner->first_in_module != UINT64_MAX &&
		     scanner->first_in_module <= scanner->first_in_kernel);
	note(scanner, HAS_OTHER_MACHINE, !strstr(capture->arch ?: "x86", "86"));
	note(scanner, HAS_ARM64,
	     !strcmp(capture->arch ?: "", "aarch64") || !strcmp(capture->arch ?: "", "arm64"));
	note(scanner, HAS_TIGHT_TOPOLOGY, has_tight_topology(capture));
	note(scanner, HAS_PIPE_MODE, capture->pipe);
	note(scanner, HAS_OTHER_BYTE_ORDER, capture->swapped);
	note(scanner, HAS_DIRECTORY, capture->directory);
	note(scanner, HAS_DAMAGE, capture->damage);
	note(scanner, HAS_NO_TIME_SPAN, !features[FEATURE_SAMPLE_TIME].present);
	note(scanner, HAS_NO_CPUID, !features[FEATURE_CPUID].present);
	note(scanner, HAS_NODES, features[FEATURE_NUMA_TOPOLOGY].present);
	note(scanner, HAS_EMPTY_CPU_DESCRIPTION,
	     features[FEATURE_CPUDESC].present && !features[FEATURE_CPUDESC].span.size);
	note(scanner, HAS_OTHER_LINE_SIZE,
	     (cursor_u32(&line_size) ?: USUAL_LINE_SIZE) !=
		     (host_line_size > 0 ? host_line_size : USUAL_LINE_SIZE));
	for (unsigned i = FEATURE_HYBRID_TOPOLOGY; i < FEATURE_BIT_COUNT; i++) {
		note(scanner, HAS_NEW_FEATURES, features[i].present && capture->pipe);
		note(scanner, HAS_FOREIGN_PARTS, features[i].present && i >= FEATURE_BIT_COUNT / 2);
	}
}

struct error *conditions_from_capture(struct conditions *conditions, const char *path)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	struct record record;

	TRY(capture_open(path, &(struct capture_options){ .keep_payloads = true }, &capture));

	struct scanner scanner = { conditions, capture, .modules_start = UINT64_MAX,
				   .first_in_kernel = UINT64_MAX, .first_in_module = UINT64_MAX };
	while (capture_next(capture, &record))
		scan_record(&scanner, &record);
	scan_header(&scanner);
	vector_each(tid, &scanner.named)
		note(&scanner, HAS_SAMPLE_BEFORE_NAME,
		     wordmap_get(&scanner.first_samples, *tid) >
			     wordmap_get(&scanner.first_names, *tid));
	vector_destroy(&scanner.named);
	wordmap_destroy(&scanner.first_names);
	wordmap_destroy(&scanner.first_samples);
	interner_destroy(&scanner.names);
	wordmap_destroy(&scanner.exits);
	wordmap_destroy(&scanner.last_samples);
	wordmap_destroy(&scanner.levels);
	wordmap_destroy(&scanner.snoops);
	wordmap_destroy(&scanner.generated);
	wordmap_destroy(&scanner.pids);
	wordmap_destroy(&scanner.times);
	interner_destroy(&scanner.generated_names);
	spe_info_destroy(&scanner.spe);
	return TAKE(capture->failure);
}

void conditions_destroy(struct conditions *conditions)
{
	interner_destroy(&conditions->paths);
	interner_destroy(&conditions->twins);
	interner_destroy(&conditions->clashing);
	interner_destroy(&conditions->nested);
	interner_destroy(&conditions->outlying);
	interner_destroy(&conditions->backward);
	interner_destroy(&conditions->repeated);
	interner_destroy(&conditions->scattered);
	interner_destroy(&conditions->build_ids);
	wordmap_destroy(&conditions->build_id_of_path);
	interner_destroy(&conditions->cut_cells);
	wordmap_destroy(&conditions->named_graphs);
}
