/* Lays one section's entries out in perf's columns. */
#pragma once

#include "analysis/report/entry.h"

struct grid_column {
	struct field field;
	const char *title;
	size_t width, most; /* longer text is cut to `most` */
	/* Neighbouring rows mostly share their numbers, which are slow to format. */
	u64 last_sum, last_over;
	u32 last_event;
	struct buffer last_text;
};

struct grid {
	struct hist *hist;
	const struct section *section;
	struct VECTOR(struct grid_column) columns;
	struct buffer cells; /* the keys' texts for all shown entries, end to end */
	struct VECTOR(u32) lengths;
	size_t next_cell, next_byte;
};

void grid_create(struct grid *grid, struct hist *hist, const struct section *section);
void grid_destroy(struct grid *grid);

void grid_append_titles(const struct grid *grid, struct buffer *out);

/* For each entry that is shown, in turn. */
void grid_append_row(struct grid *grid, const struct entry *entry, struct buffer *out);
