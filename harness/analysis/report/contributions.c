#include "analysis/report/contributions.h"

/* How many tally rows ahead each step of the way to their frames is fetched. */
#define LOOKAHEAD 8

struct expansion {
	struct hist *hist;
	contribution_visitor *visit;
	void *context;
	size_t words;
	u64 mask[ENGINE_MAX_WORDS]; /* the parts of a key that a frame decides */
	u64 *parts;		    /* those parts, for each frame */

	/* A set of the frames that the current chain has reached, by their parts. */
	struct reached {
		u32 frame, tally_row; /* plus one */
	} * reached;
	size_t reached_mask;
};

static inline void put_identity(const struct rollup *rollup, u64 *key, size_t index,
				struct identity identity)
{
	unsigned half = rollup->name_at[index];

	if (half)
		key[half / 2] |= (u64)identity.name << (half % 2 ? 0 : 32);
	if (rollup->number_at[index])
		key[rollup->number_at[index]] = identity.number;
}

/* Adds identities to a cleared key: of all keys or, for a frame, of those that follow frames. */
static inline void identify(struct hist *hist, const struct subject *subject, u64 *key)
{
	for (size_t i = 0; i < hist->plan.key_count; i++) {
		if (subject->code.frame && !key_follows_frames(&hist->plan.keys[i]))
			continue;
		struct key_input input = hist_key_input(hist, subject, i);
		put_identity(&hist->rollup, key, i,
			     input.key->identify ? input.key->identify(&input)
						 : (struct identity){ .number = input.value });
	}
}

static void identify_frames(struct expansion *expansion)
{
	struct hist *hist = expansion->hist;
	const struct frames *frames = &hist->chains.frames;

	for (size_t i = 0; i < hist->plan.key_count; i++)
		if (key_follows_frames(&hist->plan.keys[i]))
			put_identity(&hist->rollup, expansion->mask, i,
				     (struct identity){ UINT32_MAX, UINT64_MAX });
	expansion->parts = memory_allocate(frames->list.count, expansion->words * sizeof(u64));
	for (size_t frame = 1; frame < frames->list.count; frame++) {
		struct subject subject = { hist->tally.rows.words,
					   place_of_frame(frames_get(frames, frame)) };

		identify(hist, &subject, expansion->parts + frame * expansion->words);
	}
	expansion->reached_mask = UINT64_MAX >> __builtin_clzll(4 * hist->chains.store.longest | 1);
	expansion->reached = memory_allocate(expansion->reached_mask + 1, sizeof(struct reached));
}

static const u64 *part_of(const struct expansion *expansion, u32 frame)
{
	return expansion->parts + frame * expansion->words;
}

/* False if an earlier frame of this tally row's chain had the same parts. */
static bool reach(struct expansion *expansion, u32 frame, u64 hash, size_t tally_row)
{
	for (size_t at = hash >> 32;; at++) {
		struct reached *slot = &expansion->reached[at & expansion->reached_mask];

		if (slot->tally_row != tally_row + 1) {
			*slot = (struct reached){ frame, tally_row + 1 };
			return true;
		}
		if (!engine_compare(part_of(expansion, slot->frame), part_of(expansion, frame),
				    expansion->words))
			return false;
	}
}

static void fetch_ahead(const struct expansion *expansion, size_t tally_row)
{
	const struct hist *hist = expansion->hist;
	const struct tally *tally = &hist->tally;

	if (tally_row + 2 * LOOKAHEAD >= tally->rows.count)
		return;
	__builtin_prefetch(
		hist->chains.store.words.items +
		tally_facet(tally, rows_at(&tally->rows, tally_row + 2 * LOOKAHEAD), FACET_CHAIN));

	const u64 *nearer = rows_at(&tally->rows, tally_row + LOOKAHEAD);
	struct chain chain =
		tally_is_hidden(nearer) ? (struct chain){ 0 } : hist_chain(hist, nearer);
	for (size_t i = 0; i < chain.length; i++)
		__builtin_prefetch(part_of(expansion, chain.steps[i * hist->chains.stride]));
}

static void expand(struct expansion *expansion, const u64 *own, size_t tally_row)
{
	const struct hist *hist = expansion->hist;
	struct chain chain = hist_chain(hist, rows_at(&hist->tally.rows, tally_row));

	fetch_ahead(expansion, tally_row);
	for (size_t i = 0; i < chain.length; i++) {
		u32 frame = chain.steps[i * hist->chains.stride];
		const u64 *part = part_of(expansion, frame);
		u64 key[ENGINE_MAX_WORDS], differs = 0, hash = 0;

		for (size_t word = 0; word < expansion->words; word++) {
			key[word] = (own[word] & ~expansion->mask[word]) | part[word];
			differs |= key[word] ^ own[word];
			hash = hash * 31 + part[word];
		}
		if (differs && reach(expansion, frame, hash_word(hash), tally_row))
			expansion->visit(expansion->context, key, tally_row, i + 1);
	}
}

void contributions_visit(struct hist *hist, contribution_visitor *visit, void *context)
{
	const struct rollup *rollup = &hist->rollup;
	struct expansion expansion = { hist, visit, context, rollup->entry_words + hist->grouped };

	if (hist->plan.children)
		identify_frames(&expansion);
	for (size_t i = 0; i < hist->tally.rows.count; i++) {
		struct subject subject = hist_subject(hist, i, 0);
		u32 event = tally_event(subject.row);
		u64 key[ENGINE_MAX_WORDS];

		if (tally_is_hidden(subject.row))
			continue;
		/* Only names are or-ed in; each number is stored whole. */
		for (size_t word = 0; word < (PLAN_KEY_LIMIT + 2) / 2; word++)
			key[word] = 0;
		key[0] = (u64)hist->table_of[event] << 32;
		key[rollup->entry_words] = event;
		identify(hist, &subject, key);
		visit(context, key, i, 0);
		if (hist->plan.children)
			expand(&expansion, key, i);
	}
	free(expansion.parts);
	free(expansion.reached);
}
