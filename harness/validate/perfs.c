#include "validate/perfs.h"

/* The mask of the builds for which the condition on `build` holds. */
#define BUILDS_WHERE(condition) \
	({ \
		unsigned mask_ = 0; \
		for (const struct series_facts *build = series_table; \
		     build < series_table + SERIES_COUNT; build++) \
			mask_ |= (unsigned)(condition) << (build - series_table); \
		mask_; \
	})

const char *perfs_compatibility_name(enum compatibility compatibility)
{
	static const char *const names[] = { "reads", "misreads", "refuses" };

	return names[compatibility];
}

void perfs_predict(struct perfs *perfs, unsigned mask, enum compatibility compatibility,
		   const char *format, ...)
{
	for (size_t i = 0; i < SERIES_COUNT; i++) {
		struct prediction *prediction = &perfs->of[i];
		struct buffer reason = { 0 };

		if (!(mask & BIT(i)) ||
		    (prediction->reason && prediction->compatibility >= compatibility))
			continue;
		BUFFER_FORMAT_REST(&reason, format);
		free(prediction->reason);
		*prediction = (struct prediction){ compatibility, buffer_take_text(&reason) };
	}
}

void perfs_append_builds(struct buffer *out, unsigned mask)
{
	const char *before = "perf ";

	for (; mask; mask &= mask - 1) {
		buffer_format(out, "%s%s", before, series_table[__builtin_ctz(mask)].name);
		before = __builtin_popcount(mask) > 2 ? ", " : " and ";
	}
}

unsigned perfs_refusing_attr(u64 size)
{
	return BUILDS_WHERE(size > build->attr_size);
}

unsigned perfs_refusing_record(u32 type)
{
	if (type >= RECORD_FIRST_OF_RECORDER)
		return BUILDS_WHERE(type > build->last_recorder_record);
	return BUILDS_WHERE(!type || type > build->last_kernel_record);
}

unsigned perfs_refusing_feature_record(u64 feature, bool empty)
{
	const u64 may_be_empty = BIT(FEATURE_BUILD_ID) | BIT(FEATURE_EVENT_DESC) |
				 BIT(FEATURE_BRANCH_STACK) | BIT(FEATURE_STAT);
	bool lacking = empty && feature < FEATURE_KNOWN_COUNT && !(may_be_empty & BIT(feature));

	/* An older recorder's end marker looks like a feature that lacks its contents. */
	return BUILDS_WHERE(!feature || feature > build->last_feature_record) |
	       (BUILDS_WHERE(lacking && feature < build->last_feature_record) & PERFS_LENIENT);
}

/* What the build does not know of a field, or NULL. */
static const char *unknown_part(const struct series_facts *build,
				const struct sample_layout *layout,
				const struct sample_field *field)
{
	if (field->bit > build->last_sample_bit)
		return field->name;
	if (field->shape == SHAPE_READ && layout->attr.read_format & READ_LOST &&
	    !build->lost_counts)
		return "the lost count in read";
	if (field->shape == SHAPE_BRANCHES && layout->branch_counters && !build->branch_counters)
		return "branch counters";
	if (field->shape == SHAPE_REGISTERS && layout->attr.simd_enabled)
		return "SIMD registers";
	return NULL;
}

void perfs_judge_samples(struct perfs *perfs, const struct sample_layout *layout)
{
	for (size_t i = 0; i < SERIES_COUNT; i++) {
		const char *unknown = NULL;

		for (size_t k = 0; k < layout->field_count; k++) {
			const struct sample_field *field = layout->fields[k];

			if (unknown && field->bit <= series_table[i].last_sample_bit)
				perfs_predict(perfs, BIT(i), PERF_MISREADS,
					      "it does not know %s, so it looks for %s in the "
					      "wrong place",
					      unknown, field->name);
			if (!unknown)
				unknown = unknown_part(&series_table[i], layout, field);
			if (unknown == field->name && field->bit == SAMPLE_WEIGHT_STRUCT)
				perfs_predict(perfs, BIT(i), PERF_MISREADS,
					      "it does not know %s, so every weight is 0", unknown);
		}
		if (unknown)
			perfs_predict(perfs, BIT(i), PERF_READS, "it ignores %s", unknown);
	}
}

void perfs_judge_trace(struct perfs *perfs, bool pipe, bool checked)
{
	perfs_predict(perfs, pipe ? BIT(SERIES_5_10) | BIT(SERIES_6_1) : 0, PERF_REFUSES,
		      "it cannot decode hardware trace in pipe mode");
	perfs_predict(perfs, checked ? 0 : PERFS_ALL, PERF_READS,
		      "unless it fails to decode the hardware trace, which is not predicted");
}

void perfs_destroy(struct perfs *perfs)
{
	for (size_t i = 0; i < SERIES_COUNT; i++)
		free(perfs->of[i].reason);
}
