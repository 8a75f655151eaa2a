#include "hunt/known.h"

#include "base/text.h"
#include "hunt/laws.h"
#include "oracle/divergence.h"

struct error *known_check_name(const char *name)
{
	struct nearest nearest = { name };

	for (const struct known_defect *defect = known_defects; defect->name; defect++)
		nearest_offer(&nearest, defect->name);
	for (const struct divergence *rule = divergences; rule->name; rule++)
		nearest_offer(&nearest, rule->name);
	return strcmp(nearest.name ?: "", name) != 0 ? nearest_error(&nearest, "defect") : NULL;
}

/* A failure that is being looked up. */
struct lookup {
	const struct readers *readers;
	const struct trial *trial;
	const struct question *question;
	struct examination *examination;
	struct traits traits;
	struct conditions conditions;
	struct arena arena;
};

static void lookup_destroy(struct lookup *lookup)
{
	conditions_destroy(&lookup->conditions);
	arena_destroy(&lookup->arena);
}

/* A control that is being tried. It may show another defect, but not the same again. */
struct control_trial {
	const struct known_defect *defect;
	const struct control_trial *outer;
};

static bool is_being_tried(const struct readers *readers, const struct known_defect *defect)
{
	for (const struct control_trial *tried = readers->control; tried; tried = tried->outer)
		if (tried->defect == defect)
			return true;
	return false;
}

static bool has_traits(struct lookup *lookup, const char *wanted, const char *traits)
{
	for (char *rest = arena_copy_text(&lookup->arena, wanted), *word;
	     (word = strsep(&rest, " "));) {
		const bool lacks = *word == '!';
		bool found = false;

		for (word += lacks; word;)
			found |= traits_within(strsep(&word, "|"), traits);
		if (found == lacks)
			return false;
	}
	return true;
}

static bool has_words(struct lookup *lookup, const char *phrases)
{
	struct judgement *judgement = &lookup->examination->judgement;

	for (char *rest = arena_copy_text(&lookup->arena, phrases), *phrase;
	     (phrase = strsep(&rest, "|"));)
		if (strstr(buffer_text(&judgement->reason), phrase) ||
		    strstr(buffer_text(&judgement->detail), phrase) ||
		    (judgement->tested_refused && strstr(buffer_text(&judgement->answer), phrase)))
			return true;
	return false;
}

static bool fits(struct lookup *lookup, const struct known_defect *defect)
{
	const unsigned version = lookup->readers->tested->version;

	return version >= defect->from && (!defect->until || version < defect->until) &&
	       (!defect->symptom ||
		!strcmp(defect->symptom, buffer_text(&lookup->examination->symptom))) &&
	       has_traits(lookup, defect->traits.query, lookup->traits.query) &&
	       has_traits(lookup, defect->traits.capture, lookup->traits.capture) &&
	       has_words(lookup, defect->words ?: "") &&
	       conditions_all_hold(&lookup->conditions, defect->needs);
}

static const char *add_key(const char *query, const char *key, struct arena *arena)
{
	const char *list = strstr(query, " --sort=") ?: strstr(query, " -s ");
	const char *end = list ? strchrnul(list + strlen(" -s "), ' ') : NULL;

	return end ? arena_format(arena, "%.*s,%s%s", (int)(end - query), query, key, end)
		   : arena_format(arena, "%s -s %s", query, key);
}

static struct outline *copy_map(const struct outline *map, struct arena *arena)
{
	struct outline *copy = arena_copy(arena, map, sizeof(*map));

	copy->items = arena_copy(arena, map->items, map->count * sizeof(*map->items));
	return copy;
}

/* In the outline itself, so that the control of a further defect keeps the change. */
static struct outline *change_storage(const struct outline *outline, const struct storage *storage,
				      struct arena *arena)
{
	struct outline *changed = copy_map(outline, arena), *file = outline_get(changed, "file");

