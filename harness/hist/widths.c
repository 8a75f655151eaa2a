#include "hist/widths.h"

#include "hist/trace_keys.h"

enum {
	LEAST_COMMAND_WIDTH = 7,
	THREAD_PREFIX_WIDTH = 8,
	UNKNOWN_OBJECT_WIDTH = 16, /* perf leaves room for an address */
};

static size_t last_length(const struct threads *threads, u32 thread)
{
	char placeholder[THREAD_PLACEHOLDER_SIZE];

	return strlen(threads_last_text(threads, thread, placeholder));
}

void widths_create(struct widths *widths, struct hist *hist)
{
	struct threads *threads = &hist->replay->machine.threads;

	*widths = (struct widths){ hist, LEAST_COMMAND_WIDTH };
	for (u32 thread = 1; thread < threads->list.count; thread++)
		vector_each(change, &threads_get(threads, thread)->names) {
			u32 name = names_of_comm(&hist->names, change->value);
			size_t known = wordmap_get(&widths->last_lengths, name);

			if (threads_get(threads, thread)->sampled)
				wordmap_set(&widths->last_lengths, name,
					    MAX(known, MAX(last_length(threads, thread), 1)));
		}
}

void widths_destroy(struct widths *widths)
{
	wordmap_destroy(&widths->last_lengths);
}

size_t widths_measure(struct widths *widths, const struct origin *origin,
		      const struct key_input *input, struct identity identity, size_t length)
{
	struct hist *hist = widths->hist;
	const struct key *key = input->key;

	if (key->trace)
		return trace_field_width(input);
	if (key_is_comm(key) || key->style == STYLE_THREAD) {
		/* Without a thread key the row's thread is not kept, so any that had the name
		 * stands in. */
		u32 thread = raw_dimension(&hist->raw, origin->row, DIMENSION_THREAD);
		size_t last = thread ? last_length(&hist->replay->machine.threads, thread)
				     : wordmap_get(&widths->last_lengths, identity.name) ?: length;

		widths->command = MAX(widths->command, last);
		return 0;
	}
	/* The object of a branch's end counts only if the end has a symbol. */
	if (key->dimension == DIMENSION_OBJECT &&
	    (key->place == PLACE_SOURCE || key->place == PLACE_TARGET) &&
	    !objects_symbol(&hist->replay->machine.objects, input->place.location))
		return 0;
	if (key->named && !identity.name && key->place)
		return key->style ? WIDTHS_UNKNOWN_SYMBOL : UNKNOWN_OBJECT_WIDTH;
	return length;
}

size_t widths_least(const struct widths *widths, const struct key *key)
{
	if (key_is_comm(key))
		return widths->command;
	/* perf never widens the column of `tgid`. */
	if (!strcmp(key->name, "tgid"))
		return LEAST_COMMAND_WIDTH + THREAD_PREFIX_WIDTH;
	if (key->style == STYLE_THREAD)
		return widths->command + THREAD_PREFIX_WIDTH;
	return MAX(key->width, strlen(key->title));
}

size_t widths_most(const struct key *key, size_t width)
{
	if (key->style == STYLE_THREAD && width < THREAD_PREFIX_WIDTH)
		return SIZE_MAX;
	return key->named || key->style == STYLE_THREAD || key->dimension == DIMENSION_TIME_SLICE
		       ? width
		       : SIZE_MAX;
}
