#include "oracle/allowed.h"

#include "base/text.h"
#include "oracle/allowed_commands.h"

#define NOTHING "/dev/null"
/* In perf's lists of names, an item with this prefix stands for the lines of that file. */
#define LIST_FILE "file://"
#define CAPTURE_SUFFIX ".data"

struct parser {
	const struct allowed_command *command;
	struct option_list words;
	size_t next; /* of the words */
	struct arena *arena;
	struct strings outer, inner; /* the options that follow each word of the command */
	struct strings operands;
};

static void parser_destroy(struct parser *parser)
{
	vector_destroy(&parser->outer);
	vector_destroy(&parser->inner);
	vector_destroy(&parser->operands);
}

static const char *command_name(const struct allowed_command *command, struct arena *arena)
{
	if (!command->inner.word)
		return command->outer.word;
	return arena_format(arena, "%s %s", command->outer.word, command->inner.word);
}

/* Options may stand between the two words of a command, as in `kmem --caller stat`. */
static const struct allowed_command *find_command(struct option_list words)
{
	for (size_t i = 0; i < words.count; i++) {
		for (const struct allowed_command *row = allowed_commands; row->outer.word; row++) {
			if (!strcmp(row->outer.word, words.items[0]) &&
			    (!row->inner.word || !strcmp(row->inner.word, words.items[i])))
				return row;
		}
	}
	return NULL;
}

static struct error *refuse_command(struct option_list words, struct arena *arena)
{
	CLEANUP(buffer_destroy) struct buffer names = { 0 };

	if (!words.count)
		return error_create(ERROR_USAGE, "the query names no command of perf");

	const char *typed = words.items[0];
	for (const struct allowed_command *row = allowed_commands; row->outer.word; row++) {
		buffer_format(&names, "%s%s", names.count ? ", " : "", command_name(row, arena));
		if (words.count > 1 && !strcmp(row->outer.word, words.items[0]))
			typed = arena_format(arena, "%s %s", words.items[0], words.items[1]);
	}
	return error_create(ERROR_USAGE, "the command '%s' is not allowed; these are: %s", typed,
			    buffer_text(&names));
}

/* Looks for a long name or, if that is NULL, a letter. `list` is where the option belongs. */
static const struct allowed_option *find_option(struct parser *parser, const char *name,
						char letter, struct strings **list)
{
	const struct allowed_command *command = parser->command;
	const struct {
		const struct allowed_option *options;
		struct strings *list;
	} tables[] = {
		{ command->outer.options, &parser->outer },
		{ command->inner.options, &parser->inner },
		{ command->inner.passed_on, &parser->inner },
	};

	for (size_t i = 0; i < ARRAY_SIZE(tables); i++) {
		for (const struct allowed_option *row = tables[i].options; row && row->name;
		     row++) {
			if (name ? !strcmp(row->name, name) : row->letter == letter) {
				*list = tables[i].list;
				return row;
			}
		}
	}
	return NULL;
}

/* `value` is what was attached to the option, or NULL. */
static struct error *take_option(struct parser *parser, const struct allowed_option *option,
				 const char *value, struct strings *list)
{
	const char *following =
		parser->next < parser->words.count ? parser->words.items[parser->next] : NULL;

	if (!value && following &&
	    (option->value == VALUE_REQUIRED ||
	     (option->value == VALUE_OPTIONAL && following[0] != '-'))) {
		value = following;
		parser->next++;
	}
	if (!value) {
		if (option->value == VALUE_REQUIRED)
			return error_create(ERROR_USAGE, "--%s needs a value", option->name);
		vector_push(list, arena_format(parser->arena, "--%s", option->name));
		return NULL;
	}
	if (option->value == VALUE_NONE)
		return error_create(ERROR_USAGE, "--%s takes no value", option->name);

	const char *forbidden = strstr(value, LIST_FILE) ? LIST_FILE : option->forbidden;
	if (forbidden && strcasestr(value, forbidden))
		return error_create(
			ERROR_USAGE,
			"'%s' is not allowed in --%s: perf would open a file of the host",
			forbidden, option->name);
	vector_push(list, arena_format(parser->arena, "--%s=%s", option->name, value));
	return NULL;
}

