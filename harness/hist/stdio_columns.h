/* Lays one section's entries out in perf's columns. */
#pragma once

#include "hist/entry.h"

#define STDIO_GAP "  "
#define CACHED_CELLS 64

/* A cell as it was last shown, with what comes before it and its padding. */
struct cached_cell {
	struct identity identity;
	bool known;
	struct buffer text;
};

struct stdio_column {
	struct field field;
	const char *title;
	size_t width, most; /* longer text is cut to `most` */
	const char *gap;    /* before it */
	bool right_aligned, padded;
	/* Rows that agree in these parts have the same cell, unless it has other sources too. */
	struct cell_source {
		size_t word;
		u64 mask;
	} sources[3];
	bool has_other_sources;
	size_t end; /* of its cell in the last line */
	/* A key with few values need not be formatted for every row. */
	bool caches;
	struct cached_cell cells[CACHED_CELLS], *last_cell;
	/* Neighbouring rows mostly share their numbers, which are slow to format. */
	u64 last_sum, last_over;
	u32 last_event;
	struct buffer last_text;
};

struct stdio_columns {
	struct hist *hist;
	const struct hist_section *section;
	unsigned workers; /* that may format its rows side by side */
	struct VECTOR(struct stdio_column) columns;
	bool needs_origins; /* of most entries */
	bool colour;	    /* for the caller to set */
	const u64 *last_row;
	struct buffer last_line, cell;
};

void stdio_columns_create(struct stdio_columns *layout, struct hist *hist,
			  const struct hist_section *section);

/* Rows and cells are appended through a copy, which holds one worker's caches. */
void stdio_columns_copy(struct stdio_columns *copy, const struct stdio_columns *layout);
void stdio_columns_destroy(struct stdio_columns *layout);

void stdio_columns_append_titles(const struct stdio_columns *layout, struct buffer *out);

void stdio_columns_append_row(struct stdio_columns *layout, const struct entry *entry,
			      struct buffer *out);

/* For other layouts: the line that names the breakdowns, if there are any. */
void stdio_columns_append_spans(const struct stdio_columns *layout, size_t margin,
				struct buffer *out);
