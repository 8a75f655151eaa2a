#include "hist/filter.h"

#include <ctype.h>

#include "base/file.h"
#include "base/text.h"

#define LIST_FILE_PREFIX "file://"
#define LIST_FILE_LIMIT (16 * MIB)

enum answer {
	ANSWER_NO = 1,
	ANSWER_YES,
};

/* As with perf, an entry may name a file that has an entry on each line. */
static struct error *split_names(const char *list, bool sealed, struct arena *arena,
				 struct strings *names)
{
	CLEANUP(vector_destroy) struct strings entries = { 0 };

	text_split(list ?: "", ",", arena, &entries);
	vector_each(entry, &entries) {
		CLEANUP(buffer_destroy) struct buffer contents = { 0 };

		if (!text_starts_with(*entry, LIST_FILE_PREFIX)) {
			vector_push(names, *entry);
			continue;
		}
		if (sealed)
			return error_create(ERROR_USAGE, "a case cannot read the list %s", *entry);
		TRY(file_read(*entry + strlen(LIST_FILE_PREFIX), LIST_FILE_LIMIT, &contents));
		const char *text = buffer_text(&contents);
		text += text_mark_length(text);
		text_split(text, "\r\n", arena, names);
	}
	return NULL;
}

static struct error *read_names(const struct filter *filter, struct interner *set, const char *list)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings names = { 0 };

	TRY(split_names(list, filter->replay->options.symbols.sealed, &arena, &names));
	vector_each(name, &names)
		interner_add_text(set, *name);
	return NULL;
}

/* An entry of -S is a name; if it is valid hex it is an address as well. */
static void read_addresses(struct filter *filter)
{
	vector_each(entry, &filter->symbols.entries) {
		const char *text = (const char *)entry->bytes;
		char *end;
		u64 address = strtoull(text, &end, 16);

		if (isxdigit((u8)*text) && !*end)
			vector_push(&filter->addresses, { address, address });
	}
}

static struct error *read_numbers(struct ranges *ranges, const char *option, const char *list)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings entries = { 0 };

	text_split(list ?: "", ", ", &arena, &entries);
	vector_each(entry, &entries) {
		const char *dash = strchr(*entry + 1, '-');
		const char *start = dash ? arena_copy(&arena, *entry, dash - *entry) : *entry;
		s64 first, last;

		if (!text_to_s64(start, &first) || !text_to_s64(dash ? dash + 1 : start, &last) ||
		    first > last || (first < 0 && dash))
			return error_create(ERROR_USAGE, "%s needs numbers such as 1,3-4, not '%s'",
					    option, *entry);
		vector_push(ranges, { first, last });
	}
	return NULL;
}

struct error *filter_create(struct filter *filter, struct replay *replay,
			    const struct report_settings *settings)
{
	filter->replay = replay;
	filter->hide_unresolved = settings->hide_unresolved;
	filter->active = settings->comms || settings->dsos || settings->symbols || settings->pids ||
			 settings->tids || settings->cpus || settings->parallelism ||
			 settings->time || settings->hide_unresolved;
	TRY(read_names(filter, &filter->comms, settings->comms));
	TRY(read_names(filter, &filter->dsos, settings->dsos));
	TRY(read_names(filter, &filter->symbols, settings->symbols));
	read_addresses(filter);
	TRY(read_numbers(&filter->pids, "--pid", settings->pids));
	TRY(read_numbers(&filter->tids, "--tid", settings->tids));
	TRY(read_numbers(&filter->cpus, "-C", settings->cpus));
	TRY(read_numbers(&filter->levels, "--parallelism", settings->parallelism));
	TRY(time_spans_read(&filter->times, settings->time, replay->capture));
	return filter->cpus.count ? replay_require(replay, SAMPLE_CPU, "-C") : NULL;
}

void filter_destroy(struct filter *filter)
{
	struct ranges *ranges[] = { &filter->addresses, &filter->pids,	 &filter->tids,
				    &filter->cpus,	&filter->levels, &filter->times };

	for (size_t i = 0; i < ARRAY_SIZE(ranges); i++)
		vector_destroy(ranges[i]);
	interner_destroy(&filter->comms);
	interner_destroy(&filter->dsos);
	interner_destroy(&filter->symbols);
}

static bool holds(const struct ranges *ranges, u64 value)
{
	vector_each(range, ranges)
		if (value >= range->first && value <= range->last)
			return true;
	return false;
}

