#include "hunt/triage.h"

#include "aggregate/contract.h"
#include "base/file.h"
#include "base/text.h"
#include "hunt/reduction.h"

/* How often a failure must come again: before it is reduced, and after. */
#define FIRST_REPEATS 3
#define LAST_REPEATS 12

struct suspect {
	struct hunt *hunt;
	struct trial_set set;
	struct finding finding;
	const char *scratch;
	struct examination examination; /* the latest that counted */
};

static void suspect_destroy(struct suspect *suspect)
{
	trial_set_destroy(&suspect->set);
	examination_destroy(&suspect->examination);
}

static bool same_text(struct buffer *a, struct buffer *b)
{
	return !strcmp(buffer_text(a), buffer_text(b));
}

static bool shows_symptom(const struct suspect *suspect, struct examination *examination)
{
	return examination->result == RESULT_FAILS &&
	       !strcmp(buffer_text(&examination->symptom), suspect->finding.symptom);
}

/* Whether it fails each time, and with the very same answers. */
static struct error *repeat(struct suspect *suspect, size_t times, bool *steady)
{
	const struct readers *readers = &suspect->hunt->readers;
	const struct trial *trial = &suspect->finding.trial;
	struct examination *first = &suspect->examination;

	examination_destroy(first);
	*first = (struct examination){ 0 };
	TRY(trial_write(trial->outline, NULL, suspect->scratch));
	TRY(examine(readers, trial, suspect->scratch, first));
	*steady = shows_symptom(suspect, first);
	while (*steady && !examination_hangs(first) && --times) {
		CLEANUP(examination_destroy) struct examination again = { 0 };

		TRY(examine(readers, trial, suspect->scratch, &again));
		*steady = shows_symptom(suspect, &again) &&
			  (again.judgement.verdict == VERDICT_CRASHED ||
			   (same_text(&first->expected, &again.expected) &&
			    same_text(&first->judgement.answer, &again.judgement.answer) &&
			    same_text(&first->judgement.detail, &again.judgement.detail)));
	}
	return NULL;
}

/* An engine sees neither queries nor records, and a listed defect is its name: only the symptom
 * counts. */
static struct traits traits_of(struct suspect *suspect)
{
	const struct readers *readers = &suspect->hunt->readers;

	return readers->engine || readers_want(readers, suspect->finding.symptom)
		       ? (struct traits){ "", "" }
		       : trial_traits(&suspect->finding.trial, &suspect->set.arena);
}

/* An earlier finding with this symptom, all of whose ingredients the suspect has; or NULL. */
static struct finding *find_contained(struct suspect *suspect)
{
	const struct finding *new = &suspect->finding;

	vector_each(old, &suspect->hunt->findings)
		if (!strcmp(old->symptom, new->symptom) &&
		    traits_within(old->traits.query, new->traits.query) &&
		    traits_within(old->traits.capture, new->traits.capture))
			return old;
	return NULL;
}

/* Whether the query of one finding fails on the capture of another. */
static struct error *cross(struct suspect *suspect, const struct finding *asking,
			   const struct finding *written, bool *fails)
{
	CLEANUP(examination_destroy) struct examination examination = { 0 };
	struct trial trial = asking->trial;

	trial.outline = written->trial.outline;
	TRY(trial_write(trial.outline, NULL, suspect->scratch));
	TRY(examine(&suspect->hunt->readers, &trial, suspect->scratch, &examination));
	*fails = examination.result == RESULT_FAILS &&
		 !strcmp(buffer_text(&examination.symptom), asking->symptom);
	return NULL;
}

/*
 * Two reduced failures have one cause if each query fails on the other's capture. That one does is
 * enough if the commands differ, or if one capture has nothing that the other lacks.
 */
static struct error *find_same_cause(struct suspect *suspect, struct finding **same)
{
	const struct finding *new = &suspect->finding;

	*same = find_contained(suspect);
	vector_each(old, &suspect->hunt->findings) {
		bool alike = traits_within(old->traits.capture, new->traits.capture) ||
			     traits_within(new->traits.capture, old->traits.capture);
		bool same_query = traits_within(old->traits.query, new->traits.query) &&
				  traits_within(new->traits.query, old->traits.query);
		bool one_suffices = alike || strncmp(old->trial.query, new->trial.query,
						     strcspn(new->trial.query, " ")) != 0;
		bool forth, back = false;

		/* A bare command fails on the capture of any other fault of its own. */
		if (*same || !*old->traits.query || !*new->traits.query ||
		    (same_query && !alike && !strchr(new->traits.query, '-')))
			continue;
		TRY(cross(suspect, old, new, &forth));
		if (forth != one_suffices)
			TRY(cross(suspect, new, old, &back));
		if (forth + back + one_suffices > 1)
			*same = old;
	}
	return NULL;
}

