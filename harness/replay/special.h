/*
 * Samples that cannot be handed over as they stand: `:S` reads, off-CPU samples inside others, and
 * those whose user chain comes later. Private to replay/.
 */
#pragma once

#include "replay/counters.h"
#include "replay/rounds.h"

struct delivery;

struct waiting_samples {
	struct buffer bytes;
	struct held_list samples;
};

/* What is kept from one sample to the next. All zeros is the start. */
struct special {
	struct counters counters;
	struct wordmap waiting_by_tid; /* for deferred chains */
	struct VECTOR(struct waiting_samples) waiting;
	struct buffer chain;
};

bool special_wraps_samples(const struct event *event);

/* As delivery_give(). */
void special_give(struct delivery *delivery, u64 epoch, const struct held_list *list,
		  const u8 *bytes);

/* Gives the samples whose deferred chains never came. */
void special_finish(struct delivery *delivery);

void special_destroy(struct special *special);
