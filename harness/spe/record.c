#include "spe/record.h"

static void start_record(struct spe_decoder *decoder)
{
	*decoder = (struct spe_decoder){ 0 };
}

/* After a cut packet comes either the rest of it or, if trace was lost, a new record. */
static void resume(struct spe_decoder *decoder, const struct spe_input *input)
{
	if (input->bytes.bytes[input->position] == SPE_HEADER_ADDRESS)
		start_record(decoder);
	decoder->resumes = false;
}

enum spe_outcome spe_decode(struct spe_decoder *decoder, struct spe_input *input, size_t *fault)
{
	const struct span bytes = input->bytes;
	const size_t end = bytes.size - (input->more ? MIN(bytes.size, SPE_PACKET_SIZE_LIMIT) : 0);
	struct spe_record *record = &decoder->record;
	enum spe_outcome outcome = SPE_NEEDS_MORE;
	size_t position = input->position;

	if (decoder->given)
		start_record(decoder);
	if (unlikely(decoder->resumes) && position < end)
		resume(decoder, input);
	while (position < end) {
		const struct spe_packet packet = spe_packet_at(bytes, position, input->origin);

		if (unlikely(packet.size > bytes.size - position)) {
			*fault = position;
			position = bytes.size;
			if (packet.kind == SPE_ALIGNMENT)
				break;
			decoder->broken = decoder->resumes = true;
			outcome = SPE_CUT_PACKET;
			break;
		}
		position += packet.size;
		if (unlikely(packet.kind == SPE_BAD)) {
			*fault = position - packet.size;
			decoder->broken |= record->present != 0;
			outcome = SPE_BAD_HEADER;
			break;
		}
		if (packet.kind < SPE_PC)
			continue;
		record->value[packet.kind] = packet.value;
		record->present |= BIT(packet.kind);
		record->class = packet.kind == SPE_OPERATION ? packet.index : record->class;
		if (packet.kind < SPE_TIMESTAMP)
			continue;
		if (likely(!decoder->broken)) {
			decoder->given = true;
			outcome = SPE_DECODED;
			break;
		}
		start_record(decoder);
	}
	input->position = position;
	return outcome;
}

bool spe_piece_next(struct span payload, struct spe_piece *piece)
{
	*piece = (struct spe_piece){ piece->end, piece->end };
	while (piece->end < payload.size && !piece->complete) {
		const struct spe_packet packet = spe_packet_at(payload, piece->end, 0);
		const bool cut = packet.size > payload.size - piece->end;

		if (packet.kind >= SPE_PC && !piece->is_record && piece->end > piece->start)
			break;
		piece->is_record |= packet.kind >= SPE_PC;
		piece->complete = packet.kind >= SPE_TIMESTAMP && !cut;
		piece->damaged |= packet.kind == SPE_BAD || (cut && packet.kind != SPE_ALIGNMENT);
		piece->end = cut ? payload.size : piece->end + packet.size;
	}
	return piece->end > piece->start;
}
