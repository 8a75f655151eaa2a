/* Arm SPE packets. Addresses, latencies, events and sources stay, as they do in a sample. */
#include "anonymize/filter.h"
#include "spe/record.h"

#define BAD_HEADER 0xff

static void filter_packet(struct byte_filter *filter, struct spe_packet packet)
{
	const size_t header_size =
		packet.kind == SPE_ALIGNMENT ? 1 : packet.size - packet.value_size;
	const bool unknown = packet.kind == SPE_OTHER_ADDRESS || packet.kind == SPE_OTHER_COUNTER;
	u64 value = packet.value;

	filter_keep(filter, header_size, 1);
	if (unknown)
		notes_add(filter->anonymizer->notes,
			  "SPE addresses and counters of unknown kinds are blanked");
	if (unknown || packet.kind == SPE_ALIGNMENT) {
		filter_blank(filter, packet.size - header_size);
		return;
	}
	if (packet.kind == SPE_DATA_ADDRESS || word_is_text(value))
		value = addresses_clean_sampled(&filter->anonymizer->addresses, value);
	if (packet.value_size && cursor_take(&filter->in, packet.value_size, 1))
		encode_at(buffer_extend(&filter->out->bytes, packet.value_size), packet.value_size,
			  value, false);
}

/* Its bytes may be anything. Readers must still find a fault here, and go on after it. */
static void blank_damaged(struct byte_filter *filter, struct spe_piece piece)
{
	struct buffer *out = &filter->out->bytes;

	notes_add(filter->anonymizer->notes, "damaged SPE records are blanked");
	filter_blank(filter, piece.end - piece.start);
	out->items[piece.start] = BAD_HEADER;
}

void filter_spe(struct byte_filter *filter)
{
	const struct span payload = filter->in.span;

	for (struct spe_piece piece = { 0 }; spe_piece_next(payload, &piece);) {
		if (piece.damaged)
			blank_damaged(filter, piece);
		while (filter->in.position < piece.end && !filter->in.failed)
			filter_packet(filter, spe_packet_at(payload, filter->in.position, 0));
	}
}
