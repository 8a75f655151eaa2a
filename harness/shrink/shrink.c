#include "shrink/shrink.h"

#include "anonymize/anonymize.h"
#include "base/file.h"
#include "corpus/case.h"
#include "corpus/hits.h"
#include "format/auxtrace.h"
#include "format/writer_encode.h"
#include "shrink/reduce.h"
#include "spe/record.h"

/* Samples go first: they are most of a capture, and nothing else depends on them. */
enum group {
	SAMPLES,
	OTHERS,
	GROUP_COUNT,
};

struct shrink {
	const struct shrink_request *request;
	struct shrink_result *result;
	struct predicate_request readers; /* the request's, but perhaps with other symbols */
	struct predicate predicate;
	struct hits hits; /* of the original, once they are needed */
	struct copy copy;
	struct output_rules rules;
	bool to_stream; /* which is written once, at the end */
	char *folder;
	const char *original; /* the request's capture, or where standard input was stored */
	const char *candidate;
	struct arena arena;

	/* The numbers, in file order, of the records that are left. */
	struct words left[GROUP_COUNT];
	enum group reducing;
	bool opened;
	bool probed, has_spe; /* each SPE record counts as a sample */

	/* While a copy is being written. */
	const struct words *kept[GROUP_COUNT];
	size_t next[GROUP_COUNT];
	u64 number;
	struct buffer trace_record, trace_payload;
};

static void shrink_destroy(struct shrink *shrink)
{
	predicate_destroy(&shrink->predicate);
	hits_destroy(&shrink->hits);
	copy_destroy(&shrink->copy);
	file_temporary_folder_destroy(&shrink->folder);
	arena_destroy(&shrink->arena);
	buffer_destroy(&shrink->trace_record);
	buffer_destroy(&shrink->trace_payload);
	vector_destroy(&shrink->left[SAMPLES]);
	vector_destroy(&shrink->left[OTHERS]);
}

/* Without these, the rest would not be a valid capture. */
static bool is_structural(u32 type)
{
	return type == RECORD_ATTR || type == RECORD_FEATURE || type == RECORD_TRACING_DATA ||
	       type == RECORD_AUXTRACE_INFO;
}

/* Numbers the next item. In the first reading it also lists it, and all stay. */
static bool stays(struct shrink *shrink, enum group group)
{
	const struct words *kept = shrink->kept[group];
	size_t *next = &shrink->next[group];
	u64 number = shrink->number++;

	if (!shrink->opened) {
		vector_push(&shrink->left[group], number);
		return true;
	}
	if (*next == kept->count || kept->items[*next] != number)
		return false;
	++*next;
	return true;
}

/* Padding between SPE records goes. The AUXTRACE record goes with the last of its payload. */
static void select_spe_records(struct shrink *shrink, struct record *record)
{
	struct capture *capture = shrink->copy.capture;
	struct buffer *payload = &shrink->trace_payload, *header = &shrink->trace_record;
	bool whole = true;

	payload->count = header->count = 0;
	for (struct spe_piece piece = { 0 }; spe_piece_next(capture->payload, &piece);) {
		if (!piece.is_record && !piece.damaged)
			continue;
		if (stays(shrink, SAMPLES))
			buffer_append(payload, capture->payload.bytes + piece.start,
				      piece.end - piece.start);
		else
			whole = false;
	}
	if (!payload->count)
		record->size = 0;
	if (whole || !payload->count)
		return;
	buffer_repeat(payload, 0, -payload->count % sizeof(u64));
	buffer_append(header, record->bytes, record->size);
	encode_at(header->items + RECORD_HEADER_SIZE, sizeof(u64), payload->count,
		  capture->big_endian);
	record->bytes = header->items;
	capture->payload = buffer_span(payload);
}

static bool holds_spe(const struct capture *capture)
{
	CLEANUP(buffer_destroy) struct buffer storage = { 0 };
	struct record info;

	return auxtrace_find_info(capture, &storage, &info) &&
	       auxtrace_kind_of(&info, capture->swapped) == AUXTRACE_ARM_SPE;
}

