/* Lays one section's entries out in perf's columns. */
#pragma once

#include "analysis/report/hist.h"

struct grid_column {
	struct field field;
	const char *title;
	size_t width;
	/* Neighbouring rows mostly share their percentages, which are slow to format. */
	double last_real;
	char last_text[32];
};

struct grid {
	struct hist *hist;
	const struct section *section;
	struct VECTOR(struct grid_column) columns;
	struct buffer cells; /* the keys' texts for all shown entries, each with a NUL */
	size_t next_cell;
	struct buffer scratch;
};

/* Whether a filter has made a column say the same in every row, so that it is left out. */
bool grid_leaves_out(const struct hist *hist, struct field field);

void grid_create(struct grid *grid, struct hist *hist, const struct section *section);
void grid_destroy(struct grid *grid);

void grid_append_titles(const struct grid *grid, struct buffer *out);

/* For each entry that is shown, in turn. */
void grid_append_row(struct grid *grid, const struct entry *entry, struct buffer *out);
