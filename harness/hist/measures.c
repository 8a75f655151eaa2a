#include "hist/measures.h"

/* clang-format off */
const struct measure report_measures[] = {
	[MEASURE_OVERHEAD] = { "overhead", "Overhead", SUM_PERIOD, MEASURE_SHARE, SUM_PERIOD, 8 },
	[MEASURE_LATENCY] = { "latency", "Latency", SUM_LATENCY, MEASURE_SHARE, SUM_LATENCY, 8 },
	[MEASURE_CHILDREN] = {
		"overhead_children", "Children", SUM_CHILDREN, MEASURE_SHARE, SUM_PERIOD, 8,
		"children" },
	[MEASURE_CHILDREN_LATENCY] = {
		"latency_children", "Latency", SUM_CHILDREN_LATENCY, MEASURE_SHARE, SUM_LATENCY, 7 },
	[MEASURE_SAMPLES] = {
		"sample", "Samples", SUM_SAMPLES, MEASURE_COUNT, SUM_SAMPLES, 12, "samples" },
	[MEASURE_PERIOD] = { "period", "Period", SUM_PERIOD, MEASURE_COUNT, SUM_PERIOD, 12 },
	[MEASURE_PREDICTED] = {
		"callchain_branch_predicted", "Predicted", SUM_PREDICTED, MEASURE_RATE,
		SUM_BRANCH_ENDS, 9, "branch_predicted" },
	[MEASURE_ABORTED] = {
		"callchain_branch_abort", "Abort", SUM_ABORTED, MEASURE_COUNT, SUM_ABORTED, 5,
		"branch_aborts" },
	[MEASURE_CYCLES] = {
		"callchain_branch_cycles", "Cycles", SUM_CYCLES, MEASURE_QUOTIENT, SUM_BRANCH_ENDS,
		6, "branch_cycles" },
	[MEASURE_KERNEL] = { "overhead_sys", "sys", SUM_KERNEL, MEASURE_SHARE, SUM_PERIOD, 8 },
	[MEASURE_USER] = { "overhead_us", "usr", SUM_USER, MEASURE_SHARE, SUM_PERIOD, 8 },
	{ "overhead_guest_sys", "guest sys", SUM_GUEST_KERNEL, MEASURE_SHARE, SUM_PERIOD, 9 },
	{ "overhead_guest_us", "guest usr", SUM_GUEST_USER, MEASURE_SHARE, SUM_PERIOD, 9 },
	{ "weight1", "Weight1", SUM_WEIGHT, MEASURE_MEAN, SUM_SAMPLES, 8, NULL, { "weight" } },
	{ "weight2", "Weight2", SUM_INSTRUCTION_LATENCY, MEASURE_MEAN, SUM_SAMPLES, 8, NULL,
	  { "ins_lat" } },
	{ "weight3", "Weight3", SUM_STAGE_CYCLES, MEASURE_MEAN, SUM_SAMPLES, 8, NULL,
	  { "p_stage_cyc", "retire_lat" } },
	{ 0 },
};
/* clang-format on */

struct column measure_column(const struct measure *measure)
{
	struct column column = { measure->column ?: measure->name, COLUMN_REAL, COLUMN_DERIVED,
				 measure->form == MEASURE_SHARE ? 2 : 1 };

	if (measure->form == MEASURE_COUNT || measure->form == MEASURE_QUOTIENT)
		column = (struct column){ column.name, COLUMN_UNSIGNED,
					  measure->form == MEASURE_COUNT ? COLUMN_FOLDED
									 : COLUMN_DERIVED };
	return column;
}

struct cell measure_value(const struct measure *measure, u64 sum, u64 over)
{
	switch (measure->form) {
	case MEASURE_MEAN:
		return cell_real(over ? (double)sum / (double)over : 0);
	case MEASURE_SHARE:
	case MEASURE_PART:
	case MEASURE_RATE:
		return cell_real(percent_of(sum, over));
	case MEASURE_QUOTIENT:
		return cell_number(over ? sum / over : 0);
	default:
		return cell_number(sum);
	}
}