static struct error *select_record(void *context, struct record *record)
{
	struct shrink *shrink = context;

	if (!shrink->probed)
		shrink->has_spe = holds_spe(shrink->copy.capture);
	shrink->probed = true;
	if (is_structural(record->type) || (shrink->has_spe && record->type == RECORD_TIME_CONV))
		return NULL;
	if (shrink->has_spe && record->type == RECORD_AUXTRACE &&
	    record->size >= AUXTRACE_RECORD_SIZE)
		select_spe_records(shrink, record);
	else if (!stays(shrink, record->type == RECORD_SAMPLE ? SAMPLES : OTHERS))
		record->size = 0;
	return NULL;
}

static struct error *write_kept(struct shrink *shrink, const char *path,
				const struct output_rules *rules)
{
	shrink->number = shrink->next[SAMPLES] = shrink->next[OTHERS] = 0;
	return copy_write(&shrink->copy, path, rules);
}

static struct shrink_size size_kept(const struct shrink *shrink)
{
	size_t samples = shrink->kept[SAMPLES]->count;

	return (struct shrink_size){ samples + shrink->kept[OTHERS]->count, samples };
}

/* Whether a capture fails as the original did. If so, the result gets its details. */
static struct error *try_capture(struct shrink *shrink, const char *path, bool *fails)
{
	struct failure_signature *wanted = &shrink->result->signature;
	CLEANUP(failure_signature_destroy) struct failure_signature signature = { 0 };

	TRY(predicate_try(&shrink->predicate, path, &signature));
	shrink->result->tries++;
	*fails = !strcmp(buffer_text(&signature.kind), buffer_text(&wanted->kind));
	if (*fails) {
		wanted->details.count = 0;
		buffer_append_text(&wanted->details, buffer_text(&signature.details));
	}
	return NULL;
}

static struct error *write_result(struct shrink *shrink)
{
	TRY(write_kept(shrink, shrink->request->output, &shrink->rules));
	shrink->rules.foreign = FOREIGN_REPLACE;
	return NULL;
}

static struct error *try_records(void *context, const struct words *records, bool *fails)
{
	struct shrink *shrink = context;
	struct shrink_result *result = shrink->result;

	for (enum group group = 0; group < GROUP_COUNT; group++)
		shrink->kept[group] = group == shrink->reducing ? records : &shrink->left[group];
	/* A file without records looks like a killed recorder's, which is another failure. */
	*fails = false;
	if (!size_kept(shrink).records && result->before.records)
		return NULL;
	TRY(write_kept(shrink, shrink->candidate, NULL));
	TRY(try_capture(shrink, shrink->candidate, fails));
	if (*fails)
		result->after = size_kept(shrink);
	if (*fails && !shrink->to_stream)
		TRY(write_result(shrink));
	if (shrink->request->progress)
		shrink->request->progress(shrink->request->progress_context,
					  result->before.records - result->after.records,
					  result->before.records);
	return NULL;
}

static struct error *confirm_failure(struct shrink *shrink)
{
	const char *path = shrink->request->capture;
	struct failure_signature *signature = &shrink->result->signature;

	TRY(predicate_try(&shrink->predicate, shrink->original, signature));
	if (signature->kind.count)
		return NULL;

	const char *reason = buffer_text(&signature->details);
	int length = (int)strcspn(reason, "\n");

	return error_create(ERROR_USAGE, "%s does not fail, so there is nothing to shrink%s%.*s",
			    path, length ? ": " : "", length, reason);
}

static struct error *copy_does_not_fail(struct shrink *shrink)
{
	return error_create(ERROR_INPUT,
			    "%s fails (%s), but a valid copy of its records does not: the cause is "
			    "in how the file is put together, or it comes and goes",
			    shrink->request->capture, buffer_text(&shrink->result->signature.kind));
}

