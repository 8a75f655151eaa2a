/*
 * How wide perf makes the columns of keys. It matters beyond looks, since perf cuts some names to
 * fit: `perf-exec` shows as `perf-ex` beside a command with a short name.
 */
#pragma once

#include "hist/entry.h"

#define WIDTHS_UNKNOWN_SYMBOL 22

struct widths {
	struct hist *hist;
	size_t command; /* the longest last name of the rows' threads */
	struct wordmap
		last_lengths; /* by name: the longest last name of a sampled thread that had it */
};

void widths_create(struct widths *widths, struct hist *hist);
void widths_destroy(struct widths *widths);

/* Whether the cells of a key have to be measured. */
static inline bool widths_vary(const struct key *key)
{
	return key->named || key->style || key->measured;
}

/* What one cell, whose text has this length, asks of its column. */
size_t widths_measure(struct widths *widths, const struct origin *origin,
		      const struct key_input *input, struct identity identity, size_t length);

/* Once all cells are measured: the least width of a key's column, and the most that its text shows.
 */
size_t widths_least(const struct widths *widths, const struct key *key);
size_t widths_most(const struct key *key, size_t width);
