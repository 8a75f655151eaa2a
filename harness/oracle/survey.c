#include "oracle/survey.h"

#include <unistd.h>

#include "base/text.h"
#include "format/capture.h"

#define USUAL_LINE_SIZE 64
#define LAST_OLD_BRANCH_TYPE 10
#define MOST_HOPS 4
#define EVENT_TYPE_SIZE 80
/* Where the path starts in the body of each record. */
#define MMAP_PATH_OFFSET 32
#define MMAP2_PATH_OFFSET 64

struct surveyor {
	struct survey *survey;
	struct capture *capture;
	struct interner names;
	u64 modules_start, modules_end;
	u64 first_in_kernel, first_in_module; /* times of samples */
	struct wordmap exits, last_samples;   /* from a tid to a time plus 1 */
	struct wordmap levels, snoops; /* from the old field to the new ones first seen with it */
};

static void note(struct surveyor *surveyor, enum trait trait, bool holds)
{
	surveyor->survey->has[trait] |= holds;
}

static bool varies(struct wordmap *seen, u64 key, u64 value)
{
	u64 first = wordmap_get(seen, key);

	if (!first)
		wordmap_set(seen, key, value + 1);
	return first && first != value + 1;
}

static void survey_data_source(struct surveyor *surveyor, u64 word)
{
	const struct bit_field *fields = data_source_fields;
	u64 level = data_source_get(word, SOURCE_LEVEL);
	u64 snoop = data_source_get(word, SOURCE_SNOOP);
	u64 snoopx = data_source_get(word, SOURCE_SNOOPX);
	u64 hops = data_source_get(word, SOURCE_HOPS);
	u64 new_level = word & (bit_field_mask(&fields[SOURCE_LEVEL_NUMBER]) |
				bit_field_mask(&fields[SOURCE_REMOTE]) |
				bit_field_mask(&fields[SOURCE_HOPS]));

	note(surveyor, HAS_L2_HITM,
	     data_source_get(word, SOURCE_OP) & OP_LOAD && level & LEVEL_HIT && level & LEVEL_L2 &&
		     snoop & SNOOP_HITM);
	note(surveyor, HAS_PEERS, snoopx);
	note(surveyor, HAS_HOPS, hops);
	note(surveyor, HAS_LEVEL_NUMBERS,
	     new_level || (level & (LEVEL_HIT | LEVEL_MISS) && level < LEVEL_L1) ||
		     (level & LEVEL_HIT && level & LEVEL_MISS));
	note(surveyor, HAS_UNNAMED_LEVELS,
	     hops > MOST_HOPS || data_source_get(word, SOURCE_LEVEL_NUMBER) == LEVEL_NUMBER_L0);
	note(surveyor, HAS_MERGED_LEVELS, varies(&surveyor->levels, level, new_level));
	note(surveyor, HAS_MERGED_SNOOPS, varies(&surveyor->snoops, snoop, snoopx));
}

static void survey_kernel_sample(struct surveyor *surveyor, const struct sample *sample)
{
	u64 ip = sample_word(sample, SAMPLE_IP, 0);
	bool in_module = ip >= surveyor->modules_start && ip < surveyor->modules_end;
	u64 *first = in_module ? &surveyor->first_in_module : &surveyor->first_in_kernel;

	*first = MIN(*first, sample_word(sample, SAMPLE_TIME, 0));
	note(surveyor, HAS_KERNEL_SAMPLES, true);
}

/* Records are not in time order, so either of a thread's exit and a later sample may come first. */
static void survey_lifetime(struct surveyor *surveyor, u32 tid, u64 time, bool exits)
{
	struct wordmap *times = exits ? &surveyor->exits : &surveyor->last_samples;

	wordmap_set(times, tid, MAX(exits ? 0 : wordmap_get(times, tid), add_saturating(time, 1)));

	u64 exit = wordmap_get(&surveyor->exits, tid);
	note(surveyor, HAS_SAMPLE_AFTER_EXIT,
	     exit && wordmap_get(&surveyor->last_samples, tid) >= exit);
}

static void survey_exit(struct surveyor *surveyor, const struct record *record)
{
	struct cursor body = record_body(record, surveyor->capture->swapped);

	cursor_take(&body, 2, sizeof(s32));

	u32 tid = cursor_u32(&body);
	cursor_take(&body, 1, sizeof(s32));
	survey_lifetime(surveyor, tid, cursor_u64(&body), true);
}

