#include "validate/coverage.h"

#include "corpus/case.h"
#include "corpus/corpus.h"
#include "scenario/extension.h"

static struct error *add_case(struct coverage *coverage, const char *folder)
{
	CLEANUP(case_destroy) struct corpus_case loaded = { 0 };
	CLEANUP(validation_destroy) struct validation validation = { 0 };

	const char *extension = NULL;
	const struct schema *schema;

	TRY(case_load(folder, &loaded));
	vector_each(query, &loaded.queries)
		extension = extension ?: query->extension;
	TRY(extension_load(extension, &loaded.arena, &schema));
	validate_capture(loaded.capture, schema, &validation);
	TRY(TAKE(validation.failure));
	vector_each(item, &validation.census.items)
		census_add(&coverage->census, *item);
	coverage->cases++;
	return NULL;
}

struct error *coverage_load(struct coverage *coverage, const char *path, struct notes *notes)
{
	CLEANUP(vector_destroy) struct strings folders = { 0 };

	if (!path)
		TRY(corpus_find_default(&coverage->arena, &path));
	TRY(corpus_list(path, &coverage->arena, &folders));
	coverage->corpus = path;
	vector_each(folder, &folders) {
		CLEANUP(error_cleanup) struct error *error = add_case(coverage, *folder);

		if (error)
			notes_add(notes, "a case is left out of the coverage: %s", error->message);
	}
	return NULL;
}

void coverage_destroy(struct coverage *coverage)
{
	census_destroy(&coverage->census);
	arena_destroy(&coverage->arena);
}
