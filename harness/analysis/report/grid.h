/* Lays one section's entries out in perf's columns. */
#pragma once

#include "analysis/report/entry.h"

#define GRID_MEMORY 64

/* A cell as it was last shown, with what comes before it and its padding. */
struct remembered_cell {
	struct identity identity;
	bool known;
	struct buffer text;
};

struct grid_column {
	struct field field;
	const char *title;
	size_t width, most; /* longer text is cut to `most` */
	const char *gap;    /* before it */
	bool right_aligned, padded;
	/* A key with few values need not be formatted for every row. */
	bool remembers;
	struct remembered_cell memory[GRID_MEMORY], *last_cell;
	/* Neighbouring rows mostly share their numbers, which are slow to format. */
	u64 last_sum, last_over;
	u32 last_event;
	struct buffer last_text;
};

struct grid {
	struct hist *hist;
	const struct section *section;
	struct VECTOR(struct grid_column) columns;
	bool needs_subjects; /* of most entries */
};

void grid_create(struct grid *grid, struct hist *hist, const struct section *section);
void grid_destroy(struct grid *grid);

void grid_append_titles(const struct grid *grid, struct buffer *out);

void grid_append_row(struct grid *grid, const struct entry *entry, struct buffer *out);
