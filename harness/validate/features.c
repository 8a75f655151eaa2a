/* Feature sections, or the records that stand for them in pipe mode. */
#include "format/pmus.h"
#include "validate/audit.h"
#include "validate/shape.h"

#define TRACING_MAGIC "\027\010Dtracing"
#define COMPRESSION_ZSTD 1
#define SMALLEST_PAGE 4096

enum {
	FIRST_OF_SIMPLEPERF = 128,
	FIRST_OF_HIPERF = 192,
};

static const char *const shapes[FEATURE_KNOWN_COUNT] = {
	[FEATURE_TRACING_DATA] = "82*",
	[FEATURE_BUILD_ID] = "i",
	[FEATURE_HOSTNAME] = "s",
	[FEATURE_OSRELEASE] = "s",
	[FEATURE_VERSION] = "s",
	[FEATURE_ARCH] = "s",
	[FEATURE_NRCPUS] = "44",
	[FEATURE_CPUDESC] = "s",
	[FEATURE_CPUID] = "s",
	[FEATURE_TOTAL_MEM] = "8",
	[FEATURE_CMDLINE] = "[s]",
	[FEATURE_EVENT_DESC] = "e",
	[FEATURE_CPU_TOPOLOGY] = "[s][s]?(44)?[s](4)",
	[FEATURE_NUMA_TOPOLOGY] = "[488s]",
	[FEATURE_BRANCH_STACK] = "",
	[FEATURE_PMU_MAPPINGS] = "[4s]",
	[FEATURE_GROUP_DESC] = "[s44]",
	[FEATURE_AUXTRACE] = "{88}",
	[FEATURE_STAT] = "",
	[FEATURE_CACHE] = "4[4444sss]",
	[FEATURE_SAMPLE_TIME] = "88",
	[FEATURE_MEM_TOPOLOGY] = "88{88b}",
	[FEATURE_CLOCKID] = "8",
	[FEATURE_DIR_FORMAT] = "8",
	[FEATURE_BPF_PROG_INFO] = "[p]",
	[FEATURE_BPF_BTF] = "[4[1]]",
	[FEATURE_COMPRESSED] = "44444",
	[FEATURE_CPU_PMU_CAPS] = "[ss]",
	[FEATURE_CLOCK_DATA] = "4488",
	[FEATURE_HYBRID_TOPOLOGY] = "[ss]",
	[FEATURE_PMU_CAPS] = "[[ss]s]",
	[FEATURE_CPU_DOMAIN_INFO] = "44*",
	[FEATURE_E_MACHINE] = "44",
	[FEATURE_CLN_SIZE] = "4",
};

/* The cursor is after the method. `perf stat record` writes this feature as zeros. */
static void check_compression(struct audit *audit, u32 method, struct cursor cursor, u64 at)
{
	cursor_take(&cursor, 2, sizeof(u32)); /* the level and the ratio */
	u32 buffer_size = cursor_u32(&cursor);
	bool whole_pages = buffer_size && buffer_size % SMALLEST_PAGE == 0;

	if (method != COMPRESSION_ZSTD || !whole_pages)
		audit_find(audit, FINDING_FEATURE_ODD, AT(at, feature_name(FEATURE_COMPRESSED)),
			   "it gives method %u and a buffer of %u bytes, not %d (zstd) and whole "
			   "pages",
			   method, buffer_size, COMPRESSION_ZSTD);
	if (!whole_pages)
		audit_refused_by(audit, PERFS_STRICT,
				 "the buffer for decompression is not whole pages");
}

static void check_contents(struct audit *audit, enum feature feature, struct cursor cursor, u64 at)
{
	const char *name = feature_name(feature);
	u32 first = cursor_u32(&cursor), second = cursor_u32(&cursor);
	size_t events = audit->capture->events.count;

	if (feature == FEATURE_TRACING_DATA &&
	    memcmp(cursor.span.bytes, TRACING_MAGIC, strlen(TRACING_MAGIC)) != 0) {
		audit_find(audit, FINDING_FEATURE_MALFORMED, AT(at, name),
			   "it does not start with the magic of tracing data");
	} else if (feature == FEATURE_NRCPUS && second > first) {
		audit_find(audit, FINDING_FEATURE_ODD, AT(at, name),
			   "%u CPUs are online, but only %u are present", second, first);
		audit_refused_by(audit, PERFS_STRICT, "more CPUs are online than present");
	} else if (feature == FEATURE_EVENT_DESC && first != events && !audit->capture->pipe) {
		audit_find(audit, FINDING_FEATURE_ODD, AT(at, name),
			   "it names %u events, but there are %zu", first, events);
	} else if (feature == FEATURE_COMPRESSED) {
		check_compression(audit, second, cursor, at);
	}
}

/* How a real recorder departs from the feature's shape in this section, or NULL. */
static const char *known_departure(enum feature feature, struct cursor cursor)
{
	size_t size = cursor_left(&cursor);

	if (!size)
		return "the section is empty";
	if (feature == FEATURE_AUXTRACE && size % sizeof(struct file_section) == 0)
		return "the index has no count, as simpleperf writes it";
	if (feature == FEATURE_CMDLINE && cursor_u32(&cursor) == size - sizeof(u32))
		return "the command is one string, not a list, as hiperf writes it";
	return NULL;
}

