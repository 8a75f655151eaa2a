/* The features that name a capture's PMUs and list their capabilities. */
#pragma once

#include "format/features.h"

/* In each of these, `features` are a capture's, by number. */

/* Gives the `type` of the PMU's events. False if the capture does not name the PMU. */
bool pmu_find_type(const struct feature_section *features, bool swapped, const char *pmu,
		   u32 *type);

/* Whether the capability is listed, with another value than 0. With NULL, any PMU's counts. */
bool pmu_has_capability(const struct feature_section *features, bool swapped, const char *pmu,
			const char *capability);

/* How many entries the CPU's branch recorder has. 0 if the capture does not say. */
u32 pmu_branch_ring_size(const struct feature_section *features, bool swapped);

/* What perf needs in order to print branch counters. */
#define CAPABILITY_COUNTER_COUNT "branch_counter_nr"
#define CAPABILITY_COUNTER_WIDTH "branch_counter_width"
