#include "hist/names.h"

#include <endian.h>

#include "base/sort.h"

/* An object and a symbol in it make one word. Symbol 0 is the object; object 0 holds the comms. */
static u64 question(u32 object, u32 symbol)
{
	return (u64)object << 32 | symbol;
}

static u32 remember(struct names *names, u64 asked, const char *text)
{
	u32 name = names_add(names, text);

	wordmap_set(&names->known, asked, name);
	return name;
}

u32 names_of_comm(struct names *names, u32 comm)
{
	struct threads *threads = &names->replay->machine.threads;
	u64 asked = question(NO_OBJECT, comm);

	return wordmap_get(&names->known, asked)
		       ?: remember(names, asked,
				   threads_name(threads, threads_comm_final(threads, comm)));
}

u32 names_of_object(struct names *names, u32 object)
{
	u64 asked = question(object, 0);

	if (!object)
		return 0;
	return wordmap_get(&names->known, asked)
		       ?: remember(names, asked,
				   objects_get(&names->replay->machine.objects, object)->name);
}

void names_add_objects(struct names *names)
{
	for (u32 object = 1; object < names->replay->machine.objects.list.count; object++)
		names_of_object(names, object);
}

u32 names_of_symbol(struct names *names, u32 object, u32 symbol)
{
	u64 asked = question(object, symbol);

	return wordmap_get(&names->known, asked)
		       ?: remember(names, asked,
				   objects_symbol_name(&names->replay->machine.objects, object,
						       symbol));
}

u32 names_of_inlined(struct names *names, const struct inlined_call *call)
{
	AUTO_FREE char *text = memory_format("%s" INLINED_MARK, call->name);

	return names_add(names, text);
}

/* Eight bytes of a text as a number that sorts as they do. Past the end they are zeros. */
static u64 word_at(struct span text, size_t offset)
{
	u64 word = 0;

	memcpy(&word, text.bytes + offset, MIN(text.size - offset, sizeof(word)));
	return be64toh(word);
}

/* Texts that are equal before an offset. */
struct tie {
	struct sort_item *first, *end;
	size_t offset;
};

/* Sorts by a word of the texts at a time. Only those that tie are asked for the next. */
static void sort_texts(const struct names *names, struct sort_item *items, size_t count)
{
	CLEANUP(vector_destroy) struct VECTOR(struct tie) ties = { 0 };

	vector_push(&ties, { items, items + count });
	while (ties.count) {
		const struct tie tie = ties.items[--ties.count];

		for (struct sort_item *item = tie.first; item < tie.end; item++)
			item->word = word_at(interner_span(&names->texts, item->index), tie.offset);
		sort_items(tie.first, items + count, tie.end - tie.first);
		for (struct sort_item *first = tie.first, *end; first < tie.end; first = end) {
			for (end = first + 1; end < tie.end && end->word == first->word;)
				end++;
			/* Texts are distinct, so those that tie have not ended within this word. */
			if (end - first > 1)
				vector_push(&ties, { first, end, tie.offset + sizeof(u64) });
		}
	}
}

void names_rank(struct names *names)
{
	size_t count = names->texts.entries.count;
	AUTO_FREE struct sort_item *items = memory_resize(NULL, 2 * count, sizeof(*items));

	for (size_t i = 0; i < count; i++)
		items[i].index = i + 1;
	sort_texts(names, items, count);
	names->ranks = memory_allocate(count + 1, sizeof(*names->ranks));
	for (size_t i = 0; i < count; i++)
		names->ranks[items[i].index] = i;
	names->ranks[0] = count;
}

void names_destroy(struct names *names)
{
	free(names->ranks);
	interner_destroy(&names->texts);
	wordmap_destroy(&names->known);
}
