#include "format/writer.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/temporary_files.h"
#include "base/text.h"
#include "format/writer_file.h"
#include "format/writer_head.h"

enum {
	COMPRESSION_ZSTD = 1,
	RING_ALIGNMENT = 4096, /* perf refuses a buffer that is not whole pages */
	DIRECTORY_VERSION = 1,
	DATA_OFFSET_LIMIT = 1 << 28,
};

struct writer {
	struct writer_options options;
	struct arena arena;
	const char *path;
	struct output_rules rules;
	bool keep_old; /* what a directory replaces is foreign */
	char *staging; /* a directory is built in here, and then moved */
	struct head head;
	struct writer_file *files, *selected; /* the main file, then the shards */
	bool started;
	u64 data_offset;
	struct VECTOR(struct file_section) trace_index;
};

static struct error *check_options(const struct writer_options *options)
{
	bool file_only =
		options->shards || options->short_header || options->old_magic || options->killed;

	if (options->pipe && file_only)
		return error_create(ERROR_USAGE, "pipe mode has no file header and no directory");
	if (options->short_header && (options->shards || options->compression))
		return error_create(ERROR_USAGE,
				    "compression and directories need a header with features");
	if (options->shards > WRITER_SHARD_LIMIT)
		return error_create(ERROR_LIMIT, "a directory has at most %d shards",
				    WRITER_SHARD_LIMIT);
	if (options->chunk_size > WRITER_CHUNK_SIZE_LIMIT)
		return error_create(ERROR_LIMIT, "a chunk has at most %d bytes",
				    WRITER_CHUNK_SIZE_LIMIT);
	if (options->data_offset > DATA_OFFSET_LIMIT)
		return error_create(ERROR_LIMIT, "the data offset is at most %d",
				    DATA_OFFSET_LIMIT);
	return NULL;
}

static bool is_shard_name(const char *name)
{
	const char *number = text_starts_with(name, "data.") ? name + strlen("data.") : "";

	return *number && !number[strspn(number, "0123456789")];
}

/* A directory takes the place of a file or of another capture, never of any other folder. */
static struct error *check_folder(struct writer *writer)
{
	struct dirent **entries;
	int count = scandir(writer->path, &entries, NULL, NULL), files = 0;
	bool has_data = false;

	if (count < 0)
		return error_from_errno("cannot write %s", writer->path);
	for (int i = 0; i < count; i++) {
		AUTO_FREE struct dirent *entry = entries[i];
		AUTO_FREE char *path = memory_format("%s/%s", writer->path, entry->d_name);
		bool is_data = !strcmp(entry->d_name, "data");
		struct stat status;

		if (lstat(path, &status) || !S_ISREG(status.st_mode) ||
		    !(is_data || is_shard_name(entry->d_name)))
			continue;
		files++;
		has_data |= is_data && capture_has_magic(path);
	}
	free(entries);
	/* Two entries are . and .. */
	if (count > 2 && !(has_data && count == files + 2))
		return error_create(ERROR_USAGE, "%s exists and is not a capture", writer->path);
	return NULL;
}

static struct error *check_replaceable(struct writer *writer)
{
	AUTO_FREE char *target = NULL;

	if (output_is_stream(writer->path))
		return error_create(ERROR_USAGE, "%s cannot take a directory", writer->path);
	TRY(output_follow_links(writer->path, &target));
	writer->path = text_trim_slashes(target, &writer->arena);

	const char *head = writer->path;
	if (file_is_folder(writer->path)) {
		TRY(check_folder(writer));
		head = arena_format(&writer->arena, "%s/data", writer->path);
	}
	TRY(output_check(head, &writer->rules));
	writer->keep_old = writer->rules.foreign != FOREIGN_REPLACE && file_exists(head) &&
			   !output_is_own(head, &writer->rules);
	return NULL;
}

static const char *staged(struct writer *writer, const char *name)
{
	return arena_format(&writer->arena, "%s/%s", writer->staging, name);
}

static struct error *create_staging(struct writer *writer)
{
	TRY(check_replaceable(writer));

	char *staging = arena_format(&writer->arena, "%s.XXXXXX", writer->path);

	if (!temporary_files_make_folder(staging))
		return error_from_errno("cannot write %s", writer->path);
	writer->staging = staging;
	return file_make_folder(staged(writer, "new"));
}

static struct error *open_file(struct writer *writer, size_t index)
{
	struct writer_file *file = &writer->files[index];
	const char *path = writer->path;

	*file = (struct writer_file){ &writer->options, path };
	if (writer->staging)
		path = staged(writer,
			      index ? arena_format(&writer->arena, "new/data.%zu", index - 1)
				    : "new/data");
	return output_open(&file->output, path, &writer->rules);
}

struct error *writer_create(const char *path, const struct writer_options *options,
			    struct writer **created)
{
	TRY(check_options(options));

	CLEANUP(writer_cleanup) struct writer *writer = memory_allocate(1, sizeof(*writer));

