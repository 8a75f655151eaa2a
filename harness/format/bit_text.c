#include "format/bit_text.h"

void bit_field_append(struct buffer *out, const struct bit_field *field, u64 value)
{
	if (!field->flags && bit_field_name(field, value))
		buffer_append_text(out, bit_field_name(field, value));
	else if (!field->flags || !value)
		buffer_append_decimal(out, value);
	for (; field->flags && value; value &= value - 1) {
		unsigned bit = __builtin_ctzll(value);

		if (bit_field_name(field, bit))
			buffer_append_text(out, bit_field_name(field, bit));
		else
			buffer_format(out, "0x%" PRIx64, BIT(bit));
		buffer_append_text(out, value == BIT(bit) ? "" : "|");
	}
}