static const char *scratch(struct shrink *shrink, const char *name)
{
	return arena_format(&shrink->arena, "%s/%s", shrink->folder, name);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than a path is long */
static bool is_same_tree(const char *first, const char *second)
{
	CLEANUP(vector_destroy) struct strings names = { 0 }, others = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	if (!file_is_folder(first) || !file_is_folder(second))
		return file_same_bytes(first, second);
	error_destroy(file_list_folder(first, &arena, &names));
	error_destroy(file_list_folder(second, &arena, &others));
	vector_each(name, &names)
		if (!is_same_tree(arena_format(&arena, "%s/%s", first, *name),
				  arena_format(&arena, "%s/%s", second, *name)))
			return false;
	return names.count == others.count;
}

/* Readers have only the files that they were given, but a command has this host's. */
static struct hits *find_hits(struct shrink *shrink)
{
	const struct predicate_request *predicate = &shrink->request->predicate;
	const struct replay_options options = { .symbols = { predicate->symfs, predicate->kallsyms,
							     .sealed =
								     !predicate->command.count } };

	if (!shrink->hits.replay)
		error_destroy(hits_gather(&shrink->hits, shrink->original, &options));
	return &shrink->hits;
}

/* The readers' symbols lie under the original paths, where an anonymized capture does not look. */
static struct error *try_with_renamed_symbols(struct shrink *shrink, struct redactor *redactor,
					      const char *anonymized, bool *fails)
{
	const struct shrink_request *request = shrink->request;
	const char *beside =
		arena_format(&shrink->arena, "%s" SHRINK_SYMBOLS_SUFFIX, request->output);
	struct hits *hits = find_hits(shrink);

	if (!hits->symbols.count)
		return NULL;
	TRY(file_make_folder(scratch(shrink, CASE_SYMBOLS)));
	TRY(hits_freeze(hits, scratch(shrink, CASE_SYMBOLS), redactor));
	shrink->readers.symfs = scratch(shrink, CASE_SYMBOLS);
	shrink->readers.kallsyms = case_find_beside(anonymized, CASE_KALLSYMS, &shrink->arena);
	TRY(try_capture(shrink, anonymized, fails));
	if (!*fails) {
		shrink->readers = request->predicate;
		return NULL;
	}
	if (shrink->to_stream)
		return error_create(
			ERROR_USAGE,
			"the result needs a folder of symbols beside it: give -o a file");
	shrink->result->has_own_symbols = true;
	if (is_same_tree(beside, shrink->readers.symfs))
		return NULL;
	if (file_exists(beside))
		TRY(output_keep_old(beside, request->notes));
	return hits_freeze(hits, beside, redactor);
}

static struct error *keep_record(UNUSED void *context, UNUSED struct record *record)
{
	return NULL;
}

/* Finds out whether it was copying or anonymizing that ended the failure. */
static struct error *explain_recovery(struct shrink *shrink)
{
	CLEANUP(copy_destroy) struct copy copy = { .edit_record = keep_record };
	bool fails;

	TRY(copy_open(&copy, shrink->original, NULL));
	TRY(copy_write(&copy, shrink->candidate, NULL));
	TRY(try_capture(shrink, shrink->candidate, &fails));
	if (!fails)
		return copy_does_not_fail(shrink);
	return error_create(
		ERROR_INPUT,
		"%s fails (%s), but not once it is anonymized: the failure needs a path, "
		"a name or bytes that are private. --no-anonymize keeps everything",
		shrink->request->capture, buffer_text(&shrink->result->signature.kind));
}

static struct error *try_anonymized(struct shrink *shrink, const char *source, const char *path,
				    bool *fails)
{
	const struct shrink_request *request = shrink->request;
	CLEANUP(anonymizer_destroy) struct anonymizer anonymizer = { 0 };

	TRY(anonymizer_open(&anonymizer, source, NULL, request->notes));
	TRY(anonymizer_write(&anonymizer, path));
	TRY(try_capture(shrink, path, fails));
	if (!*fails && !request->predicate.command.count)
		TRY(try_with_renamed_symbols(shrink, &anonymizer.redactor, path, fails));
	return NULL;
}

/* Anonymizing blanks stack dumps. A failure that needs their frames gets those as stored chains. */
static struct error *anonymize(struct shrink *shrink, const char *path)
{
	const char *unwound = scratch(shrink, "unwound.data");
	bool fails;

	TRY(try_anonymized(shrink, shrink->original, path, &fails));
	if (!fails && find_hits(shrink)->unwound.words.count) {
		TRY(unwound_chains_store(&shrink->hits.unwound, shrink->original, NULL, unwound));
		TRY(try_anonymized(shrink, unwound, path, &fails));
	}
	return fails ? NULL : explain_recovery(shrink);
}

static struct error *reduce_records(struct shrink *shrink, const char *source)
{
	struct shrink_result *result = shrink->result;
	bool fails;

	shrink->copy = (struct copy){ .edit_record = select_record, .context = shrink };
	TRY(copy_open(&shrink->copy, source, NULL));
	shrink->opened = true;
	result->before.samples = shrink->left[SAMPLES].count;
	result->before.records = result->before.samples + shrink->left[OTHERS].count;
	TRY(try_records(shrink, &shrink->left[SAMPLES], &fails));
	if (!fails)
		return copy_does_not_fail(shrink);

	/* Losing records of one group may free some of the other. */
	for (size_t settled = 0; settled < GROUP_COUNT; settled++) {
		u64 before = result->after.records;

		TRY(reduce(&shrink->left[shrink->reducing], try_records, shrink));
		shrink->reducing = (shrink->reducing + 1) % GROUP_COUNT;
		if (result->after.records < before)
			settled = 0;
	}
	for (enum group group = 0; group < GROUP_COUNT; group++)
		shrink->kept[group] = &shrink->left[group];
	return shrink->to_stream ? write_result(shrink) : NULL;
}

/* Fails as the first write would. The result of a directory is a directory. */
static struct error *check_output(const struct shrink *shrink)
{
	const struct writer_options options = { .rules = &shrink->rules, .shards = 1 };
	CLEANUP(writer_cleanup) struct writer *writer = NULL;

	if (file_is_folder(shrink->request->capture))
		return writer_create(shrink->request->output, &options, &writer);
	return output_check(shrink->request->output, &shrink->rules);
}

static struct error *find_original(struct shrink *shrink)
{
	shrink->original = shrink->request->capture;
	if (strcmp(shrink->original, "-") != 0)
		return copy_check_source(shrink->original);
	shrink->original = scratch(shrink, "input.data");
	return copy_standard_input(shrink->original);
}

struct error *shrink_run(const struct shrink_request *request, struct shrink_result *result)
{
	const struct predicate_request *predicate = &request->predicate;
	CLEANUP(vector_destroy) struct strings inputs = { 0 };
	CLEANUP(shrink_destroy) struct shrink shrink = { request, result, *predicate };

	predicate_list_inputs(predicate, &inputs);
	vector_push(&inputs, request->capture);
	vector_push(&inputs, request->case_folder);
	shrink.rules = (struct output_rules){
		"shrink",
		inputs.items,
		inputs.count,
		.mode = request->anonymize ? 0 : output_mode_like(request->capture),
		.notes = request->notes,
	};
	shrink.to_stream = output_is_stream(request->output);
	TRY(check_output(&shrink));
	TRY(predicate_open(&shrink.predicate, &shrink.readers));
	TRY(file_temporary_folder_create(&shrink.folder));
	shrink.candidate = scratch(&shrink, CASE_CAPTURE);
	TRY(find_original(&shrink));
	TRY(confirm_failure(&shrink));
	if (!request->anonymize)
		return reduce_records(&shrink, shrink.original);

	const char *anonymized = scratch(&shrink, ANONYMOUS ".data");

	TRY(anonymize(&shrink, anonymized));
	return reduce_records(&shrink, anonymized);
}
