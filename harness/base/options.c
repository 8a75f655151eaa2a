#include "base/options.h"

#include <popt.h>

#include "base/text.h"

/* What a row of popt's table stands for. The row's `val` is its index plus one. */
struct binding {
	const struct option_spec *spec;
	char *settings;
	bool negated;
};

struct parser {
	struct VECTOR(struct poptOption) rows;
	struct VECTOR(struct binding) bindings;
	struct strings words;
	struct arena names;
	poptContext context;
};

static unsigned popt_kind(enum option_kind kind)
{
	switch (kind) {
	case OPTION_TEXT:
	case OPTION_LIST:
	case OPTION_NUMBER:
	case OPTION_REAL:
		return POPT_ARG_STRING;
	case OPTION_OPTIONAL:
		return POPT_ARG_STRING | POPT_ARGFLAG_OPTIONAL;
	default:
		return POPT_ARG_NONE;
	}
}

static void add_row(struct parser *parser, struct binding binding)
{
	const struct option_spec *spec = binding.spec;
	struct poptOption row = { spec->name, spec->letter, popt_kind(spec->kind),
				  .descrip = spec->help, .argDescrip = spec->value };

	if (binding.negated)
		row = (struct poptOption){ arena_format(&parser->names, "no-%s", spec->name),
					   .descrip = "the opposite" };
	vector_push(&parser->bindings, binding);
	row.val = (int)parser->bindings.count;
	vector_push(&parser->rows, row);
}

static void parser_create(struct parser *parser, const struct option_group *groups, size_t count,
			  struct option_list words)
{
	for (size_t i = 0; i < count; i++)
		for (const struct option_spec *spec = groups[i].specs; spec && spec->name; spec++) {
			add_row(parser, (struct binding){ spec, groups[i].settings, false });
			if (spec->kind == OPTION_SWITCH)
				add_row(parser, (struct binding){ spec, groups[i].settings, true });
		}
	vector_push(&parser->rows, { 0 });
	vector_push(&parser->words, "perfreplay");
	for (size_t i = 0; i < words.count; i++)
		vector_push(&parser->words, words.items[i]);
	vector_push(&parser->words, NULL);
	parser->context =
		memory_require(poptGetContext(NULL, (int)words.count + 1, parser->words.items,
					      parser->rows.items, POPT_CONTEXT_NO_EXEC));
}

static void parser_destroy(struct parser *parser)
{
	poptFreeContext(parser->context);
	vector_destroy(&parser->rows);
	vector_destroy(&parser->bindings);
	vector_destroy(&parser->words);
	arena_destroy(&parser->names);
}

static struct error *store(const struct binding *binding, const char *value, size_t most,
			   struct arena *arena)
{
	void *target = binding->settings + binding->spec->offset;
	struct option_list *list = target;
	bool valid = true;

	if (binding->spec->contest)
		*(bool *)(binding->settings + binding->spec->contest) = binding->spec->wins;
	switch (binding->spec->kind) {
	case OPTION_FLAG:
		*(bool *)target = true;
		break;
	case OPTION_SWITCH:
		*(enum option_switch *)target = binding->negated ? SWITCH_OFF : SWITCH_ON;
		break;
	case OPTION_COUNT:
		++*(unsigned *)target;
		break;
	case OPTION_TEXT:
	case OPTION_OPTIONAL:
		*(const char **)target = arena_copy_text(arena, value);
		break;
	case OPTION_LIST:
		if (!list->items)
			list->items = arena_allocate(arena, most, sizeof(*list->items));
		list->items[list->count++] = arena_copy_text(arena, value);
		break;
	case OPTION_NUMBER:
		valid = text_to_u64(value, target);
		break;
	case OPTION_REAL:
		valid = text_to_real(value, target);
		if (valid && *(double *)target < 0)
			return error_create(ERROR_USAGE, "--%s must not be negative",
					    binding->spec->name);
		break;
	case OPTION_ACCEPTED:
		break;
	}
	if (!valid)
		return error_create(ERROR_USAGE, "--%s needs a number, not '%s'",
				    binding->spec->name, value);
	return NULL;
}

static struct error *explain(struct parser *parser, int code)
{
	const char *word = poptBadOption(parser->context, POPT_BADOPTION_NOALIAS);
	struct nearest nearest = { arena_copy(&parser->names, word, strcspn(word, "=")) };

	if (code != POPT_ERROR_BADOPT)
		return error_create(ERROR_USAGE, "%s: %s", word, poptStrerror(code));
	vector_each(row, &parser->rows)
		if (row->longName && strlen(word) > 2)
			nearest_offer(&nearest,
				      arena_format(&parser->names, "--%s", row->longName));
	return nearest_error(&nearest, "or unsupported option");
}

struct error *options_parse(const struct option_group *groups, size_t group_count,
			    struct option_list words, struct arena *arena,
			    struct option_list *operands)
{
	CLEANUP(parser_destroy) struct parser parser = { 0 };
	int code;

	parser_create(&parser, groups, group_count, words);
	while ((code = poptGetNextOpt(parser.context)) > 0) {
		AUTO_FREE char *value = poptGetOptArg(parser.context);

		TRY(store(&parser.bindings.items[code - 1], value ?: "", words.count, arena));
	}
	if (code != -1)
		return explain(&parser, code);
	*operands = (struct option_list){ arena_allocate(arena, words.count, sizeof(char *)) };
	for (const char *word; (word = poptGetArg(parser.context));)
		operands->items[operands->count++] = arena_copy_text(arena, word);
	return NULL;
}

void options_write_help(const struct option_group *groups, size_t group_count, const char *usage,
			FILE *out)
{
	CLEANUP(parser_destroy) struct parser parser = { 0 };

	parser_create(&parser, groups, group_count, (struct option_list){ 0 });
	poptSetOtherOptionHelp(parser.context, usage);
	poptPrintHelp(parser.context, out, 0);
}

struct error *options_split(const char *line, struct arena *arena, struct option_list *words)
{
	AUTO_FREE const char **split = NULL;
	int count = 0, code = poptParseArgvString(line, &count, &split);

	if (code && code != POPT_ERROR_NOARG)
		return error_create(ERROR_USAGE, "%s: %s", line, poptStrerror(code));
	*words = (struct option_list){ arena_allocate(arena, count, sizeof(char *)), count };
	for (int i = 0; i < count; i++)
		words->items[i] = arena_copy_text(arena, split[i]);
	return NULL;
}
