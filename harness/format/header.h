/* The parts of a capture around its records: header, attrs, feature table. */
#pragma once

#include "format/capture.h"

#define HEADER_MAGIC_SIZE 8

/* Whether a file that starts so claims to be a capture. */
bool header_has_magic(const u8 start[HEADER_MAGIC_SIZE]);

/* The rest is private to format/. */

/* From the first HEADER_SIZE_PIPE bytes: the byte order, and whether this is pipe mode. */
struct error *header_identify(struct capture *capture, struct span start);

/* All that follows, for a capture that is not in pipe mode. */
struct error *header_read(struct capture *capture);
