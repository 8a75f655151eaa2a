/* The parts of a capture around its records: header, attrs, feature table. Private to format/. */
#pragma once

#include "format/capture.h"

/* From the first HEADER_SIZE_PIPE bytes: the byte order, and whether this is pipe mode. */
struct error *header_identify(struct capture *capture, struct span start);

/* The rest, for a capture that is not in pipe mode. */
struct error *header_read(struct capture *capture);
