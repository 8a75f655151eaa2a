#include "base/options.h"

#include <getopt.h>
#include <limits.h>
#include <popt.h>

#include "base/text.h"

#define OPERAND 1		   /* getopt's code for a word that is no option */
#define FIRST_LONG (UCHAR_MAX + 1) /* the code of the first binding, above all letters */

/* One long name. A switch has two. */
struct binding {
	const char *name;
	const struct option_spec *spec;
	char *settings;
	bool negated;
};

struct bindings VECTOR(struct binding);

static void bind_groups(struct bindings *bindings, const struct option_group *groups, size_t count,
			struct arena *arena)
{
	for (size_t i = 0; i < count; i++)
		for (const struct option_spec *spec = groups[i].specs; spec && spec->name; spec++) {
			if (spec->kind == OPTION_REFUSED)
				continue;
			vector_push(bindings, { spec->name, spec, groups[i].settings });
			if (spec->kind == OPTION_SWITCH)
				vector_push(bindings, { arena_format(arena, "no-%s", spec->name),
							spec, groups[i].settings, true });
		}
}

static int argument_of(enum option_kind kind)
{
	switch (kind) {
	case OPTION_TEXT:
	case OPTION_NONEMPTY:
	case OPTION_LIST:
	case OPTION_NUMBER:
	case OPTION_REAL:
		return required_argument;
	case OPTION_OPTIONAL:
		return optional_argument;
	default:
		return no_argument;
	}
}

/* Synonyms share a code, so that an abbreviation of both is not ambiguous. */
static int code_of(const struct bindings *bindings, const struct binding *binding)
{
	const struct binding *first = bindings->items;

	while (first < binding &&
	       !(binding->spec->kind == OPTION_FLAG && first->spec->kind == OPTION_FLAG &&
		 first->settings == binding->settings &&
		 first->spec->offset == binding->spec->offset))
		first++;
	return FIRST_LONG + (int)(first - bindings->items);
}

static const struct binding *binding_of(const struct bindings *bindings, int code)
{
	if (code >= FIRST_LONG)
		return &bindings->items[code - FIRST_LONG];
	vector_each(binding, bindings)
		if (code && binding->spec->letter == code)
			return binding;
	return NULL;
}

/* Lists of words, such as those of -g, add up as in perf. A lone `;` stands between them. */
static const char *join_repeated(const struct option_spec *spec, const char *earlier,
				 const char *value, struct arena *arena)
{
	return earlier && *earlier && *value && strstr(spec->value, ",...")
		       ? arena_format(arena, "%s ; %s", earlier, value)
		       : value;
}

static struct error *store(const struct binding *binding, const char *value, size_t most,
			   struct arena *arena)
{
	void *target = binding->settings + binding->spec->offset;
	struct option_list *list = target;
	bool valid = true;

	if (binding->spec->overrides)
		*(bool *)(binding->settings + binding->spec->overrides) =
			binding->spec->override_value;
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
		*(const char **)target = value;
		break;
	case OPTION_NONEMPTY:
		*(const char **)target = *value ? value : NULL;
		break;
	case OPTION_OPTIONAL:
		*(const char **)target =
			join_repeated(binding->spec, *(const char **)target, value, arena);
		break;
	case OPTION_LIST:
		if (!list->items)
			list->items = arena_allocate(arena, most, sizeof(*list->items));
		list->items[list->count++] = value;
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
	case OPTION_REFUSED:
		break;
	}
	if (!valid)
		return error_create(ERROR_USAGE, "--%s needs a number, not '%s'",
				    binding->spec->name, value);
	return NULL;
}

/* getopt is not told of these, so that they make no abbreviation ambiguous. NULL if it is none. */
static struct error *explain_refused(const struct option_group *groups, size_t count,
				     const char *word, struct arena *arena)
{
	const char *typed = arena_copy(arena, word, strcspn(word, "="));

	for (size_t i = 0; i < count; i++)
		for (const struct option_spec *spec = groups[i].specs; spec && spec->name; spec++)
			if (spec->kind == OPTION_REFUSED &&
			    (optopt ? spec->letter == optopt
				    : !strcmp(typed + strlen("--"), spec->name)))
				return error_create(ERROR_USAGE, "--%s is not supported: %s",
						    spec->name, spec->help);
	return NULL;
}

