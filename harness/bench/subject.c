#include "bench/subject.h"

#include <sys/stat.h>

#include "base/file.h"
#include "base/text.h"

#define HOW_TO_BUILD "install the package %s, and run 'make bench-tools'"

static const struct yardstick {
	const char *name, *package;
} yardsticks[] = {
	{ "abseil-hash", "libabsl-dev" },
	{ "abseil-btree", "libabsl-dev" },
	{ "boost-hash", "libboost1.81-dev" },
	{ 0 },
};

static const char *find_yardstick(struct bench *bench, const char *name)
{
	return bench_find_helper(bench, arena_format(&bench->arena, "%s.so", name));
}

static struct error *add(struct bench *bench, struct bench_subjects *list, const char *argument)
{
	const struct yardstick *yardstick = yardsticks;

	while (yardstick->name && strcasecmp(argument, yardstick->name) != 0)
		yardstick++;

	struct bench_subject subject = {
		.argument = yardstick->name ? find_yardstick(bench, yardstick->name) : argument,
	};

	if (!subject.argument)
		return error_create(ERROR_USAGE, "%s was not built: " HOW_TO_BUILD, argument,
				    yardstick->package);
	TRY(aggregator_create(subject.argument, &subject.aggregator));
	if (subject.aggregator->plugin && !yardstick->name)
		subject.path = argument;
	vector_push(list, subject);
	return NULL;
}

static struct error *add_defaults(struct bench *bench, bool with_yardsticks,
				  struct bench_subjects *list)
{
	for (size_t i = 0; aggregator_builtin(i); i++)
		TRY(add(bench, list, aggregator_builtin(i)));
	for (const struct yardstick *each = yardsticks; with_yardsticks && each->name; each++) {
		if (find_yardstick(bench, each->name))
			TRY(add(bench, list, each->name));
		else
			notes_add(bench->notes, "yardsticks were left out: " HOW_TO_BUILD,
				  each->package);
	}
	return NULL;
}

struct error *subjects_create(struct bench *bench, bool with_yardsticks,
			      struct bench_subjects *list)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	const struct option_list *asked = &bench->settings.engines;

	for (size_t i = 0; i < asked->count; i++)
		TRY(add(bench, list, asked->items[i]));
	if (!asked->count || (asked->count == 1 && list->items[0].path))
		TRY(add_defaults(bench, with_yardsticks, list));
	vector_each(subject, list)
		subject->name =
			bench_unique_name(bench, &names, aggregator_name(subject->aggregator));
	return NULL;
}

static const char *without_dot(const char *path)
{
	return text_starts_with(path, "./") ? path + strlen("./") : path;
}

/* A plugin that was measured need not exist any more. */
static bool same_spelling(const char *a, const char *b)
{
	return *a && !strcmp(without_dot(a), without_dot(b));
}

static bool same_file(const char *a, const char *b)
{
	struct stat first, second;

	return !stat(a, &first) && !stat(b, &second) && first.st_dev == second.st_dev &&
	       first.st_ino == second.st_ino;
}

static struct error *ambiguous(const char *typed, const char *first, const char *second)
{
	return error_create(ERROR_USAGE,
			    "%s may be the subject '%s' or '%s'; name the one that you mean", typed,
			    first, second);
}

/* Leaves `subject` NULL if no plugin was measured under that path. */
static struct error *find_by_path(const struct result *result, const char *path,
				  bool (*same)(const char *a, const char *b),
				  const struct measurement **subject)
{
	vector_each(each, &result->measurements) {
		if (!same((*each)->labels[LABEL_PATH], path))
			continue;
		if (!*subject)
			*subject = *each;
		if (!measurement_shares(*each, *subject, LABEL_SUBJECT))
			return ambiguous(path, (*subject)->labels[LABEL_SUBJECT],
					 (*each)->labels[LABEL_SUBJECT]);
	}
	return NULL;
}

/* For a plugin that was moved, or a result that has no paths. */
static struct error *find_by_loading(const struct result *result, const char *path,
				     struct notes *notes, const struct measurement **subject)
{
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;

	TRY(aggregator_create(path, &aggregator));

	const char *name = aggregator_name(aggregator);
	AUTO_FREE char *namesake = memory_format("%s#2", name);

	*subject = result_find_subject(result, name);
	if (!*subject)
		return error_create(ERROR_USAGE, "%s is the engine '%s', which the result lacks",
				    path, name);
	if (result_find_subject(result, namesake))
		return ambiguous(path, name, namesake);
	if (*(*subject)->labels[LABEL_PATH])
		notes_add(notes, "%s was not measured; it is taken for %s, which has its name",
			  path, (*subject)->labels[LABEL_PATH]);
	return NULL;
}

struct error *subject_find(const struct result *result, const char *typed, struct notes *notes,
			   const struct measurement **subject)
{
	struct nearest nearest = { .typed = typed };

	*subject = result_find_subject(result, typed);
	if (!*subject)
		TRY(find_by_path(result, typed, same_spelling, subject));
	if (!*subject)
		TRY(find_by_path(result, typed, same_file, subject));
	if (*subject)
		return NULL;
	if (file_exists(typed) && (strchr(typed, '/') || text_ends_with(typed, ".so")))
		return find_by_loading(result, typed, notes, subject);
	vector_each(each, &result->measurements) {
		nearest_offer(&nearest, (*each)->labels[LABEL_SUBJECT]);
		nearest_offer(&nearest, measurement_title(*each));
	}
	return nearest_error(&nearest, "subject");
}

void subjects_destroy(struct bench_subjects *list)
{
	vector_each(subject, list)
		aggregator_destroy(subject->aggregator);
	vector_destroy(list);
}
