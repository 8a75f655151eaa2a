/* Feature sections: what the recorder says about itself and its machine. */
#pragma once

#include "base/cursor.h"

/* perf knows these as HEADER_TRACING_DATA, HEADER_BUILD_ID and so on. */
enum feature {
	FEATURE_TRACING_DATA = 1,
	FEATURE_BUILD_ID,
	FEATURE_HOSTNAME,
	FEATURE_OSRELEASE,
	FEATURE_VERSION,
	FEATURE_ARCH,
	FEATURE_NRCPUS,
	FEATURE_CPUDESC,
	FEATURE_CPUID,
	FEATURE_TOTAL_MEM,
	FEATURE_CMDLINE,
	FEATURE_EVENT_DESC,
	FEATURE_CPU_TOPOLOGY,
	FEATURE_NUMA_TOPOLOGY,
	FEATURE_BRANCH_STACK,
	FEATURE_PMU_MAPPINGS,
	FEATURE_GROUP_DESC,
	FEATURE_AUXTRACE,
	FEATURE_STAT,
	FEATURE_CACHE,
	FEATURE_SAMPLE_TIME,
	FEATURE_MEM_TOPOLOGY,
	FEATURE_CLOCKID,
	FEATURE_DIR_FORMAT,
	FEATURE_BPF_PROG_INFO,
	FEATURE_BPF_BTF,
	FEATURE_COMPRESSED,
	FEATURE_CPU_PMU_CAPS,
	FEATURE_CLOCK_DATA,
	FEATURE_HYBRID_TOPOLOGY,
	FEATURE_PMU_CAPS,
	FEATURE_CPU_DOMAIN_INFO,
	FEATURE_E_MACHINE,
	FEATURE_CLN_SIZE,
	FEATURE_KNOWN_COUNT,
	FEATURE_BIT_COUNT = 256,
};

struct feature_section {
	bool present;
	u64 offset;	  /* in the file */
	struct span span; /* in the file's byte order, with a NUL after it */
};

/* As perf names it, such as "HOSTNAME". NULL if the number is unknown. */
const char *feature_name(unsigned feature);

/* Reads a u32 length and a padded string. */
static inline struct span feature_string(struct cursor *cursor)
{
	return cursor_text(cursor, cursor_u32(cursor));
}