static void survey_sample(struct surveyor *surveyor, const struct record *record)
{
	const struct event *event = capture_event_of(surveyor->capture, record);
	u32 cpus = surveyor->capture->cpus_present;
	struct sample sample;

	if (!event || sample_locate(&sample, &event->layout, record->bytes, record->size))
		return;
	if ((record->misc & MISC_MODE) == MODE_KERNEL)
		survey_kernel_sample(surveyor, &sample);
	survey_lifetime(surveyor, sample_half(&sample, SAMPLE_TID, 1),
			sample_word(&sample, SAMPLE_TIME, 0), false);
	note(surveyor, HAS_GUEST_SAMPLES, (record->misc & MISC_MODE) >= MODE_GUEST_KERNEL);
	note(surveyor, HAS_ABSENT_CPU, cpus && sample_half(&sample, SAMPLE_CPU, 0) >= (s64)cpus);
	if (sample_has(&sample, SAMPLE_DATA_SRC))
		survey_data_source(surveyor, sample_word(&sample, SAMPLE_DATA_SRC, 0));
	for (size_t i = 0; i < sample_branch_count(&sample); i++) {
		u64 flags = sample_branch(&sample, i).flags;
		u64 type = bit_field_get(&branch_flag_fields[BRANCH_TYPE], flags);

		note(surveyor, HAS_BRANCH_TYPES, type);
		note(surveyor, HAS_NEW_BRANCH_TYPES, type > LAST_OLD_BRANCH_TYPE);
		note(surveyor, HAS_UNRATED_BRANCHES,
		     !bit_field_get(&branch_flag_fields[BRANCH_PREDICTED], flags) &&
			     !bit_field_get(&branch_flag_fields[BRANCH_MISPREDICTED], flags));
	}
}

static void survey_module(struct surveyor *surveyor, struct cursor *body)
{
	cursor_take(body, 2, sizeof(s32));

	u64 start = cursor_u64(body), end = add_saturating(start, cursor_u64(body));
	surveyor->modules_start = MIN(surveyor->modules_start, start);
	surveyor->modules_end = MAX(surveyor->modules_end, end);
	note(surveyor, HAS_MODULES, true);
}

static void survey_mapping(struct surveyor *surveyor, const struct record *record)
{
	struct cursor body = record_body(record, surveyor->capture->swapped);
	struct cursor place = body;
	size_t known = surveyor->survey->paths.entries.count;

	cursor_take(&body, record->type == RECORD_MMAP ? MMAP_PATH_OFFSET : MMAP2_PATH_OFFSET, 1);
	note(surveyor, HAS_MAPPED_BUILD_IDS, record->misc & MISC_MMAP_BUILD_ID);

	struct span text = cursor_text(&body, cursor_left(&body));
	u32 id = interner_add(&surveyor->survey->paths, text.bytes, text.size);
	if (id <= known)
		return;
	const char *path = interner_text(&surveyor->survey->paths, id),
		   *name = text_base_name(path);
	if ((record->misc & MISC_MODE) == MODE_KERNEL && !text_starts_with(path, "[kernel."))
		survey_module(surveyor, &place);
	if (interner_find_text(&surveyor->names, name))
		interner_add_text(&surveyor->survey->twins, name);
	interner_add_text(&surveyor->names, name);
}

static void survey_record(struct surveyor *surveyor, const struct record *record)
{
	u32 type = record->type;

	if (type == RECORD_SAMPLE)
		survey_sample(surveyor, record);
	else if (type == RECORD_MMAP || type == RECORD_MMAP2)
		survey_mapping(surveyor, record);
	else if (type == RECORD_EXIT)
		survey_exit(surveyor, record);
	note(surveyor, HAS_TRACING_RECORD, type == RECORD_TRACING_DATA);
	note(surveyor, HAS_HARDWARE_TRACE, type == RECORD_AUXTRACE_INFO);
	note(surveyor, HAS_COMPRESSION, record_type_wraps(type));
	note(surveyor, HAS_BPF_LOSSES,
	     type == RECORD_LOST_SAMPLES && record->misc & MISC_LOST_BY_BPF);
	note(surveyor, HAS_SHORT_EVENT_TYPE,
	     type == RECORD_EVENT_TYPE && record->size < EVENT_TYPE_SIZE);
	note(surveyor, HAS_FOREIGN_PARTS, type >= RECORD_TYPE_COUNT);
	note(surveyor, HAS_NEW_RECORDS,
	     type == RECORD_CALLCHAIN_DEFERRED ||
		     (type >= RECORD_COMPRESSED2 && type < RECORD_TYPE_COUNT));
	note(surveyor, HAS_UNALIGNED_RECORD,
	     record->size % sizeof(u64) && type != RECORD_TRACING_DATA && type != RECORD_FEATURE &&
		     type != RECORD_COMPRESSED);
}

