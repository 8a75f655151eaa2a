#include "hist/names.h"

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

static int compare_texts(const void *a, const void *b, void *names)
{
	return strcmp(names_text(names, *(const u32 *)a), names_text(names, *(const u32 *)b));
}

void names_rank(struct names *names)
{
	size_t count = names->texts.entries.count;
	AUTO_FREE u32 *sorted = memory_allocate(count, sizeof(*sorted));

	for (size_t i = 0; i < count; i++)
		sorted[i] = i + 1;
	qsort_r(sorted, count, sizeof(*sorted), compare_texts, names);
	names->ranks = memory_allocate(count + 1, sizeof(*names->ranks));
	for (size_t i = 0; i < count; i++)
		names->ranks[sorted[i]] = i;
	names->ranks[0] = count;
}

void names_destroy(struct names *names)
{
	free(names->ranks);
	interner_destroy(&names->texts);
	wordmap_destroy(&names->known);
}
