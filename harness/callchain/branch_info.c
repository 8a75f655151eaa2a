#include "callchain/branch_info.h"

u32 cycle_table_find(struct cycle_table *cycle_table, u32 cycles, u32 loop_cycles)
{
	u64 figures = (u64)loop_cycles << 32 | cycles;

	pthread_mutex_lock(&cycle_table->lock);
	u64 number = wordmap_get(&cycle_table->by_figures, figures);
	if (!number) {
		/* They would fill 2 GiB by now. */
		if (cycle_table->list.count > INFO_VALUE)
			memory_require(NULL);
		vector_push(&cycle_table->list, { cycles, loop_cycles });
		number = cycle_table->list.count;
		wordmap_set(&cycle_table->by_figures, figures, number);
	}
	pthread_mutex_unlock(&cycle_table->lock);
	return number - 1;
}

void cycle_table_destroy(struct cycle_table *cycle_table)
{
	vector_destroy(&cycle_table->list);
	wordmap_destroy(&cycle_table->by_figures);
}
