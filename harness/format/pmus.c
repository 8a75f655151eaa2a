#include "format/pmus.h"

#include "base/memory.h"

static bool is_text(struct span span, const char *text)
{
	return span.size == strlen(text) && !memcmp(span.bytes, text, span.size);
}

bool pmu_find_type(const struct feature_section *features, bool swapped, const char *pmu, u32 *type)
{
	struct cursor cursor = cursor_over(features[FEATURE_PMU_MAPPINGS].span, swapped);

	for (u32 left = cursor_u32(&cursor); left && !cursor.failed; left--) {
		const u32 number = cursor_u32(&cursor);

		if (is_text(feature_string(&cursor), pmu)) {
			*type = number;
			return true;
		}
	}
	return false;
}

/* Steps over one PMU's list. */
static bool list_has(struct cursor *cursor, const char *capability)
{
	bool found = false;

	for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--) {
		const struct span name = feature_string(cursor), value = feature_string(cursor);

		found |= is_text(name, capability) && !is_text(value, "0");
	}
	return found;
}

u32 pmu_branch_ring_size(const struct feature_section *features, bool swapped)
{
	struct cursor cursor = cursor_over(features[FEATURE_CPU_PMU_CAPS].span, swapped);

	for (u32 left = cursor_u32(&cursor); left && !cursor.failed; left--) {
		const struct span name = feature_string(&cursor), value = feature_string(&cursor);

		if (is_text(name, "branches")) {
			AUTO_FREE char *text = memory_format("%.*s", (int)value.size, value.bytes);

			return strtoul(text, NULL, 10);
		}
	}
	return 0;
}

bool pmu_has_capability(const struct feature_section *features, bool swapped, const char *pmu,
			const char *capability)
{
	struct cursor cursor = cursor_over(features[FEATURE_CPU_PMU_CAPS].span, swapped);

	if ((!pmu || !strcmp(pmu, "cpu")) && list_has(&cursor, capability))
		return true;
	cursor = cursor_over(features[FEATURE_PMU_CAPS].span, swapped);
	for (u32 left = cursor_u32(&cursor); left && !cursor.failed; left--) {
		const bool found = list_has(&cursor, capability);
		const struct span name = feature_string(&cursor);

		if (found && (!pmu || is_text(name, pmu)))
			return true;
	}
	return false;
}
