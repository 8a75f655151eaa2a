/* What typed tables call events: their names, with #2, #3 and so on after a repeated one. */
#pragma once

#include "format/capture.h"

/* By event index. The array and its texts are in the arena. */
const char **event_labels(const struct capture *capture, struct arena *arena);
