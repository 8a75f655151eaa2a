/* What the recorder says about an SPE trace, in its AUXTRACE_INFO record. */
#pragma once

#include "format/capture.h"
#include "spe/sample.h"

#define SPE_INFO_HEADER_WORDS 4
#define SPE_INFO_CPU_MAGIC UINT64_C(0x1010101010101010)

/* All zeros is empty. */
struct spe_info {
	unsigned version;
	u64 pmu_type;
	struct VECTOR(struct spe_cpu) cpus; /* version 1 lists none */
	struct wordmap by_number;	    /* index + 1 */
	struct spe_cpu unlisted;	    /* for a stream of any other CPU, or of none */

	/* If the record is malformed: why, and where in it. The rest is what came before. */
	const char *fault;
	size_t fault_at;
};

/* Reads a record of the kind AUXTRACE_ARM_SPE. */
void spe_info_read(struct spe_info *info, const struct capture *capture,
		   const struct record *record);
void spe_info_destroy(struct spe_info *info);

/* `number` is -1 for the stream of a thread. */
static inline const struct spe_cpu *spe_info_cpu(const struct spe_info *info, s32 number)
{
	const u64 listed = wordmap_get(&info->by_number, (u64)number);

	return listed ? &info->cpus.items[listed - 1] : &info->unlisted;
}

/* The event that recorded the trace, or NULL. */
const struct event *spe_info_event(const struct spe_info *info, const struct capture *capture);

/* Whether the trace is put in order by its timestamps. */
static inline bool spe_is_timed(const struct capture *capture)
{
	return capture_sample_types(capture) & BIT(SAMPLE_TIME);
}