	writer->options = *options;
	writer->rules = options->rules ? *options->rules
				       : (struct output_rules){ "", .foreign = FOREIGN_REPLACE };
	writer->rules.seekable = !options->pipe || options->cut || options->overwrite_count;
	writer->options.chunk_size = options->chunk_size ?: CHUNK_SIZE_DEFAULT;
	writer->path = options->shards ? text_trim_slashes(path, &writer->arena)
				       : arena_copy_text(&writer->arena, path);
	writer->files = arena_allocate(&writer->arena, options->shards + 1, sizeof(*writer->files));
	writer->selected = writer->files;
	if (options->shards)
		TRY(create_staging(writer));
	for (size_t i = 0; i <= options->shards; i++)
		TRY(open_file(writer, i));
	*created = TAKE(writer);
	return NULL;
}

void writer_destroy(struct writer *writer)
{
	if (!writer)
		return;
	for (size_t i = 0; i <= writer->options.shards; i++)
		writer_file_destroy(&writer->files[i]);
	if (writer->staging)
		error_destroy(file_remove_tree(writer->staging));
	vector_destroy(&writer->head.events);
	vector_destroy(&writer->trace_index);
	arena_destroy(&writer->arena);
	free(writer);
}

static struct span keep(struct writer *writer, struct span span)
{
	return (struct span){ arena_copy(&writer->arena, span.bytes ?: (const u8 *)"", span.size),
			      span.size };
}

void writer_add_event(struct writer *writer, struct span attr, const u64 *ids, size_t id_count)
{
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = writer->options.big_endian };

	for (size_t i = 0; i < id_count; i++)
		encode_u64(&out, ids[i]);
	vector_push(
		&writer->head.events,
		(struct head_event){ keep(writer, attr), keep(writer, buffer_span(&out.bytes)) });
}

void writer_set_feature(struct writer *writer, unsigned feature, struct span section)
{
	writer->head.features[feature] = (struct feature_section){ true, 0, keep(writer, section) };
}

void writer_remove_feature(struct writer *writer, unsigned feature)
{
	writer->head.features[feature] = (struct feature_section){ 0 };
}

static void add_storage_features(struct writer *writer)
{
	const struct writer_options *options = &writer->options;
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = options->big_endian };

	if (options->compression && !writer->head.features[FEATURE_COMPRESSED].present) {
		/* Version, type, level, ratio, and the most that one wrapper gives. */
		const u32 words[] = { 0, COMPRESSION_ZSTD, options->level, 1,
				      roundup(options->chunk_size + RECORD_SIZE_LIMIT,
					      RING_ALIGNMENT) };

		for (size_t i = 0; i < ARRAY_SIZE(words); i++)
			encode_u32(&out, words[i]);
		writer_set_feature(writer, FEATURE_COMPRESSED, buffer_span(&out.bytes));
	}
	if (options->shards && !writer->head.features[FEATURE_DIR_FORMAT].present) {
		out.bytes.count = 0;
		encode_u64(&out, DIRECTORY_VERSION);
		writer_set_feature(writer, FEATURE_DIR_FORMAT, buffer_span(&out.bytes));
	}
}

static struct error *start(struct writer *writer)
{
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = writer->options.big_endian };

	writer->started = true;
	/* A stream that was given no events carries its own attrs and features as records. */
	if (writer->head.events.count)
		add_storage_features(writer);
	if (writer->options.pipe)
		TRY(head_encode_pipe(&writer->head, &out));
	else
		head_encode_start(&writer->head, &writer->options, 0, &out);
	writer->data_offset = out.bytes.count;
	return writer_file_put(writer->files, buffer_span(&out.bytes));
}

static struct error *add(struct writer *writer, struct span bytes, bool of_kernel)
{
	struct writer_file *file = writer->selected;

	if (unlikely(!writer->started))
		TRY(start(writer));
	return writer_file_add(file, bytes,
			       writer->options.compression &&
				       (file->steered ? file->compressing : of_kernel));
}

struct error *writer_add_record(struct writer *writer, struct span record)
{
	bool swapped = writer->options.big_endian != HOST_BIG_ENDIAN;
	const struct writer_file *file = writer->selected;
	u32 type = record.size >= sizeof(u32) ? load_u32(record.bytes, swapped) : UINT32_MAX;

	TRY(add(writer, record, type < RECORD_FIRST_OF_RECORDER));
	if (type == RECORD_AUXTRACE && file == writer->files && !file->compressing)
		vector_push(&writer->trace_index, { file->size - record.size, record.size });
	return NULL;
}

struct error *writer_add_payload(struct writer *writer, struct span payload)
{
	return add(writer, payload, false);
}

void writer_select_shard(struct writer *writer, int shard)
{
	writer->selected = &writer->files[shard + 1];
}

struct error *writer_steer_compression(struct writer *writer, bool compress)
{
	struct writer_file *file = writer->selected;

	if (!writer->started)
		TRY(start(writer));
	TRY(writer_file_flush(file));
	file->steered = true;
	file->compressing = file->wrapper_owed = compress && writer->options.compression;
	return NULL;
}

