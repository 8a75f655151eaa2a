/* The reverse of scenario_spe_payload(). What no key says exactly is printed as bytes. */
#include <stdio.h>

#include "scenario/dump_record.h"
#include "scenario/spe_keys.h"
#include "spe/record.h"

struct spe_view {
	const struct schema *schema;
	struct span payload;
	struct buffer *out;
	struct buffer scratch;
	size_t unnamed; /* where the bytes start that have not been printed */
	unsigned byte_keys;
};

static void print_unnamed(struct spe_view *view, size_t end)
{
	char key[sizeof(SPE_BYTES_KEY "4294967295")] = SPE_BYTES_KEY;

	if (view->unnamed == end)
		return;
	if (view->byte_keys++)
		snprintf(key, sizeof(key), SPE_BYTES_KEY "%u", view->byte_keys);
	print_bytes(view->out, key,
		    (struct span){ view->payload.bytes + view->unnamed, end - view->unnamed });
}

static void print_value(struct spe_view *view, const struct spe_key *key, u64 value)
{
	const struct syntax syntax = spe_key_syntax(key, view->schema);

	if (syntax.names && (syntax.names->flags || bit_field_name(syntax.names, value)))
		print_named(view->out, key->name, syntax.names, value);
	else if (syntax.names || syntax.address)
		print_hex(view->out, key->name, value);
	else
		print_decimal(view->out, key->name, value);
}

/* False, with nothing printed, unless its key would compile to the same bytes. */
static bool print_packet(struct spe_view *view, struct spe_packet packet, size_t position)
{
	const struct spe_key *key = spe_key_of(packet.kind);
	u64 form, value = spe_key_value(packet, &form);

	if (!key)
		return false;
	view->scratch.count = 0;
	spe_key_encode(key, value, form, &view->scratch);
	if (view->scratch.count != packet.size ||
	    memcmp(view->scratch.items, view->payload.bytes + position, packet.size) != 0)
		return false;
	print_unnamed(view, position);
	print_value(view, key, value);
	if (form != SPE_USUAL_FORM)
		print_decimal(view->out, key->form, form);
	view->unnamed = position + packet.size;
	return true;
}

static void print_record(struct spe_view *view, struct spe_piece piece)
{
	u64 printed = 0;

	view->unnamed = piece.start;
	view->byte_keys = 0;
	print_open(view->out, NULL, '{');
	for (size_t position = piece.start; position < piece.end;) {
		const struct spe_packet packet = spe_packet_at(view->payload, position, 0);

		if (packet.kind == SPE_END)
			print_unnamed(view, position);
		else if (!(printed & BIT(packet.kind)) && print_packet(view, packet, position))
			printed |= BIT(packet.kind);
		position += packet.size;
	}
	print_close(view->out, '}');
}

void dump_spe_payload(const struct capture *capture, const struct record *record,
		      struct buffer *out)
{
	struct spe_view view = { capture->options.schema, capture->payload, out };

	print_open(out, "spe", '[');
	buffer_append_text(out, "\n");
	for (struct spe_piece piece = { 0 }; spe_piece_next(view.payload, &piece);) {
		buffer_append_text(out, "      ");
		if (piece.complete)
			print_record(&view, piece);
		else
			print_bytes(out, NULL,
				    (struct span){ view.payload.bytes + piece.start,
						   piece.end - piece.start });
		buffer_format(out, ",  # at %" PRIu64 "\n",
			      record->offset + record->size + piece.start);
	}
	buffer_append_text(out, "    ]");
	buffer_destroy(&view.scratch);
}
