/* perf's --itrace option, and the events that it makes up from SPE records. */
#pragma once

#include "base/error.h"
#include "format/schema.h"
#include "spe/sample.h"

/* Ten of perf's, and one for each bit that an extension may name. */
#define ITRACE_EVENT_LIMIT (10 + 64)

/* What c2c asks for, so that each operation counts once. */
#define ITRACE_MEMORY_ONLY "M"

/* A record gives a sample of each event that it meets the condition of. */
struct itrace_event {
	const char *name;
	char letter; /* that selects it */
	enum {
		ITRACE_IF_BIT, /* of the events packet */
		ITRACE_IF_BRANCH,
		ITRACE_IF_MEMORY,
		ITRACE_ALWAYS,
	} condition;
	u8 bit;
};

struct itrace {
	struct itrace_event events[ITRACE_EVENT_LIMIT]; /* in the order of their samples */
	size_t event_count;
	u64 period; /* of each stream's records, the last of every so many gives samples */
	bool branch_stacks;
};

/* NULL or "" selects every event. */
struct error *itrace_parse(struct itrace *itrace, const char *text, const struct schema *schema);

static inline bool itrace_event_fits(const struct itrace_event *event,
				     const struct spe_record *record)
{
	switch (event->condition) {
	case ITRACE_IF_BIT:
		return record->value[SPE_EVENTS] >> event->bit & 1;
	case ITRACE_IF_BRANCH:
		return spe_record_is_branch(record);
	case ITRACE_IF_MEMORY:
		return spe_record_is_memory(record);
	default:
		return true;
	}
}
