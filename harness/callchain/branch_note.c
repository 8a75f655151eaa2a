#include "callchain/branch_note.h"

u32 marks_find(struct marks *marks, u32 cycles, u32 marked_cycles)
{
	u64 figures = (u64)marked_cycles << 32 | cycles;

	pthread_mutex_lock(&marks->lock);
	u64 number = wordmap_get(&marks->by_figures, figures);
	if (!number) {
		/* They would fill 2 GiB by now. */
		if (marks->list.count > NOTE_VALUE)
			memory_require(NULL);
		vector_push(&marks->list, { cycles, marked_cycles });
		number = marks->list.count;
		wordmap_set(&marks->by_figures, figures, number);
	}
	pthread_mutex_unlock(&marks->lock);
	return number - 1;
}

void marks_destroy(struct marks *marks)
{
	vector_destroy(&marks->list);
	wordmap_destroy(&marks->by_figures);
}
