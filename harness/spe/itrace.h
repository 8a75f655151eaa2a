/* perf's --itrace option, and the events that it makes up from SPE records. */
#pragma once

#include "base/error.h"
#include "format/schema.h"
#include "spe/sample.h"

/* perf has ten, and an extension can name 42 bits. */
#define ITRACE_EVENT_LIMIT 64

/* What c2c asks for, so that each operation counts once. */
#define ITRACE_MEMORY_ONLY "M"

enum {
	ITRACE_ANY = 1 << 0,
	ITRACE_BRANCH = 1 << 1,
	ITRACE_MEMORY = 1 << 2,
};

/* A record gives a sample of the event if it has one of these bits, or is of one of these kinds. */
struct itrace_event {
	const char *name;
	u64 bits;
	u8 kinds;
	char letter; /* that selects it */
};

struct itrace {
	struct itrace_event events[ITRACE_EVENT_LIMIT]; /* in the order of their samples */
	size_t event_count;
	u64 period; /* of each stream's records, the last of every so many gives samples */
	bool branch_stacks;
};

/* NULL or "" selects every event. */
struct error *itrace_parse(struct itrace *itrace, const char *text, const struct schema *schema);

/* A bit for each of the selected events that a record gives a sample of. */
static inline u64 itrace_events_of(const struct itrace *itrace, const struct spe_record *record)
{
	const u64 bits = record->value[SPE_EVENTS];
	const u64 kinds = ITRACE_ANY | (spe_record_is_branch(record) ? ITRACE_BRANCH : 0) |
			  (spe_record_is_memory(record) ? ITRACE_MEMORY : 0);
	u64 found = 0;

	for (size_t i = itrace->event_count; i--;)
		found = 2 * found +
			!!((bits & itrace->events[i].bits) | (kinds & itrace->events[i].kinds));
	return found;
}
