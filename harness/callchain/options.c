#include "callchain/options.h"

#include "base/text.h"

enum setting {
	SET_FORM,
	SET_ORDER,
	SET_KEY,
	SET_SPLICE,
	SET_VALUE,
};

/* A prefix selects the first word that it fits. */
static const struct word {
	const char *name;
	enum setting setting;
	int value;
} words[] = {
	{ "graph", SET_FORM, FORM_GRAPH },	  { "flat", SET_FORM, FORM_FLAT },
	{ "fractal", SET_FORM, FORM_FRACTAL },	  { "folded", SET_FORM, FORM_FOLDED },
	{ "none", SET_FORM, FORM_NONE },	  { "caller", SET_ORDER, ORDER_CALLER },
	{ "callee", SET_ORDER, ORDER_CALLEE },	  { "function", SET_KEY, CHAIN_BY_FUNCTION },
	{ "address", SET_KEY, CHAIN_BY_ADDRESS }, { "srcline", SET_KEY, CHAIN_BY_LINE },
	{ "branch", SET_SPLICE, true },		  { "percent", SET_VALUE, VALUE_PERCENT },
	{ "period", SET_VALUE, VALUE_PERIOD },	  { "count", SET_VALUE, VALUE_COUNT },
};

static void apply(struct chain_options *options, const struct word *word)
{
	switch (word->setting) {
	case SET_FORM:
		options->form = word->value;
		break;
	case SET_ORDER:
		options->order = word->value;
		break;
	case SET_KEY:
		options->key = word->value;
		break;
	case SET_SPLICE:
		options->splice = word->value;
		break;
	case SET_VALUE:
		options->value = word->value;
		break;
	}
}

static struct error *apply_word(struct chain_options *options, const char *text)
{
	struct nearest nearest = { text };

	for (size_t i = 0; i < ARRAY_SIZE(words); i++) {
		if (!strncasecmp(text, words[i].name, strlen(text))) {
			apply(options, &words[i]);
			return NULL;
		}
		nearest_offer(&nearest, words[i].name);
	}
	return nearest_error(&nearest, "-g word");
}

struct error *chain_options_parse(struct chain_options *options, const char *text)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings pieces = { 0 };
	bool have_threshold = false, ended = false;

	text_split(text, ", ", &arena, &pieces);
	vector_each(piece, &pieces) {
		double number;

		/* A `;` starts the next -g. In each, perf reads no further than `none`. */
		if (!strcmp(*piece, ";")) {
			have_threshold = ended = false;
		} else if (ended) {
			continue;
		} else if (!text_to_real(*piece, &number)) {
			TRY(apply_word(options, *piece));
			ended = !strncasecmp(*piece, "none", strlen(*piece));
		} else if (number < 0 ||
			   (have_threshold && !text_to_u64(*piece, &options->print_limit))) {
			return error_create(ERROR_USAGE, "-g: '%s' is no threshold or print limit",
					    *piece);
		} else if (!have_threshold) {
			options->threshold = number;
			have_threshold = true;
		}
	}
	return NULL;
}
