/* What the readers of an extension's parts share. */
#pragma once

#include "format/registers.h"
#include "scenario/parser.h"

/* A name of letters, digits and _. */
const char *extension_name(struct parser *parser, const struct yaml *node);

/* A key that must be there, with a number in this range. */
u64 extension_number(struct parser *parser, const struct yaml *map, const char *key, u64 least,
		     u64 most);

/* Names values or flags. A list names 0, 1, 2 and so on. A map gives each name's number. */
void extension_add_names(struct parser *parser, struct bit_field *field, const struct yaml *node);

/* Gives the declared layouts, and then the known ones. */
const struct register_layout *extension_read_registers(struct parser *parser,
						       const struct yaml *list);
