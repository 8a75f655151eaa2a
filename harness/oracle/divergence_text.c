/* Applying divergences to texts, line by line. */
#include "base/line_diff.h"
#include "base/text.h"
#include "oracle/divergence.h"

struct text_rule {
	const struct divergence *row;
	bool used;
};

struct aligner {
	struct VECTOR(struct text_rule) rules;
	struct line_pair pair;
	struct buffer ours, perfs; /* the texts after the rules */
};

static void aligner_destroy(struct aligner *aligner)
{
	vector_destroy(&aligner->rules);
	buffer_destroy(&aligner->pair.ours);
	buffer_destroy(&aligner->pair.perfs);
	buffer_destroy(&aligner->ours);
	buffer_destroy(&aligner->perfs);
}

/* Copies the first line, and gives the text after it. */
static const char *read_line(const char *text, struct buffer *line)
{
	size_t length = strcspn(text, "\n");

	line->count = 0;
	buffer_append(line, text, length);
	return text + length + !!text[length];
}

static bool pair_agrees(struct line_pair *pair)
{
	return !strcmp(buffer_text(&pair->ours), buffer_text(&pair->perfs));
}

static bool strays(struct aligner *aligner, struct buffer *line)
{
	vector_each(rule, &aligner->rules)
		if (line->count && rule->row->stray && rule->row->stray(buffer_text(line)))
			return rule->used = true;
	return false;
}

/* A line may have a symptom twice, or several in any order. */
static void align_pair(struct aligner *aligner)
{
	for (bool edited = true; edited;) {
		edited = false;
		vector_each(rule, &aligner->rules)
			if (rule->row->align && !pair_agrees(&aligner->pair) &&
			    rule->row->align(&aligner->pair))
				edited = rule->used = true;
	}
}

static void align_texts(struct aligner *aligner, const char *ours, const char *perfs)
{
	struct line_pair *pair = &aligner->pair;

	while (*ours || *perfs) {
		const char *our_rest = read_line(ours, &pair->ours);
		const char *perfs_rest = read_line(perfs, &pair->perfs);

		if (!pair_agrees(pair) && strays(aligner, &pair->perfs)) {
			perfs = perfs_rest;
		} else if (!pair_agrees(pair) && strays(aligner, &pair->ours)) {
			ours = our_rest;
		} else {
			align_pair(aligner);
			if (*ours)
				buffer_format(&aligner->ours, "%s\n", buffer_text(&pair->ours));
			if (*perfs)
				buffer_format(&aligner->perfs, "%s\n", buffer_text(&pair->perfs));
			ours = our_rest;
			perfs = perfs_rest;
		}
	}
}

bool divergence_explain_text(const struct perf *perf, const struct conditions *conditions,
			     const char *ours, const char *perfs, struct judgement *judgement)
{
	CLEANUP(aligner_destroy) struct aligner aligner = { .pair.conditions = conditions };
	const struct divergence *cited = NULL;

	for (const struct divergence *row = divergences; row->name; row++)
		if (row->action == ACTION_LINES && divergence_applies(row, perf, conditions))
			vector_push(&aligner.rules, { row });
	align_texts(&aligner, ours, perfs);
	if (line_diff(buffer_text(&aligner.ours), buffer_text(&aligner.perfs), &judgement->detail))
		return false;
	vector_each(rule, &aligner.rules) {
		if (!rule->used || cited == divergence_head(rule->row))
			continue;
		cited = divergence_head(rule->row);
		judgement_cite(judgement, cited->name, cited->reason);
	}
	return true;
}
