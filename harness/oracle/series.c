#include "oracle/series.h"

#include <ctype.h>

#include "format/features.h"
#include "hist/bit_keys.h"

#define NO_LIMIT UINT32_MAX
/* What perfreplay has and no series does. */
#define IN_NO_SERIES \
	"anylvl lvl lvl_num remote snoopx blk hops region predicted spec new_type priv not_taken " \
	"counters"
#define VERSION_PART_LIMIT 1000

/* clang-format off */
const struct series_facts series_table[SERIES_COUNT] = {
	[SERIES_5_10] = { "5.10", PERF_VERSION(5, 10), "", NULL, NULL,
			  120, RECORD_TEXT_POKE, RECORD_COMPRESSED, FEATURE_HYBRID_TOPOLOGY,
			  SAMPLE_CGROUP, false, false },
	[SERIES_6_1] = { "6.1", PERF_VERSION(6, 1),
			 "disable-order skip-empty code_page_size data_page_size blocked ins_lat "
			 "local_ins_lat p_stage_cyc local_p_stage_cyc addr addr_from addr_to peer",
			 "code_page_size", "addr",
			 128, RECORD_AUX_OUTPUT_HW_ID, RECORD_FINISHED_INIT, FEATURE_CPU_DOMAIN_INFO,
			 SAMPLE_WEIGHT_STRUCT, true, false },
	[SERIES_6_12] = { "6.12", PERF_VERSION(6, 12),
			  "double-cl retire_lat local_retire_lat simd type typeoff typecln symoff "
			  "weight1 weight2 weight3",
			  "local_retire_lat", "typecln",
			  136, RECORD_AUX_OUTPUT_HW_ID, RECORD_FINISHED_INIT, FEATURE_CPU_DOMAIN_INFO,
			  SAMPLE_WEIGHT_STRUCT, true, true },
	[SERIES_7_3] = { "7.3", PERF_VERSION(7, 3),
			 "latency latency_children parallelism tgid comm_nodigit op cache memory dtlb "
			 "callchain_branch_predicted callchain_branch_abort callchain_branch_cycles "
			 "addr2line-style unwind-style merge-callchains code-with-type convert-callchain aslr",
			 "callchain_branch_cycles", "comm_nodigit",
			 SERIES_LARGEST_ATTR, RECORD_CALLCHAIN_DEFERRED, NO_LIMIT, NO_LIMIT,
			 SAMPLE_WEIGHT_STRUCT, true, true },
};
/* clang-format on */

struct series_range series_of_version(unsigned version)
{
	enum series oldest = SERIES_COUNT - 1;

	while (oldest && series_table[oldest].version > version)
		oldest--;

	bool between = oldest + 1 < SERIES_COUNT && version > series_table[oldest].version;
	return (struct series_range){ oldest, oldest + between };
}

enum series series_find(const char *name)
{
	enum series series = 0;

	while (series < SERIES_COUNT && strcmp(series_table[series].name, name) != 0)
		series++;
	return series;
}

bool series_read_version(const char *text, unsigned *version)
{
	char *rest;
	unsigned long major = strtoul(text, &rest, 10);

	if (!isdigit((u8)*text) || *rest != '.' || !isdigit((u8)rest[1]))
		return false;

	unsigned long minor = strtoul(rest + 1, NULL, 10);
	if (major >= VERSION_PART_LIMIT || minor >= VERSION_PART_LIMIT)
		return false;
	*version = PERF_VERSION(major, minor);
	return true;
}

static bool has_word(const char *text, const char *word)
{
	size_t length = strlen(word);

	for (const char *at = text; length && (at = strcasestr(at, word)); at++)
		if ((at == text || isspace((u8)at[-1])) && (!at[length] || isspace((u8)at[length])))
			return true;
	return false;
}

unsigned series_date_help(const char *help)
{
	for (enum series series = SERIES_COUNT - 1; series; series--) {
		if (has_word(help, series_table[series].last_sign))
			return series_table[series].version;
		if (has_word(help, series_table[series].first_sign))
			return series_table[series - 1].version + 1;
	}
	return 0;
}

bool series_predates(enum series series, const char *word)
{
	if (has_word(IN_NO_SERIES, word) || bit_keys_know(word))
		return true;
	while (++series < SERIES_COUNT)
		if (has_word(series_table[series].additions, word))
			return true;
	return false;
}
