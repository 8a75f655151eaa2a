#include "shrink/shrink.h"

#include "base/file.h"
#include "corpus/case.h"
#include "corpus/copy.h"
#include "shrink/reduce.h"

/* Samples go first: they are most of a capture, and nothing else depends on them. */
enum group {
	SAMPLES,
	OTHERS,
	GROUP_COUNT,
};

struct shrink {
	const struct shrink_request *request;
	struct shrink_result *result;
	struct dispute dispute;
	struct copy copy;
	char *folder, *candidate;

	/* The numbers, in file order, of the records that are left. */
	struct words left[GROUP_COUNT];
	enum group reducing;
	bool opened;

	/* While a copy is being written. */
	const struct words *kept[GROUP_COUNT];
	size_t next[GROUP_COUNT];
	u64 number;
};

static void shrink_destroy(struct shrink *shrink)
{
	dispute_destroy(&shrink->dispute);
	copy_destroy(&shrink->copy);
	file_temporary_folder_destroy(&shrink->folder);
	free(shrink->candidate);
	vector_destroy(&shrink->left[SAMPLES]);
	vector_destroy(&shrink->left[OTHERS]);
}

/* Without these, the rest would not be a valid capture. */
static bool is_structural(u32 type)
{
	return type == RECORD_ATTR || type == RECORD_FEATURE || type == RECORD_TRACING_DATA ||
	       type == RECORD_AUXTRACE_INFO;
}

static struct error *filter_record(void *context, struct record *record)
{
	struct shrink *shrink = context;
	enum group group = record->type == RECORD_SAMPLE ? SAMPLES : OTHERS;
	const struct words *kept = shrink->kept[group];
	size_t *next = &shrink->next[group];
	u64 number = shrink->number++;

	if (is_structural(record->type))
		return NULL;
	if (!shrink->opened)
		vector_push(&shrink->left[group], number);
	else if (*next < kept->count && kept->items[*next] == number)
		++*next;
	else
		record->size = 0;
	return NULL;
}

static struct error *write_kept(struct shrink *shrink, const char *path)
{
	shrink->number = shrink->next[SAMPLES] = shrink->next[OTHERS] = 0;
	return copy_write(&shrink->copy, path);
}

static struct shrink_size size_kept(const struct shrink *shrink)
{
	size_t samples = shrink->kept[SAMPLES]->count;

	return (struct shrink_size){ samples + shrink->kept[OTHERS]->count, samples };
}

static struct error *try_records(void *context, const struct words *records, bool *fails)
{
	struct shrink *shrink = context;
	struct shrink_result *result = shrink->result;
	CLEANUP(symptom_destroy) struct symptom symptom = { 0 };

	for (enum group group = 0; group < GROUP_COUNT; group++)
		shrink->kept[group] = group == shrink->reducing ? records : &shrink->left[group];
	/* A file without records looks like a killed recorder's, which is another failure. */
	*fails = false;
	if (!size_kept(shrink).records && result->tries)
		return NULL;
	TRY(write_kept(shrink, shrink->candidate));
	TRY(dispute_try(&shrink->dispute, shrink->candidate, &symptom));
	result->tries++;
	*fails = !strcmp(buffer_text(&symptom.kind), buffer_text(&result->symptom.kind));
	if (*fails) {
		TRY(write_kept(shrink, shrink->request->output));
		result->after = size_kept(shrink);
		result->symptom.details.count = 0;
		buffer_append_text(&result->symptom.details, buffer_text(&symptom.details));
	}
	if (shrink->request->progress)
		shrink->request->progress(shrink->request->progress_context,
					  result->before.records - result->after.records,
					  result->before.records);
	return NULL;
}

/* The original must fail, and so must a copy of all its records. */
static struct error *confirm_failure(struct shrink *shrink)
{
	const char *path = shrink->request->capture;
	struct symptom *symptom = &shrink->result->symptom;
	bool fails;

	TRY(dispute_try(&shrink->dispute, path, symptom));
	if (!symptom->kind.count) {
		const char *reason = buffer_text(&symptom->details);
		int length = (int)strcspn(reason, "\n");

		return error_create(ERROR_USAGE,
				    "%s does not fail, so there is nothing to shrink%s%.*s", path,
				    length ? ": " : "", length, reason);
	}
	TRY(try_records(shrink, &shrink->left[SAMPLES], &fails));
	if (!fails)
		return error_create(
			ERROR_INPUT,
			"%s fails (%s), but a valid copy of its records does not: the "
			"cause is in how the file is put together, or it comes and goes",
			path, buffer_text(&symptom->kind));
	return NULL;
}

struct error *shrink_run(const struct shrink_request *request, struct shrink_result *result)
{
	CLEANUP(shrink_destroy) struct shrink shrink = { request, result };

	shrink.copy = (struct copy){ .edit_record = filter_record, .context = &shrink };
	TRY(file_check_output(request->capture, request->output));
	TRY(dispute_open(&shrink.dispute, &request->dispute));
	TRY(copy_open(&shrink.copy, request->capture, NULL));
	shrink.opened = true;
	result->before.samples = shrink.left[SAMPLES].count;
	result->before.records = result->before.samples + shrink.left[OTHERS].count;
	TRY(file_temporary_folder_create(&shrink.folder));
	shrink.candidate = memory_format("%s/" CASE_CAPTURE, shrink.folder);
	TRY(confirm_failure(&shrink));

	/* Losing records of one group may free some of the other. */
	for (size_t settled = 0; settled < GROUP_COUNT; settled++) {
		u64 before = result->after.records;

		TRY(reduce(&shrink.left[shrink.reducing], try_records, &shrink));
		shrink.reducing = (shrink.reducing + 1) % GROUP_COUNT;
		if (result->after.records < before)
			settled = 0;
	}
	return NULL;
}
