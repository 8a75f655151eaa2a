#include "hist/children.h"

#include "base/parallel.h"
#include "hist/hierarchy.h"
#include "hist/lines.h"
#include "hist/row_filter.h"

/* Chains are prefetched twice this many rows ahead, and the keys of their frames this many. */
#define LOOKAHEAD 8

/* Shares take turns at this many rows, since long chains lie together. */
#define SHARE_ROWS 1024

struct expansion {
	const struct hist *hist;
	struct rollup_keys keys;
	rollup_visitor *visit;
	void *context;
	u64 level_mask[ENGINE_MAX_WORDS]; /* the parts of a key that the level has */

	/* A set of the frames that the current chain has reached, by their parts of a key. */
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

	if (key->place > PLACE_CODE || key->reader)
		return UINT64_MAX;
	if (key->place == PLACE_CODE && key->dimension != DIMENSION_OBJECT)
		words |= BIT(0) | BIT(raw->word_of[DIMENSION_ADDRESS]);
	return words;
}

/*
 * Those that need lines to be read, or the others. Raw rows are sorted, so most of a key stays as
 * it was for the row before.
 */
static void identify_rows(const struct line_reading *reading, bool with_lines)
{
	struct hist *hist = reading->hist;
	const struct rows *rows = &hist->raw.rows;
	const size_t words = hist->keys.words;
	u64 needs[PLAN_KEY_LIMIT] = { 0 }, key[ENGINE_MAX_WORDS] = { 0 };
	const u64 *before = NULL;

	for (size_t i = 0; i < hist->plan.key_count; i++)
		needs[i] = needed_words(&hist->raw, &hist->plan.keys[i]);
	for (size_t index = 0; index < rows->count; index++) {
		const u64 *row = rows_at(rows, index);
		u64 changed = before ? 0 : UINT64_MAX;

		if (raw_is_filtered(row) || line_reading_is_needed(reading, index) != with_lines)
			continue;
		for (u32 word = 0; before && word < rows->layout.keys; word++)
			changed |= (u64)(row[word] != before[word]) << word;
		for (size_t i = 0; i < hist->plan.key_count; i++)
			if (changed & needs[i])
				put_identity(&hist->rollup, key, i,
					     identify(hist, (struct origin){ row }, i));
		if (changed & BIT(0)) {
			packed_put(&hist->rollup.table, key, hist->table_of[raw_event(row)]);
			key[hist->rollup.entry_words] = raw_event(row);
		}
		memcpy(hist->keys.of_rows + index * words, key, words * sizeof(u64));
		before = row;
	}
}

static u64 *part_of(const struct rollup_keys *keys, u32 frame)
{
	return keys->of_frames + frame * (keys->words + 1);
}

static void identify_frames(struct hist *hist)
{
	const struct frames *frames = &hist->chains.frames;
	struct rollup_keys *keys = &hist->keys;

	for (size_t i = 0; i < hist->plan.key_count; i++)
		if (key_follows_frames(&hist->plan.keys[i]))
			put_identity(&hist->rollup, keys->frame_mask, i,
				     (struct identity){ UINT32_MAX, UINT64_MAX });
	keys->of_frames = memory_allocate(frames_end(frames), (keys->words + 1) * sizeof(u64));
	for (size_t frame = 1; frame < frames_end(frames); frame++) {
		struct origin origin = { hist->raw.rows.words, frames_get(frames, frame) };
		u64 *part = part_of(keys, frame);

		for (size_t i = 0; i < hist->plan.key_count; i++)
			if (key_follows_frames(&hist->plan.keys[i]))
				put_identity(&hist->rollup, part, i, identify(hist, origin, i));
		part[keys->words] = origin.frame->mode;
	}
}

static void identify_or_read(void *reading, size_t worker)
{
	if (worker == 0)
		identify_rows(reading, false);
	line_reading_work(reading);
}

