#include "hist/entry.h"

#include "format/bit_text.h"

#define LOOKAHEAD 8

void entry_prefetch_ahead(const struct hist *hist, const struct hist_section *section, size_t index,
			  bool origins)
{
	const struct entry *entry = &hist->entries.items[section->first_entry + index];

	if (index + 2 * LOOKAHEAD >= section->entry_count)
		return;
	rows_prefetch(&hist->rollup.rows, entry[2 * LOOKAHEAD].first_row);
	if (origins)
		rows_prefetch(&hist->raw.rows, entry_raw_row(hist, entry + LOOKAHEAD));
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
