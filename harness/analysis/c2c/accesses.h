/* The replay of memory samples: resolves each to an access, and hands it to its line's shard. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/c2c/shard.h"

/* One thread resolves all samples, and cannot keep more shards than this busy. */
#define SHARD_LIMIT 4

/* All zeros may be destroyed. */
struct accesses {
	const struct c2c_plan *plan;
	struct shard shards[SHARD_LIMIT];
	size_t shard_count;
	struct access_kinds kinds;
	struct interner identities; /* of mappings */
};

/* Leaves the shards ready to be drained, and fills in the input of the job's control totals. */
struct error *accesses_collect(struct accesses *accesses, struct job *job,
			       const struct c2c_plan *plan);
void accesses_destroy(struct accesses *accesses);

/* The order in which perf lists lines that rank the same. */
int accesses_compare_addresses(const struct accesses *accesses, struct data_address a,
			       struct data_address b);