void children_identify(struct hist *hist)
{
	CLEANUP(line_reading_destroy) struct line_reading reading;

	line_reading_create(&reading, hist);
	hist->keys.words = hist->rollup.entry_words + hist->grouped;
	hist->keys.of_rows =
		memory_resize(NULL, hist->raw.rows.count, hist->keys.words * sizeof(u64));
	if (reading.waits)
		parallel_run(hist->workers, identify_or_read, &reading);
	if (hist->plan.children && hist->raw.rows.count)
		identify_frames(hist);
	identify_rows(&reading, reading.waits);
}

void children_destroy(struct rollup_keys *keys)
{
	free(TAKE(keys->of_rows));
	free(TAKE(keys->of_frames));
}

static bool have_same_parts(const struct expansion *expansion, u32 a, u32 b)
{
	u64 differs = 0;

	for (size_t word = 0; word < expansion->keys.words; word++)
		differs |=
			(part_of(&expansion->keys, a)[word] ^ part_of(&expansion->keys, b)[word]) &
			expansion->level_mask[word];
	return !differs;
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
		if (have_same_parts(expansion, slot->frame, frame))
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
		const u64 *part = part_of(&expansion->keys, chain.steps[i * hist->chains.stride]);

		prefetch(part);
		prefetch(part + expansion->keys.words);
	}
}

/* `counted` says that the row has been visited with its own key. */
static void expand(struct expansion *expansion, const u64 *own, bool counted, size_t raw_row)
{
	const struct hist *hist = expansion->hist;
	const u64 *row = rows_at(&hist->raw.rows, raw_row);
	struct chain chain = hist_chain(hist, row);

	for (size_t i = 0; i < chain.length; i++) {
		u32 frame = chain.steps[i * hist->chains.stride];
		const u64 *part = part_of(&expansion->keys, frame);
		u64 key[ENGINE_MAX_WORDS], differs = !counted, hash = 0;

		if (unlikely(hist->plan.filters_rows) &&
		    row_filter_refuses(
			    hist, (struct origin){ row, frames_get(&hist->chains.frames, frame) }))
			continue;
		for (size_t word = 0; word < expansion->keys.words; word++) {
			const u64 bits = part[word] & expansion->level_mask[word];

			key[word] = (own[word] & ~expansion->keys.frame_mask[word]) | bits;
			differs |= key[word] ^ own[word];
			hash = hash * 31 + bits;
		}
		if (differs && reach(expansion, frame, hash_word(hash), raw_row))
			expansion->visit(expansion->context, key, raw_row, i + 1,
					 part[expansion->keys.words]);
	}
}

void children_visit(const struct hist *hist, size_t height, size_t share, size_t shares,
		    rollup_visitor *visit, void *context)
{
	const struct rows *rows = &hist->raw.rows;
	const size_t step = hist->replay->options.tiny_buffers ? 1 : SHARE_ROWS;
	struct expansion expansion = { hist, hist->keys, visit, context };
	u64 raised[ENGINE_MAX_WORDS];

	memset(expansion.level_mask, UINT8_MAX, sizeof(expansion.level_mask));
	hierarchy_raise_key(hist, expansion.level_mask, height);
	expansion.reached_mask = UINT64_MAX >> __builtin_clzll(4 * hist->chains.longest | 1);
	expansion.reached = memory_allocate(expansion.reached_mask + 1, sizeof(struct reached));
	for (size_t first = share * step; first < rows->count; first += shares * step) {
		for (size_t i = first; i < MIN(first + step, rows->count); i++) {
			const u64 *row = rows_at(rows, i),
				  *key = hist->keys.of_rows + i * hist->keys.words;

			if (raw_is_filtered(row))
				continue;
			if (height) {
				key = memcpy(raised, key, hist->keys.words * sizeof(u64));
				hierarchy_raise_key(hist, raised, height);
			}
			bool counted = !row_filter_hides(hist, (struct origin){ row });
			if (counted)
				visit(context, key, i, 0, raw_mode(row));
			if (hist->plan.children) {
				prefetch_ahead(&expansion, i);
				expand(&expansion, key, counted, i);
			}
		}
	}
	free(expansion.reached);
}