	if (outline_get(file, storage->key)) {
		*file = *copy_map(file, arena);
		outline_get(file, storage->key)->text = storage->value;
	}
	return changed;
}

static void hide_causes(const struct control *control, const struct outline *outline,
			struct outlines *hidden)
{
	CLEANUP(vector_destroy) struct outlines nodes = { 0 };

	outline_list(outline, &nodes);
	vector_each(node, &nodes) {
		if (strcmp((*node)->key ?: "", control->without.key) != 0 ||
		    (control->without.value &&
		     strcmp((*node)->text ?: "", control->without.value) != 0))
			continue;
		(*node)->hidden = true;
		vector_push(hidden, *node);
	}
}

static struct error *try_without(struct lookup *lookup, const struct known_defect *defect,
				 bool *passes)
{
	CLEANUP(examination_destroy) struct examination examination = { 0 };
	CLEANUP(vector_destroy) struct outlines hidden = { 0 };
	const char *folder = arena_format(&lookup->arena, "%s/control", lookup->question->folder);
	struct readers readers = *lookup->readers;

	hide_causes(&defect->control, lookup->trial->outline, &hidden);
	if (!hidden.count)
		return NULL;
	readers.wanted.count = 0;
	readers.control = &(struct control_trial){ defect, readers.control };

	/* What is left may be no scenario, and then there is no control. */
	CLEANUP(error_cleanup)
	struct error *unwritten = trial_write(lookup->trial->outline, NULL, folder);
	struct error *error =
		unwritten ? NULL : examine(&readers, lookup->trial, folder, &examination);

	vector_each(node, &hidden)
		(*node)->hidden = false;
	*passes = !unwritten && examination.result != RESULT_FAILS;
	return error;
}

static struct error *try_control(struct lookup *lookup, const struct known_defect *defect,
				 bool *passes)
{
	CLEANUP(examination_destroy) struct examination examination = { 0 };
	const struct control *control = &defect->control;
	const char *folder = lookup->question->folder;
	struct readers readers = *lookup->readers;
	struct trial trial = *lookup->trial;

	if (control->without.key)
		return try_without(lookup, defect, passes);
	/* A twin differs from its file only in its storage, so the file was the control. */
	*passes = control->storage.key ? trial.law && trial.law->twin.key
				       : !control->options && !control->key;
	if (*passes)
		return NULL;
	if (control->storage.key) {
		folder = arena_format(&lookup->arena, "%s/control", folder);
		trial.outline = change_storage(trial.outline, &control->storage, &lookup->arena);
		TRY(trial_write(trial.outline, NULL, folder));
	}
	if (control->options)
		trial.query = arena_format(&lookup->arena, "%s %s", trial.query, control->options);
	if (control->key)
		trial.query = add_key(trial.query, control->key, &lookup->arena);
	readers.wanted.count = 0;
	readers.control = &(struct control_trial){ defect, readers.control };
	TRY(examine(&readers, &trial, folder, &examination));
	*passes = examination.result != RESULT_FAILS;
	return NULL;
}

struct error *known_find(const struct readers *readers, const struct trial *trial,
			 const struct question *question, struct examination *examination,
			 const char **name)
{
	CLEANUP(lookup_destroy) struct lookup lookup = { readers, trial, question, examination };

	if (examination->result != RESULT_FAILS)
		return NULL;
	lookup.traits = trial_traits(trial, &lookup.arena);
	error_destroy(conditions_from_capture(&lookup.conditions, question->capture));
	conditions_from_question(&lookup.conditions, question);
	conditions_from_symbols(&lookup.conditions, question);
	for (const struct known_defect *defect = known_defects; defect->name && !*name; defect++) {
		bool passes = false;

		if (!is_being_tried(readers, defect) && fits(&lookup, defect))
			TRY(try_control(&lookup, defect, &passes));
		*name = passes ? defect->name : NULL;
	}
	return NULL;
}
