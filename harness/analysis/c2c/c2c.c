/* `perfreplay c2c report`: which cache lines are fought over, and by whom. */
#include "analysis/c2c/text.h"

#define NAME "c2c report"

static void note_omissions(const struct c2c_plan *plan, struct job *job)
{
	if (plan->settings->stats)
		return;
	if (!plan->topology.cpus.count)
		notes_add(job->notes,
			  "the capture has no NUMA topology, so the nodes of CPUs are left out");
}

static struct error *run(struct job *job)
{
	CLEANUP(c2c_plan_destroy) struct c2c_plan plan = { 0 };
	CLEANUP(accesses_destroy) struct accesses accesses = { 0 };
	CLEANUP(sharing_destroy) struct sharing sharing = { 0 };

	TRY(c2c_plan_create(&plan, job->settings, job->replay->capture));
	TRY(replay_use_trace(job->replay, ITRACE_MEMORY_ONLY, false));
	TRY(replay_require(job->replay, SAMPLE_DATA_SRC, NAME));
	TRY(replay_require(job->replay, SAMPLE_ADDR, NAME));
	TRY(accesses_collect(&accesses, job, &plan));
	TRY(sharing_roll_up(&sharing, job, &accesses));
	sharing_order(&sharing);
	note_omissions(&plan, job);
	if (job->table) {
		sharing_fill_table(&sharing, job->table);
		return NULL;
	}
	c2c_write_summaries(&sharing, job->text);
	if (!plan.settings->stats)
		c2c_write_tables(&sharing, job->text);
	return NULL;
}

const struct analysis analysis_c2c = {
	.name = NAME,
	.summary = "Show the cache lines that CPUs contend for",
	.example = "perfreplay c2c report -i perf.data -c pid,iaddr -N",
	.options = c2c_options,
	.settings_size = sizeof(struct c2c_settings),
	.comparison = COMPARE_C2C,
	.run = run,
};
