/* An event's attr in perf's words, as `evlist -v` and the header show it. */
#pragma once

#include "base/buffer.h"
#include "format/capture.h"

/* Appends NAME, `equals` and VALUE for each member that is set, with commas between them. */
void attr_append_members(struct buffer *out, const struct capture *capture,
			 const struct event *event, const char *equals);
