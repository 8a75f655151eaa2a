#include "analysis/script/source_text.h"

#include "base/file.h"

#define SOURCE_BYTES_LIMIT (64 * MIB)

/* Most sources, such as those of libraries, are not on the machine. That is no error. */
static void read_file(struct source_file *file, const char *path)
{
	error_destroy(file_read(path, SOURCE_BYTES_LIMIT, &file->text));

	char *text = buffer_text(&file->text);
	for (char *rest = text; rest && *rest;) {
		char *line = strsep(&rest, "\n");

		line[strcspn(line, "\r")] = '\0';
		vector_push(&file->starts, line - text);
	}
}

const char *source_texts_next(struct source_texts *texts, u32 thread, struct source_line line)
{
	if (!line.file || !line.number)
		return NULL;

	const u64 number = interner_add_text(&texts->paths, line.file);
	const u64 place = number << 32 | line.number;

	if (number > texts->files.count)
		read_file(vector_push(&texts->files, { 0 }), line.file);

	const struct source_file *file = &texts->files.items[number - 1];
	if (wordmap_get(&texts->last_shown, thread) == place || line.number > file->starts.count)
		return NULL;
	wordmap_set(&texts->last_shown, thread, place);
	return (const char *)file->text.items + file->starts.items[line.number - 1];
}

void source_texts_destroy(struct source_texts *texts)
{
	vector_each(file, &texts->files) {
		buffer_destroy(&file->text);
		vector_destroy(&file->starts);
	}
	vector_destroy(&texts->files);
	interner_destroy(&texts->paths);
	wordmap_destroy(&texts->last_shown);
}
