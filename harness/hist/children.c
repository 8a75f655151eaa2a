#include "hist/children.h"

/* Chains are prefetched twice this many rows ahead, and the keys of their frames this many. */
#define LOOKAHEAD 8

struct expansion {
	struct hist *hist;
	rollup_visitor *visit;
	void *context;
	size_t words;
	u64 needs[PLAN_KEY_LIMIT];  /* a bit for each raw word that a key's identity depends on */
	u64 mask[ENGINE_MAX_WORDS]; /* the parts of a key that a frame decides */
	u64 *parts;		    /* those parts, and then its mode, for each frame */

	/* A set of the frames that the current chain has reached, by their parts. */
	struct reached {
		u32 frame, raw_row; /* plus one */
	} * reached;
	size_t reached_mask;
};

static inline void put_identity(const struct rollup *rollup, u64 *key, size_t index,
				struct identity identity)
{
	packed_put(&rollup->names[index], key, identity.name);
	packed_put(&rollup->numbers[index], key, identity.number);
}

static inline struct identity identify(struct hist *hist, struct origin origin, size_t index)
{
	const struct key *key = &hist->plan.keys[index];
	struct key_input input;

	if (!key->identify)
		return (struct identity){ .number = hist_key_value(hist, origin.row, key) };
	hist_key_input(hist, origin, index, &input);
	return key->identify(&input);
}

static u64 needed_words(const struct raw_hist *raw, const struct key *key)
{
	u64 words = BIT(raw->word_of[key->dimension]);

	if (key->place > PLACE_CODE)
		return UINT64_MAX;
	if (key->place == PLACE_CODE && key->dimension != DIMENSION_OBJECT)
		words |= BIT(0) | BIT(raw->word_of[DIMENSION_ADDRESS]);
	return words;
}

/* Updates `key` from the previous row to this one. Raw rows are sorted, so little changes. */
static void identify_row(struct expansion *expansion, const u64 *row, const u64 *before, u64 *key)
{
	struct hist *hist = expansion->hist;
	u64 changed = before ? 0 : UINT64_MAX;

	for (u32 word = 0; before && word < hist->raw.rows.layout.keys; word++)
		changed |= (u64)(row[word] != before[word]) << word;
	for (size_t i = 0; i < hist->plan.key_count; i++)
		if (changed & expansion->needs[i])
			put_identity(&hist->rollup, key, i,
				     identify(hist, (struct origin){ row }, i));
	if (changed & BIT(0)) {
		packed_put(&hist->rollup.table, key, hist->table_of[raw_event(row)]);
		key[hist->rollup.entry_words] = raw_event(row);
	}
}

static u64 *part_of(const struct expansion *expansion, u32 frame)
{
	return expansion->parts + frame * (expansion->words + 1);
}

static void identify_frames(struct expansion *expansion)
{
	struct hist *hist = expansion->hist;
	const struct frames *frames = &hist->chains.frames;

	for (size_t i = 0; i < hist->plan.key_count; i++)
		if (key_follows_frames(&hist->plan.keys[i]))
			put_identity(&hist->rollup, expansion->mask, i,
				     (struct identity){ UINT32_MAX, UINT64_MAX });
	expansion->parts =
		memory_allocate(frames->list.count, (expansion->words + 1) * sizeof(u64));
	for (size_t frame = 1; frame < frames->list.count; frame++) {
		struct origin origin = { hist->raw.rows.words, frames_get(frames, frame) };
		u64 *part = part_of(expansion, frame);

		for (size_t i = 0; i < hist->plan.key_count; i++)
			if (key_follows_frames(&hist->plan.keys[i]))
				put_identity(&hist->rollup, part, i, identify(hist, origin, i));
		part[expansion->words] = origin.frame->mode;
	}
	expansion->reached_mask = UINT64_MAX >> __builtin_clzll(4 * hist->chains.longest | 1);
	expansion->reached = memory_allocate(expansion->reached_mask + 1, sizeof(struct reached));
}

/* False if an earlier frame of this raw row's chain had the same parts. */
static bool reach(struct expansion *expansion, u32 frame, u64 hash, size_t raw_row)
{
	for (size_t at = hash >> 32;; at++) {
		struct reached *slot = &expansion->reached[at & expansion->reached_mask];

		if (slot->raw_row != raw_row + 1) {
			*slot = (struct reached){ frame, raw_row + 1 };
			return true;
		}
		if (!engine_compare(part_of(expansion, slot->frame), part_of(expansion, frame),
				    expansion->words))
			return false;
	}
}

static void prefetch_ahead(const struct expansion *expansion, size_t raw_row)
{
	const struct hist *hist = expansion->hist;
	const struct rows *rows = &hist->raw.rows;

	if (raw_row + 2 * LOOKAHEAD >= rows->count)
		return;
	chains_prefetch(&hist->chains, rows_at(rows, raw_row + 2 * LOOKAHEAD));

	const u64 *nearer = rows_at(rows, raw_row + LOOKAHEAD);
	struct chain chain = hist_chain(hist, nearer);
	for (size_t i = 0; i < chain.length; i++) {
		const u64 *part = part_of(expansion, chain.steps[i * hist->chains.stride]);

		prefetch(part);
		prefetch(part + expansion->words);
	}
}

static void expand(struct expansion *expansion, const u64 *own, size_t raw_row)
{
	const struct hist *hist = expansion->hist;
	struct chain chain = hist_chain(hist, rows_at(&hist->raw.rows, raw_row));

	for (size_t i = 0; i < chain.length; i++) {
		u32 frame = chain.steps[i * hist->chains.stride];
		const u64 *part = part_of(expansion, frame);
		u64 key[ENGINE_MAX_WORDS], differs = 0, hash = 0;

		for (size_t word = 0; word < expansion->words; word++) {
			key[word] = (own[word] & ~expansion->mask[word]) | part[word];
			differs |= key[word] ^ own[word];
			hash = hash * 31 + part[word];
		}
		if (differs && reach(expansion, frame, hash_word(hash), raw_row))
			expansion->visit(expansion->context, key, raw_row, i + 1,
					 part[expansion->words]);
	}
}

void children_visit(struct hist *hist, rollup_visitor *visit, void *context)
{
	const struct rollup *rollup = &hist->rollup;
	struct expansion expansion = { hist, visit, context, rollup->entry_words + hist->grouped };
	const u64 *before = NULL;
	u64 key[ENGINE_MAX_WORDS] = { 0 };

	for (size_t i = 0; i < hist->plan.key_count; i++)
		expansion.needs[i] = needed_words(&hist->raw, &hist->plan.keys[i]);
	if (hist->plan.children)
		identify_frames(&expansion);
	for (size_t i = 0; i < hist->raw.rows.count; i++) {
		const u64 *row = rows_at(&hist->raw.rows, i);

		if (raw_is_filtered(row))
			continue;
		if (hist->plan.children)
			prefetch_ahead(&expansion, i);
		identify_row(&expansion, row, before, key);
		before = row;
		visit(context, key, i, 0, raw_mode(row));
		if (hist->plan.children)
			expand(&expansion, key, i);
	}
	free(expansion.parts);
	free(expansion.reached);
}
