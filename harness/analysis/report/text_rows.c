#include "analysis/report/text_rows.h"

#include "base/pieces.h"
#include "hist/stdio_hierarchy.h"

/* A page should stay in the cache. */
#define PAGE_BYTES (128 * KIB)

/* What a column that is not padded is taken to need. */
#define USUAL_CELL_BYTES 32

/* A page also ends once its trees have this many chains. */
#define PAGE_CHAINS 2048

struct page_maker {
	struct stdio_columns layout;
} __attribute__((aligned(CACHE_LINE_BYTES)));

/* A section, cut into pages of neighbouring entries. */
struct pages {
	const struct entry_chains *chains;
	const struct tree_style *style;
	struct VECTOR(struct page {
		size_t first;	   /* entry, in the section */
		size_t first_tree; /* in the chains' list */
	}) list;		   /* the last is empty */
	size_t workers;
	struct page_maker makers[REPLAY_WORKER_LIMIT];
};

static void pages_destroy(struct pages *pages)
{
	for (size_t i = 0; i < pages->workers; i++)
		stdio_columns_destroy(&pages->makers[i].layout);
	vector_destroy(&pages->list);
}

static size_t entries_per_page(const struct stdio_columns *layout)
{
	size_t row_bytes = 1;

	if (layout->hist->replay->options.tiny_buffers)
		return 2;
	vector_each(column, &layout->columns)
		row_bytes += column->padded ? column->width : USUAL_CELL_BYTES;
	return PAGE_BYTES / row_bytes + 1;
}

/* Gives how many chains the section's trees have. */
static size_t cut_pages(struct pages *pages, const struct stdio_columns *layout)
{
	const struct entry_trees *trees = &pages->chains->trees;
	const size_t base = layout->section->first_entry, count = layout->section->entry_count;
	const size_t most = entries_per_page(layout);
	size_t tree = 0, all = 0;

	while (tree < trees->count && trees->items[tree].entry < base)
		tree++;
	for (size_t first = 0, end; first < count; first = end) {
		size_t chains = 0;

		vector_push(&pages->list, { first, tree });
		end = MIN(first + most, count);
		for (; tree < trees->count && trees->items[tree].entry < base + end; tree++) {
			chains += trees->items[tree].starts.count;
			if (chains >= PAGE_CHAINS)
				end = trees->items[tree].entry - base + 1;
		}
		all += chains;
	}
	vector_push(&pages->list, { count, tree });
	return all;
}

static struct error *make_page(void *context, struct piece *piece)
{
	struct pages *pages = context;
	const struct page *page = &pages->list.items[piece->index];
	struct stdio_columns *layout = &pages->makers[piece->worker].layout;
	const struct hist_section *section = layout->section;
	const struct hist *hist = layout->hist;

	for (size_t i = page->first, next_tree = page->first_tree; i < page[1].first; i++) {
		const struct entry *entry = &hist->entries.items[section->first_entry + i];

		entry_prefetch_ahead(hist, section, i, layout->needs_origins);
		if (!entry_is_shown(hist, section, entry))
			continue;
		if (hist->plan.hierarchy)
			stdio_hierarchy_append_row(layout, i, &piece->text);
		else
			stdio_columns_append_row(layout, entry, &piece->text);
		if (next_tree == page[1].first_tree ||
		    pages->chains->trees.items[next_tree].entry != section->first_entry + i)
			continue;
		next_tree++;

		CLEANUP(tree_destroy)
		struct tree tree = entry_chains_tree(pages->chains, section, entry);

		if (tree.count)
			TRY(tree_write_text(&tree, pages->style, piece));
	}
	return NULL;
}

struct error *text_rows_write(const struct stdio_columns *layout, const struct entry_chains *chains,
			      const struct tree_style *style, FILE *out)
{
	CLEANUP(pages_destroy) struct pages pages = { chains, style };
	const size_t chain_count = cut_pages(&pages, layout);
	const size_t worth = MIN(chain_count / PAGE_CHAINS, layout->hist->workers);

	for (; pages.workers < MAX(layout->workers, worth); pages.workers++)
		stdio_columns_copy(&pages.makers[pages.workers].layout, layout);

	/* The labels of frames may open debug files, in no fixed order. */
	struct symbol_sources *sources = &layout->hist->replay->machine.objects.sources;
	CLEANUP(notes_destroy) struct notes unsorted = { 0 };
	struct notes *notes = sources->notes;

	sources->notes = &unsorted;
	struct error *error =
		pieces_write(pages.list.count - 1, pages.workers, make_page, &pages, out);
	sources->notes = notes;
	notes_add_sorted(notes, &unsorted);
	return error;
}
