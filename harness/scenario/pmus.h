/* PMUs in a scenario, and the registers that their samples hold. */
#pragma once

#include "scenario/compiler.h"

/* Branch counters that are given as a list are Intel's. */
#define LISTED_COUNTERS 4
#define LISTED_COUNTER_BITS 2

/* Whether `features` may give it as a map of names, and then the way to append it. */
bool pmu_feature_has_names(unsigned feature);
void scenario_pmus_put(struct compiler *compiler, unsigned feature, const struct yaml *map);

/* In the first pass: learns what a sample's `raw` needs of its PMU. */
void scenario_pmus_note_raw(struct compiler *compiler, struct scenario_event *event,
			    const struct yaml *raw);

/* Before the attrs are settled: makes CPUID and the PMUs' features, and gives events their types.
 */
void scenario_pmus_settle(struct compiler *compiler);

/* registers.c. Once the attrs are settled, finds the fields of each event's raw data. */
void scenario_registers_bind(struct compiler *compiler);

/* Appends raw data that is given as a map of those fields. */
void scenario_registers_put(struct compiler *compiler, const struct yaml *map,
			    const struct scenario_event *event);
