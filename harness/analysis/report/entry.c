/* Reading tally rows and entries. The declarations are in hist.h. */
#include "analysis/report/hist.h"

struct subject hist_subject(const struct hist *hist, size_t tally_row, size_t position)
{
	const u64 *row = rows_at(&hist->tally.rows, tally_row);

	if (position) {
		const struct frame *frame = frames_get(
			&hist->chains.frames,
			hist_chain(hist, row).steps[(position - 1) * hist->chains.stride]);

		return (struct subject){
			row, { { frame->object, frame->address }, frame->mode, frame->runtime }
		};
	}
	struct location code = { row[0] >> HEAD_OBJECT_SHIFT,
				 tally_facet(&hist->tally, row, FACET_ADDRESS) };
	return (struct subject){ row, { code, tally_mode(row) } };
}

struct key_input hist_key_input(struct hist *hist, const struct subject *subject, size_t index)
{
	const struct key *key = &hist->plan.keys[index];
	const struct tally *tally = &hist->tally;
	struct key_input input = { hist, key, tally_facet(tally, subject->row, key->facet),
				   subject->code };

	if (key->bits)
		input.value = bit_field_get(key->bits, input.value);
	if (key->place <= PLACE_CODE)
		return input;
	u64 other = tally_facet(tally, subject->row, FACET_OTHER_OBJECT);
	if (key->place == PLACE_TARGET)
		input.place.mode = bits_get(other, TARGET_MODE_SHIFT, HEAD_MODE_BITS);
	else
		input.place =
			(struct place){ { bits_get(other, 0, OBJECT_BITS),
					  tally_facet(tally, subject->row, FACET_OTHER_ADDRESS) },
					bits_get(other, OTHER_MODE_SHIFT, HEAD_MODE_BITS) };
	return input;
}

static u64 first_sample(const struct hist *hist, const struct entry *entry)
{
	const struct rows *rows = &hist->rollup.rows;

	return rows_at(rows, entry->first_row)[rows->layout.keys + hist->sum_count];
}

static size_t first_tally_row(const struct hist *hist, const struct entry *entry)
{
	return bits_get(first_sample(hist, entry), hist->rollup.position_bits,
			hist->rollup.row_bits);
}

const u64 *entry_tally_row(const struct hist *hist, const struct entry *entry)
{
	return rows_at(&hist->tally.rows, first_tally_row(hist, entry));
}

struct subject entry_subject(const struct hist *hist, const struct entry *entry)
{
	return hist_subject(hist, first_tally_row(hist, entry),
			    first_sample(hist, entry) & (BIT(hist->rollup.position_bits) - 1));
}

struct identity entry_identity(const struct hist *hist, const struct entry *entry, size_t key)
{
	const struct rollup *rollup = &hist->rollup;
	const u64 *row = rows_at(&rollup->rows, entry->first_row);
	unsigned half = rollup->name_at[key];

	return (struct identity){ half ? row[half / 2] >> (half % 2 ? 0 : 32) : 0,
				  rollup->number_at[key] ? row[rollup->number_at[key]] : 0 };
}

const u64 *entry_row(const struct hist *hist, const struct entry *entry, u32 event)
{
	for (u32 i = 0; i < entry->row_count; i++) {
		const u64 *row = rows_at(&hist->rollup.rows, entry->first_row + i);

		if (!hist->grouped || row[hist->rollup.entry_words] == event)
			return row;
	}
	return NULL;
}

bool entry_sums(const struct hist *hist, const struct entry *entry, u32 event, u64 *sums)
{
	const u64 *row = entry_row(hist, entry, event);

	memset(sums, 0, SUM_COUNT * sizeof(*sums));
	for (u32 i = 0; row && i < hist->sum_count; i++)
		sums[hist->sums[i]] = row[hist->rollup.rows.layout.keys + i];
	return row;
}

bool entry_is_shown(const struct hist *hist, const struct section *section,
		    const struct entry *entry)
{
	u32 event = section->members.items[0];
	u64 sums[SUM_COUNT];

	if (hist->plan.percent_limit == 0)
		return true;
	entry_sums(hist, entry, event, sums);
	return percent_of(sums[hist->plan.children ? SUM_CHILDREN : SUM_PERIOD],
			  hist->event_sums[event][SUM_PERIOD]) >= hist->plan.percent_limit;
}

void entry_append_key(struct buffer *out, const struct key_input *input, struct identity identity)
{
	if (input->key->show)
		input->key->show(out, input, identity);
	else if (identity.name)
		buffer_append_text(out, names_text(&input->hist->names, identity.name));
	else
		buffer_append_decimal(out, identity.number);
}
