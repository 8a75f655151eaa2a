#include "spe/info.h"

#define WORD sizeof(u64)
#define VERSION_1_WORDS 2
#define LEAST_CPU_WORDS 3 /* the MIDR, the PMU's type and the least interval */

static bool fail(struct spe_info *info, size_t at, const char *why)
{
	info->fault = why;
	info->fault_at = at;
	return false;
}

static struct spe_cpu cpu_of(const struct capture *capture, u64 midr, u64 filter_mask)
{
	return (struct spe_cpu){ midr, spe_cores_find(capture->options.schema->spe_cores, midr),
				 filter_mask };
}

static u64 midr_of_feature(const struct capture *capture)
{
	struct cursor feature = capture_feature(capture, FEATURE_CPUID);
	struct span text = feature_string(&feature);
	AUTO_FREE char *copy = memory_format("%.*s", (int)text.size, text.bytes);

	return strtoull(copy, NULL, 16);
}

static bool read_cpu(struct spe_info *info, const struct capture *capture, struct cursor *body)
{
	const size_t start = body->position;
	const u64 magic = cursor_u64(body), number = cursor_u64(body), words = cursor_u64(body);
	struct cursor values = *body;

	if (!cursor_take(body, words, WORD))
		return fail(info, start, "it ends before the last of its CPUs");
	if (magic != SPE_INFO_CPU_MAGIC)
		return fail(info, start, "a CPU's block does not start with the magic number");
	if (words < LEAST_CPU_WORDS)
		return fail(info, start + 2 * WORD, "a CPU's block has fewer than 3 values");

	const u64 midr = cursor_u64(&values);

	cursor_take(&values, LEAST_CPU_WORDS - 1, WORD);
	vector_push(&info->cpus,
		    cpu_of(capture, midr, words > LEAST_CPU_WORDS ? cursor_u64(&values) : 0));
	if (!wordmap_get(&info->by_number, number))
		wordmap_set(&info->by_number, number, info->cpus.count);
	return true;
}

static bool read_version_2(struct spe_info *info, const struct capture *capture,
			   struct cursor *body)
{
	const size_t start = body->position;
	const u64 version = cursor_u64(body), header_words = cursor_u64(body);

	info->pmu_type = cursor_u64(body);

	u64 cpus = cursor_u64(body);

	if (body->failed)
		return fail(info, body->position, "it is too short for either version");
	if (version != 2)
		return fail(info, start, "its version is neither 1 nor 2");
	if (header_words < SPE_INFO_HEADER_WORDS ||
	    !cursor_take(body, header_words - SPE_INFO_HEADER_WORDS, WORD))
		return fail(info, start + WORD, "the size of its header is wrong");
	info->version = 2;
	while (cpus--)
		if (!read_cpu(info, capture, body))
			return false;
	return true;
}

/* A thread's stream may be from any CPU, so it has a model only if they are all of one. */
static struct spe_cpu common_cpu(const struct spe_info *info)
{
	vector_each(cpu, &info->cpus)
		if (cpu->midr != info->cpus.items[0].midr)
			return (struct spe_cpu){ 0 };
	return info->cpus.count ? info->cpus.items[0] : (struct spe_cpu){ 0 };
}

void spe_info_read(struct spe_info *info, const struct capture *capture,
		   const struct record *record)
{
	struct cursor body = record_body(record, capture->swapped);

	*info = (struct spe_info){ 0 };
	cursor_u64(&body); /* the kind */
	if (cursor_left(&body) == VERSION_1_WORDS * WORD) {
		info->version = 1;
		info->pmu_type = cursor_u64(&body);
		info->unlisted = cpu_of(capture, midr_of_feature(capture), 0);
	} else if (read_version_2(info, capture, &body)) {
		info->unlisted = common_cpu(info);
	}
}

void spe_info_destroy(struct spe_info *info)
{
	vector_destroy(&info->cpus);
	wordmap_destroy(&info->by_number);
}

const struct event *spe_info_event(const struct spe_info *info, const struct capture *capture)
{
	vector_each(event, &capture->events)
		if ((*event)->layout.attr.type == info->pmu_type && !(*event)->synthesized)
			return *event;
	return NULL;
}