static void survey_event(struct surveyor *surveyor, const struct event *event)
{
	const struct attr *attr = &event->layout.attr;
	u64 fields = attr->sample_type;
	u32 stored_size = surveyor->capture->pipe ? 0 : attr->size; /* a pipe may have any */

	note(surveyor, HAS_ATTR_OVER_120, stored_size > 120);
	note(surveyor, HAS_ATTR_OVER_128, stored_size > 128);
	note(surveyor, HAS_ATTR_OVER_136, stored_size > 136);
	note(surveyor, HAS_ATTR_OVER_144, stored_size > 144);
	note(surveyor, HAS_THREAD_IDS, fields & BIT(SAMPLE_TID));
	note(surveyor, HAS_CPU_NUMBERS, fields & BIT(SAMPLE_CPU));
	note(surveyor, HAS_GROUPS, event->group_size > 1);
	note(surveyor, HAS_INHERITED_READS,
	     fields & BIT(SAMPLE_READ) && attr_has(attr, ATTR_INHERIT));
	note(surveyor, HAS_CHAINS, fields & BIT(SAMPLE_CALLCHAIN));
	note(surveyor, HAS_BRANCHES, fields & BIT(SAMPLE_BRANCH_STACK));
	note(surveyor, HAS_BRANCH_COUNTERS, attr->branch_sample_type & BRANCH_COUNTERS);
	note(surveyor, HAS_CALL_STACKS, attr->branch_sample_type & BRANCH_CALL_STACK);
	note(surveyor, HAS_STACK_DUMPS, fields & BIT(SAMPLE_STACK_USER));
	note(surveyor, HAS_WEIGHTS, fields & (BIT(SAMPLE_WEIGHT) | BIT(SAMPLE_WEIGHT_STRUCT)));
	note(surveyor, HAS_WEIGHT_PARTS, fields & BIT(SAMPLE_WEIGHT_STRUCT));
	note(surveyor, HAS_DATA_SOURCES, fields & BIT(SAMPLE_DATA_SRC));
	note(surveyor, HAS_SWITCHES, attr_has(attr, ATTR_CONTEXT_SWITCH));
	note(surveyor, HAS_FUTEX_EVENTS,
	     event->name && text_ends_with(event->name, "sys_enter_futex"));
}

/* After the records, since a pipe's events and features are among them. */
static void survey_header(struct surveyor *surveyor)
{
	const struct capture *capture = surveyor->capture;
	const struct feature_section *features = capture->features;
	struct cursor line_size = capture_feature(capture, FEATURE_CLN_SIZE);
	long host_line_size = sysconf(_SC_LEVEL1_DCACHE_LINESIZE);

	vector_each(event, &capture->events)
		survey_event(surveyor, *event);
	note(surveyor, HAS_EARLY_MODULE,
	     surveyor->first_in_module != UINT64_MAX &&
		     surveyor->first_in_module <= surveyor->first_in_kernel);
	note(surveyor, HAS_OTHER_MACHINE, !strstr(capture->arch ?: "x86", "86"));
	note(surveyor, HAS_ARM64,
	     !strcmp(capture->arch ?: "", "aarch64") || !strcmp(capture->arch ?: "", "arm64"));
	note(surveyor, HAS_PIPE_MODE, capture->pipe);
	note(surveyor, HAS_OTHER_BYTE_ORDER, capture->swapped);
	note(surveyor, HAS_DIRECTORY, capture->directory);
	note(surveyor, HAS_DAMAGE, capture->damage);
	note(surveyor, HAS_NODES, features[FEATURE_NUMA_TOPOLOGY].present);
	note(surveyor, HAS_EMPTY_CPU_DESCRIPTION,
	     features[FEATURE_CPUDESC].present && !features[FEATURE_CPUDESC].span.size);
	note(surveyor, HAS_OTHER_LINE_SIZE,
	     (cursor_u32(&line_size) ?: USUAL_LINE_SIZE) !=
		     (host_line_size > 0 ? host_line_size : USUAL_LINE_SIZE));
	for (unsigned i = FEATURE_HYBRID_TOPOLOGY; i < FEATURE_BIT_COUNT; i++) {
		note(surveyor, HAS_NEW_FEATURES, features[i].present && capture->pipe);
		note(surveyor, HAS_FOREIGN_PARTS,
		     features[i].present && i >= FEATURE_BIT_COUNT / 2);
	}
}

struct error *survey_capture(struct survey *survey, const char *path)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	struct record record;

	TRY(capture_open(path, &(struct capture_options){ 0 }, &capture));

	struct surveyor surveyor = { survey, capture, .modules_start = UINT64_MAX,
				     .first_in_kernel = UINT64_MAX, .first_in_module = UINT64_MAX };
	while (capture_next(capture, &record))
		survey_record(&surveyor, &record);
	survey_header(&surveyor);
	interner_destroy(&surveyor.names);
	wordmap_destroy(&surveyor.exits);
	wordmap_destroy(&surveyor.last_samples);
	wordmap_destroy(&surveyor.levels);
	wordmap_destroy(&surveyor.snoops);
	return TAKE(capture->failure);
}

void survey_destroy(struct survey *survey)
{
	interner_destroy(&survey->paths);
	interner_destroy(&survey->twins);
	interner_destroy(&survey->clashing);
	interner_destroy(&survey->backward);
	interner_destroy(&survey->repeated);
	interner_destroy(&survey->scattered);
}
