#include "hunt/known.h"

#include "base/text.h"
#include "oracle/divergence.h"

#define V PERF_VERSION

/* clang-format off */
const struct known_defect known_defects[] = {
	{ "swapped-pipe", 0, 0, NULL, { "", "byte_order pipe" } },
	{ "piped-cpus", 0, 0, "refused", { "script", "pipe" }, "too large. Consider raising MAX_NR_CPUS" },
	{ "piped-fields", 0, 0, "refused", { "script", "pipe" }, "neither sample IP nor sample address" },
	{ "branch-offsets", 0, 0, "differs", { "script brstackoff", "from" } },
	{ "branch-offsets", 0, 0, "differs", { "script brstackoff", "to" } },
	{ "swapped-protection", 0, 0, "differs", { "script --show-mmap-events", "byte_order" }, "]: ---" },
	{ "swapped-register-mask", 0, 0, NULL, { "", "byte_order regs_intr" } },
	{ "old-map-crash", V(6, 13), 0, "crashed", { "inject --buildid-all", "mmap" }, "signal 11," },
	{ "convert-crash", 0, V(7, 3), "crashed", { "data convert", "" }, "signal 11," },
	{ "merged-frames", 0, 0, "differs", { "report", "comm stack" }, " frame=0x" },
	{ 0 },
};
/* clang-format on */

struct error *known_check_name(const char *name)
{
	struct nearest nearest = { name };

	for (const struct known_defect *defect = known_defects; defect->name; defect++)
		nearest_offer(&nearest, defect->name);
	for (const struct divergence *rule = divergences; rule->name; rule++)
		nearest_offer(&nearest, rule->name);
	return strcmp(nearest.name ?: "", name) != 0 ? nearest_error(&nearest, "defect") : NULL;
}

static bool shows(const struct known_defect *defect, struct examination *examination)
{
	struct judgement *judgement = &examination->judgement;

	return (!defect->symptom || !strcmp(defect->symptom, buffer_text(&examination->symptom))) &&
	       (!defect->words || strstr(buffer_text(&judgement->reason), defect->words) ||
		strstr(buffer_text(&judgement->detail), defect->words));
}

const char *known_find(const struct perf *perf, const struct trial *trial,
		       struct examination *examination)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	if (examination->result != RESULT_FAILS)
		return NULL;
	struct traits traits = trial_traits(trial, &arena);

	for (const struct known_defect *defect = known_defects; defect->name; defect++)
		if (perf->version >= defect->from &&
		    (!defect->until || perf->version < defect->until) &&
		    shows(defect, examination) &&
		    traits_within(defect->traits.query, traits.query) &&
		    traits_within(defect->traits.capture, traits.capture))
			return defect->name;
	return NULL;
}
