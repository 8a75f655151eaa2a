#include "scenario/value.h"

#include "format/record.h"

static const char *const draw_keys[] = {
	[DRAW_PICK] = "pick", [DRAW_CYCLE] = "cycle", [DRAW_ZIPF] = "zipf", "step", NULL,
};

static const struct yaml *find_choices(const struct yaml *node, enum draw_kind *kind)
{
	for (*kind = DRAW_PICK; *kind <= DRAW_ZIPF; ++*kind)
		if (parser_get(node, draw_keys[*kind]))
			return parser_get(node, draw_keys[*kind]);
	return NULL;
}

bool value_is_drawn(const struct yaml *node)
{
	enum draw_kind kind;

	return find_choices(node, &kind);
}

static u64 read_list(struct parser *parser, const struct yaml *list, struct syntax syntax,
		     struct draw *draw)
{
	u64 *words = arena_allocate(parser->arena, list->count, sizeof(*words)), largest = 0;

	if (!list->count)
		parser_fail(parser, list, "there is nothing to choose from");
	for (size_t i = 0; i < list->count; i++) {
		words[i] = parser_word(parser, &list->items[i], syntax, 0);
		largest = MAX(largest, words[i]);
	}
	draw->list = words;
	draw->last_index = list->count - 1;
	return largest;
}

/* FIRST..LAST, FIRST.. or the name of a symbol or object. */
static u64 read_range(struct parser *parser, const struct yaml *node, struct syntax syntax,
		      struct draw *draw)
{
	const char *text = parser_text(parser, node, ""), *dots = strstr(text, "..");
	u64 last = bits_get(UINT64_MAX, 0, syntax.width);
	struct yaml end = *node;

	if (syntax.address && parser_lookup(parser, text, &draw->first, &last)) {
		parser_word(parser, node, syntax, 0); /* which refuses an ambiguous name */
	} else if (dots) {
		end.text = arena_copy(parser->arena, text, dots - text);
		draw->first = parser_word(parser, &end, syntax, 0);
		end.text = dots + strlen("..");
		last = parser_word(parser, *end.text ? &end : NULL, syntax, last);
	} else {
		parser_fail(parser, node, "expected a list, FIRST..LAST, a symbol or an object");
	}
	if (last < draw->first || !draw->step)
		parser_fail(parser, node, "the range is empty, or its step is 0");
	else
		draw->last_index = (last - draw->first) / draw->step;
	return draw->first + draw->last_index * draw->step;
}

struct value value_read(struct parser *parser, const struct yaml *node, struct syntax syntax,
			struct value fallback)
{
	enum draw_kind kind;
	const struct yaml *choices = find_choices(node, &kind);

	if (!choices)
		return node ? CONSTANT(parser_word(parser, node, syntax, 0)) : fallback;

	struct draw *draw = arena_allocate(parser->arena, 1, sizeof(*draw));
	bool listed = choices->kind == YAML_LIST;

	parser_map(parser, node, KEYS(draw_keys[kind], listed ? NULL : "step"));
	draw->kind = kind;
	draw->step = parser_number(parser, node, "step", 64, 1);
	return (struct value){ (listed ? read_list : read_range)(parser, choices, syntax, draw),
			       draw };
}

static u64 derive(const struct draw_state *state, enum draw_kind kind, u64 from)
{
	if (kind == DRAW_MODE_OF)
		return from >> 63 ? MODE_KERNEL : MODE_USER;
	return (wordmap_get(&state->pid_by_tid, from) ?: from + 1) - 1;
}

struct value value_derive(struct arena *arena, const struct draw_state *state, enum draw_kind kind,
			  struct value from)
{
	struct draw draw = { kind, .from = from.draw };

	return (struct value){ derive(state, kind, from.constant),
			       from.draw ? arena_copy(arena, &draw, sizeof(draw)) : NULL };
}

static u64 random_up_to(struct random *random, u64 last)
{
	return last == UINT64_MAX ? random_next(random) : random_below(random, last + 1);
}

/* Ranks 1, 2-3, 4-7 and so on are equally likely ranges, which approximates Zipf's law. */
static u64 random_zipf(struct random *random, u64 last)
{
	unsigned doublings = last == UINT64_MAX ? 64 : 64 - __builtin_clzll(last + 1);

	for (;;) {
		u64 rank = BIT(random_below(random, doublings));

		rank += random_below(random, rank);
		if (rank - 1 <= last)
			return rank - 1;
	}
}

static u64 next_index(struct draw *draw, struct random *random)
{
	u64 turn = draw->turn;

	if (draw->kind == DRAW_PICK)
		return random_up_to(random, draw->last_index);
	if (draw->kind == DRAW_ZIPF)
		return random_zipf(random, draw->last_index);
	draw->turn = turn == draw->last_index ? 0 : turn + 1;
	return turn;
}

u64 draw_next(struct draw *draw, struct draw_state *state)
{
	if (draw->kind == DRAW_TIME)
		return state->time;
	if (draw->from)
		return derive(state, draw->kind, draw_next(draw->from, state));
	if (draw->serial != state->serial) {
		u64 index = next_index(draw, &state->random);

		draw->serial = state->serial;
		draw->drawn = draw->list ? draw->list[index] : draw->first + index * draw->step;
	}
	return draw->drawn;
}
