#include "oracle/question.h"

#include "base/text.h"

struct error *question_answer(const struct question *question, FILE *out, struct answer *answer)
{
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;
	CLEANUP(query_destroy) struct query query = { 0 };

	TRY(query_parse(&query, question->words));
	query.input = question->capture;
	query.extension = question->extension ?: query.extension;
	query.symbols.symfs = question->symfs;
	query.symbols.kallsyms = question->kallsyms;
	query.symbols.sealed = true;
	query.symbols.as_perf = question->as_perf;
	query.workers = question->workers;
	query.tiny_buffers = question->workers;
	TRY(aggregator_create(question->engine ?: DEFAULT_ENGINE, &aggregator));
	return query_run(&query, aggregator, out, answer);
}

void question_append_arguments(const struct question *question, struct strings *arguments)
{
	const char *options[][2] = {
		{ "-i", question->capture },	      { "--symfs", question->symfs },
		{ "--kallsyms", question->kallsyms }, { "--extend", question->extension },
		{ "--engine", question->engine },
	};

	for (size_t i = 0; i < question->words.count; i++)
		vector_push(arguments, question->words.items[i]);
	for (size_t i = 0; i < ARRAY_SIZE(options); i++) {
		if (options[i][1]) {
			vector_push(arguments, options[i][0]);
			vector_push(arguments, options[i][1]);
		}
	}
}

void question_append_command(const struct question *question, struct buffer *out)
{
	CLEANUP(vector_destroy) struct strings arguments = { 0 };

	question_append_arguments(question, &arguments);
	buffer_append_text(out, "perfreplay");
	vector_each(word, &arguments) {
		buffer_append_text(out, " ");
		text_append_shell_word(out, *word);
	}
}

void question_append_without_paths(const struct question *question, const char *text,
				   struct buffer *out)
{
	AUTO_FREE char *folder = question->folder ? memory_format("%s/", question->folder) : NULL;
	/* A path may start with any of those after it. */
	const char *paths[][2] = {
		{ question->capture, "CAPTURE" },
		{ question->kallsyms, "KALLSYMS" },
		{ question->symfs, "SYMFS" },
		{ folder, "FOLDER/" },
	};

	for (const char *at = text; *at;) {
		size_t i = at == text || strchr(" \t'\"`(=[@", at[-1]) ? 0 : ARRAY_SIZE(paths);

		while (i < ARRAY_SIZE(paths) && !(paths[i][0] && text_starts_with(at, paths[i][0])))
			i++;
		if (i < ARRAY_SIZE(paths)) {
			buffer_append_text(out, paths[i][1]);
			at += strlen(paths[i][0]);
		} else {
			buffer_append(out, at++, 1);
		}
	}
}