static void check_misfit(struct audit *audit, enum feature feature, struct cursor cursor, u64 at)
{
	const char *name = feature_name(feature);
	const char *departure = known_departure(feature, cursor_over(cursor.span, cursor.swapped));

	if (departure) {
		audit_find(audit, FINDING_FEATURE_ODD, AT(at, name), "%s", departure);
		audit_refused_by(audit, feature == FEATURE_EVENT_DESC ? 0 : PERFS_STRICT,
				 "it cannot parse the %s feature", name);
	} else if (!findings_have(&audit->result->findings, FINDING_FEATURE_MALFORMED, name)) {
		audit_find(audit, FINDING_FEATURE_MALFORMED, AT(at + cursor.position, name),
			   "what starts %zu bytes into the section does not end within its %zu",
			   cursor.position, cursor.span.size);
		audit_refused_by(audit, audit->capture->pipe ? PERFS_ALL : 0, "see %s",
				 finding_kinds[FINDING_FEATURE_MALFORMED].code);
	}
}

static const char *owner_of(u64 feature)
{
	return feature >= FIRST_OF_HIPERF	? "in hiperf's range"
	       : feature >= FIRST_OF_SIMPLEPERF ? "in simpleperf's range"
						: "unknown";
}

void audit_feature(struct audit *audit, u64 feature, struct span section, u64 at)
{
	const struct capture *capture = audit->capture;
	const char *name = feature < FEATURE_KNOWN_COUNT ? feature_name(feature) : NULL;
	struct cursor start = cursor_over(section, capture->swapped), cursor = start,
		      cpus = capture_feature(capture, FEATURE_NRCPUS);

	audit_count(audit, (struct census_item){ CENSUS_FEATURE, "feature", name, feature, 1 });
	if (!name) {
		audit_find(audit, FINDING_FEATURE_UNKNOWN, AT(at, NULL, feature),
			   "feature %" PRIu64 " is %s; its %zu bytes are not looked into", feature,
			   owner_of(feature), section.size);
		return;
	}
	shape_skip(shapes[feature], &cursor, cursor_u32(&cpus));
	if (cursor.failed) {
		check_misfit(audit, feature, cursor, at);
		return;
	}
	/* A record may be padded to a multiple of 8. */
	if (cursor_left(&cursor) >= sizeof(u64))
		audit_find(audit, FINDING_FEATURE_ODD, AT(at + cursor.position, name, 1),
			   "%zu bytes are left over after its contents", cursor_left(&cursor));
	check_contents(audit, feature, start, at);
}

static void require(struct audit *audit, enum feature feature, unsigned builds, const char *user)
{
	const struct capture *capture = audit->capture;

	/*
	 * Outside pipe mode perf looks only in the header, although our reader also accepts tracing
	 * data from a record.
	 */
	if (capture->pipe ? capture->features[feature].present
			  : capture->header.feature_bits[0] & BIT(feature))
		return;
	audit_refused_by(audit, builds, "%s need the %s feature", user, feature_name(feature));
	if (!capture->damage)
		audit_find(audit, FINDING_FEATURE_MISSING,
			   AT(capture->pipe ? HEADER_SIZE_PIPE : HEADER_AT_FEATURE_BITS,
			      feature_name(feature)),
			   "perf needs this feature for %s", user);
}

static void require_counter_capabilities(struct audit *audit)
{
	const struct capture *capture = audit->capture;

	if (!capture->damage && !pmu_has_capability(capture->features, capture->swapped, NULL,
						    CAPABILITY_COUNTER_WIDTH))
		audit_find(
			audit, FINDING_FEATURE_MISSING,
			AT(capture->pipe ? HEADER_SIZE_PIPE : HEADER_AT_FEATURE_BITS,
			   feature_name(FEATURE_CPU_PMU_CAPS)),
			"no PMU gives the width of the branch counters, so `perf report -D` will "
			"crash; in a scenario, give `counters` as a list");
}

void audit_missing_features(struct audit *audit)
{
	const struct capture *capture = audit->capture;
	bool tracepoints = false, counters = false;

	vector_each(event, &capture->events) {
		tracepoints |= (*event)->layout.attr.type == ATTR_TRACEPOINT;
		counters |= (*event)->layout.branch_counters;
	}
	if (counters)
		require_counter_capabilities(audit);
	if (tracepoints)
		require(audit, FEATURE_TRACING_DATA, capture->pipe ? 0 : PERFS_ALL, "tracepoints");
	if (audit->record_counts[RECORD_COMPRESSED] || audit->record_counts[RECORD_COMPRESSED2])
		require(audit, FEATURE_COMPRESSED, PERFS_ALL & ~BIT(SERIES_5_10),
			"compressed records");
	if (capture->directory && capture->size > capture_main_size(capture))
		require(audit, FEATURE_DIR_FORMAT, PERFS_ALL, "the files of a directory");
}
