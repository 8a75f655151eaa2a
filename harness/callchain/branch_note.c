#include "callchain/branch_note.h"

u32 marks_find(struct marks *marks, u32 cycles, u32 marked_cycles)
{
	u64 figures = (u64)marked_cycles << 32 | cycles,
	    number = wordmap_get(&marks->by_figures, figures);

	if (likely(number))
		return number - 1;
	/* They would fill 2 GiB by now. */
	if (marks->list.count > NOTE_VALUE)
		memory_require(NULL);
	vector_push(&marks->list, { cycles, marked_cycles });
	wordmap_set(&marks->by_figures, figures, marks->list.count);
	return marks->list.count - 1;
}

void marks_destroy(struct marks *marks)
{
	vector_destroy(&marks->list);
	wordmap_destroy(&marks->by_figures);
}
