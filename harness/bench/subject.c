#include "bench/subject.h"

#include "base/file.h"
#include "base/text.h"

static const char *const yardstick_names[] = { "abseil-hash", "abseil-btree" };

static const char *find_yardstick(struct bench *bench, const char *name)
{
	return bench_find_helper(bench, arena_format(&bench->arena, "%s.so", name));
}

static struct error *add(struct bench *bench, struct bench_subjects *list, const char *argument)
{
	struct bench_subject subject = { .argument = argument };

	for (size_t i = 0; i < ARRAY_SIZE(yardstick_names); i++)
		if (!strcasecmp(argument, yardstick_names[i]))
			subject.argument = find_yardstick(bench, yardstick_names[i]);
	if (!subject.argument)
		return error_create(ERROR_USAGE,
				    "%s was not built: install the package libabsl-dev, and run "
				    "'make bench-tools'",
				    argument);
	TRY(aggregator_create(subject.argument, &subject.aggregator));
	vector_push(list, subject);
	return NULL;
}

static struct error *add_defaults(struct bench *bench, bool yardsticks, struct bench_subjects *list)
{
	for (size_t i = 0; aggregator_builtin(i); i++)
		TRY(add(bench, list, aggregator_builtin(i)));
	for (size_t i = 0; yardsticks && i < ARRAY_SIZE(yardstick_names); i++) {
		if (find_yardstick(bench, yardstick_names[i]))
			TRY(add(bench, list, yardstick_names[i]));
		else
			notes_add(bench->notes, "no outside yardsticks: install the package "
						"libabsl-dev, and run 'make bench-tools'");
	}
	return NULL;
}

struct error *subjects_create(struct bench *bench, bool yardsticks, struct bench_subjects *list)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	const struct option_list *asked = &bench->settings.engines;

	for (size_t i = 0; i < asked->count; i++)
		TRY(add(bench, list, asked->items[i]));
	if (!asked->count || (asked->count == 1 && list->items[0].aggregator->plugin &&
			      list->items[0].argument == asked->items[0]))
		TRY(add_defaults(bench, yardsticks, list));
	vector_each(subject, list)
		subject->name =
			bench_unique_name(bench, &names, aggregator_name(subject->aggregator));
	return NULL;
}

struct error *subject_name_plugin(struct result *result, const char **subject)
{
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;
	const char *path = *subject;

	if (result_has_subject(result, path) || !file_exists(path) ||
	    !(strchr(path, '/') || text_ends_with(path, ".so")))
		return NULL;
	TRY(aggregator_create(path, &aggregator));
	*subject = result_keep(result, aggregator_name(aggregator));

	AUTO_FREE char *namesake = memory_format("%s#2", *subject);

	if (!result_has_subject(result, *subject))
		return error_create(ERROR_USAGE, "%s is the engine '%s', which the result lacks",
				    path, *subject);
	if (result_has_subject(result, namesake))
		return error_create(
			ERROR_USAGE,
			"%s may be the subject '%s' or '%s'; name the one that you mean", path,
			*subject, namesake);
	return NULL;
}

void subjects_destroy(struct bench_subjects *list)
{
	vector_each(subject, list)
		aggregator_destroy(subject->aggregator);
	vector_destroy(list);
}
