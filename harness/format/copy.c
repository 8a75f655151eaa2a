#include "format/copy.h"

#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

#define ZSTD_LEVEL 3
#define BLOCK_SIZE MIB

/* Whether the reader has gone on to another file of a directory. */
static bool is_new_part(const struct capture *capture, const char **part)
{
	bool moved = capture->path != *part;

	*part = capture->path;
	return moved;
}

struct error *copy_check_source(const char *path)
{
	CLEANUP(file_close) int descriptor = -1;

	if (!strcmp(path, "-"))
		return error_create(ERROR_USAGE, "the capture is read more than once, so it cannot "
						 "be standard input: save it to a file");
	return file_is_folder(path) ? NULL : file_open_regular(path, &descriptor);
}

struct error *copy_open(struct copy *copy, const char *path, const struct schema *schema)
{
	const struct capture_options options = { schema, .keep_payloads = true };
	struct record record;

	TRY(copy_check_source(path));
	TRY(capture_open(path, &options, &copy->capture));
	copy->form = writer_options_like(copy->capture);
	for (const char *part = copy->capture->path; capture_next(copy->capture, &record);) {
		copy->form.shards += is_new_part(copy->capture, &part);
		copy->tracing_in_records |= record.type == RECORD_TRACING_DATA;
		if (record_type_wraps(record.type))
			copy->form.compression = record.type;
		else
			TRY(copy->edit_record(copy->context, &record));
	}
	copy->form.level = ZSTD_LEVEL;
	return TAKE(copy->capture->failure);
}

static struct error *write_records(struct copy *copy, struct writer *writer)
{
	struct capture *capture = copy->capture;
	int shard = WRITER_MAIN_FILE;
	bool steered = false, compressing = false;
	struct record record;

	for (const char *part = capture->path; capture_next(capture, &record);) {
		if (is_new_part(capture, &part)) {
			if (++shard == (int)copy->form.shards)
				return error_create(ERROR_INPUT, "%s: changed while being read",
						    part);
			writer_select_shard(writer, shard);
			steered = false;
		}
		if (record_type_wraps(record.type))
			continue;
		TRY(copy->edit_record(copy->context, &record));
		if (!record.size)
			continue;
		if (!steered || compressing != capture->inflated)
			TRY(writer_steer_compression(writer, capture->inflated));
		steered = true;
		compressing = capture->inflated;
		TRY(writer_copy_record(writer, capture, &record));
	}
	return TAKE(capture->failure);
}

struct error *copy_write(struct copy *copy, const char *path, const struct output_rules *rules)
{
	CLEANUP(writer_cleanup) struct writer *writer = NULL;

	capture_rewind(copy->capture);
	copy->form.rules = rules;
	TRY(writer_create(path, &copy->form, &writer));
	if (copy->write_head && !copy->capture->pipe)
		copy->write_head(copy->context, writer);
	else
		writer_copy_head(writer, copy->capture);
	if (copy->tracing_in_records)
		writer_remove_feature(writer, FEATURE_TRACING_DATA);
	TRY(write_records(copy, writer));
	return writer_commit(writer);
}

void copy_destroy(struct copy *copy)
{
	capture_destroy(TAKE(copy->capture));
}

static struct error *copy_descriptor(int descriptor, const char *name, const char *to)
{
	CLEANUP(atomic_file_destroy) struct atomic_file file = { 0 };
	AUTO_FREE u8 *block = memory_allocate(1, BLOCK_SIZE);
	ssize_t got;

	TRY(file_make_parents(to));
	TRY(atomic_file_create(&file, to));
	while ((got = read(descriptor, block, BLOCK_SIZE)) > 0 && !ferror(file.stream))
		fwrite(block, 1, got, file.stream);
	return got < 0 ? error_from_errno("%s", name) : atomic_file_commit(&file);
}

static struct error *copy_file(const char *from, const char *to)
{
	CLEANUP(file_close) int descriptor = -1;

	TRY(file_open_regular(from, &descriptor));
	return copy_descriptor(descriptor, from, to);
}

struct error *copy_standard_input(const char *to)
{
	TRY(copy_descriptor(STDIN_FILENO, "standard input", to));
	if (!capture_has_magic(to))
		return error_create(ERROR_INPUT,
				    "standard input holds no capture: name a file with -i");
	return NULL;
}

struct error *copy_verbatim(const char *from, const char *to)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings names = { 0 };

	if (!file_is_folder(from))
		return copy_file(from, to);
	TRY(file_list_folder(from, &arena, &names));
	vector_each(name, &names)
		if (!strcmp(*name, "data") || text_starts_with(*name, "data."))
			TRY(copy_file(arena_format(&arena, "%s/%s", from, *name),
				      arena_format(&arena, "%s/%s", to, *name)));
	return NULL;
}
