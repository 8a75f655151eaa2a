/* A line is the event if there are several, the keys, the frames, a space and the count. */
#include "analysis/report/output.h"
#include "base/text.h"
#include "callchain/paths.h"
#include "hist/entry_chains.h"

/* Moves `label` to the end of the stack. A semicolon in it would start a frame. */
static void push_label(struct buffer *stack, struct buffer *label)
{
	vector_each(c, label)
		*c = *c == ';' ? ':' : *c;
	buffer_append_text(stack, stack->count ? ";" : "");
	text_append_printable(stack, buffer_text(label));
	label->count = 0;
}

static struct error *write_entry(struct entry_chains *chains, const struct hist_section *section,
				 const struct entry *entry, const char *event, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer stack = { 0 }, label = { 0 };
	CLEANUP(vector_destroy) struct paths paths = { 0 };
	struct hist *hist = chains->hist;
	struct origin origin = entry_origin(hist, entry);
	CLEANUP(tree_destroy) struct tree tree = entry_chains_tree(chains, section, entry);

	if (!tree.count)
		return NULL;
	if (event) {
		buffer_append_text(&label, event);
		push_label(&stack, &label);
	}
	for (size_t i = 0; i < hist->plan.key_count; i++) {
		struct identity identity = entry_identity(hist, entry, i);
		struct key_input input;

		hist_key_input(hist, origin, i, &input);
		entry_append_key(&label, &input, identity);
		if (input.key->style == STYLE_THREAD)
			buffer_format(&label, "-%" PRId64, key_signed_number(identity));
		push_label(&stack, &label);
	}
	size_t root = stack.count;
	TRY(paths_find(&tree, &paths));
	vector_each(path, &paths) {
		stack.count = root;
		for (size_t i = 0; i < path->chain.length; i++) {
			frames_append_label(&label, &hist->chains.frames,
					    path->chain.steps[i * hist->chains.stride]);
			push_label(&stack, &label);
		}
		fprintf(out, "%s %" PRIu64 "\n", buffer_text(&stack),
			hist->plan.chain.value == VALUE_COUNT ? path->own.samples
							      : path->own.period);
	}
	return NULL;
}

struct error *report_write_folded(struct hist *hist, FILE *out)
{
	CLEANUP(entry_chains_destroy) struct entry_chains chains = { 0 };
	size_t events = 0;

	entry_chains_create(&chains, hist);
	vector_each(section, &hist->sections)
		events += !!section->entry_count;
	vector_each(section, &hist->sections) {
		const char *name = hist->replay->capture->events.items[section->first_event]->name;

		for (size_t i = 0; i < section->entry_count && !ferror(out); i++)
			TRY(write_entry(&chains, section,
					&hist->entries.items[section->first_entry + i],
					events > 1 ? name : NULL, out));
	}
	return NULL;
}
