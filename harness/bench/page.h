/* A self-contained HTML page in a folder, with each of its charts beside it as SVG and as script.
 */
#pragma once

#include "base/buffer.h"
#include "bench/result.h"

/* All zeros may be destroyed. */
struct page {
	struct output output; /* callers write tables to its stream */
	struct output_rules rules;
	const char *folder;
	struct arena arena;
};

/* The folder and the rules' strings are borrowed. */
struct error *page_open(struct page *page, const char *folder, const char *file, const char *title,
			struct output_rules rules);

/* A paragraph that says which build and machine made the result. */
void page_add_settings(struct page *page, const struct result *result);
void page_add_text(struct page *page, const char *text);

/* Writes NAME.gp and NAME.svg too. Without gnuplot, it leaves the script and a note. */
struct error *page_add_chart(struct page *page, const char *name, const char *title,
			     const struct buffer *script);

struct error *page_commit(struct page *page);
void page_destroy(struct page *page);