/* Whether the option only asks for what the harness adds anyway. */
static bool is_added(const struct allowed_command *command, const char *name)
{
	unsigned added = command->outer.added | command->inner.added;

	return (added & ADD_FORCE && !strcmp(name, "force")) ||
	       (added & ADD_STDIO && !strcmp(name, "stdio")) ||
	       (added & ADD_NO_SOURCE && !strcmp(name, "no-source")) ||
	       (added & ADD_TO_JSON && !strcmp(name, "to-json"));
}

/* `text` is what follows the two dashes. */
static struct error *take_long(struct parser *parser, const char *text)
{
	size_t length = strcspn(text, "=");
	const char *name = arena_copy(parser->arena, text, length);
	const char *value = text[length] ? text + length + 1 : NULL;
	struct strings *list;
	const struct allowed_option *option = find_option(parser, name, 0, &list);

	if (option)
		return take_option(parser, option, value, list);
	if (is_added(parser->command, name))
		return value ? error_create(ERROR_USAGE, "--%s takes no value", name) : NULL;
	if (text_starts_with(name, "no-"))
		option = find_option(parser, name + strlen("no-"), 0, &list);
	if (!option || option->value != VALUE_NONE)
		return error_create(ERROR_USAGE, "the option --%s is not allowed", name);
	return take_option(parser, &(struct allowed_option){ name }, value, list);
}

static struct error *take_letters(struct parser *parser, const char *letters)
{
	for (; *letters; letters++) {
		struct strings *list;
		const struct allowed_option *option = find_option(parser, NULL, *letters, &list);

		if (!option && *letters == 'f' && is_added(parser->command, "force"))
			continue;
		if (!option)
			return error_create(ERROR_USAGE, "the option -%c is not allowed", *letters);
		if (option->value != VALUE_NONE)
			return take_option(parser, option, letters[1] ? letters + 1 : NULL, list);
		TRY(take_option(parser, option, NULL, list));
	}
	return NULL;
}

static struct error *take_operand(struct parser *parser, const char *word)
{
	enum allowed_operands kind = parser->command->operands;

	if (kind == OPERANDS_NONE || word[0] == '-' ||
	    (kind == OPERANDS_SYMBOL && parser->operands.count))
		return error_create(ERROR_USAGE, "the word '%s' is not allowed", word);
	if (kind == OPERANDS_CAPTURES &&
	    (strchr(word, '/') || !text_ends_with(word, CAPTURE_SUFFIX)))
		return error_create(ERROR_USAGE,
				    "'%s' is not allowed: a further capture is NAME" CAPTURE_SUFFIX
				    ", without a folder",
				    word);
	vector_push(&parser->operands, arena_copy_text(parser->arena, word));
	return NULL;
}

static struct error *take_words(struct parser *parser)
{
	const char *awaited = parser->command->inner.word;

	for (parser->next = 1; parser->next < parser->words.count;) {
		const char *word = parser->words.items[parser->next++];

		if (awaited && !strcmp(word, awaited))
			awaited = NULL;
		else if (text_starts_with(word, "--"))
			TRY(take_long(parser, word + 2));
		else if (word[0] == '-' && word[1])
			TRY(take_letters(parser, word + 1));
		else
			TRY(take_operand(parser, word));
	}
	if (awaited)
		return error_create(ERROR_USAGE, "'%s' is the value of an option here", awaited);
	return NULL;
}

/* A path that perf cannot take for an option or for standard input. */
static const char *plain_path(const char *path, struct arena *arena)
{
	return arena_format(arena, "%s%s", path[0] == '-' ? "./" : "", path);
}

static unsigned choose_additions(unsigned added, const struct allowed_paths *paths)
{
	if (!paths->kallsyms)
		added &= ~ADD_KALLSYMS_IF_ANY;
	if (!paths->vmlinux)
		added &= ~ADD_VMLINUX;
	/* Given both, perf ignores vmlinux. */
	return added & ADD_VMLINUX ? added & ~ADD_KALLSYMS : added;
}