static bool allows(const struct ranges *ranges, u64 value)
{
	return !ranges->count || holds(ranges, value);
}

u64 filter_fields(const struct filter *filter)
{
	return (filter->times.count ? BIT(SAMPLE_TIME) : 0) |
	       (filter->cpus.count ? BIT(SAMPLE_CPU) : 0);
}

static bool names_comm(const struct filter *filter, u32 comm)
{
	char placeholder[THREAD_PLACEHOLDER_SIZE];

	return interner_find_text(
		&filter->comms,
		threads_comm_text(&filter->replay->machine.threads, comm, placeholder));
}

/* With object 0, `part` is a comm. With part 0, the question is about the object itself. */
static bool is_listed(const struct filter *filter, u32 object, u32 part)
{
	struct objects *objects = &filter->replay->machine.objects;

	if (!object)
		return names_comm(filter, part);
	if (!part)
		return interner_find_text(&filter->dsos, objects_get(objects, object)->name) ||
		       interner_find_text(&filter->dsos, objects_get(objects, object)->path);
	return interner_find_text(&filter->symbols, objects_symbol_name(objects, object, part)) ||
	       holds(&filter->addresses, objects_symbol_extent(objects, object, part).start);
}

static bool matches(const struct filter *filter, struct wordmap *answers, u32 object, u32 part)
{
	u64 question = (u64)object << 32 | part, answer = wordmap_get(answers, question);

	if (!answer) {
		answer = is_listed(filter, object, part) ? ANSWER_YES : ANSWER_NO;
		wordmap_set(answers, question, answer);
	}
	return answer == ANSWER_YES;
}

static bool allows_code(const struct filter *filter, struct wordmap *answers, struct location code,
			u64 ip)
{
	if (filter->dsos.entries.count &&
	    !(code.object && matches(filter, answers, code.object, 0)))
		return false;
	if (!filter->symbols.entries.count || holds(&filter->addresses, code.address) ||
	    holds(&filter->addresses, ip))
		return true;
	u32 symbol = objects_symbol(&filter->replay->machine.objects, code);
	return symbol && matches(filter, answers, code.object, symbol);
}

static bool allows_context(const struct filter *filter, struct wordmap *answers,
			   const struct sample_context *context)
{
	return allows(&filter->pids, context->thread_pid) && allows(&filter->tids, context->tid) &&
	       allows(&filter->levels, context->parallelism) &&
	       (!filter->comms.entries.count || matches(filter, answers, NO_OBJECT, context->comm));
}

bool filter_keeps_time(const struct filter *filter, const struct sample_batch *batch, size_t index)
{
	u64 time = filter->times.count ? batch->field[SAMPLE_TIME][index] : 0;

	return !time || holds(&filter->times, time);
}

static bool drops(const struct filter *filter, const struct sample_batch *batch, size_t index,
		  struct location code)
{
	return !filter_keeps_time(filter, batch, index) ||
	       (filter->cpus.count &&
		!holds(&filter->cpus, (s32)batch->field[SAMPLE_CPU][index])) ||
	       (filter->hide_unresolved && !objects_symbol(&filter->replay->machine.objects, code));
}

bool filter_keeps_cpu(const struct filter *filter, s32 cpu)
{
	return !filter->cpus.count || holds(&filter->cpus, cpu);
}

void filter_apply(const struct filter *filter, struct wordmap *answers,
		  const struct sample_batch *batch, const struct location_columns *code,
		  u8 *actions)
{
	bool context_allowed = false;

	for (size_t i = 0; i < batch->count; i++) {
		const struct location location = { code->object[i], code->address[i] };

		if (!i || batch->context[i] != batch->context[i - 1])
			context_allowed = allows_context(filter, answers, batch->context[i]);
		if (drops(filter, batch, i, location))
			actions[i] = FILTER_DROP;
		else if (!context_allowed || !allows_code(filter, answers, location, batch->ip[i]))
			actions[i] = FILTER_HIDE;
	}
}

const char *filter_only_value(const struct filter *filter, const char *key)
{
	const struct interner *set = !strcmp(key, "comm")     ? &filter->comms
				     : !strcmp(key, "dso")    ? &filter->dsos
				     : !strcmp(key, "symbol") ? &filter->symbols
							      : NULL;

	/* Where an address was given, the column says what lies there. */
	if (set == &filter->symbols && set->entries.count &&
	    text_starts_with(interner_text(set, 1), "0x"))
		return NULL;
	return set && set->entries.count == 1 ? interner_text(set, 1) : NULL;
}
