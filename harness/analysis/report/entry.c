#include "analysis/report/entry.h"

#include "format/bit_text.h"

#define LOOKAHEAD 6

void entry_fetch_ahead(const struct hist *hist, const struct section *section, size_t index)
{
	const struct entry *entry = &hist->entries.items[section->first_entry + index];
	const struct tally *tally = &hist->tally;

	if (index + 4 * LOOKAHEAD >= section->entry_count)
		return;
	const u64 *row = entry_first_row(hist, entry + 4 * LOOKAHEAD);
	__builtin_prefetch(row);
	__builtin_prefetch(row + engine_row_words(&hist->rollup.rows.layout) - 1);
	__builtin_prefetch(rows_at(&tally->rows, entry_tally_row(hist, entry + 3 * LOOKAHEAD)));
	if (!hist->plan.children)
		return;
	__builtin_prefetch(
		hist->chains.store.words.items +
		tally_facet(tally,
			    rows_at(&tally->rows, entry_tally_row(hist, entry + 2 * LOOKAHEAD)),
			    FACET_CHAIN));
	size_t position = entry_position(hist, entry + LOOKAHEAD);
	if (position)
		__builtin_prefetch(hist_frame(
			hist, rows_at(&tally->rows, entry_tally_row(hist, entry + LOOKAHEAD)),
			position));
}

void entry_append_key(struct buffer *out, const struct key_input *input, struct identity identity)
{
	const struct bit_field *bits = input->key->bits;

	if (input->key->show)
		input->key->show(out, input, identity);
	else if (identity.name)
		buffer_append_text(out, names_text(&input->hist->names, identity.name));
	else if (bits)
		bit_field_append(out, bits, identity.number);
	else
		buffer_append_decimal(out, identity.number);
}
