#include "hunt/trial.h"

#include <ctype.h>

#include "base/file.h"
#include "base/text.h"
#include "corpus/case.h"
#include "hunt/files.h"
#include "hunt/laws.h"
#include "scenario/scenario.h"

static bool is_key(const struct outline *node, const char *key)
{
	return node->key && !strcmp(node->key, key);
}

static void print_file(const struct outline *file, const struct storage *storage,
		       struct buffer *out)
{
	CLEANUP(vector_destroy) struct VECTOR(struct outline) keys = { 0 };

	outline_each(item, file)
		if (!storage || !is_key(item, storage->key))
			vector_push(&keys, *item);
	if (storage)
		vector_push(&keys, { YAML_TEXT, storage->key, storage->value });
	outline_print("file",
		      &(struct outline){ YAML_MAP, .items = keys.items, .count = keys.count }, out);
}

static struct error *write_capture(const struct outline *outline, const struct storage *storage,
				   const char *records, const char *source, const char *capture)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	outline_each(part, outline)
		if (!is_key(part, "file") && !is_key(part, "records") &&
		    !is_key(part, TRIAL_FILES) && !is_key(part, TRIAL_OTHER))
			outline_print(part->key, part, &text);
	print_file(outline_get(outline, "file"), storage, &text);
	if (outline_get(outline, records))
		outline_print("records", outline_get(outline, records), &text);
	TRY(file_replace(source, text.items, text.count));
	return scenario_compile_text(buffer_text(&text), source, capture, NULL);
}

struct error *trial_write(const struct outline *outline, const struct storage *storage,
			  const char *folder)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	if (file_exists(folder))
		TRY(file_remove_tree(folder));
	TRY(file_make_folder(folder));
	if (outline_get(outline, TRIAL_OTHER))
		TRY(write_capture(outline, storage, TRIAL_OTHER,
				  arena_format(&arena, "%s/other." TRIAL_SCENARIO, folder),
				  arena_format(&arena, "%s/" TRIAL_OTHER_CAPTURE, folder)));
	TRY(write_capture(outline, storage, "records",
			  arena_format(&arena, "%s/" TRIAL_SCENARIO, folder),
			  arena_format(&arena, "%s/" CASE_CAPTURE, folder)));
	return files_write(outline_get(outline, TRIAL_FILES), folder);
}

struct error *trial_question(const struct trial *trial, const char *folder, struct arena *arena,
			     struct question *question)
{
	const char *capture = arena_format(arena, "%s/" CASE_CAPTURE, folder);

	*question = (struct question){ .capture = capture,
				       .symfs = case_find_beside(capture, CASE_SYMBOLS, arena),
				       .kallsyms = case_find_beside(capture, CASE_KALLSYMS, arena),
				       .folder = folder };
	TRY(options_split(trial->query, arena, &question->words));
	return trial->then ? options_split(trial->then, arena, &question->then) : NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than YAML_DEPTH_LIMIT */
static u64 count_samples(const struct outline *records)
{
	u64 count = 0;

	outline_each(item, records) {
		const struct outline *repeat = outline_get(item, "repeat");
		u64 times = 1;

		if (repeat)
			text_to_u64(repeat->text, &times);
		count += times * (outline_get(item, "sample") || outline_get(item, "spe") ||
						  outline_get(item, "pick")
					  ? 1
					  : count_samples(outline_get(item, "records")));
	}
	return count;
}

u64 trial_count_samples(const struct trial *trial)
{
	return count_samples(outline_get(trial->outline, "records")) +
	       count_samples(outline_get(trial->outline, TRIAL_OTHER));
}

static bool has_word(const char *words, const char *word, size_t length)
{
	for (const char *at = words; *at; at += strspn(at, " ")) {
		size_t found = strcspn(at, " ");

		if (found == length && !memcmp(at, word, length))
			return true;
		at += found;
	}
	return false;
}

static void add_trait(struct buffer *traits, const char *word)
{
	if (!has_word(buffer_text(traits), word, strlen(word)))
		buffer_format(traits, "%s%s", traits->count ? " " : "", word);
}

/* Names and numbers that select among a capture's contents say nothing of a cause. */
static bool takes_keywords(const char *option)
{
	static const char options[] =
		"-s -F -g -k --sort --fields --field --call-graph --key --compute --coalesce";

	return has_word(options, option, strlen(option));
}

static void add_query_traits(const char *line, struct arena *arena, struct buffer *traits)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };
	bool keywords = true;

	text_split(line, " =,+", arena, &words);
	vector_each(word, &words) {
		bool option = **word == '-' && !isdigit((u8)(*word)[1]);

		if (option)
			keywords = takes_keywords(*word);
		if (option || (keywords && isalpha((u8) * *word)))
			add_trait(traits, *word);
	}
}

struct traits trial_traits(const struct trial *trial, struct arena *arena)
{
	CLEANUP(buffer_destroy) struct buffer query = { 0 }, capture = { 0 };
	CLEANUP(vector_destroy) struct outlines nodes = { 0 };

	add_query_traits(trial->query, arena, &query);
	add_query_traits(trial->then ?: "", arena, &query);
	outline_list(outline_get(trial->outline, "records"), &nodes);
	outline_list(outline_get(trial->outline, "file"), &nodes);
	vector_each(node, &nodes)
		if ((*node)->key && !is_key(*node, "repeat"))
			add_trait(&capture, (*node)->key);
	if (trial->law && trial->law->twin.key)
		add_trait(&capture, trial->law->twin.key);
	return (struct traits){ arena_copy_text(arena, buffer_text(&query)),
				arena_copy_text(arena, buffer_text(&capture)) };
}

bool traits_within(const char *part, const char *whole)
{
	for (; *part; part += strspn(part, " ")) {
		size_t length = strcspn(part, " ");

		if (!has_word(whole, part, length))
			return false;
		part += length;
	}
	return true;
}