/* Why getopt refused an option. `word` is the last that it finished with. */
static struct error *explain(const struct bindings *bindings, int code, const char *word,
			     struct arena *arena)
{
	CLEANUP(buffer_destroy) struct buffer matches = { 0 };
	const struct binding *known = binding_of(bindings, optopt);
	struct nearest nearest = { optopt ? arena_format(arena, "-%c", optopt)
					  : arena_copy(arena, word, strcspn(word, "=")) };

	if (known)
		return error_create(ERROR_USAGE, "--%s: %s", known->name,
				    code == ':' ? "missing argument"
						: "option does not take an argument");
	for (size_t i = 0; !optopt && i < bindings->count; i++) {
		const char *name = arena_format(arena, "--%s", bindings->items[i].name);

		nearest_offer(&nearest, name);
		if (text_starts_with(name, nearest.typed))
			buffer_format(&matches, "%s%s", matches.count ? ", " : "", name);
	}
	if (matches.count)
		return error_create(ERROR_USAGE, "the option '%s' is ambiguous: %s", nearest.typed,
				    buffer_text(&matches));
	return nearest_error(&nearest, "or unsupported option");
}

struct error *options_parse(const struct option_group *groups, size_t group_count,
			    struct option_list words, struct arena *arena,
			    struct option_list *operands)
{
	CLEANUP(vector_destroy) struct bindings bindings = { 0 };
	CLEANUP(vector_destroy) struct VECTOR(struct option) longs = { 0 };
	CLEANUP(buffer_destroy) struct buffer letters = { 0 };
	int count = (int)words.count + 1;
	char **line = arena_allocate(arena, count + 1, sizeof(*line));

	/* The dash gives operands in their place, whatever POSIXLY_CORRECT says. */
	buffer_append_text(&letters, "-:");
	bind_groups(&bindings, groups, group_count, arena);
	vector_each(binding, &bindings) {
		int argument = argument_of(binding->spec->kind);

		vector_push(&longs, { binding->name, argument, NULL, code_of(&bindings, binding) });
		if (binding->spec->letter)
			buffer_format(&letters, "%c%.*s", binding->spec->letter, argument, "::");
	}
	vector_push(&longs, { 0 });
	for (int i = 0; i < count; i++)
		line[i] = arena_copy_text(arena, i ? words.items[i - 1] : "perfreplay");

	*operands = (struct option_list){ arena_allocate(arena, words.count, sizeof(char *)) };
	optind = 0;
	for (int code;
	     (code = getopt_long(count, line, buffer_text(&letters), longs.items, NULL)) != -1;) {
		const struct binding *binding = binding_of(&bindings, code);
		const char *value = optarg;

		if (code == OPERAND) {
			operands->items[operands->count++] = value;
			continue;
		}
		if (!binding)
			return explain_refused(groups, group_count, line[optind - 1], arena)
				       ?: explain(&bindings, code, line[optind - 1], arena);
		/* As in perf, an optional value may be the next word. */
		if (binding->spec->kind == OPTION_OPTIONAL && !value && optind < count &&
		    *line[optind] != '-')
			value = line[optind++];
		TRY(store(binding, value ?: "", words.count, arena));
	}
	while (optind < count)
		operands->items[operands->count++] = line[optind++];
	return NULL;
}

void options_write_help(const struct option_group *groups, size_t group_count, const char *usage,
			FILE *out)
{
	static const unsigned kinds[] = {
		[no_argument] = POPT_ARG_NONE,
		[required_argument] = POPT_ARG_STRING,
		[optional_argument] = POPT_ARG_STRING | POPT_ARGFLAG_OPTIONAL,
	};
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct bindings bindings = { 0 };
	CLEANUP(vector_destroy) struct VECTOR(struct poptOption) rows = { 0 };
	const char *line[] = { "perfreplay", NULL };

	bind_groups(&bindings, groups, group_count, &arena);
	vector_each(binding, &bindings) {
		const struct option_spec *spec = binding->spec;

		if (binding->negated)
			vector_push(&rows, { binding->name, .descrip = "the opposite" });
		else
			vector_push(&rows,
				    { spec->name, spec->letter, kinds[argument_of(spec->kind)],
				      .descrip = spec->help, .argDescrip = spec->value });
	}
	vector_push(&rows, { 0 });

	poptContext context = memory_require(poptGetContext(NULL, 1, line, rows.items, 0));

	poptSetOtherOptionHelp(context, usage);
	poptPrintHelp(context, out, 0);
	poptFreeContext(context);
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