static void add_trace_index(struct writer *writer)
{
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = writer->options.big_endian };

	encode_u64(&out, writer->trace_index.count);
	vector_each(entry, &writer->trace_index) {
		encode_u64(&out, entry->offset);
		encode_u64(&out, entry->size);
	}
	writer_set_feature(writer, FEATURE_AUXTRACE, buffer_span(&out.bytes));
}

/* Writes the features, and goes back to put the sizes in the header. */
static struct error *finish_file(struct writer *writer)
{
	CLEANUP(encoder_destroy) struct encoder out = { .big_endian = writer->options.big_endian };
	struct writer_file *file = writer->files;
	u64 data_size = writer->options.killed ? 0 : file->size - writer->data_offset;

	if (writer->options.trace_index && !writer->head.features[FEATURE_AUXTRACE].present)
		add_trace_index(writer);
	if (!writer->options.short_header && !writer->options.killed)
		head_encode_features(&writer->head, file->size, &out);
	TRY(writer_file_put(file, buffer_span(&out.bytes)));
	out.bytes.count = 0;
	head_encode_start(&writer->head, &writer->options, data_size, &out);
	if (fseeko(file->output.stream, 0, SEEK_SET) ||
	    fwrite(out.bytes.items, out.bytes.count, 1, file->output.stream) != 1)
		return error_from_errno("cannot write %s", writer->path);
	return NULL;
}

static struct error *overwrite_file(struct writer_file *file, struct writer_overwrite overwrite)
{
	FILE *stream = file->output.stream;

	if (add_saturating(overwrite.offset, overwrite.bytes.size) > file->size)
		return error_create(ERROR_USAGE,
				    "cannot overwrite %zu bytes at offset %" PRIu64 " of %" PRIu64,
				    overwrite.bytes.size, overwrite.offset, file->size);
	if (fseeko(stream, overwrite.offset, SEEK_SET) ||
	    fwrite(overwrite.bytes.bytes, 1, overwrite.bytes.size, stream) != overwrite.bytes.size)
		return error_from_errno("cannot write %s", file->name);
	return NULL;
}

static struct error *cut_file(struct writer_file *file, u64 cut)
{
	if (cut > file->size)
		return error_create(ERROR_USAGE, "cannot cut %" PRIu64 " bytes off %" PRIu64, cut,
				    file->size);
	if (fflush(file->output.stream) || ftruncate(fileno(file->output.stream), file->size - cut))
		return error_from_errno("cannot write %s", file->name);
	return NULL;
}

static struct error *move_directory(struct writer *writer)
{
	const char *new = staged(writer, "new");

	/* Files may have been put in the old directory since it was first looked at. */
	TRY(check_replaceable(writer));
	if (writer->keep_old)
		TRY(output_keep_old(writer->path, writer->rules.notes));
	if (renameat2(AT_FDCWD, new, AT_FDCWD, writer->path,
		      file_exists(writer->path) ? RENAME_EXCHANGE : 0))
		return error_from_errno("cannot write %s", writer->path);
	return NULL;
}

struct error *writer_commit(struct writer *writer)
{
	if (!writer->started)
		TRY(start(writer));
	for (size_t i = 0; i <= writer->options.shards; i++)
		TRY(writer_file_flush(&writer->files[i]));
	if (!writer->options.pipe)
		TRY(finish_file(writer));
	for (size_t i = 0; i < writer->options.overwrite_count; i++)
		TRY(overwrite_file(writer->files, writer->options.overwrites[i]));
	if (writer->options.cut)
		TRY(cut_file(writer->files, writer->options.cut));
	for (size_t i = 0; i <= writer->options.shards; i++)
		TRY(output_commit(&writer->files[i].output));
	return writer->staging ? move_directory(writer) : NULL;
}

struct writer_options writer_options_like(const struct capture *capture)
{
	return (struct writer_options){ .big_endian = capture->big_endian,
					.pipe = capture->pipe,
					.trace_index =
						capture->features[FEATURE_AUXTRACE].present };
}

void writer_copy_head(struct writer *writer, const struct capture *capture)
{
	if (capture->pipe && writer->options.pipe)
		return;
	vector_each(event, &capture->events)
		writer_add_event(writer, (*event)->attr_bytes, (*event)->ids.items,
				 (*event)->ids.count);
	for (unsigned i = 0; i < FEATURE_BIT_COUNT; i++)
		if (capture->features[i].present && !writer_owns_feature(i))
			writer_set_feature(writer, i, capture->features[i].span);
}

struct error *writer_copy_record(struct writer *writer, const struct capture *capture,
				 const struct record *record)
{
	bool of_head = record->type == RECORD_ATTR || record->type == RECORD_FEATURE ||
		       record->type == RECORD_TRACING_DATA;

	if (record_type_wraps(record->type) || (of_head && capture->pipe && !writer->options.pipe))
		return NULL;
	TRY(writer_add_record(writer, (struct span){ record->bytes, record->size }));

	struct span payload = writer_payload_of(capture, record);

	return payload.size ? writer_add_payload(writer, payload) : NULL;
}
