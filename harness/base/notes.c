#include "base/notes.h"

#include <pthread.h>

#include "base/buffer.h"

/* Workers may add notes side by side. That is rare, so one lock serves all. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void notes_add(struct notes *notes, const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	if (!notes)
		return;
	BUFFER_FORMAT_REST(&text, format);
	pthread_mutex_lock(&lock);
	interner_add(&notes->texts, text.items, text.count);
	pthread_mutex_unlock(&lock);
}

static int compare_texts(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void notes_add_sorted(struct notes *notes, const struct notes *more)
{
	CLEANUP(vector_destroy) struct strings texts = { 0 };

	for (size_t i = 0; i < notes_count(more); i++)
		vector_push(&texts, notes_text(more, i));
	vector_sort(&texts, compare_texts);
	vector_each(text, &texts)
		notes_add(notes, "%s", *text);
}
