#include "corpus/answers.h"

#include "base/file.h"
#include "base/text.h"

#define FORMAT_PREFIX "# format: "
#define QUERY_PREFIX "query "
#define BUILDS_PREFIX "perf "
#define BUILDS_LIMIT 64

struct reader {
	struct answers *answers;
	struct stored_answer answer; /* `build` holds several, between blanks */
	struct buffer text;
	u64 format;
};

static void reader_destroy(struct reader *reader)
{
	buffer_destroy(&reader->text);
}

static void store(struct answers *answers, struct stored_answer answer)
{
	AUTO_FREE char *key = memory_format("%s\n%s", answer.query, answer.build);
	u32 number = interner_add_text(&answers->keys, key);

	if (number > answers->all.count)
		vector_push(&answers->all, answer);
	else
		answers->all.items[number - 1] = answer;
}

static struct error *finish_answer(struct reader *reader)
{
	CLEANUP(vector_destroy) struct strings builds = { 0 };
	struct stored_answer answer = reader->answer;
	struct arena *arena = &reader->answers->arena;

	text_split(answer.build ?: "", " ", arena, &builds);
	if (builds.count > BUILDS_LIMIT)
		return error_create(ERROR_LIMIT, "more than the limit of %d builds", BUILDS_LIMIT);
	answer.text = arena_copy_text(arena, buffer_text(&reader->text));
	vector_each(build, &builds) {
		answer.build = *build;
		store(reader->answers, answer);
	}
	reader->answer.build = NULL;
	reader->text.count = 0;
	return NULL;
}

static struct error *split_heading(struct reader *reader, const char *line, const char **name,
				   const char **rest)
{
	const char *colon = strstr(line, ": ");

	if (!colon)
		return error_create(ERROR_INPUT, "a heading needs ': ' after its name");
	*name = arena_copy(&reader->answers->arena, line, colon - line);
	*rest = arena_copy_text(&reader->answers->arena, colon + strlen(": "));
	return NULL;
}

static struct error *read_line(struct reader *reader, char *line)
{
	struct stored_answer *answer = &reader->answer;

	if (text_ends_with(line, "\r"))
		line[strlen(line) - 1] = '\0';
	if (!line[strspn(line, " \t")] || (reader->format && *line == '#'))
		return NULL;
	if (!reader->format) {
		if (strncasecmp(line, FORMAT_PREFIX, strlen(FORMAT_PREFIX)) != 0 ||
		    !text_to_u64(line + strlen(FORMAT_PREFIX), &reader->format) ||
		    reader->format != ANSWERS_FORMAT)
			return error_create(ERROR_INPUT,
					    "stored answers must start with '" FORMAT_PREFIX "%d'",
					    ANSWERS_FORMAT);
		return NULL;
	}
	if (*line == '|' && answer->build) {
		text_append_printable_with_tabs(&reader->text, line + 1);
		buffer_append_text(&reader->text, "\n");
		return NULL;
	}
	TRY(finish_answer(reader));
	if (text_starts_with(line, QUERY_PREFIX))
		return split_heading(reader, line + strlen(QUERY_PREFIX), &answer->query,
				     &answer->command);
	if (text_starts_with(line, BUILDS_PREFIX) && answer->query)
		return split_heading(reader, line + strlen(BUILDS_PREFIX), &answer->build,
				     &answer->label);
	return error_create(ERROR_INPUT,
			    "expected 'query', then 'perf', then lines that start with '|'");
}

struct error *answers_load(struct answers *answers, const char *path)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };
	CLEANUP(reader_destroy) struct reader reader = { answers };

	TRY(file_read(path, ANSWERS_SIZE_LIMIT, &contents));
	char *rest = buffer_text(&contents);
	if (strlen(rest) != contents.count)
		return error_at_offset(ERROR_INPUT, path, strlen(rest), "a NUL in a text file");
	rest += text_mark_length(rest);
	for (size_t number = 1; rest; number++)
		TRY(error_prefix(read_line(&reader, strsep(&rest, "\n")), "%s:%zu", path, number));
	if (!reader.format)
		return error_at_line(ERROR_INPUT, path, 0, "the file is empty");
	return error_prefix(finish_answer(&reader), "%s", path);
}

static const char *copy_printable(struct arena *arena, const char *text)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	text_append_printable(&printable, text);
	return arena_copy_text(arena, buffer_text(&printable));
}

/* As a heading can hold it. */
static const char *copy_name(struct arena *arena, const char *name)
{
	CLEANUP(buffer_destroy) struct buffer escaped = { 0 };

	text_append_replaced(&escaped, name, ":", "\\x3a");
	return copy_printable(arena, buffer_text(&escaped));
}

const struct stored_answer *answers_find(const struct answers *answers, const char *query,
					 const char *command, const char *build)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	u32 number = interner_find_text(
		&answers->keys, arena_format(&arena, "%s\n%s", copy_name(&arena, query), build));
	const struct stored_answer *answer = number ? &answers->all.items[number - 1] : NULL;

	return answer && answer->text && !strcmp(answer->command, copy_printable(&arena, command))
		       ? answer
		       : NULL;
}

void answers_set(struct answers *answers, const struct stored_answer *answer)
{
	struct arena *arena = &answers->arena;

	store(answers, (struct stored_answer){
			       copy_name(arena, answer->query),
			       copy_printable(arena, answer->command),
			       arena_copy_text(arena, answer->build),
			       copy_printable(arena, answer->label),
			       answer->text ? arena_copy_text(arena, answer->text) : NULL,
		       });
}

static int compare_answers(const void *first, const void *second)
{
	const struct stored_answer *a = first, *b = second;

	return strcmp(a->query, b->query) ?: strcmp(a->command, b->command) ?: strverscmp(a->build, b->build);
}

static bool same_query(const struct stored_answer *a, const struct stored_answer *b)
{
	return !strcmp(a->query, b->query) && !strcmp(a->command, b->command);
}

/* Takes the text from each later answer that is the same, as it names the build. */
static void print_shared(struct stored_answer *first, struct stored_answer *end, struct buffer *out)
{
	const char *text = first->text;

	buffer_append_text(out, "perf");
	for (struct stored_answer *other = first; other < end && same_query(first, other);
	     other++) {
		if (other->text && !strcmp(other->text, text) &&
		    !strcmp(other->label, first->label)) {
			buffer_format(out, " %s", other->build);
			other->text = NULL;
		}
	}
	buffer_format(out, ": %s\n", first->label);
	for (const char *stop; (stop = strchr(text, '\n')); text = stop + 1)
		buffer_format(out, "|%.*s\n", (int)(stop - text), text);
}

void answers_print(const struct answers *answers, struct buffer *out)
{
	CLEANUP(vector_destroy) struct VECTOR(struct stored_answer) sorted = { 0 };

	vector_each(answer, &answers->all)
		if (answer->text)
			vector_push(&sorted, *answer);
	vector_sort(&sorted, compare_answers);
	buffer_format(out, FORMAT_PREFIX "%d\n" ANSWERS_SIGNATURE "\n", ANSWERS_FORMAT);
	vector_each(answer, &sorted) {
		if (answer == sorted.items || !same_query(answer - 1, answer))
			buffer_format(out, "\n" QUERY_PREFIX "%s: %s\n", answer->query,
				      answer->command);
		if (answer->text)
			print_shared(answer, sorted.items + sorted.count, out);
	}
}

void answers_destroy(struct answers *answers)
{
	vector_destroy(&answers->all);
	interner_destroy(&answers->keys);
	arena_destroy(&answers->arena);
}
