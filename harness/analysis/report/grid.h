/* Lays one section's entries out in perf's columns. */
#pragma once

#include "analysis/report/entry.h"

#define GRID_MEMORY 64

/* Where a cell's text lies. */
struct grid_cell {
	size_t start : 40, length : 24;
};

struct grid_column {
	struct field field;
	const char *title;
	size_t width, most; /* longer text is cut to `most` */
	bool right_aligned;
	/* A key with few values need not be formatted for every row. */
	bool remembers;
	struct remembered_cell {
		struct identity identity;
		struct grid_cell cell;
	} memory[GRID_MEMORY];
	/* Neighbouring rows mostly share their numbers, which are slow to format. */
	u64 last_sum, last_over;
	u32 last_event;
	struct buffer last_text;
};

struct grid {
	struct hist *hist;
	const struct section *section;
	struct VECTOR(struct grid_column) columns;
	struct buffer texts;
	struct VECTOR(struct grid_cell) cells; /* of the keys, for all entries that are shown */
	size_t next_cell;
};

void grid_create(struct grid *grid, struct hist *hist, const struct section *section);
void grid_destroy(struct grid *grid);

void grid_append_titles(const struct grid *grid, struct buffer *out);

/* For each entry that is shown, in turn. */
void grid_append_row(struct grid *grid, const struct entry *entry, struct buffer *out);
