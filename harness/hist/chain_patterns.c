#include "hist/chain_patterns.h"

#include "hist/hist.h"

enum match {
	MATCH_UNKNOWN,
	MATCH_NO,
	MATCH_YES,
};

struct matcher {
	struct hist *hist;
	const regex_t *regex;
	u8 *matches; /* an enum match for each frame */
};

struct error *chain_pattern_create(struct chain_pattern *pattern, const char *option,
				   const char *text)
{
	int code = regcomp(&pattern->regex, text, REG_EXTENDED | REG_NOSUB);
	char reason[128];

	pattern->in_use = !code;
	if (!code)
		return NULL;
	regerror(code, &pattern->regex, reason, sizeof(reason));
	return error_create(ERROR_USAGE, "%s needs a regular expression, not '%s': %s", option,
			    text, reason);
}

void chain_pattern_destroy(struct chain_pattern *pattern)
{
	if (pattern->in_use)
		regfree(&pattern->regex);
}

static u32 frame_at(const struct hist *hist, struct chain chain, size_t index)
{
	return chain.steps[index * hist->chains.stride];
}

static bool matches(const struct matcher *matcher, u32 number)
{
	const struct frames *frames = &matcher->hist->chains.frames;
	const struct frame *frame = frames_get(frames, number);

	if (matcher->matches[number] == MATCH_UNKNOWN)
		matcher->matches[number] =
			frame->symbol && !regexec(matcher->regex,
						  objects_symbol_name(frames->objects,
								      frame->object, frame->symbol),
						  0, NULL, 0)
				? MATCH_YES
				: MATCH_NO;
	return matcher->matches[number] == MATCH_YES;
}

static void set_dimension(const struct hist *hist, u64 *row, enum dimension dimension, u64 value)
{
	if (hist->raw.word_of[dimension])
		row[hist->raw.word_of[dimension]] = value;
}

static void set_mode(u64 *row, u64 mode)
{
	row[0] ^= (raw_mode(row) ^ mode) << HEAD_MODE_SHIFT;
}

/* As in perf, it is the first match in the report's order: the outermost, if callers lead. */
static void find_parent(const struct matcher *matcher, u64 *row)
{
	struct hist *hist = matcher->hist;
	struct chain chain = hist_chain(hist, row);

	for (size_t i = 0; i < chain.length; i++) {
		const struct frame *frame = hist_frame(hist, row, i + 1);

		if (matches(matcher, frame_at(hist, chain, i))) {
			set_dimension(hist, row, DIMENSION_PARENT,
				      (u64)frame->object << 32 | frame->symbol);
			return;
		}
	}
	if (hist->settings->exclude_other)
		set_mode(row, MODE_HIDDEN);
}

static void move_to_frame(const struct hist *hist, u64 *row, const struct frame *frame)
{
	row[0] = bits_get(row[0], 0, HEAD_OBJECT_SHIFT) | (u64)frame->object << HEAD_OBJECT_SHIFT;
	set_mode(row, frame->mode);
	set_dimension(hist, row, DIMENSION_ADDRESS, frame->address);
	set_dimension(hist, row, (enum dimension)SAMPLE_IP, frame->runtime);
	set_dimension(hist, row, DIMENSION_MAP_SIZE, frame->map_size);
}

/* The outermost match becomes the leaf. What is inlined at its address stays. */
static void ignore_callees(const struct matcher *matcher, u64 *row)
{
	struct hist *hist = matcher->hist;
	const struct chain chain = hist_chain(hist, row);
	const bool root_first = hist->plan.chain.order == ORDER_CALLER;

	for (size_t kept = 1; kept <= chain.length; kept++) {
		size_t index = root_first ? kept - 1 : chain.length - kept;
		const struct frame *frame = hist_frame(hist, row, index + 1);

		if (frame->callee || !matches(matcher, frame_at(hist, chain, index)))
			continue;
		move_to_frame(hist, row, frame);
		if (kept < chain.length)
			chains_cut(&hist->chains, row, root_first ? 0 : index, kept);
		return;
	}
}

static void apply(struct hist *hist, const struct chain_pattern *pattern,
		  void (*change)(const struct matcher *matcher, u64 *row))
{
	if (!pattern->in_use)
		return;

	AUTO_FREE u8 *known = memory_allocate(frames_end(&hist->chains.frames), sizeof(*known));
	const struct matcher matcher = { hist, &pattern->regex, known };

	for (size_t i = 0; i < hist->raw.rows.count; i++)
		if (!raw_is_filtered(rows_at(&hist->raw.rows, i)))
			change(&matcher, rows_at(&hist->raw.rows, i));
}

void chain_patterns_apply(struct hist *hist)
{
	apply(hist, &hist->plan.parent, find_parent);
	if (plan_needs_chains(&hist->plan) && hist->plan.mode != REPORT_BRANCH)
		apply(hist, &hist->plan.ignored_callees, ignore_callees);
}
