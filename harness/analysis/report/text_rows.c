#include "analysis/report/text_rows.h"

#include "base/parallel.h"
#include "hist/stdio_hierarchy.h"

/* Alone, a page should stay in the cache. With threads, it should be worth starting one. */
#define PAGE_BYTES_ALONE (64 * KIB)
#define PAGE_BYTES_SHARED MIB

/* What a column that is not padded is taken to need. */
#define USUAL_CELL_BYTES 32

/* Neighbouring entries, as one worker has formatted them. */
struct page {
	struct stdio_columns layout;
	size_t first, end; /* in the section */
	struct buffer text;
	struct VECTOR(size_t) row_ends; /* in the text, for each entry */
	u8 gap[CACHE_LINE_BYTES];	/* so that no two workers write to one line */
};

struct pages VECTOR(struct page);

static void pages_destroy(struct pages *pages)
{
	vector_each(page, pages) {
		stdio_columns_destroy(&page->layout);
		buffer_destroy(&page->text);
		vector_destroy(&page->row_ends);
	}
	vector_destroy(pages);
}

static size_t entries_per_page(const struct stdio_columns *layout)
{
	size_t row_bytes = 1;

	if (layout->hist->replay->options.tiny_buffers)
		return 2;
	vector_each(column, &layout->columns)
		row_bytes += column->padded ? column->width : USUAL_CELL_BYTES;
	return (layout->workers == 1 ? PAGE_BYTES_ALONE : PAGE_BYTES_SHARED) / row_bytes + 1;
}

static const struct entry *entry_at(const struct page *page, size_t index)
{
	return &page->layout.hist->entries.items[page->layout.section->first_entry + index];
}

static void format_page(void *pages, size_t index)
{
	struct page *page = (struct page *)pages + index;
	struct stdio_columns *layout = &page->layout;
	const struct hist *hist = layout->hist;

	page->text.count = page->row_ends.count = 0;
	for (size_t i = page->first; i < page->end; i++) {
		const bool shown = entry_is_shown(hist, layout->section, entry_at(page, i));

		entry_prefetch_ahead(hist, layout->section, i, layout->needs_origins);
		if (shown && hist->plan.hierarchy)
			stdio_hierarchy_append_row(layout, i, &page->text);
		else if (shown)
			stdio_columns_append_row(layout, entry_at(page, i), &page->text);
		vector_push(&page->row_ends, page->text.count);
	}
}

/* A tree may be of any size, so it is printed as it is walked. */
static struct error *write_page(struct page *page, struct entry_chains *chains,
				const struct tree_style *style, FILE *out)
{
	const char *text = buffer_text(&page->text);
	size_t written = 0;

	for (size_t i = page->first; chains->starts.count && i < page->end && !ferror(out); i++) {
		const size_t row_end = page->row_ends.items[i - page->first];
		struct tree tree =
			entry_chains_tree(chains, page->layout.section, entry_at(page, i));

		entry_prefetch_ahead(chains->hist, page->layout.section, i, false);
		if (!tree.count)
			continue;
		fwrite(text + written, 1, row_end - written, out);
		written = row_end;
		TRY(tree_write_text(&tree, style, out));
	}
	fwrite(text + written, 1, page->text.count - written, out);
	return NULL;
}

struct error *text_rows_write(const struct stdio_columns *layout, struct entry_chains *chains,
			      const struct tree_style *style, FILE *out)
{
	CLEANUP(pages_destroy) struct pages pages = { 0 };
	const size_t count = layout->section->entry_count, most = entries_per_page(layout);

	while (pages.count < layout->workers)
		stdio_columns_copy(&vector_push(&pages, { 0 })->layout, layout);
	for (size_t done = 0; done < count && !ferror(out);) {
		size_t used = 0;

		for (; used < pages.count && done < count; used++) {
			pages.items[used].first = done;
			pages.items[used].end = done = MIN(done + most, count);
		}
		parallel_run(used, format_page, pages.items);
		for (size_t i = 0; i < used; i++)
			TRY(write_page(&pages.items[i], chains, style, out));
	}
	return NULL;
}