static struct error *write_finding(struct suspect *suspect)
{
	return finding_write(&suspect->finding, &suspect->hunt->readers, &suspect->examination,
			     suspect->scratch);
}

static void keep(struct suspect *suspect)
{
	struct hunt *hunt = suspect->hunt;

	vector_push(&hunt->findings, suspect->finding);
	vector_push(&hunt->sets, suspect->set);
	suspect->set = (struct trial_set){ 0 };
	if (hunt->request->found)
		hunt->request->found(hunt->request->context, &suspect->finding);
}

static struct error *open_suspect(struct suspect *suspect, u64 number, size_t index,
				  const char *symptom)
{
	struct hunt *hunt = suspect->hunt;
	struct arena *arena = &suspect->set.arena;
	u64 seed = hunt->request->seed;

	TRY(trials_generate(&hunt->generator, number, &suspect->set));
	suspect->scratch = arena_format(arena, "%s/suspect", hunt->scratch);
	suspect->finding = (struct finding){
		arena_format(arena, "%s/%s-%" PRIu64 "-%" PRIu64 "-%zu",
			     text_trim_slashes(hunt->request->output, arena), suspect->set.family,
			     seed, number, index),
		arena_format(arena,
			     "Generated by hunt, as capture %" PRIu64 " of seed %" PRIu64 ".",
			     number, seed),
		suspect->set.trials.items[index],
		arena_copy_text(arena, symptom),
		.times = 1,
	};
	suspect->finding.traits = traits_of(suspect);
	return NULL;
}

/* A folder of that name is an earlier hunt's, and someone may have worked on it since. */
static void avoid_earlier(struct suspect *suspect)
{
	const char *wanted = suspect->finding.folder;

	for (unsigned copy = 2; file_exists(suspect->finding.folder); copy++)
		suspect->finding.folder = arena_format(&suspect->set.arena, "%s.%u", wanted, copy);
}

struct error *triage_failure(struct hunt *hunt, u64 number, size_t index, const char *symptom)
{
	CLEANUP(suspect_destroy) struct suspect suspect = { hunt };
	struct finding *finding = &suspect.finding, *same;
	bool steady = true;

	TRY(open_suspect(&suspect, number, index, symptom));
	same = find_contained(&suspect);
	if (!same)
		TRY(repeat(&suspect, FIRST_REPEATS, &steady));
	if (!same && steady) {
		/* It is written as it is first, in case the reduction is interrupted. */
		avoid_earlier(&suspect);
		TRY(write_finding(&suspect));
		TRY(reduce_trial(&hunt->readers, &finding->trial, &suspect.examination,
				 suspect.scratch, &suspect.set.arena));
		finding->traits = traits_of(&suspect);
		TRY(find_same_cause(&suspect, &same));
		readers_limit_cpu(&hunt->readers, CONFIRMED_HANG_CPU_SECONDS);
		if (!same)
			TRY(repeat(&suspect, LAST_REPEATS, &steady));
		readers_limit_cpu(&hunt->readers, HANG_CPU_SECONDS);
		TRY(same || !steady ? file_remove_tree(finding->folder) : write_finding(&suspect));
	}
	if (same)
		same->times++;
	else if (steady)
		keep(&suspect);
	else
		hunt->unrepeated++;
	return NULL;
}

struct error *triage_contract(struct hunt *hunt)
{
	CLEANUP(suspect_destroy) struct suspect suspect = { hunt };
	struct examination *examination = &suspect.examination;

	for (size_t i = 0; i < contract_count() && examination->result != RESULT_FAILS; i++)
		TRY(examine_contract(&hunt->readers, i, examination));
	if (examination->result != RESULT_FAILS)
		return NULL;
	/* check holds an engine to the contract with any case, so this one is the least. */
	TRY(open_suspect(&suspect, 0, 0, buffer_text(&examination->symptom)));
	suspect.finding.trial = (struct trial){ .query = "report" };
	TRY(outline_parse("format: 1\nrecords: [sample: {ip: 0x1000}]", "the contract's scenario",
			  &suspect.set.arena, &suspect.finding.trial.outline));
	avoid_earlier(&suspect);
	TRY(write_finding(&suspect));
	keep(&suspect);
	return NULL;
}