/* The harness's options come last: a bare --call-graph would take a plain word for its value. */
static void append_level(const struct allowed_level *level, const struct strings *options,
			 const struct allowed_paths *paths, struct arena *arena,
			 struct strings *arguments)
{
	const struct {
		unsigned bits;
		const char *option, *path;
	} additions[] = {
		{ ADD_FORCE, "--force" },
		{ ADD_INPUT, "--input=", paths->capture },
		{ ADD_OUTPUT, "--output=", paths->output },
		{ ADD_TO_JSON, "--to-json=", paths->output },
		{ ADD_SYMFS, "--symfs=", paths->symfs ?: NOTHING },
		{ ADD_KALLSYMS | ADD_KALLSYMS_IF_ANY, "--kallsyms=", paths->kallsyms ?: NOTHING },
		{ ADD_VMLINUX, "--vmlinux=", paths->vmlinux },
		{ ADD_NO_SOURCE, "--no-source" },
		{ ADD_STDIO, "--stdio" },
	};
	unsigned added = choose_additions(level->added, paths);

	if (!level->word)
		return;
	vector_push(arguments, level->word);
	vector_each(option, options)
		vector_push(arguments, *option);
	for (size_t i = 0; i < ARRAY_SIZE(additions); i++) {
		if (added & additions[i].bits)
			vector_push(arguments,
				    arena_format(arena, "%s%s", additions[i].option,
						 plain_path(additions[i].path ?: "", arena)));
	}
}

static struct error *append_captures(const struct strings *names, const struct allowed_paths *paths,
				     struct arena *arena, struct strings *arguments)
{
	vector_push(arguments, plain_path(paths->capture, arena));
	/* Given one file, perf would take the other from its working directory. */
	if (!names->count)
		vector_push(arguments, plain_path(paths->capture, arena));
	vector_each(name, names) {
		if (!paths->folder)
			return error_create(ERROR_USAGE, "only a case can hold the capture '%s'",
					    *name);
		vector_push(arguments,
			    arena_format(arena, "%s/%s", plain_path(paths->folder, arena), *name));
	}
	return NULL;
}

static struct option_list list_finish(struct strings *list, struct arena *arena)
{
	vector_push(list, NULL);
	return (struct option_list){
		arena_copy(arena, list->items, list->count * sizeof(*list->items)), list->count - 1
	};
}

static struct error *build(struct parser *parser, const struct allowed_paths *paths,
			   struct allowed_call *call)
{
	CLEANUP(vector_destroy) struct strings arguments = { 0 };
	const struct allowed_command *command = parser->command;
	struct arena *arena = parser->arena;

	TRY(take_words(parser));
	if (!paths->output &&
	    (command->result == ALLOWED_WRITES_CAPTURE || command->result == ALLOWED_WRITES_TEXT))
		return error_create(ERROR_USAGE, "it writes a file, which is not allowed here");
	call->has_symfs = (command->outer.added | command->inner.added) & ADD_SYMFS;
	append_level(&command->outer, &parser->outer, paths, arena, &arguments);
	append_level(&command->inner, &parser->inner, paths, arena, &arguments);
	if (command->operands == OPERANDS_CAPTURES) {
		TRY(append_captures(&parser->operands, paths, arena, &arguments));
		call->captures = list_finish(&parser->operands, arena);
	} else if (parser->operands.count) {
		vector_push(&arguments, parser->operands.items[0]);
	}
	call->arguments = list_finish(&arguments, arena);
	return NULL;
}

struct error *allowed_call_build(struct option_list words, const struct allowed_paths *paths,
				 struct arena *arena, struct allowed_call *call)
{
	CLEANUP(parser_destroy)
	struct parser parser = { find_command(words), words, .arena = arena };

	if (!parser.command)
		return refuse_command(words, arena);
	*call = (struct allowed_call){ command_name(parser.command, arena),
				       .result = parser.command->result };
	return error_prefix(build(&parser, paths, call), "perf %s", call->command);
}
