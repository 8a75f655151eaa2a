/*
 * libtraceevent 1.7 has no %c, and takes a character constant for a name. So a print fmt is
 * rewritten without them before it is parsed. Private to tracepoint/.
 */
#pragma once

#include "base/buffer.h"

/*
 * Appends a print fmt with %s for each %c, and a number for each character constant. Lists the
 * places of the arguments of those conversions, from 0, for guards_insert() to make texts of.
 */
void characters_rewrite(const char *print, struct buffer *out, struct words *places);

/* From a % to the letter that ends its conversion, or to the end of the text. */
static inline const char *conversion_end(const char *percent)
{
	return percent + 1 + strspn(percent + 1, "#*+-. 0123456789LZhjltz");
}
