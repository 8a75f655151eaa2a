/* Which frames a sample's chain has, by perf's rules. Private to callchain/. */
#pragma once

#include "callchain/chains.h"

/* Appends the steps of a sample's chain to the builder's. A frame may be a stand-in. */
void steps_append(struct chain_builder *builder, const struct sample_batch *batch, size_t index);
