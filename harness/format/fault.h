/* What the reader finds wrong with a capture. Private to format/. */
#pragma once

#include "format/capture.h"

/* Part of the capture is lost, and the rest is usable. */
PRINTF(3, 4)
void fault_lose(struct capture *capture, struct capture_fault fault, const char *format, ...);

/* No more of the capture can be read. */
NEW_ERROR PRINTF(3, 4) struct error *fault_refuse(const struct capture *capture,
						  struct capture_fault fault, const char *format,
						  ...);

/* The file ends at `offset`, and was longer when it was opened. */
NEW_ERROR struct error *fault_shrank(const char *path, u64 offset);

#define FAULT(kind, ...) ((struct capture_fault){ FAULT_##kind, __VA_ARGS__ })
