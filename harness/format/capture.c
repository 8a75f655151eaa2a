#include "format/capture.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "format/header.h"
#include "format/stream.h"

static struct error *open_directory(struct capture *capture, const char *path)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	struct stream *stream = capture->stream;

	capture->directory = arena_copy_text(&capture->arena, path);
	vector_push(&stream->paths, arena_format(&capture->arena, "%s/data", path));
	TRY(error_prefix(file_open_regular(stream->paths.items[0], &stream->descriptor),
			 "%s is a folder, but not a capture", path));
	TRY(file_list_folder(path, &capture->arena, &names));
	vector_each(name, &names) {
		const char *part = arena_format(&capture->arena, "%s/%s", path, *name);
		struct stat status;

		if (text_starts_with(*name, "data.") && !stat(part, &status) &&
		    S_ISREG(status.st_mode)) {
			vector_push(&stream->paths, part);
			vector_push(&stream->part_sizes, status.st_size);
			capture->size += status.st_size;
		}
	}
	return NULL;
}

static struct error *open_files(struct capture *capture, const char *path)
{
	struct stream *stream = capture->stream;
	bool standard = !strcmp(path, "-");

	if (standard && isatty(STDIN_FILENO))
		return error_create(ERROR_USAGE, "a capture is not read from a terminal");
	if (!standard && file_is_folder(path))
		return open_directory(capture, path);
	vector_push(&stream->paths,
		    standard ? "standard input" : arena_copy_text(&capture->arena, path));
	stream->descriptor = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
	return stream->descriptor < 0 ? error_from_errno("%s", stream->paths.items[0]) : NULL;
}

/* An ordinary capture has its features last, so one that comes through a pipe is stored first. */
static struct error *spool(struct capture *capture)
{
	struct stream *stream = capture->stream;
	struct window *window = &stream->source.window;
	FILE *file = file_temporary_stream();

	for (; file && source_need(&stream->source, 1); window->start = window->end)
		if (!fwrite(window_bytes(window), window_left(window), 1, file))
			break;
	if (stream->source.failure)
		errno = stream->source.failure;
	bool stored = file && !stream->source.failure && !ferror(file) && !fflush(file) &&
		      dup2(fileno(file), stream->descriptor) >= 0;
	struct error *error =
		stored ? NULL
		       : error_from_errno("cannot store %s in a temporary file", capture->path);
	if (file)
		fclose(file);
	stream->size = stream->source.filled;
	capture->seekable = true;
	return error;
}

static struct error *read_start(struct capture *capture, bool standard)
{
	struct stream *stream = capture->stream;
	struct source *source = &stream->source;
	struct stat status;

	capture->path = stream->paths.items[0];
	capture->seekable = !fstat(stream->descriptor, &status) && S_ISREG(status.st_mode);
	stream->size = capture->seekable ? status.st_size : 0;
	source_start(source, stream->descriptor, capture->seekable, 0,
		     capture->seekable ? MIN(stream->size, HEADER_SIZE_PIPE) : SOURCE_NO_LIMIT);
	source_need(source, HEADER_SIZE_PIPE);
	errno = source->failure;
	if (errno)
		return error_from_errno("%s", capture->path);
	if (standard && !capture->seekable && !source->filled)
		return error_create(
			ERROR_USAGE,
			"standard input is empty: pipe a capture in, or name one with -i");
	TRY(header_identify(capture, (struct span){ window_bytes(&source->window),
						    window_left(&source->window) }));
	if (!capture->pipe && !capture->seekable)
		TRY(spool(capture));
	if (!capture->pipe)
		TRY(header_read(capture));
	capture->size += stream->size;
	if (capture->seekable)
		stream_restart(capture);
	else
		source->window.start += HEADER_SIZE_PIPE;
	return NULL;
}

const char *capture_default_path(void)
{
	struct stat status;

	return !fstat(STDIN_FILENO, &status) && S_ISFIFO(status.st_mode) ? "-" : "perf.data";
}

struct error *capture_open(const char *path, const struct capture_options *options,
			   struct capture **result)
{
	CLEANUP(capture_cleanup) struct capture *capture = memory_allocate(1, sizeof(*capture));

	if (options)
		capture->options = *options;
	if (!capture->options.schema)
		capture->options.schema = &schema_builtin;
	capture->stream = arena_allocate(&capture->arena, 1, sizeof(*capture->stream));
	capture->stream->descriptor = capture->stream->part_descriptor = -1;
	TRY(open_files(capture, path));
	TRY(read_start(capture, !strcmp(path, "-")));
	*result = TAKE(capture);
	return NULL;
}

void capture_destroy(struct capture *capture)
{
	if (!capture)
		return;
	struct stream *stream = capture->stream;
	file_close(&stream->descriptor);
	file_close(&stream->part_descriptor);
	source_destroy(&stream->source);
	inflater_destroy(&stream->inflater);
	vector_destroy(&stream->paths);
	vector_destroy(&stream->part_sizes);
	buffer_destroy(&stream->record);
	buffer_destroy(&stream->payload);
	vector_each(event, &capture->events)
		vector_destroy(&(*event)->ids);
	vector_destroy(&capture->events);
	vector_destroy(&capture->build_ids);
	wordmap_destroy(&capture->event_by_id);
	error_destroy(capture->failure);
	error_destroy(capture->damage);
	arena_destroy(&capture->arena);
	free(capture);
}

bool capture_has_magic(const char *path)
{
	CLEANUP(file_close) int descriptor = -1;
	u8 start[HEADER_MAGIC_SIZE];

	error_destroy(file_open_regular(path, &descriptor));
	return read(descriptor, start, sizeof(start)) == sizeof(start) && header_has_magic(start);
}

u64 capture_main_size(const struct capture *capture)
{
	return capture->seekable ? capture->stream->size : capture_progress(capture);
}

const struct event *capture_event_by_id(const struct capture *capture, u64 id)
{
	u64 number = id && capture->events.count > 1 ? wordmap_get(&capture->event_by_id, id) : 1;

	return number && capture->events.count ? capture->events.items[number - 1] : NULL;
}

const struct event *capture_event_of(const struct capture *capture, const struct record *record)
{
	if (capture->events.count <= 1)
		return capture_event_by_id(capture, 0);
	if (record->type != RECORD_SAMPLE) {
		const struct sample_layout *first = &capture->events.items[0]->layout;

		return capture_event_by_id(
			capture, sample_trailer_word(first, record, first->trailer_id, 0));
	}
	if (record->size < capture->sample_id_offset + sizeof(u64))
		return NULL;
	return capture_event_by_id(
		capture, load_u64(record->bytes + capture->sample_id_offset, capture->swapped));
}

u64 capture_sample_types(const struct capture *capture)
{
	u64 types = 0;

	vector_each(event, &capture->events)
		types |= (*event)->layout.attr.sample_type;
	return types;
}
