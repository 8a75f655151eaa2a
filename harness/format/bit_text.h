/* The value of a bit field as scenarios spell it. */
#pragma once

#include "base/buffer.h"
#include "format/bit_fields.h"

/* Its name, or the names of its flags joined by `|`. What has no name is a number. */
void bit_field_append(struct buffer *out, const struct bit_field *field, u64 value);
